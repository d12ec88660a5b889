//! Takes the place of egui's own fonts, which are 1.4 MB and which egui-miniquad gives no way to leave out.
//! The tools set the game's fonts before their first frame, so these are never read.

pub const HACK_REGULAR: &[u8] = &[];
pub const NOTO_EMOJI_REGULAR: &[u8] = &[];
pub const UBUNTU_LIGHT: &[u8] = &[];
pub const EMOJI_ICON: &[u8] = &[];

//! Turns text into placed glyphs and into lines. It needs no window, so that scripts and tests measure what is drawn.
//!
//! The files in `fonts/` are unchanged copies from the npm packages `@expo-google-fonts/alegreya-sans` 0.4.2 and
//! `@expo-google-fonts/alegreya-sc` 0.2.3, since no crate has them.

mod flow;
mod font;
mod fonts;

pub use flow::{Piece, Span};
pub use font::{Coverage, Font};
pub use fonts::{Face, FontFile, Fonts, PlacedGlyph, ShapedLine};

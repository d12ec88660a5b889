//! Colours as scripts write them: `#rgb`, `#rrggbb` or `#rrggbbaa`.

use glam::{Vec3, Vec4};
use serde::{Deserialize, Serialize};
use std::fmt;

/// An sRGB colour with straight alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Self = Self([255; 4]);

    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').filter(|hex| hex.bytes().all(|byte| byte.is_ascii_hexdigit()))?;
        let number = u32::from_str_radix(digits, 16).ok()?;
        let doubled = |shift: u32| (number >> shift & 0xf) as u8 * 0x11;
        match digits.len() {
            3 => Some(Self([doubled(8), doubled(4), doubled(0), 255])),
            6 => Some(Self((number << 8 | 0xff).to_be_bytes())),
            8 => Some(Self(number.to_be_bytes())),
            _ => None,
        }
    }

    pub fn rgba(self) -> Vec4 {
        Vec4::from_array(self.0.map(f32::from)) / 255.0
    }

    pub fn rgb(self) -> Vec3 {
        self.rgba().truncate()
    }

    pub fn from_rgba(rgba: Vec4) -> Self {
        Self((rgba * 255.0 + 0.5).to_array().map(|channel| channel as u8))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue, alpha] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")?;
        if alpha == 255 { Ok(()) } else { write!(f, "{alpha:02x}") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_length_in_either_case() {
        assert_eq!(Color::parse("#F80"), Some(Color([255, 0x88, 0, 255])));
        assert_eq!(Color::parse("#Cfe8F5").unwrap().to_string(), "#cfe8f5");
        assert_eq!(Color::parse("#b482504d"), Some(Color([0xb4, 0x82, 0x50, 0x4d])));
    }

    #[test]
    fn refuses_anything_else() {
        for text in ["", "#", "cfe8f5", "#cfe8f", "#+fe8f5", "#gggggg", "#é1234", "red"] {
            assert_eq!(Color::parse(text), None, "{text}");
        }
    }
}

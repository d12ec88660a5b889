//! Keys are named by their place, after a US keyboard. A layout says what is printed on each.

use macroquad::miniquad::KeyCode::{self, *};

/// The keys that a layout gives letters to, each with its scan code.
#[rustfmt::skip]
pub const TYPING_KEYS: [(KeyCode, u32); 48] = [
    (GraveAccent, 41), (Key1, 2), (Key2, 3), (Key3, 4), (Key4, 5), (Key5, 6), (Key6, 7), (Key7, 8), (Key8, 9),
    (Key9, 10), (Key0, 11), (Minus, 12), (Equal, 13),
    (Q, 16), (W, 17), (E, 18), (R, 19), (T, 20), (Y, 21), (U, 22), (I, 23), (O, 24), (P, 25),
    (LeftBracket, 26), (RightBracket, 27), (Backslash, 43),
    (A, 30), (S, 31), (D, 32), (F, 33), (G, 34), (H, 35), (J, 36), (K, 37), (L, 38),
    (Semicolon, 39), (Apostrophe, 40),
    (World2, 86), (Z, 44), (X, 45), (C, 46), (V, 47), (B, 48), (N, 49), (M, 50),
    (Comma, 51), (Period, 52), (Slash, 53),
];

/// What those keys type on a US keyboard, in the same order.
const US_LETTERS: &str = "`1234567890-=qwertyuiop[]\\asdfghjkl;'<zxcvbnm,./";

/// `LeftShift` is "left_shift", and `Key1` is "1".
pub fn key_name(key: KeyCode) -> String {
    if key == World2 {
        return "intl_backslash".into();
    }
    let mut name = String::new();
    for letter in format!("{key:?}").trim_start_matches("Key").chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

fn us_keys() -> impl Iterator<Item = (KeyCode, char)> {
    TYPING_KEYS.iter().map(|(key, _)| *key).zip(US_LETTERS.chars())
}

/// What is printed on a key.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(any(target_os = "linux", windows)), expect(dead_code))]
pub enum Legend {
    Letter(char),
    /// An accent for the next letter.
    Dead(char),
}

/// What each of the typing keys gives, plain and with Shift.
pub struct KeyboardLayout(pub [[Option<Legend>; 2]; TYPING_KEYS.len()]);

/// The US layout, for a system that does not report its own.
impl Default for KeyboardLayout {
    fn default() -> Self {
        let mut letters = US_LETTERS.chars();
        Self(std::array::from_fn(|_| [letters.next().map(Legend::Letter), None]))
    }
}

impl KeyboardLayout {
    fn keys(&self) -> impl Iterator<Item = (KeyCode, [Option<Legend>; 2])> {
        TYPING_KEYS.iter().map(|(key, _)| *key).zip(self.0)
    }

    fn plain(&self, key: KeyCode) -> Option<Legend> {
        self.keys().find(|(other, _)| *other == key).and_then(|(_, [plain, _])| plain)
    }

    /// Each typing key's name, with the one sign by which a player knows it.
    pub fn labels(&self) -> impl Iterator<Item = (String, char)> {
        self.keys().filter_map(|(key, legends)| {
            let label =
                match legends.map(|legend| legend.map(|(Legend::Letter(sign) | Legend::Dead(sign))| sign)) {
                    // French and Czech digits need Shift, and are still known as the digits.
                    [_, Some(shifted)] if shifted.is_ascii_digit() && key_name(key).starts_with(shifted) => {
                        shifted
                    }
                    // A Turkish i has a capital of its own.
                    [Some(plain), Some(shifted)] if plain.is_lowercase() && shifted.is_uppercase() => shifted,
                    [Some(plain), _] if plain.to_uppercase().len() == 1 => plain.to_uppercase().next()?,
                    [plain, _] => plain?,
                };
            Some((key_name(key), label))
        })
    }

    /// Whether words need this key: it gives a letter or an accent.
    pub fn types_letter(&self, key: KeyCode) -> bool {
        match self.plain(key) {
            Some(Legend::Letter(letter)) => letter.is_alphabetic(),
            Some(Legend::Dead(_)) => true,
            None => false,
        }
    }

    /// What a key counts as with Ctrl: the Latin letter on it or, in a layout without that letter, its place.
    pub fn shortcut(&self, key: KeyCode) -> KeyCode {
        let Some(legend) = self.plain(key) else { return key };
        let latin = || us_keys().filter(|(_, letter)| letter.is_ascii_alphabetic());
        if let Some((by_letter, _)) = latin().find(|(_, letter)| Legend::Letter(*letter) == legend) {
            return by_letter;
        }
        let is_elsewhere = latin().any(|(place, letter)| place == key && self.key_of(letter).is_some());
        if is_elsewhere { Unknown } else { key }
    }

    fn key_of(&self, letter: char) -> Option<KeyCode> {
        self.keys().find(|(_, [plain, _])| *plain == Some(Legend::Letter(letter))).map(|(key, _)| key)
    }

    /// The name of the key that types here what the named one types on a US keyboard.
    pub fn physical_key_name(&self, name: &str) -> Option<String> {
        let (_, letter) = us_keys().find(|(key, _)| key_name(*key) == name)?;
        self.key_of(letter).map(key_name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In the order of the typing keys. `^` is dead.
    fn layout(plain: &str, shifted: &str) -> KeyboardLayout {
        let legend = |letter| if letter == '^' { Legend::Dead(letter) } else { Legend::Letter(letter) };
        let mut plain = plain.chars().map(legend);
        let mut shifted = shifted.chars().map(legend);
        KeyboardLayout(std::array::from_fn(|_| [plain.next(), shifted.next()]))
    }

    fn french() -> KeyboardLayout {
        layout("²&é\"'(-è_çà)=azertyuiop^$*qsdfghjklmù<wxcvbn,;:!", "~1234567890°+AZERTYUIOP")
    }

    fn russian() -> KeyboardLayout {
        layout("ё1234567890-=йцукенгшщзхъ\\фывапролджэ/ячсмитьбю.", "Ё!\"№;%:?*()_+ЙЦУ")
    }

    fn labels(layout: &KeyboardLayout, names: &str) -> String {
        names.split(' ').map(|name| layout.labels().find(|(key, _)| key == name).unwrap().1).collect()
    }

    #[test]
    fn keys_have_the_names_that_scripts_bind() {
        let names = [W, Key1, F11, LeftShift, PageUp, Equal].map(key_name);
        assert_eq!(names, ["w", "1", "f11", "left_shift", "page_up", "equal"]);
        let unbindable: Vec<_> = us_keys()
            .map(|(key, _)| key_name(key))
            .filter(|name| !exile_sim::content::is_key_name(name))
            .collect();
        assert_eq!(unbindable, ["grave_accent"]);
    }

    #[test]
    fn a_label_is_what_a_player_calls_the_key() {
        let names = "w a 1 2 minus left_bracket semicolon";
        assert_eq!(labels(&KeyboardLayout::default(), names), "WA12-[;");
        assert_eq!(labels(&french(), names), "ZQ12)^M");
        assert_eq!(labels(&russian(), names), "ЦФ12-ХЖ");
        assert_eq!(labels(&layout("ßiı", "?İI"), "grave_accent 1 2"), "ßİI");
    }

    #[test]
    fn shortcuts_follow_latin_letters_and_otherwise_places() {
        assert_eq!([W, Z, V, M, Home].map(|key| french().shortcut(key)), [Z, W, V, Unknown, Home]);
        assert_eq!([Z, C, V].map(|key| russian().shortcut(key)), [Z, C, V]);
    }

    #[test]
    fn a_letter_is_found_where_the_layout_has_it() {
        let places = ["z", "e", "comma", "1", "space"].map(|name| french().physical_key_name(name));
        assert_eq!(places.each_ref().map(Option::as_deref), [Some("w"), Some("e"), Some("m"), None, None]);
        assert_eq!(russian().physical_key_name("w"), None);
    }
}

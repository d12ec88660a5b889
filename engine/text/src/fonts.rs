//! The fonts of a game: each face tries them in order, letter by letter.

use crate::font::Font;
use exile_data::{choice, record};
use glam::Vec2;
use rustc_hash::FxHashMap;
use std::{cell::RefCell, collections::BTreeSet, rc::Rc};
use unicode_bidi::ParagraphBidiInfo;

const MAX_CACHED_LINES: usize = 4096;
/// More letters without a glyph than this tell nobody more.
const MAX_MISSING_LETTERS: usize = 32;

choice! {
    /// What a text is set in.
    #[derive(Default)]
    pub enum Face {
        #[default]
        Text = "text",
        Display = "display",
        Mono = "mono",
    }
}

record! {
    /// A font of a mod. It draws the letters that the game's own fonts lack, in every text.
    pub struct FontFile {
        /// The path in the mod of a TrueType or OpenType file.
        file: String,
        /// The face whose own font it goes before.
        replaces: Option<Face>,
    }
}

pub struct PlacedGlyph {
    pub font: Rc<Font>,
    pub id: u16,
    /// From the start of the baseline.
    pub origin: Vec2,
}

/// A line of text at size 1.
#[derive(Default)]
pub struct ShapedLine {
    pub glyphs: Vec<PlacedGlyph>,
    pub width: f32,
}

#[derive(Default)]
struct MissingLetters {
    seen: BTreeSet<char>,
    unreported: Vec<char>,
}

pub struct Fonts {
    /// By face.
    chains: [Vec<Rc<Font>>; 3],
    caches: [RefCell<FxHashMap<String, Rc<ShapedLine>>>; 3],
    missing: RefCell<MissingLetters>,
}

impl Face {
    /// The font that comes with the program. Inlining would put a copy of it in each crate that asks.
    #[inline(never)]
    pub fn built_in_file(self) -> &'static [u8] {
        match self {
            Self::Text => include_bytes!("../fonts/AlegreyaSans_500Medium.ttf"),
            Self::Display => include_bytes!("../fonts/AlegreyaSC_700Bold.ttf"),
            Self::Mono => dejavu::sans_mono::regular(),
        }
    }
}

thread_local! {
    /// By face.
    static BUILT_IN: [Rc<Font>; 3] =
        [Face::Text, Face::Display, Face::Mono].map(|face| Rc::new(Font::built_in(face as _, face.built_in_file())));
}

/// Whether a character joins or changes the one before it, and so must stay in its font.
fn is_attached(letter: char) -> bool {
    use unicode_bidi::BidiClass::{BN, NSM};
    matches!(unicode_bidi::bidi_class(letter), NSM | BN)
}

impl Default for Fonts {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl Fonts {
    /// Takes the mods' fonts in load order, each with the face that it replaces.
    pub fn new(added: Vec<(Font, Option<Face>)>) -> Self {
        let added: Vec<_> = added.into_iter().map(|(font, face)| (Rc::new(font), face)).collect();
        let built_in = BUILT_IN.with(Clone::clone);
        let chain = |face: Face| {
            let replacing = added.iter().rev().filter(|(_, replaces)| *replaces == Some(face));
            let own = [&built_in[face as usize], &built_in[Face::Text as usize]];
            // The monospaced font has many scripts and signs, but a mod's font for one of them looks better.
            let fallbacks = added.iter().map(|(font, _)| font).chain([&built_in[Face::Mono as usize]]);
            replacing.map(|(font, _)| font).chain(own).chain(fallbacks).cloned().collect()
        };
        Self {
            chains: [Face::Text, Face::Display, Face::Mono].map(chain),
            caches: Default::default(),
            missing: RefCell::default(),
        }
    }

    pub fn width(&self, text: &str, face: Face, size: f32) -> f32 {
        self.shape(text, face).width * size
    }

    pub fn shape(&self, text: &str, face: Face) -> Rc<ShapedLine> {
        let mut cache = self.caches[face as usize].borrow_mut();
        if let Some(line) = cache.get(text) {
            return line.clone();
        }
        if cache.len() >= MAX_CACHED_LINES {
            cache.clear();
        }
        let line = Rc::new(self.shape_uncached(&text.replace(char::is_control, " "), face));
        cache.insert(text.into(), line.clone());
        line
    }

    pub fn can_draw(&self, letter: char) -> bool {
        letter.is_whitespace() || is_attached(letter) || self.chains[0].iter().any(|font| font.has(letter))
    }

    /// The letters that no font has, and that have been met since the last call. Each is given once.
    pub fn take_missing(&self) -> Vec<char> {
        std::mem::take(&mut self.missing.borrow_mut().unreported)
    }

    fn shape_uncached(&self, text: &str, face: Face) -> ShapedLine {
        let mut line = ShapedLine::default();
        if text.is_empty() {
            return line;
        }
        let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for run in runs {
            let is_rtl = levels[run.start].is_rtl();
            let mut parts = self.split_by_font(&text[run], face);
            if is_rtl {
                parts.reverse();
            }
            for (font, part) in parts {
                let start = Vec2::X * line.width;
                line.width += font.shape(part, is_rtl, |id, origin| {
                    line.glyphs.push(PlacedGlyph { font: font.clone(), id, origin: start + origin });
                });
            }
        }
        line
    }

    fn split_by_font<'a>(&self, text: &'a str, face: Face) -> Vec<(&Rc<Font>, &'a str)> {
        let mut starts: Vec<(&Rc<Font>, usize)> = Vec::new();
        for (index, letter) in text.char_indices() {
            let previous = starts.last().map(|(font, _)| *font);
            let font =
                previous.filter(|_| is_attached(letter)).unwrap_or_else(|| self.font_for(letter, face));
            if !previous.is_some_and(|previous| Rc::ptr_eq(previous, font)) {
                starts.push((font, index));
            }
        }
        let ends = starts.iter().skip(1).map(|(_, start)| *start).chain([text.len()]);
        starts.iter().zip(ends).map(|(&(font, start), end)| (font, &text[start..end])).collect()
    }

    fn font_for(&self, letter: char, face: Face) -> &Rc<Font> {
        let chain = &self.chains[face as usize];
        chain.iter().find(|font| font.has(letter)).unwrap_or_else(|| {
            let missing = &mut *self.missing.borrow_mut();
            if !self.can_draw(letter)
                && missing.seen.len() < MAX_MISSING_LETTERS
                && missing.seen.insert(letter)
            {
                missing.unreported.push(letter);
            }
            &chain[0]
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glyphs(fonts: &Fonts, text: &str, face: Face) -> Vec<(u64, u16)> {
        fonts.shape(text, face).glyphs.iter().map(|glyph| (glyph.font.id, glyph.id)).collect()
    }

    #[test]
    fn letters_are_kerned_and_composed_and_digits_are_equally_wide() {
        let fonts = Fonts::default();
        let width = |text| fonts.width(text, Face::Text, 100.0);
        assert!(width("AV") < width("A") + width("V") - 1.0);
        assert_eq!(width("1111"), width("9080"));
        assert_eq!(glyphs(&fonts, "e\u{302}\u{301}", Face::Text), glyphs(&fonts, "ế", Face::Text));
    }

    #[test]
    fn both_faces_have_vietnamese_greek_and_cyrillic_of_their_own() {
        let fonts = Fonts::default();
        for face in [Face::Text, Face::Display] {
            let all = glyphs(&fonts, "Đường Ững ợ Ωμέγα Жёлтый", face);
            assert!(all.iter().all(|&(font, glyph)| font == face as u64 && glyph != 0), "{all:?}");
        }
    }

    #[test]
    fn a_mods_font_goes_before_the_face_that_it_replaces_and_after_the_other() {
        let font = Font::new(dejavu::serif::regular().into()).unwrap();
        let id = font.id;
        let fonts = Fonts::new(vec![(font, Some(Face::Display))]);
        let fonts_of =
            |face| glyphs(&fonts, "aა", face).into_iter().map(|(font, _)| font).collect::<Vec<_>>();
        assert_eq!([fonts_of(Face::Display), fonts_of(Face::Text)], [[id, id], [0, id]]);
    }

    #[test]
    fn arabic_is_joined_and_runs_from_the_right() {
        let fonts = Fonts::default();
        let [alone, pair] = ["ا", "اب 1"].map(|text| glyphs(&fonts, text, Face::Text));
        assert_eq!(pair.last(), alone.last());
        assert!(!glyphs(&fonts, "بب", Face::Text).contains(&glyphs(&fonts, "ب", Face::Text)[0]));
    }

    #[test]
    fn a_letter_that_no_font_has_is_reported_once() {
        let fonts = Fonts::default();
        fonts.shape("a漢\u{200d}\n漢", Face::Text);
        fonts.shape("漢", Face::Display);
        assert_eq!([fonts.take_missing(), fonts.take_missing()], [vec!['漢'], vec![]]);
    }

    #[test]
    fn a_damaged_font_is_refused_or_draws_without_a_panic() {
        let whole = include_bytes!("../fonts/AlegreyaSans_500Medium.ttf");
        assert!(Font::new(b"wOF2".into()).is_err());
        for seed in 0..40usize {
            let mut bytes = whole.to_vec();
            for step in 0..2000 {
                let place = 400 + (seed * 7919 + step * step * 104_729) % (whole.len() - 400);
                bytes[place] = (seed + step) as u8;
            }
            let Ok(font) = Font::new(bytes) else { continue };
            for glyph in &Fonts::new(vec![(font, Some(Face::Text))]).shape("Office 42 ế", Face::Text).glyphs
            {
                let coverage = glyph.font.rasterize(glyph.id, 20.0, 0.0);
                assert!(coverage.is_none_or(|coverage| coverage.size.max_element() <= 102));
            }
        }
    }
}

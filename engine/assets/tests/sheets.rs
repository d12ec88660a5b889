//! Sheets and photos as art programs, packers and cameras write them.

use exile_assets::{
    grid::{GridSpec, SheetGrid},
    images,
};
use glam::{UVec2, uvec2};
use image::{ColorType, Rgba, RgbaImage, codecs::jpeg::JpegEncoder, imageops};

const FRAME: u32 = 32;
const SPEC: GridSpec =
    GridSpec { frame: Some(UVec2::splat(FRAME)), margin: None, spacing: None, columns: None };

/// A sheet with a drawing for each letter of the rows. The letter is its red, and `inset` pixels of its frame stay clear.
fn sheet(rows: &[&str], margin: u32, spacing: u32, inset: u32) -> RgbaImage {
    let size = uvec2(rows[0].len() as u32, rows.len() as u32) * (FRAME + spacing) - spacing + 2 * margin;
    let mut picture = RgbaImage::new(size.x, size.y);
    for (row, y) in rows.iter().zip(0..) {
        for (letter, x) in row.bytes().zip(0..).filter(|(letter, _)| *letter != b'.') {
            let side = FRAME - 2 * inset;
            let drawing = RgbaImage::from_fn(side, side, |x, y| Rgba([letter, x as u8, y as u8, 255]));
            let corner = uvec2(x, y) * (FRAME + spacing) + margin + inset;
            imageops::replace(&mut picture, &drawing, corner.x.into(), corner.y.into());
        }
    }
    picture
}

fn padded(picture: &RgbaImage, width: u32, height: u32) -> RgbaImage {
    let mut larger = RgbaImage::new(width, height);
    imageops::replace(&mut larger, picture, 0, 0);
    larger
}

/// The detected margin and spacing, or else the ambiguity or the error.
fn gaps(picture: &RgbaImage, spec: GridSpec) -> Result<[u32; 2], String> {
    let guess = SheetGrid::detect(picture, &spec).map_err(|error| error.to_string())?;
    guess.ambiguity.map_or(Ok([guess.value.margin, guess.value.spacing]), Err)
}

#[test]
fn a_margin_and_a_spacing_are_read_from_the_picture_or_named_as_possible() {
    for rows in [&["ab", "cd"][..], &["abc"], &["abcde", "fghij", "klm.."]] {
        for (margin, spacing) in [(0, 0), (1, 0), (0, 1), (1, 2), (2, 2), (4, 8), (16, 0), (0, 16)] {
            for inset in [0, 3, 9] {
                let picture = sheet(rows, margin, spacing, inset);
                let case = format!("{rows:?} {margin} {spacing} {inset}");
                match gaps(&picture, SPEC) {
                    Ok(detected) => assert_eq!(detected, [margin, spacing], "{case}"),
                    Err(ambiguity) => {
                        assert!(
                            ambiguity.contains(&format!("`margin = {margin}, spacing = {spacing}`"))
                                || inset > 3 && ambiguity.contains("or others"),
                            "{case}: {ambiguity}"
                        );
                        assert!(inset > 0 || spacing == 0, "{case} can be read one way only: {ambiguity}");
                    }
                }
                let stated = GridSpec { margin: Some(margin), spacing: Some(spacing), ..SPEC };
                assert_eq!(gaps(&picture, stated), Ok([margin, spacing]), "{case}");
            }
        }
    }
}

#[test]
fn clear_padding_is_no_margin_and_hides_no_spacing() {
    for (width, height) in [(128, 64), (128, 128), (96, 128)] {
        assert_eq!(gaps(&padded(&sheet(&["abc", "def"], 0, 0, 4), width, height), SPEC), Ok([0, 0]));
    }
    assert!(
        gaps(&padded(&sheet(&["abc", "def"], 0, 0, 4), 101, 64), SPEC)
            .unwrap_err()
            .contains("taken for padding")
    );
    let spaced = padded(&sheet(&["abc", "def"], 0, 4, 0), 128, 128);
    assert!(gaps(&spaced, SPEC).unwrap_err().contains("may have `margin = 0, spacing = 4`"));
    let wrong = GridSpec { spacing: Some(1), ..SPEC };
    assert!(gaps(&sheet(&["abc", "def"], 0, 4, 0), wrong).unwrap_err().contains("no whole number of frames"));
}

#[test]
fn lines_drawn_between_frames_are_a_spacing() {
    let mut picture = sheet(&["abc", "def"], 1, 1, 8);
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        if x % (FRAME + 1) == 0 || y % (FRAME + 1) == 0 {
            *pixel = Rgba([0, 0, 0, 255]);
        }
    }
    assert_eq!(gaps(&picture, SPEC), Ok([1, 1]));
}

#[test]
fn frames_are_found_in_rows_that_end_early_or_run_on() {
    for (rows, headings, columns, expected, is_ambiguous) in [
        (&["abc", "d.."][..], &[2, 2][..], None, "abcd", false),
        (&["a.c", "d.."], &[2, 2], None, "a.cd", false),
        (&["abcdef"], &[2, 2], None, "abcd", false),
        (&["ab.", "cd."], &[2, 2], None, "abcd", false),
        (&["ab..", "cde.", "fg..", "hij."], &[5, 5], None, "abcdefghij", false),
        (&["a.c.", "def."], &[3, 3], None, "a.cdef", false),
        (&["abX", "cdY"], &[2, 2], None, "abcd", true),
        (&["abX", "cdY", "..."], &[2, 2], None, "abcd", true),
        (&["abX", "cdY"], &[2, 2], Some(2), "abcd", false),
        (&["abc", "dXY"], &[2, 2], Some(3), "abcd", false),
        (&["abc", "dXY", "Z.."], &[2, 2], None, "abcd", true),
    ] {
        let picture = sheet(rows, 0, 0, 4);
        let grid = SheetGrid::detect(&picture, &SPEC).unwrap().value;
        let guess = grid.frame_cells(&picture, columns, headings).unwrap();
        let letters: String = guess
            .value
            .iter()
            .map(|cell| rows[cell.y as usize].as_bytes()[cell.x as usize] as char)
            .collect();
        assert_eq!((&*letters, guess.ambiguity.is_some()), (expected, is_ambiguous), "{rows:?}");
    }
}

#[test]
fn a_jpeg_is_read_the_way_up_that_it_says() {
    let stored =
        image::RgbImage::from_fn(32, 16, |x, y| image::Rgb([if x < 8 && y < 8 { 255 } else { 0 }; 3]));
    let mut plain = Vec::new();
    JpegEncoder::new(&mut plain).encode(&stored, 32, 16, ColorType::Rgb8).unwrap();
    let corners = [(0, 0), (31, 0), (31, 15), (0, 15), (0, 0), (15, 0), (15, 31), (0, 31)];
    for ((x, y), orientation) in corners.into_iter().zip(1..) {
        let head = b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        let bytes = [&plain[..2], head, &[orientation], &[0; 6], &plain[2..]].concat();
        let picture = images::decode(&bytes).unwrap();
        assert_eq!(
            images::dimensions(&bytes).unwrap(),
            if orientation < 5 { uvec2(32, 16) } else { uvec2(16, 32) }
        );
        assert!(picture.get_pixel(x, y)[0] > 200, "{orientation}");
    }
    assert_eq!(images::decode(&plain).unwrap().get_pixel(31, 15)[3], 255);
    assert!(images::decode(&plain[..plain.len() / 2]).unwrap_err().to_string().contains("damaged JPEG"));
}

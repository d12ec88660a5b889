//! The `assets` commands that work on people's pictures.

use crate::{harness::*, pictures::*};
use exile_assets::manifest::Manifest;
use image::{Rgba, RgbaImage};
use png::{BitDepth, ColorType};

const BLUE: [u8; 3] = [40, 90, 220];

#[test]
fn every_sort_of_png_gives_what_a_plain_one_does() {
    let (desk, size) = (Desk::new(), [13, 7]);
    let inside: Vec<bool> = discs(size, 7, BLUE).pixels().map(|pixel| pixel[3] > 0).collect();
    let data = |on: &[u8], off: &[u8]| {
        inside.iter().flat_map(|is| if *is { on } else { off }).copied().collect::<Vec<_>>()
    };
    let sorts = [
        ("plain.png", ColorType::Rgba, BitDepth::Eight, &[][..], data(&[90, 90, 90, 255], &[0; 4])),
        ("Indexed é.PNG", ColorType::Indexed, BitDepth::Eight, &[0, 0, 0, 90, 90, 90], data(&[1], &[0])),
        ("deep/grey.png", ColorType::GrayscaleAlpha, BitDepth::Eight, &[], data(&[90, 255], &[0; 2])),
        (
            "sixteen.png",
            ColorType::Rgba,
            BitDepth::Sixteen,
            &[],
            data(&[90, 90, 90, 90, 90, 90, 255, 255], &[0; 8]),
        ),
    ];
    for (name, color, depth, palette, data) in &sorts {
        desk.write(&format!("in/{name}"), encode(size, *color, *depth, palette, data));
    }
    desk.write("in/notes.txt", "not a picture");
    desk.write("in/._plain.png", "left by a desktop");
    assert_eq!(desk.run("assets lod in -o out --json").json()["files"].as_array().unwrap().len(), 4);
    for name in ["Indexed é", "deep/grey", "sixteen"] {
        for (level, size) in [(100, (13, 7)), (50, (7, 4)), (25, (4, 2))] {
            let picture = desk.picture(&format!("out/{name}_{level}.png"));
            assert_eq!(picture.dimensions(), size);
            assert_eq!(picture, desk.picture(&format!("out/plain_{level}.png")), "{name}");
        }
    }
}

#[test]
fn a_damaged_or_huge_picture_is_named_and_nothing_is_written() {
    let (desk, good) = (Desk::new(), png(&discs([64, 64], 64, BLUE)));
    let huge = encode([9000, 8], ColorType::Grayscale, BitDepth::Eight, &[], &[0; 72_000]);
    desk.write("in/a.png", &good);
    desk.write("out/a.webp", "earlier work");
    for (bytes, cause) in [
        (&good[..good.len() / 2], "in/b.png: it is a damaged PNG"),
        (&huge, "9000x8, and a side can be at most 8192"),
        (b"\xff\xd8\xff\xe0 a photograph", "it is a damaged JPEG"),
        (b"GIF89a an animation", "format GIF; save it as PNG"),
        (b"", "no PNG, WebP or JPEG"),
    ] {
        desk.write("in/b.png", bytes);
        for tool in ["compress", "lod", "mips", "maps", "clean", "import", "pack"] {
            desk.run(&format!("assets {tool} in -o out")).is_refusal(cause);
        }
    }
    assert_eq!(desk.read("out/a.webp"), b"earlier work");
    assert_eq!(desk.path("out").read_dir().unwrap().count(), 1);
    desk.run("assets lod nowhere -o out").is_refusal("cannot read nowhere");
}

#[test]
fn a_picture_is_never_written_over_with_its_own_result() {
    let (desk, bytes) = (Desk::new(), png(&discs([32, 32], 32, BLUE)));
    desk.write("in/a.png", &bytes);
    desk.run("assets clean in -o in/../in").is_refusal("give another folder");
    assert_eq!(desk.read("in/a.png"), bytes);
    for _ in 0..2 {
        assert_eq!(
            desk.run("assets clean in -o in/clean --json").json()["files"].as_array().unwrap().len(),
            1
        );
    }
    desk.write("own/a.png", &bytes);
    desk.write("own/a_normal.png", "painted by hand");
    desk.run("assets maps own/a.png -o own").is_refusal("a_normal.png is there already");
    assert_eq!(desk.read("own/a_normal.png"), b"painted by hand");
    desk.write("in/A.webp", &bytes);
    desk.run("assets compress in -o out").is_refusal("two pictures would both give");
}

#[test]
fn webp_keeps_alpha_and_verify_fails_when_a_budget_is_missed() {
    let (desk, picture) = (Desk::new(), discs([256, 256], 128, BLUE));
    desk.write("a.png", png(&picture));
    let ran = desk.run("assets compress a.png -o lossy --verify --json");
    assert_eq!((ran.code, &ran.json()["after"]), (0, &desk.read("lossy/a.webp").len().into()));
    assert!(
        desk.picture("lossy/a.webp")
            .pixels()
            .zip(picture.pixels())
            .all(|(found, first)| found[3] == first[3])
    );
    desk.run("assets compress a.png -o exact --lossless");
    assert!(
        desk.picture("exact/a.webp")
            .pixels()
            .zip(picture.pixels())
            .all(|(found, first)| first[3] == 0 || found == first)
    );
    assert_eq!(desk.run("assets lod a.png -o levels --verify").code, 0);

    desk.write("dot.png", png(&discs([4, 4], 4, BLUE)));
    desk.run("assets compress dot.png -o lossy --verify").is_refusal("may have 50%");
    desk.run("assets lod dot.png -o levels --verify").is_refusal("may have 40%");
}

#[test]
fn mipmaps_go_down_to_sixteen_pixels() {
    let desk = Desk::new();
    desk.write("a.png", png(&discs([128, 64], 64, BLUE)));
    assert!(desk.run("assets mips a.png -o out").out.contains("before"));
    assert_eq!(desk.picture("out/a_mip3.png").dimensions(), (16, 8));
    assert!(!desk.path("out/a_mip4.png").exists());
}

#[test]
fn packing_lists_every_frame_level_and_mipmap() {
    let desk = Desk::new();
    desk.write("in/blue.png", png(&discs([96, 32], 32, BLUE)));
    desk.write("in/red.png", png(&discs([32, 32], 32, [250, 20, 20])));
    assert_eq!(desk.run("assets pack in -o out --frame 32x32").code, 0);
    let manifest: Manifest = serde_json::from_slice(&desk.read("out/manifest.json")).unwrap();
    assert_eq!(["blue", "red"].map(|name| manifest.sprites[name].frames.len()), [3, 1]);
    let (page, red) = (&manifest.pages[0], manifest.sprites["red"].frames[0].body);
    let [x, y] = [0, 1].map(|axis| red.corner[axis] + red.size[axis] / 2);
    assert!(desk.picture(&format!("out/{}", page.levels[0].color)).get_pixel(x, y)[0] > 200);
    assert!(
        page.levels
            .iter()
            .flat_map(|level| level.maps())
            .all(|map| desk.path("out").join(map.unwrap()).exists())
    );
    let last = page.mipmaps.last().map_or(&page.levels[2].color, |mipmap| &mipmap.color);
    assert_eq!(desk.picture(&format!("out/{last}")).width(), 16);
    desk.run("assets pack in -o out --side 64").is_refusal("blue is 89x25, which does not fit");
}

#[test]
fn an_imported_sheet_is_a_model_with_no_more_work() {
    let (desk, mut sheet) = (Desk::new(), discs([96, 256], 32, BLUE));
    sheet.pixels_mut().filter(|pixel| pixel[3] == 0).for_each(|pixel| pixel.0 = [255, 0, 255, 255]);
    desk.write("Ice Golem.png", png(&sheet));
    desk.write_mod("golems", "require('art.Ice Golem')");
    let import = |frame| {
        finish(&mut desk.command(&[
            "assets",
            "import",
            "Ice Golem.png",
            "-o",
            "golems/art",
            "--frame",
            frame,
        ]))
    };
    import("40x32").is_refusal("no whole number of frames of 40x32");
    assert_eq!(import("32x32").code, 0);
    assert_eq!(desk.picture("golems/art/Ice Golem.png").get_pixel(0, 0)[3], 0);
    assert_eq!(desk.run("mod check golems --json").json()["warnings"], serde_json::json!([]));
    assert_eq!(desk.run("dump model ice_golem --mod golems --json").json()["clips"]["idle"]["frames"], 3);

    desk.write("golems/art/Ice Golem.lua", "-- edited");
    assert_eq!(import("32x32").code, 0);
    assert_eq!(desk.read("golems/art/Ice Golem.lua"), b"-- edited");
}

#[test]
fn checking_a_mod_tries_its_pictures_and_sounds() {
    let desk = Desk::new();
    desk.write_mod("m", "exile.define.sound('ding', { file = 'Ding.wav' })");
    desk.write("m/ding.wav", "RIFF");
    desk.run("mod check m").is_refusal("`Ding.wav` cannot be read as OGG Vorbis, WAV, FLAC or MP3");
    assert_eq!(desk.run("assets sound coins -o m/ding.wav --force").code, 0);
    assert_eq!(desk.run("mod check m").code, 0);

    desk.write_mod(
        "m",
        "exile.define.model('a', { image = { file = 'a.png' }, clips = { walk = { frames = 4 } } })",
    );
    desk.write("m/a.png", png(&discs([32, 32], 32, BLUE)));
    desk.run("mod check m").is_refusal("it has 1 frames, and the model's headings and clips need 5");
}

#[test]
fn a_sheet_with_gaps_and_a_spare_column_is_imported_and_baked_as_one_without() {
    let desk = Desk::new();
    let frame = |x: u32, y: u32| {
        RgbaImage::from_fn(16, 16, |u, v| Rgba([x as u8 * 99, y as u8 * 30, (u * v) as u8, 255]))
    };
    let sheets = [(2, 0, 0), (3, 1, 2)].map(|(columns, margin, spacing)| {
        let corner = |cell: u32| margin + cell * (16 + spacing);
        let mut sheet = RgbaImage::new(corner(columns) - spacing + margin, corner(8) - spacing + margin);
        for (x, y) in (0..8).flat_map(|y| [(0, y), (1, y)]) {
            image::imageops::replace(&mut sheet, &frame(x, y), corner(x).into(), corner(y).into());
        }
        desk.write("imp.png", png(&sheet));
        let id = format!("m{columns}");
        desk.write_mod(&id, "require('imp')");
        let imported = desk.run(&format!("assets import imp.png --frame 16x16 -o {id}"));
        let drawn = desk.run(&format!("assets sheet imp --heading 3 --mod {id} -o sheet.png"));
        assert!(drawn.code == 0 && !(imported.err + &drawn.err).contains("warning"), "{}", drawn.err);
        (
            desk.picture("sheet.png").dimensions(),
            String::from_utf8(desk.read(&format!("{id}/imp.lua"))).unwrap(),
        )
    });
    let [(plain_size, plain_lua), (size, lua)] = sheets;
    assert_eq!(size, plain_size);
    assert_eq!(lua.replace("    margin = 1,\n    spacing = 2,\n    columns = 2,\n", ""), plain_lua);
    assert_ne!(lua, plain_lua);
}

//! The `assets` commands that work on people's pictures.

use crate::harness::{pictures::*, *};
use exile_assets::manifest::Manifest;
use image::{Rgba, RgbaImage};
use png::{BitDepth, ColorType};

const BLUE: [u8; 3] = [40, 90, 220];

#[test]
fn every_sort_of_png_gives_what_a_plain_one_does() {
    let dir = TestDir::new();
    let size = [13, 7];
    let inside: Vec<bool> = discs(size, 7, BLUE).pixels().map(|pixel| pixel[3] > 0).collect();
    let data = |on: &[u8], off: &[u8]| {
        inside.iter().flat_map(|is_inside| if *is_inside { on } else { off }).copied().collect::<Vec<_>>()
    };
    let variants = [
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
    for (name, color, depth, palette, data) in &variants {
        dir.write(&format!("in/{name}"), encode(size, *color, *depth, palette, data));
    }
    dir.write("in/notes.txt", "not a picture");
    dir.write("in/._plain.png", "left by a desktop");
    assert_eq!(dir.run("assets lod in -o out --json").json()["files"].as_array().unwrap().len(), 4);
    for name in ["Indexed é", "deep/grey", "sixteen"] {
        for (level, size) in [(100, (13, 7)), (50, (7, 4)), (25, (4, 2))] {
            let picture = dir.picture(&format!("out/{name}_{level}.png"));
            assert_eq!(picture.dimensions(), size);
            assert_eq!(picture, dir.picture(&format!("out/plain_{level}.png")), "{name}");
        }
    }
}

#[test]
fn a_damaged_or_huge_picture_is_named_and_nothing_is_written() {
    let dir = TestDir::new();
    let good = png(&discs([64, 64], 64, BLUE));
    let huge = encode([9000, 8], ColorType::Grayscale, BitDepth::Eight, &[], &[0; 72_000]);
    dir.write("in/a.png", &good);
    dir.write("out/a.webp", "earlier work");
    for (bytes, cause) in [
        (&good[..good.len() / 2], "in/b.png: it is a damaged PNG"),
        (&huge, "9000x8, and a side can be at most 8192"),
        (b"\xff\xd8\xff\xe0 a photograph", "it is a damaged JPEG"),
        (b"GIF89a an animation", "format GIF; save it as PNG"),
        (b"", "no PNG, WebP or JPEG"),
    ] {
        dir.write("in/b.png", bytes);
        for tool in ["compress", "lod", "mips", "maps", "clean", "import", "pack"] {
            dir.run(&format!("assets {tool} in -o out")).expect_error(cause);
        }
    }
    assert_eq!(dir.read("out/a.webp"), b"earlier work");
    assert_eq!(dir.path("out").read_dir().unwrap().count(), 1);
    dir.run("assets lod nowhere -o out").expect_error("cannot read nowhere");
}

#[test]
fn a_picture_is_never_written_over_with_its_own_result() {
    let dir = TestDir::new();
    let bytes = png(&discs([32, 32], 32, BLUE));
    dir.write("in/a.png", &bytes);
    dir.run("assets clean in -o in/../in").expect_error("give another folder");
    assert_eq!(dir.read("in/a.png"), bytes);
    for _ in 0..2 {
        assert_eq!(
            dir.run("assets clean in -o in/clean --json").json()["files"].as_array().unwrap().len(),
            1
        );
    }
    dir.write("own/a.png", &bytes);
    dir.write("own/a_normal.png", "painted by hand");
    dir.run("assets maps own/a.png -o own").expect_error("a_normal.png is there already");
    assert_eq!(dir.read("own/a_normal.png"), b"painted by hand");
    dir.write("in/A.webp", &bytes);
    dir.run("assets compress in -o out").expect_error("two pictures would both give");
}

#[test]
fn webp_keeps_alpha_and_verify_fails_when_a_budget_is_missed() {
    let dir = TestDir::new();
    let picture = discs([256, 256], 128, BLUE);
    dir.write("a.png", png(&picture));
    let output = dir.run("assets compress a.png -o lossy --verify --json");
    assert_eq!((output.code, &output.json()["after"]), (0, &dir.read("lossy/a.webp").len().into()));
    assert!(
        dir.picture("lossy/a.webp")
            .pixels()
            .zip(picture.pixels())
            .all(|(decoded, original)| decoded[3] == original[3])
    );
    dir.run("assets compress a.png -o exact --lossless");
    assert!(
        dir.picture("exact/a.webp")
            .pixels()
            .zip(picture.pixels())
            .all(|(decoded, original)| original[3] == 0 || decoded == original)
    );
    assert_eq!(dir.run("assets lod a.png -o levels --verify").code, 0);

    dir.write("dot.png", png(&discs([4, 4], 4, BLUE)));
    dir.run("assets compress dot.png -o lossy --verify").expect_error("may have 50%");
    dir.run("assets lod dot.png -o levels --verify").expect_error("may have 40%");
}

#[test]
fn mipmaps_go_down_to_sixteen_pixels() {
    let dir = TestDir::new();
    dir.write("a.png", png(&discs([128, 64], 64, BLUE)));
    assert!(dir.run("assets mips a.png -o out").out.contains("before"));
    assert_eq!(dir.picture("out/a_mip3.png").dimensions(), (16, 8));
    assert!(!dir.path("out/a_mip4.png").exists());
}

#[test]
fn packing_lists_every_frame_level_and_mipmap() {
    let dir = TestDir::new();
    dir.write("in/blue.png", png(&discs([96, 32], 32, BLUE)));
    dir.write("in/red.png", png(&discs([32, 32], 32, [250, 20, 20])));
    assert_eq!(dir.run("assets pack in -o out --frame 32x32").code, 0);
    let manifest: Manifest = serde_json::from_slice(&dir.read("out/manifest.json")).unwrap();
    assert_eq!(["blue", "red"].map(|name| manifest.sprites[name].frames.len()), [3, 1]);
    let page = &manifest.pages[0];
    let red = manifest.sprites["red"].frames[0].body;
    let [x, y] = [0, 1].map(|axis| red.corner[axis] + red.size[axis] / 2);
    assert!(dir.picture(&format!("out/{}", page.levels[0].color)).get_pixel(x, y)[0] > 200);
    assert!(
        page.levels
            .iter()
            .flat_map(|level| level.maps())
            .all(|map| dir.path("out").join(map.unwrap()).exists())
    );
    let last = page.mipmaps.last().map_or(&page.levels[2].color, |mipmap| &mipmap.color);
    assert_eq!(dir.picture(&format!("out/{last}")).width(), 16);
    dir.run("assets pack in -o out --side 64").expect_error("blue is 89x25, which does not fit");
}

#[test]
fn an_imported_sheet_is_a_model_with_no_more_work() {
    let dir = TestDir::new();
    let mut sheet = discs([96, 256], 32, BLUE);
    for pixel in sheet.pixels_mut().filter(|pixel| pixel[3] == 0) {
        pixel.0 = [255, 0, 255, 255];
    }
    dir.write("Ice Golem.png", png(&sheet));
    dir.write_mod("golems", "require('art.Ice Golem')");
    let import = |frame| {
        run_to_end(&mut dir.command(&[
            "assets",
            "import",
            "Ice Golem.png",
            "-o",
            "golems/art",
            "--frame",
            frame,
        ]))
    };
    import("40x32").expect_error("no whole number of frames of 40x32");
    assert_eq!(import("32x32").code, 0);
    assert_eq!(dir.picture("golems/art/Ice Golem.png").get_pixel(0, 0)[3], 0);
    assert_eq!(dir.run("mod check golems --json").json()["warnings"], serde_json::json!([]));
    assert_eq!(dir.run("dump model ice_golem --mod golems --json").json()["clips"]["idle"]["frames"], 3);

    dir.write("golems/art/Ice Golem.lua", "-- edited");
    assert_eq!(import("32x32").code, 0);
    assert_eq!(dir.read("golems/art/Ice Golem.lua"), b"-- edited");
}

#[test]
fn checking_a_mod_tries_its_pictures_and_sounds() {
    let dir = TestDir::new();
    dir.write_mod("m", "exile.define.sound('ding', { file = 'Ding.wav' })");
    dir.write("m/ding.wav", "RIFF");
    dir.run("mod check m").expect_error("`Ding.wav` cannot be read as OGG Vorbis, WAV, FLAC or MP3");
    assert_eq!(dir.run("assets sound coins -o m/ding.wav --force").code, 0);
    assert_eq!(dir.run("mod check m").code, 0);

    dir.write_mod(
        "m",
        "exile.define.model('a', { image = { file = 'a.png' }, clips = { walk = { frames = 4 } } })",
    );
    dir.write("m/a.png", png(&discs([32, 32], 32, BLUE)));
    dir.run("mod check m").expect_error("it has 1 frames, and the model's headings and clips need 5");
}

#[test]
fn a_sheet_with_gaps_and_a_spare_column_is_imported_and_baked_as_one_without() {
    let dir = TestDir::new();
    let frame = |x: u32, y: u32| {
        RgbaImage::from_fn(16, 16, |u, v| Rgba([x as u8 * 99, y as u8 * 30, (u * v) as u8, 255]))
    };
    let sheets = [(2, 0, 0), (3, 1, 2)].map(|(columns, margin, spacing)| {
        let corner = |cell: u32| margin + cell * (16 + spacing);
        let mut sheet = RgbaImage::new(corner(columns) - spacing + margin, corner(8) - spacing + margin);
        for (x, y) in (0..8).flat_map(|y| [(0, y), (1, y)]) {
            image::imageops::replace(&mut sheet, &frame(x, y), corner(x).into(), corner(y).into());
        }
        dir.write("imp.png", png(&sheet));
        let id = format!("m{columns}");
        dir.write_mod(&id, "require('imp')");
        let imported = dir.run(&format!("assets import imp.png --frame 16x16 -o {id}"));
        let drawn = dir.run(&format!("assets sheet imp --heading 3 --mod {id} -o sheet.png"));
        assert!(drawn.code == 0 && !(imported.err + &drawn.err).contains("warning"), "{}", drawn.err);
        (
            dir.picture("sheet.png").dimensions(),
            String::from_utf8(dir.read(&format!("{id}/imp.lua"))).unwrap(),
        )
    });
    let [(plain_size, plain_lua), (size, lua)] = sheets;
    assert_eq!(size, plain_size);
    assert_eq!(lua.replace("    margin = 1,\n    spacing = 2,\n    columns = 2,\n", ""), plain_lua);
    assert_ne!(lua, plain_lua);
}

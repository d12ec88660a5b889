//! What a command may replace: its own earlier output, and nothing that a person has made.

use crate::{
    harness::*,
    pictures::{discs, png},
};
use exile_storage::files;

const REFUSAL: &str = "is there already, and has been edited or is no";

#[test]
fn a_command_replaces_its_earlier_output_and_any_other_file_only_by_force() {
    let desk = Desk::new();
    desk.write_mod("m", "");
    desk.write("in/1/imp.png", png(&discs([32, 32], 32, [200, 40, 40])));
    desk.write("in/2/imp.png", png(&discs([64, 64], 64, [40, 200, 40])));
    let balance = "balance --zone tang_kiem_nhai --runs 1 --ticks 10 --seed #";
    // The number in place of `#` makes the second output differ from the first.
    for (line, file) in [
        ("map gen --zone tang_kiem_nhai --seed # -o a.tmx", "a.tmx"),
        ("map gen --zone tang_kiem_nhai --seed # -o b.tmx", "b.tiles.png"),
        ("map gen --zone tang_kiem_nhai --seed # -o a.fxm", "a.fxm"),
        ("map gen --zone tang_kiem_nhai --seeds # -o a.png", "a.png"),
        ("sim --zone tang_kiem_nhai --ticks # --record a.fxr", "a.fxr"),
        (&format!("{balance} --csv a.csv"), "a.csv"),
        (&format!("{balance} --html a.html"), "a.html"),
        ("mod pack m -o a.zip", "a.zip"),
        ("assets sheet bone_hound --heading # -o sheet.png", "sheet.png"),
        ("assets sound click -o a.wav", "a.wav"),
        ("assets clean in/# -o out", "out/imp.png"),
        ("assets compress in/# -o out", "out/imp.webp"),
        ("assets pack in/# -o pages", "pages/manifest.json"),
    ] {
        let run = |number: &str, option: &str| desk.run(&(line.replace('#', number) + option));
        for number in ["1", "2"] {
            let ran = run(number, "");
            assert_eq!(ran.code, 0, "{line}: {}", ran.err);
        }
        desk.write(file, "return 'my script'");
        run("1", "").is_refusal(REFUSAL);
        assert_eq!(desk.read(file), b"return 'my script'", "{line}");
        assert_eq!(run("1", " --force").code, 0, "{line}");
        assert_ne!(desk.read(file), b"return 'my script'", "{line}");
    }
    assert_eq!(desk.picture("out/imp.webp").dimensions(), desk.picture("out/imp.png").dimensions());
}

#[test]
fn an_output_that_has_been_edited_is_the_users() {
    let desk = Desk::new();
    let export = "map gen --zone hideout -o a.tmx";
    let balance = "balance --zone tang_kiem_nhai --runs 1 --ticks 10 --csv a.csv";
    let edit = |file: &str, from: &str, to: &str| {
        desk.write(file, String::from_utf8(desk.read(file)).unwrap().replacen(from, to, 1));
    };
    assert_eq!([export, balance].map(|line| desk.run(line).code), [0, 0]);
    edit("a.csv", "\"timeout\"", "too slow");
    desk.run(balance).is_refusal(REFUSAL);

    let mut painted = desk.picture("a.tiles.png");
    painted.put_pixel(30, 16, image::Rgba([1, 2, 3, 255]));
    desk.write("a.tiles.png", png(&painted));
    desk.run(export).is_refusal("a.tiles.png is there already");
    std::fs::remove_file(desk.path("a.tiles.png")).unwrap();

    edit("a.tmx", "Places", "Plazas");
    let edited = desk.read("a.tmx");
    desk.run(export).is_refusal("a.tmx is there already");
    desk.run("map convert a.tmx a.tmx").is_refusal("a.tmx is there already");
    assert!(desk.read("a.tmx") == edited && !desk.path("a.tiles.png").exists());
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link_and_its_file_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = Desk::new();
    desk.write("dotfiles/real.toml", "old");
    std::fs::set_permissions(desk.path("dotfiles/real.toml"), PermissionsExt::from_mode(0o600)).unwrap();
    for (target, link) in [
        ("real.toml", "dotfiles/near"),
        ("dotfiles/near", "far"),
        ("dotfiles/new", "early"),
        ("circle", "circle"),
    ] {
        symlink(target, desk.path(link)).unwrap();
    }
    for (link, file) in [("far", "dotfiles/real.toml"), ("early", "dotfiles/new")] {
        files::write(&desk.path(link), b"new").unwrap();
        assert!(desk.path(link).is_symlink() && desk.read(file) == b"new", "{link}");
    }
    assert_eq!(desk.path("far").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(format!("{:#}", files::write(&desk.path("circle"), b"").unwrap_err()).contains("circle"));
}

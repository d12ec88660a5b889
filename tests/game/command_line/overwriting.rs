//! What a command may replace: its own earlier output, and nothing that a person has made.

use crate::harness::{
    pictures::{discs, png},
    *,
};
use exile_storage::files;

const ALREADY_THERE: &str = "is there already, and has been edited or is no";

#[test]
fn an_output_that_has_been_edited_is_the_users() {
    let dir = TestDir::new();
    let export = "map gen --zone hideout -o a.tmx";
    let balance = "balance --zone tang_kiem_nhai --runs 1 --ticks 10 --csv a.csv";
    let edit = |file: &str, from: &str, to: &str| {
        dir.write(file, String::from_utf8(dir.read(file)).unwrap().replacen(from, to, 1));
    };
    assert_eq!([export, balance].map(|line| dir.run(line).code), [0, 0]);
    edit("a.csv", "\"timeout\"", "too slow");
    dir.run(balance).expect_error(ALREADY_THERE);

    let mut painted = dir.picture("a.tiles.png");
    painted.put_pixel(30, 16, image::Rgba([1, 2, 3, 255]));
    dir.write("a.tiles.png", png(&painted));
    dir.run(export).expect_error("a.tiles.png is there already");
    std::fs::remove_file(dir.path("a.tiles.png")).unwrap();

    edit("a.tmx", "Places", "Plazas");
    let edited = dir.read("a.tmx");
    dir.run(export).expect_error("a.tmx is there already");
    dir.run("map convert a.tmx a.tmx").expect_error("a.tmx is there already");
    assert!(dir.read("a.tmx") == edited && !dir.path("a.tiles.png").exists());
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link_and_its_file_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let dir = TestDir::new();
    dir.write("dotfiles/real.toml", "old");
    std::fs::set_permissions(dir.path("dotfiles/real.toml"), PermissionsExt::from_mode(0o600)).unwrap();
    for (target, link) in [
        ("real.toml", "dotfiles/near"),
        ("dotfiles/near", "far"),
        ("dotfiles/new", "early"),
        ("circle", "circle"),
    ] {
        symlink(target, dir.path(link)).unwrap();
    }
    for (link, file) in [("far", "dotfiles/real.toml"), ("early", "dotfiles/new")] {
        files::write(&dir.path(link), b"new").unwrap();
        assert!(dir.path(link).is_symlink() && dir.read(file) == b"new", "{link}");
    }
    assert_eq!(dir.path("far").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(format!("{:#}", files::write(&dir.path("circle"), b"").unwrap_err()).contains("circle"));
}

mod slow {
    use super::*;

    #[test]
    fn a_command_replaces_its_earlier_output_and_any_other_file_only_by_force() {
        let dir = TestDir::new();
        dir.write_mod("m", "");
        dir.write("in/1/imp.png", png(&discs([32, 32], 32, [200, 40, 40])));
        dir.write("in/2/imp.png", png(&discs([64, 64], 64, [40, 200, 40])));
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
            let run = |number: &str, option: &str| dir.run(&(line.replace('#', number) + option));
            for number in ["1", "2"] {
                let output = run(number, "");
                assert_eq!(output.code, 0, "{line}: {}", output.err);
            }
            dir.write(file, "return 'my script'");
            run("1", "").expect_error(ALREADY_THERE);
            assert_eq!(dir.read(file), b"return 'my script'", "{line}");
            assert_eq!(run("1", " --force").code, 0, "{line}");
            assert_ne!(dir.read(file), b"return 'my script'", "{line}");
        }
        assert_eq!(dir.picture("out/imp.webp").dimensions(), dir.picture("out/imp.png").dimensions());
    }
}

//! Indexes of mods: publishing, installing, updating, removing, undoing, and profiles.

use crate::harness::{index_server::*, pictures::*, *};
use exile_storage::{DataDir, ModPackage};
use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use serde_json::{Value as Json, json};
use std::{collections::BTreeMap, process::Command};

/// The mods that are installed, as in `runes 1.0.0`. Those that are off have a minus before them.
fn installed(dir: &TestDir) -> Vec<String> {
    let data_dir = DataDir(dir.path("data"));
    let (config, _) = data_dir.read_mod_config().unwrap();
    let describe = |installed: exile_storage::InstalledMod| {
        let manifest = installed.parsed.unwrap().manifest;
        format!(
            "{}{} {}",
            if config.disabled.contains(&manifest.id) { "-" } else { "" },
            manifest.id,
            manifest.version
        )
    };
    data_dir.installed_mods().into_iter().map(describe).collect()
}

fn player_files(dir: &TestDir) -> BTreeMap<std::path::PathBuf, Vec<u8>> {
    let entries = walkdir::WalkDir::new(dir.path("data")).into_iter().flatten();
    entries
        .filter(|it| it.file_type().is_file())
        .map(|it| (it.path().into(), std::fs::read(it.path()).unwrap()))
        .collect()
}

#[track_caller]
fn run(dir: &TestDir, line: &str) -> Json {
    let output = dir.run(&format!("{line} --json"));
    assert_eq!(output.code, 0, "{line}: {}", output.err);
    output.json()
}

/// `smith` needs `runes`.
fn with_two_mods() -> TestDir {
    let dir = TestDir::new();
    publish(&dir, "runes", "1.0.0", "description = 'Old letters'");
    publish(&dir, "smith", "1.0.0", "[dependencies]\nbase = '*'\nrunes = '1'");
    run(&dir, "mod index site");
    dir
}

#[test]
fn a_mod_is_installed_with_what_it_needs_updated_removed_and_brought_back() {
    let dir = with_two_mods();
    let server = IndexServer::start(&dir, None);
    dir.run("mod install smith").expect_error("there is no index to look in");
    run(&dir, &format!("mod indexes --add {}/index.html", server.url));
    assert_eq!(run(&dir, "mod search LETTERS old")[0]["id"], "runes");
    assert_eq!(
        run(&dir, "mod install smith")["steps"],
        json!(["install runes 1.0.0", "install smith 1.0.0"])
    );
    assert_eq!(run(&dir, "mod install smith")["steps"], json!([]));

    for version in ["1.1.0", "1.2.0-beta", "2.0.0"] {
        publish(&dir, "runes", version, "");
    }
    run(&dir, "mod index site");
    assert_eq!(
        run(&dir, "mod update")["notes"],
        json!(["`runes` is held at 1.1.0, and not 2.0.0, as `smith` 1.0.0 needs ^1"])
    );
    assert_eq!(installed(&dir), ["runes 1.1.0", "smith 1.0.0"]);
    run(&dir, "mod undo");
    assert_eq!(installed(&dir), ["runes 1.0.0", "smith 1.0.0"]);
    dir.run("mod undo").expect_error("no change to the mods to undo");

    publish(&dir, "smith", "2.0.0", "[dependencies]\nrunes = '2'\nanvil = '*'");
    publish(&dir, "anvil", "0.1.0", "");
    run(&dir, "mod index site");
    run(&dir, "mod update");
    assert_eq!(installed(&dir), ["anvil 0.1.0", "runes 2.0.0", "smith 2.0.0"]);

    dir.run("mod install smith@1.0.0").expect_error("give --yes");
    run(&dir, "mod install smith@1.0.0 --yes");
    assert_eq!(installed(&dir), ["anvil 0.1.0", "runes 1.1.0", "smith 1.0.0"]);
    run(&dir, "mod undo");

    let requests = server.requests.lock().unwrap().len();
    dir.run("mod remove runes").expect_error("give --yes");
    run(&dir, "mod remove runes --yes");
    assert_eq!(installed(&dir), ["anvil 0.1.0"]);
    run(&dir, "mod undo");
    assert_eq!((installed(&dir).len(), server.requests.lock().unwrap().len()), (3, requests));
    dir.run("mod install anvl").expect_error("did you mean `anvil`");
}

#[test]
fn a_conflict_is_explained_in_the_manifests_words() {
    let dir = with_two_mods();
    publish(&dir, "runes", "2.0.0", "");
    publish(&dir, "scribe", "1.0.0", "[dependencies]\nrunes = '2'");
    publish(&dir, "rival", "1.0.0", "[conflicts]\nsmith = '*'");
    publish(&dir, "lost", "1.0.0", "[dependencies]\nnowhere = '1'");
    publish(&dir, "future", "1.0.0", "[dependencies]\nbase = '9'");
    publish(&dir, "hen", "1.0.0", "[dependencies]\negg = '*'");
    publish(&dir, "egg", "1.0.0", "[dependencies]\nhen = '*'");
    run(&dir, "mod index site");
    run(&dir, "mod install smith --index site");
    let before = player_files(&dir);
    for (id, causes) in [
        ("scribe", ["`scribe` 1.0.0 needs `runes` ^2", "`smith` 1.0.0 needs `runes` ^1"]),
        ("rival", ["`rival` 1.0.0 conflicts with `smith`", "`smith` 1.0.0 is installed"]),
        ("lost", ["needs `nowhere` ^1", "`nowhere` is neither installed nor in an index"]),
        ("future", ["needs `base` ^9", "comes with the game"]),
        ("hen", ["in a circle", "egg, hen"]),
        ("runes@3", ["no version of `runes` fits ^3", "2.0.0, 1.0.0"]),
    ] {
        let output = dir.run(&format!("mod install {id} --index site --yes"));
        for cause in causes {
            output.expect_error(cause);
        }
    }
    assert_eq!(player_files(&dir), before);
}

#[test]
fn the_solver_takes_an_older_version_that_fits_and_no_optional_mod() {
    let dir = with_two_mods();
    publish(&dir, "smith", "2.0.0", "[dependencies]\nrunes = '2'");
    publish(&dir, "guild", "1.0.0", "[dependencies]\nsmith = '*'\n[optional_dependencies]\nanvil = '*'");
    publish(&dir, "anvil", "1.0.0", "");
    run(&dir, "mod index site");
    run(&dir, "mod install guild --index site");
    assert_eq!(installed(&dir), ["guild 1.0.0", "runes 1.0.0", "smith 1.0.0"]);
}

#[test]
fn a_bad_download_is_named_and_changes_nothing() {
    let dir = with_two_mods();
    let server = IndexServer::start(&dir, None);
    let before = player_files(&dir);
    macro_rules! second_zip {
        ($answer:expr) => {
            |path, body| if path.contains("smith") { $answer(body) } else { whole(path, body) }
        };
    }
    type Answer = fn(&str, Vec<u8>) -> Vec<u8>;
    let cases: [(Answer, &str); 7] = [
        (second_zip!(|body: Vec<u8>| whole("", body.iter().rev().copied().collect())), "has been altered"),
        (second_zip!(|body: Vec<u8>| whole("", body[..40].into())), "cut off after 40"),
        (second_zip!(|body| whole("", body)[..90].to_vec()), "was cut off"),
        (second_zip!(|body: Vec<u8>| whole("", body.repeat(2))), "longer than"),
        (second_zip!(|_| [&b"HTTP/1.1 200 OK\r\n\r\n"[..], &[7; 1 << 20]].concat()), "longer than"),
        (
            second_zip!(
                |_| b"HTTP/1.1 302 Found\r\nLocation: /elsewhere\r\nContent-Length: 0\r\n\r\n".to_vec()
            ),
            "redirects",
        ),
        (|_, _| whole("", b"<html>".into()), "it is no index"),
    ];
    for (answer, cause) in cases {
        *server.answer.lock().unwrap() = answer;
        dir.run(&format!("mod install smith --index {} --yes", server.url)).expect_error(cause);
        assert_eq!(player_files(&dir), before, "{cause}");
    }
    let output = dir.run("mod install smith --index http://mods.invalid");
    assert!(output.code == 2 && output.err.contains("use https://"), "{}", output.err);
}

#[test]
fn a_hostile_index_is_refused() {
    let dir = with_two_mods();
    let index: Json = serde_json::from_slice(&dir.read("site/index.json")).unwrap();
    let before = player_files(&dir);
    let cases: [(&str, Json, &str); 9] = [
        ("/releases/0/file", "../data/settings.toml".into(), "no file within the index"),
        ("/releases/0/file", "/etc/hostname".into(), "no file within the index"),
        ("/releases/0/file", "https://mods.invalid/a.zip".into(), "no file within the index"),
        ("/releases/0/mod/id", "../\u{1b}[2J".into(), "is no mod's id"),
        ("/releases/0/bytes", (1u64 << 40).into(), "larger than 256 MiB"),
        ("/releases/0/sha256", "".into(), "is no hash"),
        ("/releases/0/mod/version", "1.0.1".into(), "holds `runes` 1.0.0 instead"),
        ("/releases/1", index["releases"][0].clone(), "twice"),
        ("/freeexile_index", 2.into(), "has format 2"),
    ];
    for (pointer, value, cause) in cases {
        let mut hostile = index.clone();
        *hostile.pointer_mut(pointer).unwrap() = value;
        dir.write("site/index.json", hostile.to_string());
        let output = dir.run("mod install smith --index site --yes");
        output.expect_error(cause);
        assert!(!output.err.contains('\u{1b}'));
        assert_eq!(player_files(&dir), before, "{cause}");
    }
}

#[test]
fn a_release_for_a_later_game_is_skipped() {
    let dir = with_two_mods();
    let index: Json = serde_json::from_slice(&dir.read("site/index.json")).unwrap();
    for key in ["api", "new_key"] {
        let mut later = index.clone();
        later["releases"][1]["mod"][key] = 2.into();
        dir.write("site/index.json", later.to_string());
        assert_eq!(run(&dir, "mod search --index site").as_array().unwrap().len(), 1, "{key}");
    }
}

#[test]
fn https_needs_a_certificate_that_the_system_trusts() {
    let dir = with_two_mods();
    let options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem -subj /CN=test \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE";
    assert_eq!(
        run_to_end(Command::new("openssl").args(options.split_whitespace()).current_dir(dir.path(""))).code,
        0
    );
    #[expect(deprecated, reason = "it is the game's own provider")]
    let config = rustls::ServerConfig::builder().with_no_client_auth().with_single_cert(
        vec![CertificateDer::from_pem_file(dir.path("cert.pem")).unwrap()],
        PrivateKeyDer::from_pem_file(dir.path("key.pem")).unwrap(),
    );
    let server = IndexServer::start(&dir, Some(config.unwrap()));
    let mut command = dir.command(&["mod", "install", "smith", "--index", &server.url]);
    run_to_end(command.env("NO_PROXY", "*")).expect_error("certificate");
    let output = run_to_end(command.env("SSL_CERT_FILE", dir.path("cert.pem")));
    assert_eq!((output.code, installed(&dir).len()), (0, 2), "{}", output.err);

    *server.answer.lock().unwrap() =
        |_, _| b"HTTP/1.1 302 Found\r\nLocation: http://127.0.0.1:1/\r\nContent-Length: 0\r\n\r\n".into();
    run_to_end(&mut command).expect_error("redirects it to plain HTTP");
}

#[test]
fn a_change_that_is_cut_short_is_finished_by_the_next_reader() {
    let dir = with_two_mods();
    run(&dir, "mod install smith --index site");
    publish(&dir, "runes", "1.1.0", "");
    publish(&dir, "smith", "1.1.0", "");
    run(&dir, "mod index site");
    run(&dir, "mod update --index site");
    let journal: toml::Table = String::from_utf8(dir.read("data/mod-change.toml")).unwrap().parse().unwrap();
    let undoing = journal["undo"]["moves"].as_array().unwrap();
    for left in 0..=undoing.len() {
        for step in &undoing[..left] {
            let [from, to] = [0, 1].map(|side| dir.path("data").join(step[side].as_str().unwrap()));
            std::fs::rename(from, to).unwrap();
        }
        std::fs::rename(dir.path("data/mod-change.toml"), dir.path("data/mod-change-pending.toml")).unwrap();
        assert_eq!(installed(&dir), ["runes 1.1.0", "smith 1.1.0"], "with {left} moves left");
    }
}

#[test]
fn a_lock_file_gives_a_friend_the_same_mods_and_settings() {
    let dir = with_two_mods();
    let server = IndexServer::start(&dir, None);
    run(&dir, &format!("mod indexes --add {}", server.url));
    run(&dir, "mod profile save bare");
    run(&dir, "mod install smith");
    DataDir(dir.path("data"))
        .edit_mod_config(|config| config.settings.set(&"smith:heat".into(), &3.into()))
        .unwrap();
    let lock = run(&dir, "mod profile save forge")["file"].as_str().unwrap().to_owned();
    dir.run("mod profile save forge").expect_error("give --yes");
    dir.run("mod profile save ../forge").expect_error("a profile's name");
    publish(&dir, "runes", "1.1.0", "");
    run(&dir, "mod index site");
    run(&dir, "mod update");
    run(&dir, "mod profile use bare");
    assert!(String::from_utf8(dir.read("data/mods.toml")).unwrap().contains("smith:heat"));
    assert_eq!(installed(&dir), ["-runes 1.1.0", "-smith 1.0.0"]);
    server.requests.lock().unwrap().clear();
    run(&dir, "mod profile use forge --yes");
    assert_eq!(installed(&dir), ["runes 1.0.0", "smith 1.0.0"]);

    let friend = TestDir::new();
    friend.run(&format!("mod profile use {lock}")).expect_error("give --yes");
    assert_eq!(*server.requests.lock().unwrap(), [""; 0]);
    run(&friend, &format!("mod profile use {lock} --yes"));
    assert_eq!(installed(&friend), installed(&dir));
    assert!(String::from_utf8(friend.read("data/mods.toml")).unwrap().contains("\"smith:heat\" = 3"));

    publish(&dir, "runes", "1.0.0", "description = 'Changed since'");
    assert!(dir.run("mod index site").err.contains("`runes` 1.0.0 has changed since it was listed"));
    TestDir::new()
        .run(&format!("mod profile use {lock} --yes"))
        .expect_error("other files than the lock file");
}

#[test]
fn the_page_of_an_index_has_icons_and_keeps_text_as_text() {
    let dir = TestDir::new();
    let manifest =
        "id = 'odd'\nname = '<script>'\nversion = '1.0.0'\napi = 1\nhomepage = 'javascript:alert(1)'";
    let files = vec![
        ("mod.toml".into(), manifest.into()),
        ("icon.png".into(), png(&discs([256, 256], 256, [90; 3]))),
    ];
    dir.write("site/my mod #1.zip", ModPackage { files, left_out: Vec::new() }.to_zip("odd").unwrap());
    run(&dir, "mod index site");
    let page = String::from_utf8(dir.read("site/index.html")).unwrap();
    assert!(
        page.contains("&lt;script&gt;")
            && page.contains("my%20mod%20%231.zip")
            && !page.contains("javascript:")
    );
    assert_eq!(dir.picture("site/pictures/odd-1.0.0.png").width(), 128);
    run(&dir, "mod install odd --index site");

    dir.write("site/index.html", "My own page");
    dir.run("mod index site").expect_error("--force");
    dir.write("site/broken.zip", "no zip");
    dir.run("mod index site --force").expect_error("cannot list broken.zip");
}

#[test]
fn dependencies_that_would_take_ages_to_solve_are_refused() {
    // Each bird's version is its nest, no two birds share one, and there is one nest too few.
    const BIRDS: usize = 14;
    let release = |id: String, version: usize, needs: Json, conflicts: Json| {
        let manifest = json!({ "id": id, "name": "", "version": format!("{version}.0.0"), "api": 1,
            "dependencies": needs, "conflicts": conflicts });
        json!({ "mod": manifest, "file": "a.zip", "bytes": 1, "sha256": "0".repeat(64) })
    };
    let birds = |count: usize, range: String| {
        Json::Object((0..count).map(|bird| (format!("bird{bird}"), range.clone().into())).collect())
    };
    let mut releases = vec![release("flock".into(), 1, birds(BIRDS, "*".into()), json!({}))];
    for bird in 0..BIRDS {
        releases.extend(
            (1..BIRDS)
                .map(|nest| release(format!("bird{bird}"), nest, json!({}), birds(bird, nest.to_string()))),
        );
    }
    let dir = TestDir::new();
    dir.write("site/index.json", json!({ "freeexile_index": 1, "releases": releases }).to_string());
    dir.run("mod install flock --index site").expect_error("too tangled");
}

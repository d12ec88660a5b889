//! The fuzz targets for what mods, their tools and players bring, which need no game. `targets.rs` says what a target is.

use exile_art::{Gltf, Model};
use exile_assets::{PackedSheet, import_model};
use exile_data::{SourceLocation, Typed, Value};
use exile_index::{IndexAddress, LockFile, parse_index, write_index};
use exile_net::Invitation;
use exile_paint::{Figure, LocalPose};
use exile_script::{
    Catalog, Mod, extraction,
    syntax::{NameUsages, accessed_fields, literals},
    translation::{Translator, merge_po_file},
};
use exile_sim::content::Language;
use exile_storage::DataDir;

pub fn gltf(bytes: &[u8]) -> bool {
    let options = Gltf { file: String::new(), clips: Default::default(), turn: 0.0, bone: None };
    let definition = Model { parts: Vec::new(), materials: Default::default(), ..Model::default() };
    let Ok((model, _)) = import_model(&definition, &options, bytes, None) else { return false };
    let _ = Figure { model: &model, wearer: None }.mesh(1.0);
    for (clip, _) in model.named_clips() {
        LocalPose::of_frame(&model, exile_art::Pose { clip, ..exile_art::Pose::STANDING }).solve(&model);
    }
    true
}

/// Reads the bytes as the JSON of a sheet of 64x16 pixels.
pub fn sheet(bytes: &[u8]) -> bool {
    let Ok(sheet) = PackedSheet::parse(bytes) else { return false };
    let model = sheet.fill(&Model::default());
    for pose in model.baked_poses() {
        sheet.frame_of(&model, pose);
    }
    sheet.unpack(&image::RgbaImage::new(64, 16)).is_ok()
}

pub fn translation(bytes: &[u8]) -> bool {
    let Ok(text) = str::from_utf8(bytes) else { return false };
    let mut fields = Value::record([("name", "Polski".into())]);
    Language::shape().check(&mut fields, &|_: &str, name: &str| Ok(name.into()));
    let mut language = Language::from_value(&fields).unwrap();
    if merge_po_file(&mut language, text, &SourceLocation::default()).is_err() {
        return false;
    }
    let translator = Translator::new(&language);
    for text in ["Bag", "1 map", "22 maps", "Ada takes 3", "99999999999999999999999 maps"] {
        translator.translate(text, None);
        translator.translate(text, Some("verb"));
    }
    true
}

/// Reads the bytes as an index, or else as a lock file. What is read must survive being written.
pub fn index(bytes: &[u8]) -> bool {
    if let Ok(releases) = parse_index(bytes) {
        assert_eq!(parse_index(&write_index(&releases).unwrap()).unwrap().len(), releases.len());
        return true;
    }
    let Some(lock) = str::from_utf8(bytes).ok().and_then(|text| LockFile::parse(text).ok()) else {
        return false;
    };
    assert_eq!(LockFile::parse(&lock.to_text().unwrap()).unwrap().mods, lock.mods);
    true
}

/// Reads the bytes as what players paste: an invitation, or the address of an index.
pub fn links(bytes: &[u8]) -> bool {
    let Ok(text) = str::from_utf8(bytes) else { return false };
    text.parse::<Invitation>().is_ok() || matches!(text.parse(), Ok(IndexAddress::Web(_)))
}

pub fn debugger(mut bytes: &[u8]) -> bool {
    let mut is_valid = true;
    while let Ok(message) = exile_debugger::read_message(&mut bytes) {
        is_valid &= message.is_ok();
    }
    is_valid
}

/// Reads a script as the tools do that explain, tune and translate it. Whether it has literals counts as accepted.
pub fn lua(bytes: &[u8]) -> bool {
    let Ok(text) = str::from_utf8(bytes) else { return false };
    let usages = NameUsages::parse(text);
    for line in 0..8 {
        usages.usage(line, "life");
        accessed_fields(text, line);
    }
    let manifest = b"id = 'a'\nname = 'A'\nversion = '1.0.0'\napi = 1";
    let files = [("mod.toml".into(), manifest.to_vec()), ("init.lua".into(), bytes.to_vec())];
    if let Ok(package) = Mod::new("a", files) {
        extraction::to_template(&package, &extraction::extract(&Catalog::default(), &package));
    }
    let Some(last) = literals::find_all(text).len().checked_sub(1) else { return false };
    let value = Value::from("it's \"new\"");
    let tuned = literals::replace(text, last, &value).unwrap();
    assert_eq!(literals::find_all(&tuned).get(last).map(|literal| &literal.value), Some(&value));
    true
}

/// Reads the bytes as `settings.toml` and as `mods.toml`. What can be read takes a change, and keeps all else.
pub fn settings(bytes: &[u8]) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let data_dir = DataDir(folder.path().into());
    for name in ["settings.toml", "mods.toml"] {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    if let Ok((before, _)) = data_dir.read_mod_config() {
        data_dir.edit_mod_config(|config| config.disabled.extend(["new".into()])).unwrap();
        let (after, _) = data_dir.read_mod_config().unwrap();
        assert!(after.disabled.contains("new") && after.disabled.is_superset(&before.disabled));
        assert_eq!(after.settings.to_map().len(), before.settings.to_map().len());
    }
    let Ok(before) = data_dir.read_preferences() else { return false };
    data_dir.edit_preferences(|preferences| preferences.volume = 7).unwrap();
    let after = data_dir.read_preferences().unwrap();
    assert_eq!((after.volume, after.quality, after.shake), (7, before.quality, before.shake));
    assert_eq!(after.to_shell_state().keys, before.to_shell_state().keys);
    before.warnings.is_empty()
}

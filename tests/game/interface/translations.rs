//! Gettext files, the extracted template, and the Vietnamese translation.

use super::player::*;
use crate::harness::*;
use exile_script::{extraction, interface::UiAction};
use std::collections::BTreeSet;

const HEADER: &str = "msgid \"\"\nmsgstr \"\"\n\"Plural-Forms: nplurals=3; \"
\"plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n\"\n\n";
const ENTRIES: &str = r#"msgid "Bag"
msgstr "Сумка"

msgctxt "body"
msgid "Back"
msgstr "Спина"

msgid "Back"
msgstr "Назад"

msgid "{1} pet"
msgid_plural "{1} pets"
msgstr[0] "{1} зверь"
msgstr[1] "{1} зверя"
msgstr[2] "{1} зверей"

#, fuzzy
msgid "Sort"
msgstr "Сорт"
"#;
const INTERFACE: &str = "ui.element('words', function()
  local words = { ui.translate('Bag'), ui.translate('Back'), ui.translate('Back', 'body'), ui.translate('Sort') }
  for _, count in ipairs({ 1, 3, 11, 21 }) do words[#words + 1] = ui.translate(exile.plural(count, '{1} pet', '{1} pets')) end
  ui.label({ text = table.concat(words, ','), x = 0, y = 300, literal = true })
end)";

fn load_po(po: &str) -> Result<Player, String> {
    let init = "exile.define.language('ru', { name = 'Русский', file = 'ru.po' })";
    let files = [("init.lua", init), ("interface.lua", INTERFACE), ("ru.po", po)];
    let mut player =
        Player::new(load_mods([mod_of("test", &files)]).map_err(|error| error.to_string())?, SIZES[2]);
    player.apply(UiAction::SetOption("language".into(), "test:ru".into()));
    Ok(player)
}

#[test]
fn a_po_file_gives_plurals_and_contexts_however_it_was_saved() {
    let clean = format!("{HEADER}{ENTRIES}");
    let variants = [
        clean.clone(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace("\n\n", "\n").trim_end().to_owned(),
        clean.replace('\n', "  \n").replace("msgstr \"", "msgstr\t\""),
    ];
    for po in variants {
        let mut player = load_po(&po).unwrap_or_else(|error| panic!("{error}\n{po}"));
        assert!(player.shows("Сумка,Назад,Спина,Sort,1 зверь,3 зверя,11 зверей,21 зверь"), "{po}");
    }
}

#[test]
fn a_mistake_in_a_po_file_is_reported_at_its_line() {
    for (entry, cause) in [
        ("msgid \"Level {1}\"\nmsgstr \"Уровень\"", "has {1}, but its translation lacks it"),
        ("msgid \"Level\"\nmsgstr \"Уровень {2}\"", "has no {2}"),
        ("msgid \"{1} a\"\nmsgid_plural \"{1} b\"\nmsgstr[0] \"{1}\"", "has 1 forms, but nplurals is 3"),
        ("msgid “Bag”\nmsgstr \"Сумка\"", "straight quotes"),
        ("msgd \"Bag\"\nmsgstr \"Сумка\"", "begins with msgid"),
    ] {
        let error = load_po(&format!("{HEADER}{entry}\n")).err().expect(entry);
        assert!(error.contains(cause) && error.contains("ru.po:6"), "{error}");
    }
}

#[test]
fn the_template_has_a_mods_texts_and_loads_once_it_is_filled() {
    let dir = TestDir::new();
    dir.write_mod("pets", "exile.define.item('bone', { name = 'Old Bone', model = 'loot_ring' })");
    dir.write("pets/interface.lua", INTERFACE);
    assert_eq!(dir.run("mod extract pets -o pets.pot").code, 0);
    let template = String::from_utf8(dir.read("pets.pot")).unwrap();
    for expected in ["msgid \"Old Bone\"", "msgctxt \"body\"", "msgid_plural \"{1} pets\"", "init.lua:1"] {
        assert!(template.contains(expected), "{expected} is not in {template}");
    }
    let filled = template.replace("\"Bag\"\nmsgstr \"\"", "\"Bag\"\nmsgstr \"Сумка\"");
    assert!(load_po(&filled).unwrap().shows("Сумка,Back,Back,Sort,1 pet,3 pets"));

    dir.write("pets.pot", &filled);
    dir.run("mod extract pets -o pets.pot").expect_error("--force");
    assert_eq!(dir.read("pets.pot"), filled.as_bytes());
}

#[test]
fn a_text_that_no_font_can_draw_is_reported() {
    let dir = TestDir::new();
    dir.write_mod("far", "exile.define.item('blade', { name = 'Old 刀', model = 'loot_ring' })");
    let output = dir.run("mod check far");
    assert!((output.out + &output.err).contains("no font can draw '刀' (U+5200)"));
}

#[test]
fn vietnamese_has_every_text_of_the_game_and_no_other() {
    let rules = rules("");
    let language = rules.content.languages.get(&"base:vi".into());
    let mut translated: BTreeSet<_> = language.texts.keys().map(|text| (None, text.clone())).collect();
    for (context, texts) in &language.contexts {
        translated.extend(texts.keys().map(|text| (Some(context.clone()), text.clone())));
    }
    translated.extend(language.plurals.iter().map(|plural| (plural.context.clone(), plural.one.clone())));
    let messages = extraction::extract(&rules.catalog(), &BASE);
    let wanted: BTreeSet<_> = messages.into_iter().map(|message| (message.context, message.text)).collect();
    let missing: Vec<_> = wanted.difference(&translated).collect();
    let unused: Vec<_> = translated.difference(&wanted).collect();
    assert!(
        missing.is_empty() && unused.is_empty(),
        "scripts/locale/vi.po lacks {missing:#?}\nand no longer needs {unused:#?}"
    );
}

#[test]
fn every_name_that_the_rules_compose_is_translated() {
    let mut player = Player::with("", SIZES[2]);
    player.apply(UiAction::SetOption("language".into(), "base:vi".into()));
    let names = player.game.eval(
        "as_mod('test')
         local names = {}
         for _, id in ipairs(exile.ids.item()) do
           for round = 1, exile.get.item(id).slot and 12 or 0 do
             local item = hero:give(id, { level = round * 2 })
             exile.import('base').roll_item(item, round % 3 == 0 and 'rare' or 'magic')
             names[#names + 1] = item.name
             item:remove()
           end
         end
         return names",
    );
    let mut names: Vec<String> = serde_json::from_value(names).unwrap();
    for zone in campaign_zones(player.game.0.rules()) {
        player.game.eval(&format!("hero:travel(exile.open_zone('{zone}'))"));
        player.game.run(2);
        let found = player.game.eval(
            "local names = {}
             for _, entity in ipairs(hero.zone:entities({})) do
               names[#names + 1] = entity.kind ~= 'hero' and entity.name or nil
             end
             return names",
        );
        names.extend(serde_json::from_value::<Vec<String>>(found).unwrap());
    }
    assert!(names.len() > 1000);
    for name in names {
        player.interface.translate(&name);
    }
    assert_eq!(player.interface.untranslated(), BTreeSet::new());
}

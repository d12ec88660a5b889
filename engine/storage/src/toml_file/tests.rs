use super::*;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Sample {
    volume: u32,
    names: Vec<String>,
    sizes: BTreeMap<String, u32>,
}

fn read_text(text: &str) -> (Sample, Vec<usize>) {
    let (sample, ignored) = parse_leniently(&ValidText::new(text).unwrap()).unwrap();
    (sample, ignored.iter().map(|entry| entry.line).collect())
}

#[track_caller]
fn check(text: &str, change: impl FnOnce(&mut Sample), expected: &str) {
    assert_eq!(edit_text(text, change).unwrap(), expected);
}

#[test]
fn a_bad_entry_costs_only_itself() {
    let expected = Sample { volume: 3, names: vec!["a".into()], sizes: [("x".into(), 1)].into() };
    for (text, line) in [
        ("volume = 3\nnames = ['a', 7]\n[sizes]\nx = 1", 2),
        ("volume = 3\nnames = [\n'a',\n]\n[sizes]\ny = big\nx = 1", 6),
        ("volume = 3\nnames = ['a']\n[sizes]\ny = -1\nx = 1", 4),
        ("volume = 3\nvolume = 4\nnames = ['a']\nsizes.x = 1", 2),
        ("other = ['b',\nvolume = 3\nnames = ['a']\n[sizes]\nx = 1", 1),
        ("other = \"\"\"open\nvolume = 3\nnames = ['a']\n[sizes]\nx = 1", 1),
        ("volume = 3\r\n\u{1}\r\nnames = ['a']\r\n[sizes]\r\nx = 1", 2),
        ("volume = 3\nnames = ['a']\n[sizes]\n[sizes]\nx = 1", 4),
    ] {
        let (sample, lines) = read_text(text);
        assert_eq!((&sample, lines), (&expected, vec![line]), "{text}");
        assert_eq!(edit_text(text, |_: &mut Sample| {}).unwrap().trim_end(), text);
    }
}

#[test]
fn a_file_of_another_sort_is_refused() {
    assert!(ValidText::new(&"no settings\n".repeat(1000)).is_err());
}

#[test]
fn a_change_keeps_comments_and_unknown_keys() {
    let text = "# Mine.\nlater = 1\nvolume = 3 # quiet\n\n[sizes] # cm\n# Wide.\nx = 1 # was 2\ny = 2\n";
    check(text, |sample| sample.volume = 9, &text.replace("3 #", "9 #"));
    check(text, |sample| sample.sizes.extend([("z".into(), 5)]), &format!("{text}z = 5\n"));
    check(text, |sample| sample.sizes.retain(|key, _| key != "x"), &text.replace("x = 1 ", ""));
    check(
        &text.replace('\n', "\r\n"),
        |sample| sample.volume = 9,
        &text.replace("3 #", "9 #").replace('\n', "\r\n"),
    );
    check("# Mine.", |sample| sample.volume = 9, "# Mine.\nvolume = 9\n");
    check("sizes = { x = 1 } # cm\n", |sample| sample.sizes.clear(), "sizes = {} # cm\n");
}

#[test]
fn a_change_to_a_list_keeps_the_comments_in_it() {
    let text = "names = [\n  'a', # slow\n  'b',\n  'c', # ugly\n]\n";
    check(text, |sample| _ = sample.names.remove(1), "names = [\n  'a', # slow\n  'c', # ugly\n]\n");
    check(
        text,
        |sample| sample.names.insert(1, "n".into()),
        "names = [\n  'a', # slow\n  \"n\",\n  'b',\n  'c', # ugly\n]\n",
    );
    let emptied = edit_text(text, |sample: &mut Sample| sample.names.clear()).unwrap();
    assert!(emptied.contains("# slow") && emptied.contains("# ugly"), "{emptied}");
    assert_eq!(read_text(&emptied), (Sample::default(), Vec::new()));
    check("names = ['a', 'b']\n", |sample| sample.names.reverse(), "names = [\"b\", \"a\"]\n");
    check("names = ['a', 'b']\n", |sample| _ = sample.names.remove(0), "names = ['b']\n");
}

#[test]
fn setting_a_bad_entry_mends_it() {
    check("volume = 'loud' # why\n", |sample| sample.volume = 9, "volume = 9 # why\n");
    check("volume = loud\n", |sample| sample.volume = 9, "# volume = loud\nvolume = 9\n");
}

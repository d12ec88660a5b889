//! The `balance` command: its statistics, sweeps and reports.

use crate::harness::*;
use serde_json::{Value as Json, json};

const RUNS: &str = "balance --scenario gravemaw --skill ordinary --runs 8 --ticks 2400 --json";

/// Collects every figure's difference from the baseline rules.
fn differences(figures: &Json) -> Vec<&Json> {
    let inner = figures.as_object().into_iter().flatten().flat_map(|(_, inner)| differences(inner));
    inner.chain(figures.get("difference")).collect()
}

#[test]
fn a_sweep_writes_a_page_a_sheet_and_replays_in_which_names_stay_text() {
    let dir = TestDir::new();
    dir.write_mod("rude", r#"exile.patch.monster('gravemaw', { name = '=1+1 <script>"&', life = 1e5 })"#);
    let options = "--mod rude --skill ordinary --sweep skill.blow.damage=9000,0 --map-seed 1 --html a.html --csv a.csv --replays out";
    let output = dir.run(&format!("balance --scenario gravemaw --runs 3 --ticks 1800 --json {options}"));
    let rules = &output.json()["rules"];
    assert_eq!((&rules[1]["label"], &rules[1]["death_rate"]["mean"]), (&json!("damage = 0"), &json!(0.0)));
    assert!(rules[0]["death_rate"]["mean"].as_f64().unwrap() > 0.0, "{rules}");

    let [page, sheet] = ["a.html", "a.csv"].map(|name| String::from_utf8(dir.read(name)).unwrap());
    assert!(
        page.contains("=1+1 &lt;script&gt;&quot;&amp;") && !page.contains("<script") && !page.contains("://")
    );
    assert!(page.contains("<circle") && page.matches("data:image/png").count() == 1);
    assert!(sheet.lines().count() == 7 && sheet.contains("\"'=1+1") && !sheet.contains("\"="), "{sheet}");

    let replay =
        dir.run(&format!("replay {} --mod rude", rules[0]["outliers"][0]["replay"].as_str().unwrap()));
    assert_eq!((replay.code, &*replay.err), (0, ""));
}

#[test]
fn slips_are_refused_before_any_run() {
    let dir = TestDir::new();
    for (options, cause) in [
        ("--sweep monster.bone_hound.lfie=1,2", "did you mean `life`?"),
        ("--sweep monster.bone_hound.name=1,2", "only a number can be swept"),
        ("--sweep monster.bone_hound.life=-5,2", "life"),
        ("--html no/such/a.html", "cannot write no/such/a.html"),
    ] {
        dir.run(&format!("balance --zone tang_kiem_nhai --runs 100000 {options}")).expect_error(cause);
    }
    assert_eq!(dir.run("balance --zone tang_kiem_nhai --sweep life=1..2:0").code, 2);
}

mod slow {
    use super::*;

    #[test]
    fn double_damage_is_a_significant_difference_and_the_same_rules_are_none_on_any_number_of_threads() {
        let dir = TestDir::new();
        dir.write_mod("same", "");
        dir.write_mod("double", "exile.on('damaging', function(it) if it.target.kind == 'hero' then it.amount = it.amount * 2 end end)");
        // The bot is hit so seldom that eight runs can leave the difference to chance.
        let runs = RUNS.replace("--runs 8", "--runs 16");
        let [one, two] =
            [1, 2].map(|threads| dir.run(&format!("{runs} --against double --threads {threads}")).json());
        assert_eq!((&one, &one["runs"]), (&two, &json!(16)));
        let taken = &one["rules"][1]["damage_taken"]["difference"];
        assert!(taken["significant"] == true && taken["low"].as_f64().unwrap() > 0.0, "{taken}");

        let same = dir.run(&format!("{RUNS} --against same")).json();
        let differences = differences(&same["rules"][1]);
        assert!(
            differences.len() > 7
                && differences
                    .iter()
                    .all(|difference| difference["significant"] == false && difference["mean"] == 0.0),
            "{same}"
        );
    }
}

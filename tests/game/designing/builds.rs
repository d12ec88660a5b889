//! The `builds` command.

use crate::harness::*;

#[test]
fn an_unknown_or_harmless_skill_is_refused() {
    let dir = TestDir::new();
    dir.run("builds --only claeve").expect_error("did you mean `base:cleave`?");
    dir.run("builds --only war_cry").expect_error("cannot be the main skill");
}

mod slow {
    use super::*;

    #[test]
    fn it_finds_what_a_mods_skill_breaks_alike_on_any_number_of_threads() {
        let dir = TestDir::new();
        dir.write_mod(
            "rude",
            "exile.define.skill('ruin', { extends = 'base:arrow', name = '<script>', damage = 900 })",
        );
        let search = "builds --mod rude --only rude:ruin --only volley --rounds 0 --json";
        let found = dir.run(&format!("{search} --threads 2 --html a.html")).json();
        assert_eq!(found, dir.run(&format!("{search} --threads 1")).json());

        let [best, other] = [0, 1].map(|place| &found["builds"][place]);
        assert_eq!(
            (best["skill"].as_str(), other["skill"].as_str()),
            (Some("rude:ruin"), Some("base:volley"))
        );
        assert_eq!(other["supports"].as_array().unwrap().len(), 3);
        assert!(found["plain_seconds"].as_f64().unwrap() > best["seconds"].as_f64().unwrap(), "{found}");
        let page = String::from_utf8(dir.read("a.html")).unwrap();
        assert!(page.contains("&lt;script&gt;") && !page.contains("<script"));
    }
}

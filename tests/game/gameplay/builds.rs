//! What builds are made of: every skill, support and unique item must change a fight.

use crate::harness::*;
use exile_host::Host;
use exile_script::Rules;
use exile_sim::{Command, GameStart};
use glam::vec2;
use serde::de::DeserializeOwned;
use std::collections::{BTreeMap, BTreeSet};

/// Logs all that a player could notice of a fight, but for what skills cost. Some enemies are frail, wounded or
/// chilled, and one hits back.
const FIGHT: &str = r#"
local base = exile.import("base")
exile.define.support("inert", { name = "Inert" })
exile.define.monster("post", { extends = "dummy", life = 1e5, speed = 0 })
exile.define.monster("frail", { extends = "dummy", life = 3, speed = 0 })
exile.define.skill("sting", { name = "Sting", area = { radius = 30 }, damage = 20, hit_stop = 0 })

local function log(...)
  exile.state.log = exile.state.log or {}
  table.insert(exile.state.log, table.concat({ exile.time, ... }, " "))
end

exile.on("damaged", function(hit)
  log(hit.target.id, hit.target.at.x, hit.target.at.y, hit.amount, hit.damage_type)
  exile.state.has_hurt = exile.state.has_hurt or hit.skill and not hit.target.friendly
end)
exile.on("skill_used", function(use) log(use.skill) end)
exile.every(0.5, function(event)
  local hero = event.zone:heroes()[1]
  log(hero.life, #hero:minions(), hero:stat("critical_chance"), hero:attribute("damage"), hero:attribute("action_speed"))
  event.zone:spawn("frail", { x = 21.7, y = 20.5 })
  event.zone:entities({ id = "post" })[1]:unleash("sting", hero.at)
  hero:refill("mana", 1000)
end)

exile.export({
  prepare = function(skill_id)
    local hero, skill = exile.heroes()[1], exile.get.skill(skill_id)
    base.wear(hero, hero:give(exile.get.style(skill.style).weapon), "weapon")
    base.teach_skill(hero, skill_id, 1)
    hero:set_bonus("test", { critical_chance = 20, poise = 1e6 })
    for index = 0, 8 do
      local post = hero.zone:spawn("post", { x = 22.3 + index % 3 * 1.6, y = 18.9 + index // 3 * 1.6 })
      post:add_effect("chilled")
      post:hurt({ amount = index == 3 and 8e4 or 0 })
    end
  end,
})
"#;

/// One VM, which plays fight after fight.
struct Arena(Option<Rules>);

impl Arena {
    fn new() -> Self {
        Self(Some(rules(&format!("{FIELD}\n{FIGHT}"))))
    }

    fn play<T>(&mut self, play: impl FnOnce(&mut Host) -> T) -> T {
        let mut host = Host::start(self.0.take().unwrap(), 1, GameStart::Zone("test:field".into())).unwrap();
        let result = play(&mut host);
        if let Some(diagnostics) = host.take_diagnostics() {
            panic!("{diagnostics}");
        }
        self.0 = Some(host.into_rules());
        result
    }

    fn ask<T: DeserializeOwned>(&mut self, code: &str) -> T {
        serde_json::from_value(self.play(|host| eval(host, code))).unwrap()
    }

    /// The ids that a function of a definition selects.
    fn ids(&mut self, kind: &str, filter: &str) -> Vec<String> {
        let code = format!(
            "local ids = {{}}
             for _, id in ipairs(exile.ids.{kind}()) do local it = exile.get.{kind}(id); ids[#ids + 1] = ({filter}) and id or nil end
             return ids"
        );
        self.ask(&code)
    }

    /// The log of a fight in which the hero holds one skill, and whether that hurt an enemy. `None` if `setup` is false.
    fn fight(&mut self, skill: &str, setup: &str, ticks: u32) -> Option<(String, bool)> {
        self.play(|host| {
            eval(host, "as_mod('base'); hero.data.level = 50; as_mod('test')");
            eval(host, &format!("exile.import('test').prepare('{skill}')"));
            if eval(host, &format!("local base, skill = exile.import('base'), '{skill}'\n{setup}")) == false {
                return None;
            }
            for _ in 0..ticks {
                host.queue_command(PLAYER, Command::Skill { slot: 0, aim: vec2(22.3, 20.5), target: None });
                host.tick();
            }
            Some((eval(host, "exile.state.log").to_string(), eval(host, "exile.state.has_hurt") == true))
        })
    }

    fn skills(&mut self) -> Vec<String> {
        self.ask("exile.import('base').active_skills()")
    }
}

fn eval(host: &mut Host, code: &str) -> serde_json::Value {
    host.eval(code).unwrap_or_else(|error| panic!("{code}\n{error}")).to_json()
}

fn linking(support: &str) -> String {
    format!("base.give_support(hero, '{support}'); return (base.link_support(hero, skill, '{support}'))")
}

#[test]
fn every_skill_hurts_or_helps_and_has_its_own_icon_and_motion() {
    let mut arena = Arena::new();
    let skills = arena.skills();
    let mut icons = BTreeSet::new();
    let mut motions = icons.clone();
    let mut harmless = Vec::new();
    for skill in &skills {
        if !arena.fight(skill, "", 150).unwrap().1 {
            harmless.push(skill.as_str());
        }
        icons.insert(arena.ask::<String>(&format!("exile.get.skill('{skill}').icon")));
        motions.insert(arena.ask::<String>(&format!("exile.get.skill('{skill}').gesture or 'attack'")));
    }
    assert_eq!(harmless, ["base:focus", "base:war_cry"]);
    assert_eq!([skills.len(), icons.len(), motions.len()], [36; 3]);
}

mod slow {
    use super::*;

    #[test]
    fn every_support_changes_every_skill_that_it_fits() {
        let mut arena = Arena::new();
        let supports = arena.ids("support", "id ~= 'test:inert'");
        let mut unused = supports.clone();
        let mut idle = Vec::new();
        for skill in arena.skills() {
            let mut plain = BTreeMap::new();
            // Most differences show at once. A longer buff or minion shows only when the plain one would end.
            let mut is_changed_by = |support: &str, lengths: &[u32]| {
                for &ticks in lengths {
                    let fight = arena.fight(&skill, &linking(support), ticks)?;
                    if Some(fight) != *plain.entry(ticks).or_insert_with(|| arena.fight(&skill, "", ticks)) {
                        return Some(true);
                    }
                }
                Some(false)
            };
            assert_eq!(is_changed_by("test:inert", &[70]), Some(false), "{skill}");
            for support in &supports {
                match is_changed_by(support, &[70, 300, 2000]) {
                    Some(true) => unused.retain(|other| other != support),
                    Some(false) => idle.push(format!("{support} on {skill}")),
                    None => {}
                }
            }
        }
        assert_eq!((idle, unused), (vec![], vec![]));
    }

    /// The hero gets the item's `modifiers` alone, since its plain stats would change any fight.
    #[test]
    fn every_unique_item_that_names_a_skill_changes_it() {
        let mut arena = Arena::new();
        let uniques =
            arena.ids("item", "it.unique and it.modifiers[1] and it.modifiers[#it.modifiers].skill");
        assert_eq!(uniques.len(), 36);
        let mut idle = Vec::new();
        for unique in uniques {
            let skill =
                format!("local list = exile.get.item('{unique}').modifiers; return list[#list].skill");
            let skill = arena.ask::<String>(&skill);
            let granting = format!("hero:set_modifiers('unique', exile.get.item('{unique}').modifiers)");
            if [120, 700]
                .iter()
                .all(|ticks| arena.fight(&skill, &granting, *ticks) == arena.fight(&skill, "", *ticks))
            {
                idle.push(unique);
            }
        }
        assert_eq!(idle, [""; 0]);
    }
}

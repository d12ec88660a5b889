//! One player's view, as the interface reads it.

use exile_data::{Color, EntityId, Id, Value, record};
use exile_sim::{
    Menu,
    view::{Seen, View},
};
use glam::Vec2;
use std::collections::BTreeMap;

/// What the client knows beside the view. Lengths are in the interface's pixels.
#[derive(Default)]
pub struct Screen {
    pub size: Vec2,
    pub pointer: Vec2,
    pub has_click: bool,
    pub seconds: f64,
    pub hovered: Option<EntityId>,
    /// Each with its age in seconds, oldest first.
    pub notices: Vec<(String, f32)>,
    /// The inputs that went down on this frame.
    pub pressed: Vec<Id>,
}

record! {
    /// All that an element can read. It holds nothing that the hero does not see.
    pub struct Summary {
        /// Of the window, in the interface's pixels, which grow with a large window.
        width: f32,
        /// Of the window.
        height: f32,
        /// The seconds since the window opened.
        time: f64,
        /// The definition of the zone that the hero is in.
        zone: Id => of("zone"),
        /// The player's hero.
        hero: Portrait,
        /// The enemy under the pointer, or else one in sight that is notable.
        enemy: Option<Portrait>,
        /// The hero's skills, by slot.
        slots: Vec<Slot>,
        /// What the hero carries.
        items: Vec<Possession>,
        /// The menu that is open.
        menu: Option<Menu>,
        /// What rules have published with `show`.
        shown: BTreeMap<String, Value>,
        /// What rules have said lately with `notify`, oldest first.
        notices: Vec<Notice>,
        /// The inputs that went down on this frame, by id.
        pressed: BTreeMap<Id, bool> => of("input"),
    }

    /// A creature, as the interface reads it.
    pub struct Portrait {
        /// The id of its definition.
        id: String,
        /// What players read.
        name: String,
        /// What it has left.
        life: f32,
        /// Its full life.
        max_life: f32,
        /// From 0 to 1.
        poise: f32,
        /// The stacks of each effect on it.
        effects: BTreeMap<Id, u32> => of("effect"),
    }

    /// One of the hero's skills.
    pub struct Slot {
        /// Its id.
        skill: Id => of("skill"),
        /// The seconds until it is ready.
        cooldown: f32,
        /// The keys that use it.
        keys: Vec<String>,
    }

    /// A carried item.
    pub struct Possession {
        /// The id of its definition.
        id: Id => of("item"),
        /// What players read.
        name: String,
        /// The colour of its label.
        color: Color,
        /// The size of its stack.
        count: u32,
        /// Its level.
        level: u32,
    }

    /// Something that a rule said.
    pub struct Notice {
        /// The words.
        text: String,
        /// The seconds since.
        age: f32,
    }
}

impl Portrait {
    fn of(seen: &Seen) -> Self {
        let creature = seen.creature.as_ref();
        Self {
            id: seen.definition.to_string(),
            name: seen.name.clone(),
            life: creature.map_or(0.0, |it| it.vitals.life * it.stats.life),
            max_life: creature.map_or(1.0, |it| it.stats.life),
            poise: creature.map_or(0.0, |it| it.vitals.poise),
            effects: creature.iter().flat_map(|it| it.effects.clone()).collect(),
        }
    }
}

impl Summary {
    pub(super) fn of(view: &View, screen: &Screen) -> Self {
        let content = view.content;
        let hovered = screen.hovered.and_then(|id| view.find(id)).filter(|seen| seen.is_enemy());
        let notable =
            view.others.iter().find(|seen| seen.is_enemy() && content.monsters.get(&seen.definition).notable);
        let slot = |((skill, cooldown), slot): (&(&Id, f32), usize)| {
            let inputs = content.inputs.iter().filter(|(_, input)| view.slot_of(input) == Some(slot));
            Slot {
                skill: (*skill).clone(),
                cooldown: *cooldown,
                keys: inputs.flat_map(|(_, input)| input.keys.clone()).collect(),
            }
        };
        let items = view.inventory.iter().map(|carried| Possession {
            id: carried.definition.clone(),
            name: carried.name.clone(),
            color: content.items.get(&carried.definition).color,
            count: carried.item.count,
            level: carried.item.level,
        });
        Self {
            width: screen.size.x,
            height: screen.size.y,
            time: screen.seconds,
            zone: view.zone_definition.clone(),
            hero: Portrait::of(&view.hero),
            enemy: hovered.or(notable).map(Portrait::of),
            slots: view.skills.iter().zip(0..).map(slot).collect(),
            items: items.collect(),
            menu: view.menu.cloned(),
            shown: view
                .shown
                .into_iter()
                .flatten()
                .map(|(key, value)| (key.clone(), value.clone()))
                .collect(),
            notices: screen
                .notices
                .iter()
                .map(|(text, age)| Notice { text: text.clone(), age: *age })
                .collect(),
            pressed: screen.pressed.iter().map(|input| (input.clone(), true)).collect(),
        }
    }
}

//! One player's view, as the interface reads it.

use super::ShellState;
use exile_data::{Color, EntityId, Id, Value, choice, record};
use exile_sim::{
    Menu,
    view::{EntityView, View},
};
use glam::Vec2;
use std::{collections::BTreeMap, sync::Arc};

choice! {
    /// What the player last touched.
    #[derive(Default)]
    pub enum Device {
        #[default]
        Mouse = "mouse",
        Gamepad = "gamepad",
        Touch = "touch",
    }
}

/// What is printed on the keys that type, by their names.
pub type KeyLabels = Arc<BTreeMap<String, String>>;

/// What the client knows beside the view. Lengths are in the interface's pixels.
#[derive(Default)]
pub struct UiInput {
    pub size: Vec2,
    pub pointer: Vec2,
    /// Of the left and the right button.
    pub clicks: [bool; 2],
    pub device: Device,
    pub is_title: bool,
    pub marker: Option<Vec2>,
    pub typed: Vec<String>,
    pub key: Option<String>,
    pub key_labels: KeyLabels,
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
        /// Whether this is the title screen. The game behind it is a backdrop that nobody plays.
        on_title: bool,
        /// What the player last touched.
        device: Device,
        /// Where on the screen the zone's marker is, which may be far off it. The hero is in the middle.
        marker: Option<Vec2>,
        /// The definition of the zone that the hero is in.
        zone: Id => of("zone"),
        /// The player's hero.
        hero: Portrait,
        /// The enemy under the pointer, or else one in sight that is notable.
        enemy: Option<Portrait>,
        /// The hero's skills, by slot.
        slots: Vec<Slot>,
        /// The hero's pools, by id.
        pools: BTreeMap<Id, Filling> => of("pool"),
        /// What the hero carries, in every place. It stays the same table until something in it changes.
        items: Vec<Possession>,
        /// The menu that is open.
        menu: Option<Menu>,
        /// What rules have published with `show`.
        shown: BTreeMap<String, Value>,
        /// What rules have said lately with `notify`, oldest first.
        notices: Vec<Notice>,
        /// The inputs that went down on this frame, by id.
        pressed: BTreeMap<Id, bool> => of("input"),
        /// A key that went down on this frame and that an input can have.
        key: Option<String>,
        /// The letters typed on this frame, and between them the names of keys such as "backspace", and "copy" and
        /// "cut". While an element has the `focus`, pasted letters come too, after "paste".
        typed: Vec<String>,
    }

    /// The state of a pool.
    pub struct Filling {
        /// How much is in it.
        held: f32,
        /// How much it holds.
        max: f32,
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
        /// What is left of its poise, from 0 to 1.
        poise_share: f32,
        /// The stacks of each effect on it.
        effects: BTreeMap<Id, u32> => of("effect"),
    }

    /// One of the hero's skills.
    pub struct Slot {
        /// Its id; nil in an empty slot.
        skill: Option<Id> => of("skill"),
        /// The seconds until it is ready.
        cooldown: f32,
        /// Whether the hero can pay for it.
        affordable: bool,
        /// The keys that use it.
        keys: Vec<String>,
    }

    /// A carried item.
    pub struct Possession {
        /// What names it in a request. Nothing can be read of it here.
        item: EntityId,
        /// Where it has been `put`; nil if it is at hand.
        place: Option<String>,
        /// What rules have published on it with `show`.
        shown: BTreeMap<String, Value>,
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
    fn new(seen: &EntityView) -> Self {
        let creature = seen.creature.as_ref();
        Self {
            id: seen.definition.to_string(),
            name: seen.name.clone(),
            life: creature.map_or(0.0, |it| it.life * it.max_life),
            max_life: creature.map_or(1.0, |it| it.max_life),
            poise_share: creature.map_or(0.0, |it| it.poise),
            effects: creature.iter().flat_map(|it| it.effects.clone()).collect(),
        }
    }
}

impl Possession {
    pub(super) fn all(view: &View) -> Vec<Self> {
        let items = view.inventory.iter().map(|carried| Self {
            item: carried.id,
            place: carried.item.place.as_deref().map(Into::into),
            shown: (*carried.item.shown).clone(),
            id: carried.definition.clone(),
            name: carried.name.clone(),
            color: view.content.items.get(&carried.definition).color,
            count: carried.item.count,
            level: carried.item.level,
        });
        items.collect()
    }
}

impl Summary {
    /// Without its items and its menu.
    pub(super) fn new(view: &View, screen: &UiInput, shell: &ShellState) -> Self {
        let content = view.content;
        let hovered = screen.hovered.and_then(|id| view.find(id)).filter(|seen| seen.is_enemy());
        let notable =
            view.others.iter().find(|seen| seen.is_enemy() && content.monsters.get(&seen.definition).notable);
        let slot = |(slot, place): (&Option<exile_sim::view::SkillSlotView>, usize)| {
            let inputs = content.inputs.iter().filter(|(_, input)| view.slot_of(input) == Some(place));
            Slot {
                skill: slot.as_ref().map(|slot| slot.skill.clone()),
                cooldown: slot.as_ref().map_or(0.0, |slot| slot.cooldown),
                affordable: slot.as_ref().is_some_and(|slot| slot.affordable),
                keys: inputs.filter_map(|(id, _)| shell.keys.get(id)).flatten().cloned().collect(),
            }
        };
        Self {
            width: screen.size.x,
            height: screen.size.y,
            time: screen.seconds,
            on_title: screen.is_title,
            device: screen.device,
            marker: screen.marker,
            key: screen.key.clone(),
            typed: screen.typed.clone(),
            pools: view.pools.iter().map(|&(id, [held, max])| (id.clone(), Filling { held, max })).collect(),
            zone: view.zone_definition.clone(),
            hero: Portrait::new(&view.hero),
            enemy: hovered.or(notable).map(Portrait::new),
            slots: view.slots.iter().zip(0..).map(slot).collect(),
            items: Vec::new(),
            menu: None,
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

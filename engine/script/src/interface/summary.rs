//! One player's view, as the interface reads it.

use super::{
    frame::{Device, UiInput},
    shell::ShellState,
};
use exile_data::{Color, EntityId, Id, Value, record};
use exile_sim::{
    Menu,
    view::{EntityView, ItemView, View},
};
use glam::Vec2;
use std::collections::BTreeMap;

record! {
    /// All that an element can read. It holds nothing that the hero does not see.
    pub struct Summary {
        /// The window's width, in the interface's pixels, which grow with a large window.
        width: f32,
        /// The window's height.
        height: f32,
        /// The seconds since the window opened.
        time: f64,
        /// Whether this is the title screen. The game behind it is a backdrop that nobody plays.
        on_title: bool,
        /// What the player last touched.
        device: Device,
        /// Where the pointer is. That of a lifted finger is far off the screen.
        pointer: Vec2,
        /// The keys and buttons that are down, by name. A finger that is the pointer counts as "mouse_left".
        held: BTreeMap<String, bool>,
        /// What in the world is under the pointer: "enemy" or "usable".
        pointed: Option<String>,
        /// Whether the player has asked for the large map.
        large_map: bool,
        /// The `music` of the monster that is being fought, while it plays.
        music: Option<Id> => of("sound"),
        /// How many enemies are in sight.
        enemies: u32,
        /// The verb of the nearest prop that can be used, or "Take" for an item.
        prompt: Option<String>,
        /// The seconds that are left of each of the hero's effects that ends by itself. A guest gets whole ones.
        effect_seconds: BTreeMap<Id, f32> => of("effect"),
        /// Where on the screen the zone's marker is, which may be far off it.
        marker: Option<Vec2>,
        /// Where on the screen the hero's feet are.
        hero_point: Vec2,
        /// How long a distance of one tile is across the screen. Up and down it is half as long.
        tile_length: f32,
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
    fn new(entity: &EntityView) -> Self {
        let creature = entity.creature.as_ref();
        Self {
            id: entity.definition.to_string(),
            name: entity.name.clone(),
            life: creature.map_or(0.0, |creature| creature.life * creature.max_life),
            max_life: creature.map_or(1.0, |creature| creature.max_life),
            poise_share: creature.map_or(0.0, |creature| creature.poise),
            effects: creature
                .map(|creature| creature.effects.clone().into_iter().collect())
                .unwrap_or_default(),
        }
    }
}

impl Possession {
    pub(super) fn new(carried: &ItemView, view: &View) -> Self {
        Self {
            item: carried.id,
            place: carried.item.place.as_deref().map(Into::into),
            shown: (*carried.item.shown).clone(),
            id: carried.definition.clone(),
            name: carried.name.clone(),
            color: view.content.items.get(&carried.definition).color,
            count: carried.item.count,
            level: carried.item.level,
        }
    }
}

impl Summary {
    /// Leaves `items` and `menu` empty, since the interface caches their tables.
    pub(super) fn new(view: &View, input: &UiInput, shell: &ShellState) -> Self {
        let content = view.content;
        let pointed = input.hovered.and_then(|id| view.find(id));
        let hovered = pointed.filter(|entity| entity.is_enemy());
        let notable = view
            .others
            .iter()
            .find(|entity| entity.is_enemy() && content.monsters.get(&entity.definition).notable);
        let slot = |(slot, index): (&Option<exile_sim::view::SkillSlotView>, usize)| {
            let inputs = content.inputs.iter().filter(|(_, binding)| view.slot_of(binding) == Some(index));
            Slot {
                skill: slot.as_ref().map(|slot| slot.skill.clone()),
                cooldown: slot.as_ref().map_or(0.0, |slot| slot.cooldown),
                affordable: slot.as_ref().is_some_and(|slot| slot.affordable),
                keys: inputs.filter_map(|(id, _)| shell.keys.get(id)).flatten().cloned().collect(),
            }
        };
        Self {
            width: input.size.x,
            height: input.size.y,
            time: input.seconds,
            on_title: input.is_title,
            device: input.device,
            pointer: input.pointer,
            held: input.held.iter().map(|key| (key.clone(), true)).collect(),
            pointed: pointed.map(|entity| if entity.is_enemy() { "enemy" } else { "usable" }.into()),
            large_map: input.is_map_large,
            music: input.music.clone(),
            enemies: view.others.iter().filter(|entity| entity.is_enemy()).count() as u32,
            prompt: view.nearest_usable.and_then(|id| view.find(id)).map(|entity| match entity.loot {
                Some(_) => "Take".into(),
                None => content.props.get(&entity.definition).prompt.clone(),
            }),
            effect_seconds: view.effect_seconds.iter().cloned().collect(),
            marker: input.marker,
            hero_point: input.hero_point,
            tile_length: input.tile_length,
            key: input.key.clone(),
            typed: input.typed.clone(),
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
            notices: input
                .notices
                .iter()
                .map(|(text, age)| Notice { text: text.clone(), age: *age })
                .collect(),
            pressed: input.pressed.iter().map(|id| (id.clone(), true)).collect(),
        }
    }
}

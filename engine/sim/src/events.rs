//! The events that scripts can handle. A hook fires before the fact, and its handlers may change or cancel it.

use exile_data::{EntityId, Id, Shape, Typed, ZoneId, record};
use glam::Vec2;
use std::collections::BTreeMap;

pub trait Event: Typed {
    const NAME: &'static str;
}

/// An event's name and fields, as scripts see them.
pub struct EventSpec {
    pub name: &'static str,
    pub shape: Shape,
    pub is_hook: bool,
}

macro_rules! events {
    ($($name:literal => $(#[doc = $doc:literal])+ $type:ident { $($fields:tt)* })*) => {
        record! { $($(#[doc = $doc])+ pub struct $type { $($fields)* })* }
        $(impl Event for $type { const NAME: &'static str = $name; })*

        /// Every event of the engine.
        pub fn all() -> Vec<EventSpec> {
            let spec = |name, shape: Shape| {
                let is_hook = matches!(&shape, Shape::Record(record) if record.field("cancel").is_some());
                EventSpec { name, shape, is_hook }
            };
            vec![$(spec($name, $type::shape())),*]
        }
    };
}

events! {
    "tick" =>
    /// Fires 60 times a second for each zone with a hero in it.
    TickEvent {
        /// The zone that is ticking.
        zone: ZoneId,
        /// How many ticks it has run.
        ticks: f64,
    }

    "scripts_reloaded" =>
    /// Fires for each open zone after the scripts have changed, and when a saved game goes on. It also fires
    /// for the zone where a guest brings a saved hero.
    ReloadEvent {
        /// The zone that it fires for.
        zone: ZoneId,
    }

    "zone_opened" =>
    /// A new zone has its map, and nothing on it yet.
    ZoneOpenedEvent {
        /// The new zone.
        zone: ZoneId,
        /// The scenario that begins in it, if any.
        scenario: Option<Id> => of("scenario"),
    }

    "map_object" =>
    /// Fires after `zone_opened` for each object on a Tiled map that is no `spawn`, `gate`, `poi` or `pack`.
    MapObjectEvent {
        /// The new zone.
        zone: ZoneId,
        /// As it was drawn.
        object: exile_map::MapObject,
    }

    "hero_created" =>
    /// A player has a new hero.
    HeroCreatedEvent {
        /// The new hero.
        hero: EntityId,
        /// Whether it skipped the game's beginning, as with `--zone`, and should be fit for where it is.
        throwaway: bool,
        /// What the player chose, as given to `ui.new_game` or `--style`.
        style: Option<String>,
        /// How the player wants it to look, as given to `ui.new_game`.
        look: Option<String>,
        /// What sort of game the player asked for, as given to `ui.new_game`. `freeexile campaign` asks for "story".
        mode: Option<String>,
        /// The name of the challenge that begins with it, if any.
        challenge: Option<String>,
        /// The scenario that begins with it, if any.
        scenario: Option<Id> => of("scenario"),
    }

    "player_joined" =>
    /// A guest has come into the game, after `hero_entered`. One who brings a saved hero has no `hero_created`.
    PlayerJoinedEvent {
        /// The guest's hero.
        hero: EntityId,
    }

    "player_away" =>
    /// A guest has lost the connection, or has it again. The hero waits for a minute.
    PlayerAwayEvent {
        /// The guest's hero.
        hero: EntityId,
        /// False when the guest is back.
        away: bool,
    }

    "player_left" =>
    /// A guest has gone, and the hero too.
    PlayerLeftEvent {
        /// Where the hero was.
        zone: ZoneId,
        /// What it was called.
        name: String,
    }

    "entering" =>
    /// A hero is about to travel to a zone.
    EnteringHook {
        /// Who travels.
        hero: EntityId,
        /// Where to; may be changed.
        to: ZoneId,
        /// Where in it, if not at its spawn; may be changed.
        at: Option<Vec2>,
        /// The portal, if one is used.
        via: Option<EntityId>,
        /// Set it to keep the hero here.
        cancel: bool = false,
    }

    "hero_entered" =>
    /// A hero has arrived in a zone.
    HeroEnteredEvent {
        /// Who arrived.
        hero: EntityId,
        /// Where.
        zone: ZoneId,
        /// The zone that was left, if any.
        from: Option<ZoneId>,
        /// The portal, if one was used.
        via: Option<EntityId>,
    }

    "spawning" =>
    /// A monster or prop has been placed, and nobody has seen it yet.
    SpawningHook {
        /// The newcomer. Change it through its methods, such as `become`.
        entity: EntityId,
        /// Set it to remove the newcomer.
        cancel: bool = false,
    }

    "monster_woke" =>
    /// A monster has stopped sleeping.
    MonsterWokeEvent {
        /// The monster that woke.
        monster: EntityId,
    }

    "casting" =>
    /// A creature begins a skill, or one is triggered. All but the first three fields may be changed, and the changes
    /// reach the skills that it unleashes too.
    CastingHook {
        /// Who casts.
        user: EntityId,
        /// Which skill.
        skill: Id => of("skill"),
        /// The cast. Events that follow from it have it too.
        cast: EntityId,
        /// Where it is aimed.
        aim: Vec2,
        /// Multiplies its damage.
        power: f32 => range(0, 1e6),
        /// Multiplies its radius.
        area: f32 => range(0.1, 4),
        /// Multiplies the speed of its wind-up and recovery.
        speed: f32 => range(0.01, 100),
        /// In seconds.
        cooldown: f32 => range(0, 3600),
        /// What it takes from the user's pools, as far as they hold it.
        costs: BTreeMap<Id, f32> => of("pool"),
        /// How many it shoots at once. At most 64 are added to the skill's own.
        projectiles: u32 => range(0, 1e6),
        /// How many enemies each passes through.
        pierce: u32 => range(0, 1e6),
        /// How often each forks, up to 3 times.
        forks: u32 => range(0, 1e6),
        /// How often each chains. At most 32 are added to the skill's own.
        chains: u32 => range(0, 1e6),
        /// The degrees a second by which each turns towards enemies.
        homing: f32 => range(0, 1e6),
        /// Whether each flies back.
        returns: bool,
        /// Set it to stop the cast, which then costs nothing.
        cancel: bool = false,
    }

    "skill_used" =>
    /// A creature's skill has struck, at the end of its wind-up.
    SkillUsedEvent {
        /// Who used it.
        user: EntityId,
        /// Which.
        skill: Id => of("skill"),
        /// Where it was aimed.
        aim: Vec2,
        /// Its cast.
        cast: Option<EntityId>,
    }

    "damaging" =>
    /// A creature is about to be hurt.
    DamagingHook {
        /// Who is hurt.
        target: EntityId,
        /// Who does it.
        source: Option<EntityId>,
        /// With what.
        skill: Option<Id> => of("skill"),
        /// The cast that it follows from.
        cast: Option<EntityId>,
        /// After the multipliers of effects; may be changed.
        amount: f32 => range(0, 1e12),
        /// May be changed.
        damage_type: Id => of("damage_type"),
        /// The shares of it that are of other types, for the rules to fill in and weigh. The rest is of `damage_type`.
        converted: BTreeMap<Id, f32> = exile_data::EMPTY => of("damage_type").range(0, 1),
        /// The damage to poise; may be changed.
        poise: f32 => range(0, 1e12),
        /// Set it to have the number shown large.
        critical: bool = false,
        /// Set it to spare the target.
        cancel: bool = false,
    }

    "damaged" =>
    /// A creature has been hurt.
    DamagedEvent {
        /// Who was hurt.
        target: EntityId,
        /// Who did it.
        source: Option<EntityId>,
        /// With what.
        skill: Option<Id> => of("skill"),
        /// The cast that it follows from.
        cast: Option<EntityId>,
        /// How much.
        amount: f32,
        /// As the `damaging` hook left it.
        critical: bool,
        /// The type of the damage.
        damage_type: Id => of("damage_type"),
    }

    "dying" =>
    /// A creature has lost its last life.
    DyingHook {
        /// Who dies.
        entity: EntityId,
        /// Who dealt the blow.
        killer: Option<EntityId>,
        /// The cast that it follows from.
        cast: Option<EntityId>,
        /// Set it to let the creature live, with 1 life unless you heal it.
        cancel: bool = false,
    }

    "monster_killed" =>
    /// A monster has died. Its corpse stays for its `corpse_seconds`.
    MonsterKilledEvent {
        /// The corpse.
        monster: EntityId,
        /// Who dealt the blow.
        killer: Option<EntityId>,
        /// The cast that it follows from.
        cast: Option<EntityId>,
        /// Where; its `kills` counts this one.
        zone: ZoneId,
    }

    "hero_died" =>
    /// A hero has died, and lies there until a rule revives it.
    HeroDiedEvent {
        /// Who died.
        hero: EntityId,
        /// Who dealt the blow.
        killer: Option<EntityId>,
    }

    "dropping" =>
    /// An item has been dropped, and nobody has seen it yet.
    DroppingHook {
        /// The item. Change it through its methods, such as `become` and `set_count`.
        item: EntityId,
        /// Who dropped it.
        source: Option<EntityId>,
        /// Set it to remove the item.
        cancel: bool = false,
    }

    "picking_up" =>
    /// A hero is about to take an item from the ground.
    PickingUpHook {
        /// Who takes it.
        hero: EntityId,
        /// The item.
        item: EntityId,
        /// Set it to leave the item where it lies.
        cancel: bool = false,
    }

    "item_picked_up" =>
    /// A hero has taken an item from the ground.
    ItemPickedUpEvent {
        /// Who took it.
        hero: EntityId,
        /// The item, or the stack that it joined.
        item: EntityId,
        /// How many were taken.
        count: u32,
    }

    "items_changed" =>
    /// In one of a hero's places an item has come, gone, changed its count or `become` another. It fires once for
    /// all that a handler has done there.
    ItemsChangedEvent {
        /// Whose.
        hero: EntityId,
        /// Which place; nil for what is at hand.
        place: Option<String>,
    }

    "stats_changed" =>
    /// A hero's effects or bonuses have changed. It fires once for all that a handler has done to them.
    StatsChangedEvent {
        /// Whose.
        hero: EntityId,
    }

    "input" =>
    /// A player has pressed an input whose `does` is "event".
    InputEvent {
        /// The player's hero.
        hero: EntityId,
        /// Which input.
        input: Id => of("input"),
        /// The ground under the pointer.
        aim: Vec2,
    }

    "bot_planning" =>
    /// Fires at least each second for a hero that the bot plays, which only walks, fights and picks up. Rules can do
    /// for it what a player does in panels, such as spending points.
    BotPlanningEvent {
        /// The bot's hero.
        hero: EntityId,
        /// Whether it plays badly on purpose, and should get no more help than it needs to go on.
        careless: bool,
        /// Whether it stands in for an ordinary player, whose choices are sensible but not perfect.
        ordinary: bool,
    }

    "request" =>
    /// A player's interface has called `ui.request`. Trust it as little as you trust the player.
    RequestEvent {
        /// The player's hero.
        hero: EntityId,
        /// What is asked for.
        name: String,
        /// Whatever was sent along.
        data: exile_data::Value,
    }
}

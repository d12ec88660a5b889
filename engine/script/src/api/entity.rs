//! A hero, monster, prop, item, projectile or cast, as Lua sees it.

use super::{
    arguments::truncate_text,
    binding::{Api, Binding, RawValue, api},
    creature, inventory, stats,
};
use exile_data::{EntityId, Id, Value, ZoneId, record};
use exile_sim::{Actor, Body, DataHolder, EntityKind, Item, Menu, SimError, Stats, Vitals, view::CueKind};
use glam::Vec2;
use std::sync::LazyLock;

record! {
    /// How a hero travels.
    pub struct Journey {
        /// Where to arrive, if not at the zone's start.
        at: Option<Vec2>,
        /// The portal that is used.
        via: Option<EntityId>,
    }
}

pub static ENTITY: LazyLock<Api> = LazyLock::new(|| Api {
    name: "exile.Entity",
    doc: "A hero, monster, prop, item, projectile or cast. Heroes and monsters are creatures. A cast is one use of a \
          skill, has no body, and lasts while anything that follows from it does.",
    is_class: true,
    bindings: [members(), creature::members(), stats::members(), inventory::members()]
        .into_iter()
        .flatten()
        .collect(),
});

fn members() -> Vec<Binding> {
    api! {
        /// False once it is gone; nothing else can be read then.
        get valid(vm, this: EntityId) -> bool {
            Ok(vm.game()?.exists(this))
        }

        /// What it is.
        get kind(vm, this: EntityId) -> EntityKind {
            Ok(vm.game()?.kind_of(this)?)
        }

        /// The id of its definition; for a projectile or a cast, of its skill.
        get id(vm, this: EntityId) -> Id {
            Ok(vm.game()?.definition_of(this)?)
        }

        /// Its definition as it is now; nil if that was removed.
        get definition(vm, this: EntityId) -> RawValue as "exile.Definition" {
            let id = vm.game()?.definition_of(this)?;
            let kind = vm.game()?.kind_of(this)?;
            vm.definition(kind.definition_kind(), &id).map(RawValue)
        }

        /// What players read.
        get name(vm, this: EntityId) -> String {
            Ok(vm.game()?.name_of(this)?)
        }

        /// This mod's own data on it, kept like `exile.state`.
        get data(vm, this: EntityId) -> RawValue as "table" {
            vm.game()?.zone_of(this)?;
            vm.data_table(DataHolder::Entity(this)).map(RawValue)
        }

        /// Where it is.
        get zone(vm, this: EntityId) -> ZoneId {
            Ok(vm.game()?.zone_of(this)?)
        }

        /// Its position. A carried item has none.
        get at(vm, this: EntityId) -> Vec2 {
            Ok(vm.game()?.position(this)?)
        }

        /// The radius of its body.
        get radius(vm, this: EntityId) -> f32 {
            Ok(vm.game()?.radius_of(this)?)
        }

        /// Whether it is a creature that lives. This can be read of one that is gone.
        get alive(vm, this: EntityId) -> bool {
            Ok(vm.game()?.is_alive(this))
        }

        /// Whether a creature is on the heroes' side, or at peace with it.
        get friendly(vm, this: EntityId) -> bool {
            Ok(vm.game()?.get::<Stats>(this)?.friendly)
        }

        /// The life that a creature has left.
        get life(vm, this: EntityId) -> f32 {
            let game = vm.game()?;
            Ok(game.get::<Vitals>(this)?.life * game.get::<Stats>(this)?.life)
        }

        /// A creature's full life, effects included.
        get max_life(vm, this: EntityId) -> f32 {
            Ok(vm.game()?.get::<Stats>(this)?.life)
        }

        /// Whether a creature is awake. Heroes always are.
        get awake(vm, this: EntityId) -> bool {
            Ok(!vm.game()?.get::<Actor>(this)?.asleep)
        }

        /// The way that it faces, as a step of one tile.
        get facing(vm, this: EntityId) -> Vec2 {
            Ok(vm.game()?.get::<Body>(this)?.facing)
        }

        /// Where a monster was spawned.
        get home(vm, this: EntityId) -> Vec2 {
            Ok(vm.game()?.home_of(this)?)
        }

        /// The size of an item's stack.
        get count(vm, this: EntityId) -> u32 {
            Ok(vm.game()?.get::<Item>(this)?.count)
        }

        /// An item's level.
        get level(vm, this: EntityId) -> u32 {
            Ok(vm.game()?.get::<Item>(this)?.level)
        }

        /// The hero who carries an item, if one does.
        get carrier(vm, this: EntityId) -> Option<EntityId> {
            Ok(vm.game()?.get::<Item>(this)?.carrier)
        }

        /// The one hero for whom an item lies on the ground, if it is not for everyone.
        get owner(vm, this: EntityId) -> Option<EntityId> {
            Ok(vm.game()?.get::<Item>(this)?.owner)
        }

        /// Where a carried item has been `put`; nil if it is at hand.
        get place(vm, this: EntityId) -> Option<String> {
            Ok(vm.game()?.get::<Item>(this)?.place.as_deref().map(Into::into))
        }

        /// The gap between its body and another's, in tiles; infinite between zones.
        fn distance_to(vm, this: EntityId, other: EntityId) -> f32 {
            let game = vm.game()?;
            let centres = game.position(this)?.distance(game.position(other)?);
            let gap = (centres - game.radius_of(this)? - game.radius_of(other)?).max(0.0);
            Ok(if game.zone_of(this)? == game.zone_of(other)? { gap } else { f32::INFINITY })
        }

        /// Whether a hero sees another entity, by the rule of the fog.
        fn sees(vm, this: EntityId, other: EntityId) -> bool {
            let mut game = vm.game()?;
            game.inventory(this)?;
            game.update_fog();
            Ok(game.sees(this, other))
        }

        /// Whether both live, are on different sides and are not at peace.
        fn is_enemy_of(vm, this: EntityId, other: EntityId) -> bool {
            Ok(vm.game()?.are_enemies(this, other))
        }

        /// Takes it out of the game without a death. A hero cannot be removed.
        fn remove(vm, this: EntityId) {
            Ok(vm.game()?.despawn(this)?)
        }

        /// Gives it another definition of its kind, and keeps all else.
        fn r#become(vm, this: EntityId, id: String) {
            let kind = vm.game()?.kind_of(this)?;
            let id = vm.resolve(kind.definition_kind(), &id)?;
            Ok(vm.game()?.set_definition(this, id)?)
        }

        /// Gives it a name of its own, or with nil its definition's again.
        fn rename(vm, this: EntityId, name: Option<String>) {
            Ok(vm.game()?.set_name(this, name.as_deref().map(truncate_text))?)
        }

        /// Moves it within its zone. Creatures and items land at the nearest spot clear of walls.
        fn teleport(vm, this: EntityId, to: Vec2) {
            Ok(vm.game()?.teleport(this, to)?)
        }

        /// Turns it towards a point.
        fn face(vm, this: EntityId, towards: Vec2) {
            Ok(vm.game()?.face(this, towards)?)
        }

        /// Sends a hero to a zone, after the running handler and through the `entering` hook.
        /// A monster goes at once.
        fn travel(vm, this: EntityId, to: ZoneId, journey: Journey) {
            Ok(vm.game()?.travel(this, to, journey.at, journey.via)?)
        }

        /// Opens a menu for a hero near a prop. The answer goes to the prop's `on_choice`.
        fn offer(vm, this: EntityId, prop: EntityId, menu: Menu) {
            Ok(vm.game()?.open_menu(this, prop, menu)?)
        }

        /// Publishes a value to one hero's interface, as `view.shown[key]`, or on an item to that of whoever
        /// sees or carries it. Nil takes it away.
        fn show(vm, this: EntityId, key: String, value: Value) {
            let mut game = vm.game()?;
            let zone = game.zone_of(this)?;
            Ok(game.set_shown(zone, Some(this), key, value, || vm.calling_mod())?)
        }

        /// Points one hero elsewhere than its zone's marker does, until it travels or this is nil.
        fn set_marker(vm, this: EntityId, at: Option<Vec2>) {
            Ok(vm.game()?.set_marker(this, at)?)
        }

        /// Puts a hero in the party of that name, or with nil in none. Within a zone, a party shares what it sees.
        fn set_party(vm, this: EntityId, party: Option<String>) {
            Ok(vm.game()?.set_party(this, party.as_deref().map(truncate_text))?)
        }

        /// Tells one hero something, for a few seconds.
        fn notify(vm, this: EntityId, text: String) {
            let mut game = vm.game()?;
            if game.kind_of(this)? != EntityKind::Hero {
                return Err(SimError::EntityIsNot("a hero").into());
            }
            let zone = game.zone_of(this)?;
            game.push_cue(zone, Vec2::ZERO, CueKind::Notice { text: truncate_text(&text), hero: Some(this) });
            Ok(())
        }
    }
}

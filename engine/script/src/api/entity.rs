//! A hero, monster, prop, item or projectile, as Lua sees it.

use super::{
    arguments::truncate_text,
    binding::{Api, RawValue, api},
};
use crate::{
    catalog::Catalog,
    vm::{ScriptResult, Vm},
};
use exile_data::{EntityId, Id, Value, ZoneId, record};
use exile_sim::{
    Actor, Blow, Body, DataHolder, Dose, Effects, EntityKind, Item, Menu, Order, Parcel, Release, SimError,
    Stats, Vitals, view::CueKind,
};
use glam::Vec2;
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

record! {
    /// How a hero travels.
    pub struct Journey {
        /// Where to arrive, if not at the zone's start.
        at: Option<Vec2>,
        /// The portal that is used.
        via: Option<EntityId>,
    }
}

/// The kind of definition that an entity has.
pub fn definition_kind(kind: EntityKind) -> &'static str {
    if kind == EntityKind::Projectile { "skill" } else { kind.word() }
}

/// Stores the data that decides whether an item of that definition joins one of a hero's stacks.
fn store_stack_data(vm: &Vm, hero: EntityId, definition: &Id, item: Option<EntityId>) -> ScriptResult<()> {
    let mut game = vm.game()?;
    let mut holders: BTreeSet<DataHolder> = game.stacking_holders(hero, definition)?.into_iter().collect();
    if !holders.is_empty() {
        if let Some(item) = item {
            holders.insert(DataHolder::Entity(item));
        }
        vm.store_data(&mut game, |holder| holders.contains(holder));
    }
    Ok(())
}

pub static ENTITY: LazyLock<Api> = LazyLock::new(|| Api {
    name: "exile.Entity",
    doc: "A hero, monster, prop, item or projectile. Heroes and monsters are creatures.",
    is_class: true,
    bindings: api! {
        /// False once it is gone; nothing else can be read then.
        get valid(vm, this: EntityId) -> bool {
            Ok(vm.game()?.exists(this))
        }

        /// What it is.
        get kind(vm, this: EntityId) -> EntityKind {
            Ok(vm.game()?.kind_of(this)?)
        }

        /// The id of its definition; for a projectile, of its skill.
        get id(vm, this: EntityId) -> Id {
            Ok(vm.game()?.definition_of(this)?)
        }

        /// Its definition as it is now; nil if that was removed.
        get definition(vm, this: EntityId) -> RawValue as "exile.Definition" {
            let id = vm.game()?.definition_of(this)?;
            let kind = vm.game()?.kind_of(this)?;
            vm.definition(definition_kind(kind), &id).map(RawValue)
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

        /// Whether a creature is on the heroes' side.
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

        /// What a creature's skills' `damage` is multiplied by, through its definition and its effects.
        get power(vm, this: EntityId) -> f32 {
            Ok(vm.game()?.get::<Stats>(this)?.damage)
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
            let id = vm.resolve(definition_kind(kind), &id)?;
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

        /// Damages a creature, after the running handler and through the `damaging` hook.
        fn hurt(vm, this: EntityId, blow: Blow) {
            Ok(vm.game()?.queue_damage(this, blow)?)
        }

        /// Gives life to a living creature.
        fn heal(vm, this: EntityId, amount: f32 => range(0, 1e12)) {
            Ok(vm.game()?.heal(this, amount)?)
        }

        /// Kills a creature, after the running handler and through the `dying` hook.
        fn kill(vm, this: EntityId, killer: Option<EntityId>) {
            Ok(vm.game()?.kill(this, killer)?)
        }

        /// Restores a creature in full, dead or alive, and ends its timed effects.
        fn revive(vm, this: EntityId) {
            Ok(vm.game()?.revive(this)?)
        }

        /// Puts an effect on a creature.
        fn add_effect(vm, this: EntityId, effect: Id => of("effect"), dose: Dose) {
            Ok(vm.game()?.add_effect(this, effect, &dose)?)
        }

        /// Ends an effect, with all its stacks.
        fn remove_effect(vm, this: EntityId, effect: Id => of("effect")) {
            Ok(vm.game()?.remove_effect(this, &effect)?)
        }

        /// How many stacks of an effect a creature has.
        fn stacks(vm, this: EntityId, effect: Id => of("effect")) -> u32 {
            Ok(vm.game()?.get::<Effects>(this)?.stacks(&effect))
        }

        /// A creature's value of a stat, effects and bonuses included.
        fn stat(vm, this: EntityId, stat: Id => of("stat")) -> f32 {
            Ok(vm.game()?.stat(this, &stat)?)
        }

        /// Every stat of a creature that is not 0, by id.
        fn stats(vm, this: EntityId) -> BTreeMap<String, f32> {
            let stats = vm.game()?.stats(this)?;
            Ok(stats.into_iter().map(|(id, value)| (id.to_string(), value)).collect())
        }

        /// Adds to a creature's stats, in place of this mod's last bonus of that name. Set it again on
        /// `scripts_reloaded` if it comes from definitions.
        fn set_bonus(vm, this: EntityId, name: String, stats: BTreeMap<Id, f32> => of("stat")) {
            let name = Catalog::new_id(&name, &vm.calling_mod())?;
            Ok(vm.game()?.set_bonus(this, name, stats)?)
        }

        /// How much a creature has in a pool.
        fn pool(vm, this: EntityId, pool: Id => of("pool")) -> f32 {
            Ok(vm.game()?.pool(this, &pool)?[0])
        }

        /// Adds to a creature's pool, or with an amount below 0 drains it.
        fn refill(vm, this: EntityId, pool: Id => of("pool"), amount: f32) {
            Ok(vm.game()?.refill_pool(this, &pool, amount)?)
        }

        /// Puts a skill in one of a hero's slots, in place of its definition's. Nil leaves the slot empty.
        fn set_skill(vm, this: EntityId, slot: u8 => range(1, 32), skill: Option<Id> => of("skill")) {
            Ok(vm.game()?.set_skill(this, slot - 1, skill)?)
        }

        /// The skills in a creature's slots, without the empty ones.
        fn skills(vm, this: EntityId) -> Vec<Id> {
            Ok(vm.game()?.slots_of(this)?.into_iter().flatten().collect())
        }

        /// Wakes a monster. So does any order.
        fn wake(vm, this: EntityId) {
            Ok(vm.game()?.wake(this)?)
        }

        /// Sends a monster to sleep where it stands.
        fn sleep(vm, this: EntityId) {
            Ok(vm.game()?.put_to_sleep(this)?)
        }

        /// Orders a creature to walk to a point, or as near as it can get.
        fn walk_to(vm, this: EntityId, to: Vec2) {
            Ok(vm.game()?.set_order(this, Order::Walk(to))?)
        }

        /// Orders a creature to keep within `gap` tiles of another entity, 0.5 by default.
        fn follow(vm, this: EntityId, other: EntityId, gap: Option<f32> => range(0, 4096)) {
            Ok(vm.game()?.set_order(this, Order::Follow(other, gap.unwrap_or(0.5)))?)
        }

        /// Orders a creature to get within range of an enemy, and use a skill on it once.
        fn attack(vm, this: EntityId, skill: Id => of("skill"), enemy: EntityId) {
            Ok(vm.game()?.set_order(this, Order::Attack(skill, enemy))?)
        }

        /// Orders a creature to use a skill from where it stands.
        fn use_skill(vm, this: EntityId, skill: Id => of("skill"), aim: Vec2) {
            Ok(vm.game()?.set_order(this, Order::Strike(skill, aim))?)
        }

        /// Lets a skill's area and projectiles strike in a creature's name, dead or alive, with no wind-up, cost,
        /// cooldown or `on_use`.
        fn unleash(vm, this: EntityId, skill: Id => of("skill"), aim: Vec2, release: Release) {
            Ok(vm.game()?.unleash(this, skill, aim, &release)?)
        }

        /// Takes back a creature's order.
        fn stop(vm, this: EntityId) {
            Ok(vm.game()?.set_order(this, Order::None)?)
        }

        /// The seconds until a creature's cooldown of a skill is over.
        fn cooldown(vm, this: EntityId, skill: Id => of("skill")) -> f32 {
            Ok(vm.game()?.get::<exile_sim::Actor>(this)?.cooldown(&skill))
        }

        /// Whether a creature's cooldown of a skill is over, and it can pay for it.
        fn is_ready(vm, this: EntityId, skill: Id => of("skill")) -> bool {
            Ok(vm.game()?.is_skill_ready(this, &skill)?)
        }

        /// Sends a hero to a zone, after the running handler and through the `entering` hook.
        /// A monster goes at once.
        fn travel(vm, this: EntityId, to: ZoneId, journey: Journey) {
            Ok(vm.game()?.travel(this, to, journey.at, journey.via)?)
        }

        /// Puts a new item in a hero's hands. Returns it, or the stack that it joined.
        fn give(vm, this: EntityId, item: Id => of("item"), parcel: Parcel) -> EntityId {
            store_stack_data(vm, this, &item, None)?;
            Ok(vm.game()?.give_item(this, item, &parcel)?)
        }

        /// What a hero has at hand, or has `put` in a place, in the order it came there.
        fn items(vm, this: EntityId, place: Option<String>) -> Vec<EntityId> {
            Ok(vm.game()?.items_in(this, place.as_deref())?)
        }

        /// Moves a carried item to the end of a place, such as "stash", or with nil back to hand. It stays
        /// with its hero. Returns it, or the stack that it joined.
        fn put(vm, this: EntityId, place: Option<String>) -> EntityId {
            let hero = vm.game()?.get::<Item>(this)?.carrier.ok_or(SimError::EntityIsNot("carried"))?;
            let definition = vm.game()?.definition_of(this)?;
            store_stack_data(vm, hero, &definition, Some(this))?;
            Ok(vm.game()?.move_item(this, place.as_deref().map(truncate_text))?)
        }

        /// The stack that an item would join among what a hero has in a place, or with nil at hand; nil if none.
        fn stack_for(vm, this: EntityId, item: EntityId, place: Option<String>) -> Option<EntityId> {
            let definition = vm.game()?.definition_of(item)?;
            store_stack_data(vm, this, &definition, Some(item))?;
            Ok(vm.game()?.find_stack_for(this, item, place.as_deref().map(truncate_text).as_deref())?)
        }

        /// Lets a carried item fall to the ground, with no `dropping` hook.
        fn let_fall(vm, this: EntityId) {
            Ok(vm.game()?.drop_carried_item(this)?)
        }

        /// How many of an item a hero has at hand.
        fn count_of(vm, this: EntityId, item: Id => of("item")) -> f64 {
            Ok(vm.game()?.stacks_of(this, &item)?.iter().fold(0.0, |sum, (_, count)| sum + f64::from(*count)))
        }

        /// Takes that many of an item from a hero. If the hero has fewer, it takes none and is false.
        fn take(vm, this: EntityId, item: Id => of("item"), count: u32) -> bool {
            Ok(vm.game()?.take_items(this, &item, count)?)
        }

        /// Changes the size of an item's stack. With 0 the item is gone.
        fn set_count(vm, this: EntityId, count: u32) {
            Ok(vm.game()?.set_item_count(this, count)?)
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
    },
});

//! The members of an entity that concern fighting: damage, effects, skills, orders, minions and casts.

use super::binding::{Binding, api};
use exile_data::{EntityId, Id};
use exile_sim::{Actor, Blow, Cast, Dose, Effects, Order, Release, Trigger};
use glam::Vec2;
use std::collections::BTreeMap;

pub fn members() -> Vec<Binding> {
    api! {
        /// A minion's master. Nil for any other entity, and once the master is gone.
        get master(vm, this: EntityId) -> Option<EntityId> {
            Ok(vm.game()?.master_of(this))
        }

        /// A creature's faction. Nil on the heroes' and the monsters' own sides.
        get faction(vm, this: EntityId) -> Option<Id> {
            Ok(vm.game()?.faction_of(this)?)
        }

        /// The cast that made a projectile or a minion, or that triggered a cast.
        get cast(vm, this: EntityId) -> Option<EntityId> {
            Ok(vm.game()?.cast_behind(this)?)
        }

        /// The skill that began a cast.
        get skill(vm, this: EntityId) -> Id {
            let game = vm.game()?;
            game.get::<Cast>(this)?;
            Ok(game.definition_of(this)?)
        }

        /// Whose a cast is; nil once that creature is gone.
        get user(vm, this: EntityId) -> Option<EntityId> {
            let game = vm.game()?;
            let user = game.get::<Cast>(this)?.user;
            Ok(game.exists(user).then_some(user))
        }

        /// Where a cast comes from: the point that it was triggered from, or else its user's position.
        get origin(vm, this: EntityId) -> Vec2 {
            let game = vm.game()?;
            let Cast { origin, user, .. } = *game.get::<Cast>(this)?;
            Ok(origin.map_or_else(|| game.position(user), Ok)?)
        }

        /// How many triggers lead to a cast; 0 if a creature began it.
        get depth(vm, this: EntityId) -> u8 {
            Ok(vm.game()?.get::<Cast>(this)?.depth)
        }

        /// How often a cast has struck, which is more than once if it is channelled.
        get strikes(vm, this: EntityId) -> u32 {
            Ok(vm.game()?.get::<Cast>(this)?.strikes)
        }

        /// How far a cast was charged, from 0 to 1.
        get charge(vm, this: EntityId) -> f32 {
            Ok(vm.game()?.get::<Cast>(this)?.charge)
        }

        /// A creature's living minions in its zone, oldest first.
        fn minions(vm, this: EntityId) -> Vec<EntityId> {
            Ok(vm.game()?.minions_of(this)?)
        }

        /// Makes a monster a creature's minion, or with nil frees it. A minion takes its master's side, follows it
        /// when it has no enemy and no order, and goes with it to other zones. Its death is no kill.
        fn set_master(vm, this: EntityId, master: Option<EntityId>) {
            Ok(vm.game()?.set_master(this, master)?)
        }

        /// Moves a monster and its minions to a faction, or with nil back to its definition's side.
        fn set_faction(vm, this: EntityId, faction: Option<Id> => of("faction")) {
            Ok(vm.game()?.set_faction(this, faction)?)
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
        /// cooldown or `on_use`. It is part of the running cast, if that is this creature's.
        fn unleash(vm, this: EntityId, skill: Id => of("skill"), aim: Vec2, release: Release) {
            Ok(vm.game()?.unleash(this, skill, aim, &release)?)
        }

        /// Casts a skill at once, through the `casting` hook and with its `on_use`. False if it is not ready and must
        /// pay, if the running cast is three triggers deep, or after 32 triggers in one step of a tick.
        fn trigger(vm, this: EntityId, skill: Id => of("skill"), aim: Vec2, how: Trigger) -> bool {
            Ok(vm.game()?.trigger(this, &skill, aim, &how)?)
        }

        /// Takes back a creature's order.
        fn stop(vm, this: EntityId) {
            Ok(vm.game()?.set_order(this, Order::None)?)
        }

        /// The seconds until a creature's cooldown of a skill is over.
        fn cooldown(vm, this: EntityId, skill: Id => of("skill")) -> f32 {
            Ok(vm.game()?.get::<Actor>(this)?.cooldown(&skill))
        }

        /// Sets the seconds until a creature's cooldown of a skill is over; 0 resets it.
        fn set_cooldown(vm, this: EntityId, skill: Id => of("skill"), seconds: f32 => range(0, 3600)) {
            Ok(vm.game()?.set_cooldown(this, &skill, seconds)?)
        }

        /// What a skill would take from each of a creature's pools.
        fn costs(vm, this: EntityId, skill: Id => of("skill")) -> BTreeMap<Id, f32> {
            Ok(vm.game()?.costs_of(this, &skill)?)
        }

        /// Whether a creature's cooldown of a skill is over, and it can pay for it.
        fn is_ready(vm, this: EntityId, skill: Id => of("skill")) -> bool {
            Ok(vm.game()?.is_skill_ready(this, &skill)?)
        }
    }
}

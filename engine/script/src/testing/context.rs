//! The state behind the `test` table.

use super::{
    harness::{Driver, TestHarness},
    screen::PLAYER,
};
use crate::vm::{ScriptResult, Vm};
use exile_data::{Callback, EMPTY, Id, Value, record};
use std::{cell::RefCell, collections::BTreeMap};

record! {
    /// The game that a test begins in.
    pub struct Setup {
        /// Where, with a throwaway hero; at home if nil.
        zone: Option<Id> => of("zone"),
        /// How it begins, in place of a zone.
        scenario: Option<Id> => of("scenario"),
        /// What the player chose for the hero, as the `hero_created` event gets it.
        style: Option<String>,
        /// What all chance follows.
        seed: u32 = 1,
        /// Settings that differ from their defaults, by name.
        settings: BTreeMap<String, Value> = EMPTY,
    }
}

pub struct TestCase {
    pub name: String,
    pub setup: Setup,
    pub body: Callback,
}

#[derive(Default)]
pub struct TestContext {
    /// The cases that the file has added.
    pub cases: RefCell<Vec<TestCase>>,
    /// The harness, for as long as a case runs.
    pub harness: RefCell<Option<TestHarness>>,
}

impl TestContext {
    /// Hands the game and its script data from the test's VM to the game's own rules, and lets time pass.
    pub fn advance(&self, vm: &Vm, ticks: u32, driver: Driver) -> ScriptResult<()> {
        let mut game = vm.game()?;
        let mut harness = self.harness.borrow_mut();
        let harness = harness.as_mut().ok_or("there is no test running")?;
        vm.store_data(&mut game, |_| true);
        vm.drop_data();
        harness.rules.vm.debugging.traced_events.borrow_mut().extend(vm.debugging.traced_events.take());
        let result = harness.advance(&mut game, ticks, &driver);
        if let Ok(view) = game.view(PLAYER) {
            vm.set_current_zone(view.zone)?;
        }
        result
    }
}

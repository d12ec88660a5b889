//! Modifiers, which change stats, and the conditions under which they count.

use exile_data::{EMPTY, Id, choice, record};
use serde::{Deserialize, Serialize};

choice! {
    /// How a modifier changes its stat.
    #[derive(Serialize, Deserialize)]
    pub enum Form {
        Added = "added",
        Increased = "increased",
        More = "more",
        Override = "override",
    }

    /// Whom a condition looks at.
    pub enum Party {
        Bearer = "bearer",
        Target = "target",
    }
}

record! {
    /// One change to a stat. A stat is its base plus all that is added, times one plus all that is increased, times
    /// each "more". An override replaces the result; of several, the lowest does.
    #[derive(Serialize, Deserialize)]
    pub struct Modifier {
        /// What it changes.
        stat: Id => of("stat"),
        /// How.
        form: Form = "added",
        /// How much; in percent for "increased" and "more".
        value: f32 = 1,
        /// It counts only where the stat is read with all of these tags.
        tags: Vec<String> = EMPTY => length(0, 16),
        /// It counts only for casts of this skill.
        skill: Option<Id> => of("skill"),
        /// It counts only while this holds.
        when: Option<Id> => of("condition"),
        /// What players are told that it comes from, if not from its effect, its creature or its bonus.
        source: Option<String>,
    }

    /// A state in which a modifier counts. All the fields that are given must hold.
    pub struct Condition {
        /// What follows a modifier's words, such as "while moving".
        name: String,
        /// Whom it looks at. One about the "target" holds only where a stat is read with a target.
        of: Party = "bearer",
        /// Life is below this share.
        life_below: Option<f32> => range(0, 1),
        /// Life is at least this share.
        life_from: Option<f32> => range(0, 1),
        /// Whether the creature walks or dodges.
        moving: Option<bool>,
        /// The bearer's centre is at most this many tiles from the target's body.
        within: Option<f32> => range(0, 4096),
        /// The creature has one of these effects.
        effects: Vec<Id> = EMPTY => of("effect").length(0, 16),
        /// The creature has something in this pool.
        pool: Option<Id> => of("pool"),
        /// That pool is at least this full, as a share.
        pool_from: f32 = 0 => range(0, 1),
        /// This stat is above 0, without the modifiers that have a condition themselves.
        stat: Option<Id> => of("stat"),
        /// Makes the modifier count once for each so many stacks, or so much in the pool or of the stat.
        per: Option<f32> => range(0.001, 1e12),
        /// Whether it holds exactly when the rest does not.
        negated: bool = false,
        /// How often it counts in an average fight, for a query that asks for that.
        average: f32 = 0.5 => range(0, 1e6),
    }
}

impl Modifier {
    pub fn added(stat: Id, value: f32) -> Self {
        Self { stat, form: Form::Added, value, tags: Vec::new(), skill: None, when: None, source: None }
    }

    /// Whether it says no more than an entry in a table of stats.
    pub(crate) fn is_plain_addition(&self) -> bool {
        *self == Self::added(self.stat.clone(), self.value)
    }
}

//! The report of a replay that went differently from the original game.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Divergence {
    /// The first tick that is known to differ.
    pub tick: u64,
    /// The last tick at which the whole state was equal, if any.
    pub last_equal: Option<u64>,
    /// Whether positions or life differ. If not, only a hash does, and hashes are a second apart.
    pub is_visible: bool,
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what =
            if self.is_visible { "a position or a life" } else { "something unseen, such as script data" };
        write!(f, "it first differs at tick {}, in {what}", self.tick)?;
        if let Some(tick) = self.last_equal {
            write!(f, "; the last hash that is equal is that of tick {tick}")?;
        }
        Ok(())
    }
}

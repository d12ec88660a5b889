//! One art request, as it is stored and reported.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RequestStage {
    Inbox,
    InProgress,
    Review,
    Approved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Priority {
    High,
    Normal,
    Low,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ArtRequest {
    /// The path of the missing file in the mod.
    pub file: String,
    pub category: String,
    pub priority: Priority,
    /// What the artist must deliver.
    #[serde(default)]
    pub brief: String,
    pub artist: Option<String>,
    /// What the last audit found wrong.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faults: Vec<String>,
}

/// A request, with the name and the stage that its path gives it.
#[derive(Clone, Debug, Serialize)]
pub struct Ticket {
    pub name: String,
    pub stage: RequestStage,
    #[serde(flatten)]
    pub request: ArtRequest,
}

impl RequestStage {
    pub const ALL: [Self; 4] = [Self::Inbox, Self::InProgress, Self::Review, Self::Approved];

    pub fn word(self) -> &'static str {
        ["inbox", "in_progress", "review", "approved"][self as usize]
    }
}

//! What one player is shown. The renderer, the interface and the bot read a view and never the state.
//! A view holds no entity that the hero does not see.

mod builder;
mod entity_view;
mod owned_view;
mod player_view;

pub use crate::{
    carried::ItemView,
    cues::{Cue, CueKind, DamageSource},
};
pub use entity_view::{CreatureView, EntityView, LootView, Motion, Telegraph, Walk};
pub use owned_view::OwnedView;
pub use player_view::{SkillSlotView, View};

//! The API as editors and people read it, written from the declarations that run it.

mod declarations;
mod luals;
mod markdown;
mod surface;

pub(crate) use declarations::sections;
pub use luals::luals;
pub use markdown::markdown;
pub use surface::surface;

//! Mods in memory: their manifests, files and settings, and the order in which they load.

mod contents;
mod data_versions;
mod entries;
mod libraries;
mod manifest;
mod order;
mod paths;
mod requires;
mod set;
mod settings;
mod version_ranges;

pub use contents::{Mod, decode_script};
pub(crate) use contents::{SourceFile, map_file, missing_entry_warning};
pub use data_versions::{NewerData, Versions, parse_versions};
pub use entries::{ART_ENTRY, CONSOLE, INTERFACE_ENTRY, RULES_ENTRY, TESTS_FOLDER};
pub use libraries::{LIBRARIES, library};
pub use manifest::{API_VERSION, MANIFEST, Manifest};
pub use order::{DependencyError, DependencyErrorKind, dependency_errors};
pub use paths::normalize_path;
pub use set::ModSet;
pub use settings::{Setting, SettingSpec};
pub use version_ranges::is_in_range;

//! A mod's manifest, `mod.toml`.

use exile_data::{BASE_MOD, Problem, is_valid_name};
use semver::{Version, VersionReq};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const MANIFEST: &str = "mod.toml";
/// The newest version of the Lua API that this build offers.
pub const API_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub id: String,
    pub name: String,
    pub version: Version,
    pub api: u32,
    /// Whether it is played in place of the base game.
    #[serde(default)]
    pub game: bool,
    #[serde(default)]
    pub description: String,
    #[serde(default)]
    pub authors: Vec<String>,
    #[serde(default)]
    pub license: String,
    #[serde(default)]
    pub homepage: String,
    #[serde(default)]
    pub dependencies: BTreeMap<String, VersionReq>,
    /// Mods that load first if they are there.
    #[serde(default)]
    pub optional_dependencies: BTreeMap<String, VersionReq>,
    #[serde(default)]
    pub conflicts: BTreeMap<String, VersionReq>,
}

/// The one key that is read first, since a later API's manifest may have others that this one does not know.
#[derive(Deserialize)]
struct ApiVersion {
    api: u32,
}

impl Manifest {
    pub fn parse(location: &str, text: &str) -> Result<Self, Problem> {
        let problem_at = |offset: usize, message: String| {
            let line = text.get(..offset).unwrap_or_default().matches('\n').count() + 1;
            Problem::new(format!("{location}/{MANIFEST}:{line}: {message}"))
        };
        let offset_of_key = |name: &str| text.find(&format!("\n{name}")).map_or(0, |offset| offset + 1);
        if let Ok(ApiVersion { api }) = toml::from_str(text)
            && !(1..=API_VERSION).contains(&api)
        {
            let message = format!("it is written for API {api}, and this game offers API {API_VERSION}");
            return Err(problem_at(offset_of_key("api"), message));
        }
        let manifest: Self = toml::from_str(text).map_err(|error| {
            let span = error.span().unwrap_or_default();
            let line_start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
            let line = text[line_start..].lines().next().unwrap_or_default();
            let hint = syntax_hint(line);
            problem_at(span.start, format!("{}{hint}", error.message()))
        })?;
        if !is_valid_name(&manifest.id) {
            let message = format!("the id {:?} must be 1 to 64 of a-z, 0-9, `_` and `-`", manifest.id);
            return Err(problem_at(offset_of_key("id"), message));
        }
        Ok(manifest)
    }

    pub fn is_game(&self) -> bool {
        self.game || self.id == BASE_MOD
    }

    /// The mods that must load before this one, where they are present.
    pub fn predecessors(&self) -> impl Iterator<Item = &str> {
        self.dependencies.keys().chain(self.optional_dependencies.keys()).map(String::as_str)
    }
}

/// The tail of the message about a line that does not parse.
fn syntax_hint(line: &str) -> &'static str {
    if line.contains('\u{a0}') {
        "; this line has a no-break space where a plain one belongs"
    } else if line.contains(['\u{201c}', '\u{201d}']) {
        "; this line has curly quotes, and needs straight ones"
    } else if line.trim_start().starts_with("version") {
        "; a version is written like \"1.0.0\""
    } else if line.trim_start().starts_with("api") {
        "; write `api = 1`"
    } else if line.trim_start().starts_with("game") {
        "; write `game = true`, above `[dependencies]`"
    } else if ["description", "authors", "license", "homepage"]
        .iter()
        .any(|key| line.trim_start().starts_with(key))
    {
        "; this key belongs above `[dependencies]`, with its text in quotes"
    } else {
        ""
    }
}

//! Finds the Lua files that a mod may run. A handler may `require` at any time, so this reads the texts, and
//! includes a file when in doubt.

use super::{
    contents::{Mod, SourceFile},
    entries::{ART_ENTRY, ENTRIES, INTERFACE_ENTRY, RULES_ENTRY, TESTS_FOLDER},
    manifest::MANIFEST,
    paths::path_key,
};
use std::collections::{BTreeMap, BTreeSet};

const REQUIRE: &str = "require";

/// The paths at which a module is looked for, in order.
fn module_paths(name: &str) -> [String; 2] {
    let stem = stem(name);
    [format!("{stem}.lua"), format!("{stem}/init.lua")]
}

fn stem(name: &str) -> String {
    name.strip_suffix(".lua").unwrap_or(name).replace(['.', '\\'], "/")
}

/// For each use of `require`, the name of the module, or `None` if that is not written out.
fn required_modules(text: &str) -> impl Iterator<Item = Option<&str>> {
    let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let is_comment = |line: &str| line.trim_start().starts_with("--") && !line.contains(']');
    let lines = text.lines().filter(move |line| line.contains(REQUIRE) && !is_comment(line));
    lines.flat_map(move |line| {
        let sides = line.match_indices(REQUIRE).map(|(at, _)| (&line[..at], &line[at + REQUIRE.len()..]));
        let words = sides
            .filter(move |(before, after)| !before.ends_with(is_in_name) && !after.starts_with(is_in_name));
        words.map(|(_, after)| sole_argument(after))
    })
}

/// The name in `("name")` or `"name"`.
fn sole_argument(call: &str) -> Option<&str> {
    let bracketed = call.trim_start().strip_prefix('(');
    let argument = bracketed.unwrap_or(call).trim_start();
    let quote = argument.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
    let (name, rest) = argument[1..].split_once(quote)?;
    (bracketed.is_none() || rest.trim_start().starts_with(')')).then_some(name)
}

fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

impl Mod {
    /// The file that `require` runs for this name.
    pub(crate) fn module(&self, name: &str) -> Option<&SourceFile> {
        module_paths(name).iter().find_map(|path| self.file(path))
    }

    /// Why a module that is there cannot be run.
    pub(crate) fn why_module_is_unreadable(&self, name: &str) -> Option<&str> {
        module_paths(name).iter().find_map(|path| self.why_unreadable(path))
    }

    /// The paths of its manifest, its entry files, and all that those may require.
    pub(crate) fn reachable_scripts(&self) -> Vec<&str> {
        let mut reached = BTreeMap::new();
        let entries = ENTRIES.iter().filter_map(|path| self.file(path)).collect();
        let has_computed_names = self.collect_required(entries, &mut reached);
        if has_computed_names {
            let is_own = |path: &String| !path.starts_with(TESTS_FOLDER) && !self.withheld.contains_key(path);
            let own = self.scripts().filter(|(path, _)| is_own(path)).map(|(_, file)| file).collect();
            self.collect_required(own, &mut reached);
            self.collect_required(self.possibly_required(&reached), &mut reached);
        }
        reached.into_values().map(|file| &*file.path).collect()
    }

    /// Its Lua files, without its tests and without what only `art.lua` requires.
    pub(crate) fn scripts_in_play(&self) -> impl Iterator<Item = &SourceFile> {
        let reached_from = |entries: &[&str]| {
            let mut reached = BTreeMap::new();
            self.collect_required(entries.iter().filter_map(|path| self.file(path)).collect(), &mut reached);
            reached
        };
        let art = reached_from(&[ART_ENTRY]);
        let others = reached_from(&[RULES_ENTRY, INTERFACE_ENTRY]);
        let is_in_play = move |path: &String| {
            !path.starts_with(TESTS_FOLDER) && (others.contains_key(path) || !art.contains_key(path))
        };
        self.scripts().filter(move |(path, _)| is_in_play(path)).map(|(_, file)| file)
    }

    /// An entry file and what it requires by name, in the order in which they would begin to run.
    pub(crate) fn scripts_in_order(&self, entry: &str) -> impl Iterator<Item = &SourceFile> {
        let mut waiting = Vec::from_iter(self.file(entry));
        let mut seen = BTreeSet::new();
        std::iter::from_fn(move || {
            let file = std::iter::from_fn(|| waiting.pop()).find(|file| seen.insert(&file.path))?;
            let start = waiting.len();
            waiting.extend(required_modules(&file.text).flatten().filter_map(|name| self.module(name)));
            waiting[start..].reverse();
            Some(file)
        })
    }

    fn scripts(&self) -> impl Iterator<Item = (&String, &SourceFile)> {
        self.files.iter().filter(|(path, _)| path.ends_with(".lua"))
    }

    /// Adds these files and what they require by name. Returns whether any has a `require` that cannot be resolved.
    fn collect_required<'a>(
        &'a self,
        mut waiting: Vec<&'a SourceFile>,
        reached: &mut BTreeMap<String, &'a SourceFile>,
    ) -> bool {
        let mut has_computed_names = false;
        while let Some(file) = waiting.pop() {
            let is_new = reached.insert(path_key(&file.path), file).is_none();
            if !is_new || file.path.eq_ignore_ascii_case(MANIFEST) {
                continue;
            }
            for name in required_modules(&file.text) {
                match name.and_then(|name| self.module(name)) {
                    Some(module) => waiting.push(module),
                    None => has_computed_names = true,
                }
            }
        }
        has_computed_names
    }

    /// The scripts that a computed `require` may name: their name or folder is quoted in a reached file, or they
    /// are below a reached withheld file, since a linked library finds its parts by its own name.
    fn possibly_required(&self, reached: &BTreeMap<String, &SourceFile>) -> Vec<&SourceFile> {
        let others: Vec<_> = self.scripts().filter(|(path, _)| !reached.contains_key(*path)).collect();
        if others.iter().all(|(path, _)| path.starts_with(TESTS_FOLDER)) {
            return Vec::new();
        }
        let pieces = reached.values().flat_map(|file| file.text.split(['"', '\'']));
        let names = pieces.filter(|piece| !piece.contains('\n'));
        let quoted: BTreeSet<String> = names.map(|name| path_key(stem(name).trim_end_matches('/'))).collect();
        let libraries: BTreeSet<&str> = reached
            .keys()
            .filter(|path| self.withheld.contains_key(*path))
            .map(|path| folder_of(path))
            .collect();
        let is_hinted = |path: &str| {
            let mut above = path.match_indices('/').map(|(end, _)| &path[..end]);
            quoted.contains(&stem(path))
                || path.contains('/') && quoted.contains(folder_of(path))
                || above.any(|folder| libraries.contains(folder))
        };
        others.into_iter().filter(|(path, _)| is_hinted(path)).map(|(_, file)| file).collect()
    }
}

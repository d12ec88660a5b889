//! Finds import circles in a crate by reading its source text.
//!
//! A file imports the files that define what it names, with re-exports followed. Within each folder, the files and
//! subfolders must have an order in which imports point one way. The code in `mod.rs` counts as one more file.

use regex::Regex;
use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::LazyLock,
};

type ModulePath = Vec<String>;

static NOT_CODE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r##"//.*|'\\?"'|r#"(?s:.*?)"#|"(?s:\\.|[^"\\])*""##).unwrap());
static USE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?m)^\s*(pub\S* )?use ([^;]+);").unwrap());
static PATH: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\.?\b\w+(::\w+)*(: )?").unwrap());

#[derive(Default)]
struct Module {
    /// The paths that `use` gives a name to, as written.
    aliases: BTreeMap<String, ModulePath>,
    /// The paths that the module's own code needs, as written.
    used: BTreeSet<ModulePath>,
}

pub struct Crate(BTreeMap<ModulePath, Module>);

/// The source without comments and strings.
pub fn code_of(source: &str) -> String {
    NOT_CODE.replace_all(source, " ").into_owned()
}

/// `a::{b, c::{self, d}}` gives `a::b`, `a::c` and `a::c::d`, each with the name that it gets.
fn expand(tree: &str) -> Vec<(String, ModulePath)> {
    let mut expanded = Vec::new();
    let mut prefixes = vec![String::new()];
    for piece in tree.split_inclusive(['{', '}', ',']).map(str::trim) {
        let full =
            format!("{}{}", prefixes[prefixes.len() - 1], piece.trim_end_matches(['{', '}', ',']).trim());
        if piece.ends_with('{') {
            prefixes.push(full);
            continue;
        }
        if piece.ends_with('}') {
            prefixes.pop();
        }
        let (path, alias) = full.split_once(" as ").unzip();
        let path: ModulePath =
            path.unwrap_or(&full).trim_end_matches("::self").split("::").map(String::from).collect();
        let name = alias.unwrap_or(&path[path.len() - 1]).to_owned();
        if !name.is_empty() {
            expanded.push((name, path));
        }
    }
    expanded
}

impl Module {
    fn parse(source: &str) -> Self {
        let code = code_of(source.split("#[cfg(test)]\nmod tests {").next().unwrap());
        let mut module = Self::default();
        for statement in USE.captures_iter(&code) {
            for (name, path) in expand(&statement[2]) {
                if statement.get(1).is_none() {
                    module.used.insert(path.clone());
                }
                module.aliases.insert(name, path);
            }
        }
        for found in PATH.find_iter(&USE.replace_all(&code, "")).map(|found| found.as_str()) {
            let is_field = found.starts_with('.') || found.ends_with(": ");
            if !is_field && (found.contains("::") || module.aliases.contains_key(found)) {
                module.used.insert(found.split("::").map(String::from).collect());
            }
        }
        module
    }
}

impl Crate {
    /// Each source comes with its path below the folder of the crate's root file.
    pub fn parse<'a>(sources: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let mut modules = BTreeMap::<ModulePath, Module>::new();
        for (file, source) in sources {
            let parts = file.trim_end_matches(".rs").split(['/', '\\']);
            let path: ModulePath =
                parts.filter(|part| !["mod", "lib", "main"].contains(part)).map(String::from).collect();
            if !path.iter().any(|part| part == "tests") {
                let parsed = Module::parse(source);
                let module = modules.entry(path).or_default();
                module.aliases.extend(parsed.aliases);
                module.used.extend(parsed.used);
            }
        }
        Self(modules)
    }

    pub fn read(folder: &Path) -> Self {
        let sources = rust_files(folder);
        Self::parse(sources.iter().map(|(file, source)| (file.as_str(), source.as_str())))
    }

    /// The module that defines what a path names. `None` if that is in another crate.
    fn resolve(&self, from: &ModulePath, path: &[String]) -> Option<ModulePath> {
        let mut current = from.clone();
        for (index, segment) in path.iter().enumerate() {
            let child = [&current[..], std::slice::from_ref(segment)].concat();
            match (segment.as_str(), self.0.get(&current)?.aliases.get(segment)) {
                ("crate", _) => current.clear(),
                ("super", _) => current.truncate(current.len().saturating_sub(1)),
                ("self", _) => {}
                _ if self.0.contains_key(&child) => current = child,
                (_, Some(alias)) if alias[0] != *segment => {
                    return self.resolve(&current, &[alias, &path[index + 1..]].concat());
                }
                _ => return (index > 0).then_some(current),
            }
        }
        // The path names a module, and the items that are taken from it count by themselves.
        None
    }

    /// Each import, as the two entries of one folder that it joins, with one example of it.
    pub fn imports(&self) -> BTreeMap<(String, String), String> {
        let mut imports = BTreeMap::new();
        for (from, module) in &self.0 {
            for path in &module.used {
                let Some(to) = self.resolve(from, path).filter(|to| to != from) else { continue };
                let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
                let entry = |path: &ModulePath| match path.get(..=shared) {
                    Some(entry) => entry.join("/"),
                    None => [&path[..], &["mod.rs".to_owned()]].concat().join("/"),
                };
                let example = format!("{} uses {}", from.join("/"), path.join("::"));
                imports.entry((entry(from), entry(&to))).or_insert(example);
            }
        }
        imports
    }

    /// The imports that are part of a circle.
    pub fn circles(&self) -> Vec<String> {
        let imports = self.imports();
        let reaches = |start: &String, goal: &String| {
            let mut reached = vec![start];
            let mut next = 0;
            while let Some(&entry) = reached.get(next) {
                for (from, to) in imports.keys() {
                    if from == entry && !reached.contains(&to) {
                        reached.push(to);
                    }
                }
                next += 1;
            }
            reached.contains(&goal)
        };
        let circular = imports.iter().filter(|((from, to), _)| reaches(to, from));
        circular.map(|((from, to), example)| format!("{from} -> {to} ({example})")).collect()
    }
}

/// Each Rust file below a folder, by its path from there, with its text.
pub fn rust_files(folder: &Path) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap) {
        if entry.path().extension().is_some_and(|extension| extension == "rs") {
            let name = entry.path().strip_prefix(folder).unwrap().to_string_lossy().into_owned();
            files.push((name, std::fs::read_to_string(entry.path()).unwrap()));
        }
    }
    files
}

/// The places where a tuple is built only to be taken apart, as in `let (a, b) = (1, 2)`. Clippy has no lint for them.
pub fn tuple_assignments(source: &str) -> Vec<String> {
    static ASSIGNMENT: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)(?:^\s*|=> |\{ )(?:let )?\([^=;{}]*,[^=;{}]*\)(?:: \([^=;]*\))? =\s+\(").unwrap()
    });
    let code = code_of(source);
    let is_whole_tuple = |end: usize| {
        let mut depth = 1;
        let length = code[end..].find(|letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            depth == 0
        });
        length.is_some_and(|length| !code[end + length + 1..].trim_start().starts_with('.'))
    };
    let found = ASSIGNMENT.find_iter(&code).filter(|found| is_whole_tuple(found.end()));
    found.map(|found| found.as_str().split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

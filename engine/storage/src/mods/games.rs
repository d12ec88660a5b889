//! Chooses the game that is played, and sets aside the mods that belong to other games.

use super::{resolver::newest_versions, scan::ModScan};
use exile_data::{BASE_MOD, Problem, suggest};
use exile_script::{LIBRARIES, Mod, library};
use std::collections::{BTreeMap, BTreeSet};

/// The copy of each mod that would load.
struct Graph<'a>(BTreeMap<&'a str, &'a Mod>);

impl<'a> Graph<'a> {
    /// These mods and all that they need. With `stops_at_games`, what a game needs is left out.
    fn closure(&self, ids: impl IntoIterator<Item = &'a str>, stops_at_games: bool) -> BTreeSet<&'a str> {
        let mut reached = BTreeSet::new();
        let mut waiting: Vec<&str> = ids.into_iter().collect();
        while let Some(id) = waiting.pop() {
            let is_new = reached.insert(id);
            if let Some(found) = self.0.get(id).filter(|_| is_new && !(stops_at_games && self.is_game(id))) {
                waiting.extend(found.manifest.dependencies.keys().map(String::as_str));
            }
        }
        reached
    }

    fn is_game(&self, id: &str) -> bool {
        id == BASE_MOD || self.0.get(id).is_some_and(|found| found.manifest.is_game())
    }

    /// The game that a mod is or needs, itself or through other mods. Any other comes before the base game.
    fn game_of(&self, id: &'a str) -> Option<&'a str> {
        let games = self.closure([id], true).into_iter().filter(|id| self.is_game(id));
        games.min_by_key(|id| *id == BASE_MOD)
    }

    /// A mod that needs no game is for those that it names as optional, or else for the base game.
    fn is_for(&self, game_mod: &'a Mod, game: &str) -> bool {
        if let Some(needed) = self.game_of(game_mod.id()) {
            return needed == game;
        }
        game == BASE_MOD || game_mod.manifest.optional_dependencies.contains_key(game)
    }
}

/// The ids of what loads with a game.
struct Selection {
    game: String,
    /// The game, and all that it needs.
    core: BTreeSet<String>,
    all: BTreeSet<String>,
}

impl ModScan {
    /// Keeps what loads with the game `wanted`. Without one, that is the game of the last required mod.
    pub fn choose_game(&mut self, wanted: Option<&str>) {
        let Selection { game, core, all } = match self.select(wanted) {
            Ok(selection) => selection,
            Err(problem) => return self.problems.push(problem),
        };
        let base = self.required.iter().find(|game_mod| game_mod.id() == BASE_MOD).cloned();
        for left_out in self.required.extract_if(.., |game_mod| !all.contains(game_mod.id())) {
            if !left_out.manifest.is_game() {
                let message =
                    format!("`{}` is left out, as it is no mod for the game `{game}`", left_out.id());
                self.warnings.push(Problem::new(message));
            }
            self.idle.push(left_out);
        }
        let is_idle = |parsed: &Result<Mod, Problem>| parsed.as_ref().is_ok_and(|it| !all.contains(it.id()));
        let idle = self.installed.extract_if(.., |installed| is_idle(&installed.parsed));
        self.idle.extend(idle.flat_map(|installed| installed.parsed));

        let installed = newest_versions(self.installed.iter().flat_map(|installed| &installed.parsed));
        let is_missing = |id: &str| core.contains(id) && self.required.iter().all(|other| other.id() != id);
        let promoted: Vec<Mod> = installed.into_iter().filter(|it| is_missing(it.id())).cloned().collect();
        self.installed.retain(|installed| !installed.parsed.as_ref().is_ok_and(|it| promoted.contains(it)));
        self.required.extend(promoted);

        let Some(base) = base else { return };
        for kit in &LIBRARIES {
            let is_wanted = all.contains(kit.id) && (kit.goes_with_base || !all.contains(BASE_MOD));
            if is_wanted && self.all_mods().all(|other| other.id() != kit.id) {
                self.required.extend(library(&base, kit));
            }
        }
    }

    /// Every mod that could be read, whichever game it is for.
    pub fn all_mods(&self) -> impl Iterator<Item = &Mod> {
        let installed = self.installed.iter().flat_map(|installed| &installed.parsed);
        self.required.iter().chain(installed).chain(&self.idle)
    }

    fn select(&self, wanted: Option<&str>) -> Result<Selection, Problem> {
        let installed = || self.installed.iter().flat_map(|installed| &installed.parsed);
        let copies = newest_versions(installed()).into_iter().chain(&self.required);
        let graph = Graph(copies.map(|game_mod| (game_mod.id(), game_mod)).collect());
        let required_games = self.required.iter().rev().filter_map(|game_mod| graph.game_of(game_mod.id()));
        let game = wanted.or(required_games.min_by_key(|id| *id == BASE_MOD)).unwrap_or(BASE_MOD);
        if graph.0.contains_key(game) && !graph.is_game(game) {
            return Err(Problem::new(format!(
                "`{game}` is a mod, and no game: its mod.toml lacks `game = true`"
            )));
        } else if !graph.is_game(game) {
            let hint = suggest(game, graph.0.keys().copied().filter(|id| graph.is_game(id)));
            return Err(Problem::new(format!(
                "the game `{game}` is neither installed nor given by --mod{hint}"
            )));
        }

        let core = graph.closure([game], false);
        let fits = |id: &&str| graph.game_of(id).is_none_or(|needed| core.contains(needed));
        let required = self.required.iter().map(Mod::id).filter(fits);
        let own = installed().filter(|game_mod| graph.is_for(game_mod, game)).map(Mod::id);
        let (disabled, enabled): (Vec<&str>, Vec<&str>) =
            own.partition(|id| self.config.disabled.contains(*id));
        let mut all = graph.closure(required.chain(enabled).chain([game]), false);
        // A mod that also needs another game must not bring that game in.
        all.retain(|id| core.contains(id) || !graph.is_game(id));
        all.extend(disabled);
        let owned = |ids: &BTreeSet<&str>| ids.iter().map(|id| id.to_string()).collect();
        Ok(Selection { game: game.into(), core: owned(&core), all: owned(&all) })
    }
}

//! Changes a value of a definition in its source file, and undoes such changes.

use anyhow::{Context, Result, bail, ensure};
use exile_data::{Id, SourceLocation, Value, ValuePath};
use exile_host::Host;
use exile_script::{Diagnostics, Mod, ModSet, TracedValue, literals};
use exile_storage::{LoadedMods, files, is_generated};
use std::path::{Path, PathBuf};

/// A value within a definition.
#[derive(Clone, Debug, PartialEq)]
pub struct Tunable {
    pub kind: String,
    pub id: Id,
    pub path: ValuePath,
}

struct UndoStep {
    tunable: Tunable,
    origin: SourceLocation,
    before: String,
    after: String,
}

#[derive(Default)]
pub struct Tuner {
    undo_stack: Vec<UndoStep>,
    /// Whether the next change of the same value belongs to the last step, as while a slider is dragged.
    is_gesture_open: bool,
}

/// The file on disk that holds a location in a mod.
pub fn source_path(mods: &ModSet, origin: &SourceLocation) -> Result<PathBuf> {
    let game_mod = mods
        .get(&origin.owner)
        .filter(|game_mod| !is_generated(game_mod))
        .context("the engine made this value")?;
    let path = Path::new(&game_mod.location).join(&*origin.file);
    // A link must stay a link when the file is replaced.
    exile_os::files::canonicalize(&path).ok().with_context(|| {
        format!("{} is no file, as the mod is zipped or built in; `freeexile mod unpack` writes out the base game", path.display())
    })
}

/// Unlike `files::read_text`, this keeps every byte, because the text is written back.
fn read_utf8(path: &Path) -> Result<String> {
    String::from_utf8(files::read(path)?)
        .with_context(|| format!("{} is not UTF-8; save it as that", path.display()))
}

/// The mods with another text for one file.
fn with_edited_file(mods: &ModSet, origin: &SourceLocation, text: &str) -> Result<ModSet> {
    let edit = |game_mod: &Mod| {
        if game_mod.id() != &*origin.owner {
            return Ok(game_mod.clone());
        }
        let texts = game_mod
            .files()
            .map(|file| (&file.path, if file.path == origin.file { text } else { &file.text }));
        game_mod.with_files(texts.map(|(path, text)| (path.to_string(), text.into())))
    };
    let edited = mods.iter().map(edit).collect::<Result<_, _>>()?;
    Ok(ModSet::new(edited).map_err(Diagnostics::from)?.with_settings(mods.settings().clone()))
}

impl Tuner {
    /// Writes the file only once the mods have loaded with the change, and the value has come out as wanted.
    /// Returns the loaded mods, for the game to reload.
    pub fn set(
        &mut self,
        host: &Host,
        tunable: Tunable,
        traced: &TracedValue,
        value: &Value,
    ) -> Result<LoadedMods> {
        let mods = &host.latest_catalog().mods;
        let mut first_error = None;
        for (origin, literal) in &traced.literals {
            let path = source_path(mods, origin)?;
            let before = read_utf8(&path)?;
            ensure!(
                with_edited_file(mods, origin, &before)? == *mods,
                "{} differs from the scripts that run",
                path.display()
            );
            let Some(after) = literals::replace(&before, *literal, value) else { continue };
            let has_worked = |loaded: &LoadedMods| {
                loaded
                    .rules
                    .catalog()
                    .value_at(&tunable.kind, &tunable.id, &tunable.path)
                    .is_some_and(|actual| literals::is_same(actual, value))
            };
            match LoadedMods::from_set(with_edited_file(mods, origin, &after)?, &host.rules().art) {
                Ok(loaded) if has_worked(&loaded) => {
                    files::write(&path, after.as_bytes())?;
                    self.push_undo_step(UndoStep { tunable, origin: origin.clone(), before, after });
                    return Ok(loaded);
                }
                Ok(_) => {}
                Err(diagnostics) => first_error = first_error.or(Some(diagnostics)),
            }
        }
        match first_error {
            Some(diagnostics) => Err(diagnostics.into()),
            None => bail!("`{}` is computed; change it at {}", tunable.path, traced.origin),
        }
    }

    fn push_undo_step(&mut self, step: UndoStep) {
        let is_continuing = self.continues_gesture(&step.tunable);
        match self.undo_stack.last_mut().filter(|last| is_continuing && last.after == step.before) {
            Some(last) => last.after = step.after,
            None => self.undo_stack.push(step),
        }
        self.is_gesture_open = true;
    }

    pub fn continues_gesture(&self, tunable: &Tunable) -> bool {
        self.is_gesture_open && self.last_tuned() == Some(tunable)
    }

    pub fn end_gesture(&mut self) {
        self.is_gesture_open = false;
    }

    pub fn last_tuned(&self) -> Option<&Tunable> {
        self.undo_stack.last().map(|step| &step.tunable)
    }

    /// A file that someone has edited since is left as it is, and that step is forgotten.
    pub fn undo(&mut self, host: &Host) -> Result<LoadedMods> {
        self.end_gesture();
        let UndoStep { origin, before, after, .. } =
            self.undo_stack.pop().context("there is nothing to undo")?;
        let mods = &host.latest_catalog().mods;
        let path = source_path(mods, &origin)?;
        ensure!(
            read_utf8(&path)? == after,
            "{} has been edited since, so it is left as it is",
            path.display()
        );
        let loaded = LoadedMods::from_set(with_edited_file(mods, &origin, &before)?, &host.rules().art)?;
        files::write(&path, before.as_bytes())?;
        Ok(loaded)
    }
}

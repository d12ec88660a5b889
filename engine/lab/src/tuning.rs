//! Changes a value of a definition where it is written, and takes such changes back.

use anyhow::{Context, Result, bail, ensure};
use exile_data::{Id, SourceLocation, Value, ValuePath};
use exile_host::Host;
use exile_script::{Diagnostics, Mod, ModSet, TracedValue, literals};
use exile_storage::{LoadedMods, files, is_generated};
use std::path::PathBuf;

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
    /// Whether the next change of the same knob belongs to the last step, as while a slider is dragged.
    is_gesture_open: bool,
}

/// Where a line of a mod is on disk.
pub fn source_path(mods: &ModSet, origin: &SourceLocation) -> Result<PathBuf> {
    let found =
        mods.get(&origin.owner).filter(|found| !is_generated(found)).context("the engine made this value")?;
    let path = std::path::Path::new(&found.location).join(&*origin.file);
    // A link must stay a link when the file is replaced.
    path.canonicalize().ok().with_context(|| {
        format!("{} is no file, as the mod is zipped or built in; `freeexile mod unpack` writes out the base game", path.display())
    })
}

fn read_utf8(path: &std::path::Path) -> Result<String> {
    String::from_utf8(files::read(path)?)
        .with_context(|| format!("{} is not UTF-8; save it as that", path.display()))
}

/// The mods with another text for one file.
fn with_edited_file(mods: &ModSet, origin: &SourceLocation, text: &str) -> Result<ModSet> {
    let edit = |found: &Mod| {
        if found.id() != &*origin.owner {
            return Ok(found.clone());
        }
        let texts =
            found.files().map(|file| (&file.path, if file.path == origin.file { text } else { &file.text }));
        found.with_files(texts.map(|(path, text)| (path.to_string(), text.into())))
    };
    let all = mods.iter().map(edit).collect::<Result<_, _>>()?;
    Ok(ModSet::new(all).map_err(Diagnostics::from)?.with_settings(mods.settings().clone()))
}

impl Tuner {
    /// Writes the file only once the mods have loaded with the change, and the value has come out as wanted.
    /// Returns them, for the game to go on with.
    pub fn set(
        &mut self,
        host: &Host,
        knob: Tunable,
        traced: &TracedValue,
        value: &Value,
    ) -> Result<LoadedMods> {
        let (mods, mut refusal) = (&host.latest_catalog().mods, None);
        for (origin, place) in &traced.literals {
            let path = source_path(mods, origin)?;
            let before = read_utf8(&path)?;
            ensure!(
                with_edited_file(mods, origin, &before)? == *mods,
                "{} differs from the scripts that run",
                path.display()
            );
            let Some(after) = literals::replace(&before, *place, value) else { continue };
            let has_worked = |loaded: &LoadedMods| {
                loaded
                    .rules
                    .catalog()
                    .value_at(&knob.kind, &knob.id, &knob.path)
                    .is_some_and(|it| literals::is_same(it, value))
            };
            match LoadedMods::from_set(with_edited_file(mods, origin, &after)?, &host.rules().art) {
                Ok(loaded) if has_worked(&loaded) => {
                    files::write(&path, after.as_bytes())?;
                    self.push_undo_step(UndoStep { tunable: knob, origin: origin.clone(), before, after });
                    return Ok(loaded);
                }
                Ok(_) => {}
                Err(trouble) => refusal = refusal.or(Some(trouble)),
            }
        }
        match refusal {
            Some(trouble) => Err(trouble.into()),
            None => bail!("`{}` is computed; change it at {}", knob.path, traced.origin),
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

    pub fn continues_gesture(&self, knob: &Tunable) -> bool {
        self.is_gesture_open && self.last_tuned() == Some(knob)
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

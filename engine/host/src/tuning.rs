//! Changes a value of a definition where it is written, and takes such changes back.

use crate::{Host, Loaded, Trouble, files, library::is_made};
use anyhow::{Context, Result, bail, ensure};
use exile_data::{Id, Origin, Path, Value};
use exile_script::{Mod, ModSet, Traced, literals};
use std::path::PathBuf;

/// A value within a definition.
#[derive(Clone, Debug, PartialEq)]
pub struct Knob {
    pub kind: String,
    pub id: Id,
    pub path: Path,
}

struct Step {
    knob: Knob,
    origin: Origin,
    before: String,
    after: String,
}

#[derive(Default)]
pub struct Tuner {
    steps: Vec<Step>,
    /// Whether the next change of the same knob belongs to the last step, as while a slider is dragged.
    is_gesture_open: bool,
}

/// Where a line of a mod is on disk.
pub fn file_of(mods: &ModSet, origin: &Origin) -> Result<PathBuf> {
    let found =
        mods.get(&origin.owner).filter(|found| !is_made(found)).context("the engine made this value")?;
    let path = std::path::Path::new(&found.location).join(&*origin.file);
    // A link must stay a link when the file is replaced.
    path.canonicalize().ok().with_context(|| {
        format!("{} is no file, as the mod is zipped or built in; `freeexile mod unpack` writes out the base game", path.display())
    })
}

fn read(path: &std::path::Path) -> Result<String> {
    String::from_utf8(files::read(path)?)
        .with_context(|| format!("{} is not UTF-8; save it as that", path.display()))
}

/// The mods with another text for one file.
fn edited(mods: &ModSet, origin: &Origin, text: &str) -> Result<ModSet> {
    let edit = |found: &Mod| {
        if found.id() != &*origin.owner {
            return Ok(found.clone());
        }
        let texts =
            found.files().map(|file| (&file.path, if file.path == origin.file { text } else { &file.text }));
        found.with_files(texts.map(|(path, text)| (path.to_string(), text.into())))
    };
    let all = mods.iter().map(edit).collect::<Result<_, _>>()?;
    Ok(ModSet::new(all).map_err(Trouble::from)?.with_settings(mods.settings().clone()))
}

impl Tuner {
    /// Writes the file only once the mods have loaded with the change, and the value has come out as wanted.
    /// Returns them, for the game to go on with.
    pub fn set(&mut self, host: &Host, knob: Knob, traced: &Traced, value: &Value) -> Result<Loaded> {
        let (mods, mut refusal) = (&host.newest_catalog().mods, None);
        for (origin, place) in &traced.literals {
            let path = file_of(mods, origin)?;
            let before = read(&path)?;
            ensure!(
                edited(mods, origin, &before)? == *mods,
                "{} differs from the scripts that run",
                path.display()
            );
            let Some(after) = literals::replace(&before, *place, value) else { continue };
            let has_worked = |loaded: &Loaded| {
                loaded
                    .rules
                    .catalog()
                    .value_at(&knob.kind, &knob.id, &knob.path)
                    .is_some_and(|it| literals::is_same(it, value))
            };
            match Loaded::of(edited(mods, origin, &after)?, &host.rules().art) {
                Ok(loaded) if has_worked(&loaded) => {
                    files::write(&path, after.as_bytes())?;
                    self.remember(Step { knob, origin: origin.clone(), before, after });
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

    fn remember(&mut self, step: Step) {
        let is_continuing = self.is_continuing(&step.knob);
        match self.steps.last_mut().filter(|last| is_continuing && last.after == step.before) {
            Some(last) => last.after = step.after,
            None => self.steps.push(step),
        }
        self.is_gesture_open = true;
    }

    pub fn is_continuing(&self, knob: &Knob) -> bool {
        self.is_gesture_open && self.last() == Some(knob)
    }

    pub fn end_gesture(&mut self) {
        self.is_gesture_open = false;
    }

    pub fn last(&self) -> Option<&Knob> {
        self.steps.last().map(|step| &step.knob)
    }

    /// A file that someone has edited since is left as it is, and that step is forgotten.
    pub fn undo(&mut self, host: &Host) -> Result<Loaded> {
        self.end_gesture();
        let Step { origin, before, after, .. } = self.steps.pop().context("there is nothing to undo")?;
        let mods = &host.newest_catalog().mods;
        let path = file_of(mods, &origin)?;
        ensure!(read(&path)? == after, "{} has been edited since, so it is left as it is", path.display());
        let loaded = Loaded::of(edited(mods, &origin, &before)?, &host.rules().art)?;
        files::write(&path, before.as_bytes())?;
        Ok(loaded)
    }
}

//! The last pass of loading: inheritance, defaults and every check.

use super::{Catalog, EXTENDS};
use crate::mods::CONSOLE;
use exile_art::{Model, Sound};
use exile_data::{Definition, Id, Problem, ShapeError, Typed, Value, ValuePath};
use exile_sim::{
    Content,
    content::{Definitions, Skill},
};
use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

/// The limit on the size of all definitions together, inherited fields included.
const MAX_TOTAL_BYTES: usize = 512 << 20;

/// Validation stops at this many flaws. Nobody would read more, and each costs a search for a suggestion.
const MAX_FLAWS: usize = 100;

impl Catalog {
    pub(crate) fn finish(&mut self) -> Result<Content, Vec<Problem>> {
        let mut definitions = Definitions::new();
        let mut problems = ProblemSet::default();
        let mut total_bytes = 0;
        for kind in self.kinds.keys() {
            let checked = definitions.entry(kind.clone()).or_default();
            for id in self.ids(kind) {
                match self.validate_definition(kind, id) {
                    Ok(value) => {
                        // Prevalidated art is packed and shared, so it does not count.
                        total_bytes += if value.is_packed() { 0 } else { value.approximate_size() };
                        checked.insert(id.clone(), value);
                    }
                    Err(flaws) => {
                        for flaw in flaws {
                            problems.add(self, kind, Some(id), flaw);
                        }
                    }
                }
                if total_bytes > MAX_TOTAL_BYTES {
                    let message = format!("brings all definitions to over {} MiB", MAX_TOTAL_BYTES >> 20);
                    problems.add(self, kind, Some(id), ShapeError { path: ValuePath::default(), message });
                }
                if problems.count >= MAX_FLAWS || total_bytes > MAX_TOTAL_BYTES {
                    return Err(problems.into_vec());
                }
            }
        }
        let models = &definitions["model"];
        let wearers = Wearers::default();
        for (id, model) in models {
            let wearer = self.draft("model", id).and_then(|draft| models.get(draft.wearer.as_ref()?));
            if !model.is_packed() || wearer.is_some_and(|wearer| !wearer.is_packed()) {
                let flaws = wearers.flaws_of(model, |id| models.get(id).cloned());
                for flaw in flaws.unwrap_or_default() {
                    problems.add(self, "model", Some(id), flaw);
                }
            }
        }
        let mut po_files = Vec::new();
        for (id, language) in definitions.get_mut("language").into_iter().flatten() {
            match self.with_po_files(id, language) {
                Ok((filled, files)) => {
                    *language = Arc::new(filled.into());
                    po_files.extend(files);
                }
                Err(in_files) => return Err([problems.into_vec(), in_files].concat()),
            }
        }
        let owners = self.mods.iter().map(|package| package.id()).chain([CONSOLE]);
        let content = Content::new(&definitions, owners.map(String::from).collect());
        if problems.count == 0 {
            for conflict in content.conflicts() {
                problems.add(self, conflict.kind, conflict.id.as_ref(), conflict.flaw);
            }
        }
        let mut warnings = ProblemSet::default();
        for warning in content.warnings() {
            warnings.add(self, warning.kind, warning.id.as_ref(), warning.flaw);
        }
        self.warnings.extend(warnings.into_vec());
        self.definitions = Arc::new(definitions);
        self.resolve_file_references();
        self.files.extend(po_files);
        if problems.count == 0 { Ok(content) } else { Err(problems.into_vec()) }
    }

    pub(super) fn validate_definition(
        &self,
        kind: &str,
        id: &Id,
    ) -> Result<Arc<Definition>, Vec<ShapeError>> {
        if let Some(checked) = self.draft(kind, id).and_then(|draft| draft.checked.clone()) {
            return Ok(checked);
        }
        let in_extends = |message| vec![ShapeError { path: ValuePath(vec![EXTENDS.into()]), message }];
        let shape = self.kind(kind).map_err(in_extends)?;
        let mut value = self.with_inherited_fields(kind, id).map_err(in_extends)?;
        let mut flaws =
            shape.check(&mut value, &|kind: &str, name: &str| self.resolve(kind, name, id.owner()));
        // A missing parent is one mistake, so the fields that it would give are not reported too.
        if flaws.iter().any(|flaw| flaw.path.0 == [EXTENDS.into()]) {
            flaws.retain(|flaw| !flaw.message.starts_with("is missing"));
        }
        if kind == "model"
            && flaws.is_empty()
            && let Some(model) = Model::from_value(&value)
        {
            flaws.extend(model.validate(None));
        }
        if kind == "skill" && flaws.is_empty() {
            add_implied_tags(&mut value);
        }
        if kind == "sound"
            && flaws.is_empty()
            && let Some(sound) = Sound::from_value(&value)
        {
            flaws.extend(sound.validate());
        }
        if flaws.is_empty() { Ok(Arc::new(value.into())) } else { Err(flaws) }
    }
}

fn add_implied_tags(skill: &mut Value) {
    let implied = Skill::TAGS_BY_FIELD.into_iter().filter(|(field, _)| !skill.get(field).is_nil());
    let implied: Vec<Value> = implied.map(|(_, tag)| tag.into()).collect();
    if let Value::Map(fields) = skill
        && let Some(Value::List(tags)) = fields.get_mut(&"tags".into())
    {
        for tag in implied {
            if !tags.contains(&tag) {
                tags.push(tag);
            }
        }
    }
}

/// The models that others are worn by. Each is read once, since one may have hundreds of pieces of gear.
#[derive(Default)]
pub(super) struct Wearers(Mutex<BTreeMap<Id, Option<Arc<Model>>>>);

impl Wearers {
    /// The flaws of a worn model on its wearer. `None` if it has no wearer.
    pub fn flaws_of(
        &self,
        model: &Value,
        find: impl Fn(&Id) -> Option<Arc<Definition>>,
    ) -> Option<Vec<ShapeError>> {
        let id = Id::from_value(model.get("worn_by"))?;
        let read = |id: &Id| Model::from_value(&find(id)?.peek()).map(Arc::new);
        let wearer = self
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(id)
            .or_insert_with_key(read)
            .clone()?;
        Some(Model::from_value(model)?.validate(Some(&wearer)))
    }
}

/// One problem for each mistake, however many definitions inherit it.
#[derive(Default)]
struct ProblemSet {
    /// Each cause's problem, and the inheritance depth of its definition. The shallowest definition is reported.
    by_cause: BTreeMap<Problem, (usize, Problem)>,
    count: usize,
}

impl ProblemSet {
    fn add(&mut self, catalog: &Catalog, kind: &str, id: Option<&Id>, flaw: ShapeError) {
        self.count += 1;
        if self.count > MAX_FLAWS {
            return;
        }
        let origin = id.and_then(|id| catalog.origin_of_flaw(kind, id, &flaw));
        let culprit = id.zip(origin.as_ref()).map(|(id, origin)| {
            catalog
                .removal_culprit(&flaw.message, origin)
                .unwrap_or_else(|| catalog.author_at(kind, id, origin))
        });
        let cause = Problem { origin, culprit, ..Problem::new(flaw.to_string()) };
        let message = id.map_or(flaw.to_string(), |id| format!("{kind} `{id}`: {flaw}"));
        let depth = id.and_then(|id| catalog.inheritance_chain(kind, id).ok()).map_or(0, |chain| chain.len());
        if self.by_cause.get(&cause).is_none_or(|(known, _)| depth < *known) {
            self.by_cause.insert(cause.clone(), (depth, Problem { message, ..cause }));
        }
    }

    fn into_vec(self) -> Vec<Problem> {
        self.by_cause.into_values().map(|(_, problem)| problem).collect()
    }
}

//! The last pass of loading: inheritance, defaults and every check.

use super::{Catalog, EXTENDS, MAX_TOTAL_BYTES};
use exile_data::{Definition, Id, Problem, ShapeError, Typed, Value, ValuePath};
use exile_paint::Model;
use exile_sim::{Content, content::Definitions};
use exile_sound::Sound;
use std::{collections::BTreeMap, sync::Arc};

/// More would be read by nobody, and each costs a search for a suggestion.
const MAX_FLAWS: usize = 100;

impl Catalog {
    pub(crate) fn finish(&mut self) -> Result<Content, Vec<Problem>> {
        let (mut definitions, mut problems) = (Definitions::new(), ProblemSet::default());
        let mut weight = 0;
        for kind in self.kinds.keys() {
            let checked = definitions.entry(kind.clone()).or_default();
            for id in self.ids(kind) {
                match self.validate_definition(kind, id) {
                    Ok(value) => {
                        // Art that was checked ahead is packed and shared.
                        weight += if value.is_packed() { 0 } else { value.approximate_size() };
                        checked.insert(id.clone(), value);
                    }
                    Err(flaws) => flaws.into_iter().for_each(|flaw| problems.add(self, kind, Some(id), flaw)),
                }
                if weight > MAX_TOTAL_BYTES {
                    let message = format!("brings all definitions to over {} MiB", MAX_TOTAL_BYTES >> 20);
                    problems.add(self, kind, Some(id), ShapeError { path: ValuePath::default(), message });
                }
                if problems.count >= MAX_FLAWS || weight > MAX_TOTAL_BYTES {
                    return Err(problems.into_vec());
                }
            }
        }
        let models = &definitions["model"];
        for (id, model) in models {
            let wearer = self.draft("model", id).and_then(|draft| models.get(draft.wearer.as_ref()?));
            if !model.is_packed() || wearer.is_some_and(|wearer| !wearer.is_packed()) {
                let flaws = attachment_flaws(model, |id| models.get(id).cloned());
                flaws.into_iter().flatten().for_each(|flaw| problems.add(self, "model", Some(id), flaw));
            }
        }
        let writers = self.mods.iter().map(|found| found.id()).chain([crate::console::CONSOLE]);
        let content = Content::new(&definitions, writers.map(String::from).collect());
        for conflict in if problems.count == 0 { content.conflicts() } else { Vec::new() } {
            problems.add(self, conflict.kind, conflict.id.as_ref(), conflict.flaw);
        }
        let mut doubts = ProblemSet::default();
        content
            .warnings()
            .into_iter()
            .for_each(|doubt| doubts.add(self, doubt.kind, doubt.id.as_ref(), doubt.flaw));
        self.warnings.extend(doubts.into_vec());
        self.definitions = Arc::new(definitions);
        self.resolve_file_references();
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
        let (shape, mut value) =
            (self.kind(kind).map_err(in_extends)?, self.with_inherited_fields(kind, id).map_err(in_extends)?);
        let mut flaws =
            shape.check(&mut value, &|kind: &str, name: &str| self.resolve(kind, name, id.owner()));
        // Without its parent, all that it would inherit is missing too; that is one mistake.
        if flaws.iter().any(|flaw| flaw.path.0 == [EXTENDS.into()]) {
            flaws.retain(|flaw| !flaw.message.starts_with("is missing"));
        }
        if kind == "model" && flaws.is_empty() {
            flaws.extend(Model::from_value(&value).iter().flat_map(|model| model.validate(None)));
        }
        if kind == "sound" && flaws.is_empty() {
            flaws.extend(Sound::from_value(&value).iter().flat_map(Sound::validate));
        }
        if flaws.is_empty() { Ok(Arc::new(value.into())) } else { Err(flaws) }
    }
}

/// What is wrong with a model that is worn, given its wearer.
pub(super) fn attachment_flaws(
    model: &Value,
    find: impl Fn(&Id) -> Option<Arc<Definition>>,
) -> Option<Vec<ShapeError>> {
    let wearer = Model::from_value(&find(&Id::from_value(model.get("worn_by"))?)?.peek())?;
    Some(Model::from_value(model)?.validate(Some(&wearer)))
}

/// One problem for each mistake, however many definitions inherit it.
#[derive(Default)]
struct ProblemSet {
    /// Each with how many ancestors its definition has; the one with the fewest is named.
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
        let depth =
            id.and_then(|id| catalog.inheritance_chain(kind, id).ok()).map_or(0, |lineage| lineage.len());
        if self.by_cause.get(&cause).is_none_or(|(known, _)| depth < *known) {
            self.by_cause.insert(cause.clone(), (depth, Problem { message, ..cause }));
        }
    }

    fn into_vec(self) -> Vec<Problem> {
        self.by_cause.into_values().map(|(_, problem)| problem).collect()
    }
}

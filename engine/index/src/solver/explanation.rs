//! Says why no versions fit, in the manifests' own terms.

use super::problem::{Problem, ROOT};
use exile_script::Manifest;
use pubgrub::{DerivationTree, External, NoSolutionError};
use std::collections::{BTreeMap, BTreeSet};

const MAX_LINES: usize = 12;

fn relations(manifest: &Manifest, other: &str) -> Vec<String> {
    let kinds = [
        (&manifest.dependencies, "needs"),
        (&manifest.optional_dependencies, "works only with"),
        (&manifest.conflicts, "conflicts with"),
    ];
    let relation = |(ranges, verb): (&BTreeMap<String, semver::VersionReq>, &str)| {
        let range = ranges.get(other)?;
        Some(if range.comparators.is_empty() {
            format!("{verb} `{other}`")
        } else {
            format!("{verb} `{other}` {range}")
        })
    };
    kinds.into_iter().filter_map(relation).collect()
}

pub fn explain<'a>(problem: &Problem<'a>, tree: &NoSolutionError<Problem<'a>>) -> String {
    // The versions of a mod for which each sentence holds.
    let mut facts = BTreeMap::<(&str, String), BTreeSet<_>>::new();
    let mut involved = BTreeSet::new();
    let mut kept = BTreeSet::new();
    let mut visited = BTreeSet::new();
    let mut waiting = vec![tree];
    while let Some(node) = waiting.pop() {
        match node {
            DerivationTree::Derived(derived) if derived.shared_id.is_none_or(|id| visited.insert(id)) => {
                waiting.extend([&*derived.cause1, &*derived.cause2]);
            }
            DerivationTree::External(External::FromDependencyOf(ROOT, _, id, _))
                if !problem.asked.contains(id) =>
            {
                kept.insert(*id);
            }
            DerivationTree::External(External::FromDependencyOf(id, versions, other, _)) if *id != ROOT => {
                involved.insert(*other);
                let all = (1..).map_while(|version| Some((version, problem.manifest(id, version)?)));
                for (_, manifest) in all.filter(|(version, _)| versions.contains(version)) {
                    for relation in relations(manifest, other) {
                        facts.entry((*id, relation)).or_default().insert(&manifest.version);
                    }
                }
            }
            _ => {}
        }
    }
    let sentences = facts.iter().map(|((id, relation), versions)| {
        let versions = match (versions.first(), versions.last()) {
            (Some(first), Some(last)) if first != last => format!("{first} to {last}"),
            (first, _) => first.map(ToString::to_string).unwrap_or_default(),
        };
        format!("`{id}` {versions} {relation}")
    });
    let notes = involved.union(&kept).map(|id| match problem.choices.get(id) {
        Some(choices) => choices.note.clone(),
        None => format!("`{id}` is neither installed nor in an index"),
    });
    let lines: Vec<String> = sentences.take(MAX_LINES).chain(notes.take(MAX_LINES)).collect();
    format!("no versions fit together:\n  {}", lines.join("\n  "))
}

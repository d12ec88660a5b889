//! Mods as PubGrub's packages. A version is a place in a mod's list of choices, and version 0 means that the mod is
//! absent. So an optional dependency and a conflict are ranges like any other, which hold that 0.

use exile_script::{Manifest, is_in_range};
use pubgrub::{Dependencies, DependencyProvider, PackageResolutionStatistics, Ranges};
use semver::{Version, VersionReq};
use std::{
    cell::OnceCell, cmp::Reverse, collections::BTreeMap, convert::Infallible, io, ops::Bound::Included,
    time::Duration,
};

/// The package that stands for the player. No mod has this id.
pub const ROOT: &str = "";
pub const ABSENT: usize = 0;
/// Solving can take time that is exponential in a hostile index, and its steps grow ever dearer.
const MAX_TIME: Duration = Duration::from_secs(2);

pub type Versions = Ranges<usize>;

#[derive(Default)]
pub struct Choices<'a> {
    /// The versions that may be chosen, the most wanted first.
    pub manifests: Vec<&'a Manifest>,
    /// What there is of the mod, in words, for when no choice fits.
    pub note: String,
}

#[derive(Default)]
pub struct Problem<'a> {
    pub choices: BTreeMap<&'a str, Choices<'a>>,
    /// The mods that were asked for. They get their most wanted versions before any other does.
    pub asked: Vec<&'a str>,
    /// The other mods that must stay.
    pub kept: Vec<&'a str>,
    /// The processor time of this thread when solving began.
    start: OnceCell<Duration>,
}

impl<'a> Problem<'a> {
    pub fn manifest(&self, id: &str, version: usize) -> Option<&'a Manifest> {
        self.choices.get(id)?.manifests.get(version.checked_sub(1)?).copied()
    }

    fn matching(&self, id: &str, may_be_absent: bool, fits: impl Fn(&Version) -> bool) -> Versions {
        let manifests = self.choices.get(id).into_iter().flat_map(|choices| &choices.manifests);
        let present =
            manifests.zip(1..).filter(|(manifest, _)| fits(&manifest.version)).map(|(_, version)| version);
        let versions = may_be_absent.then_some(ABSENT).into_iter().chain(present);
        versions.map(|version| (Included(version), Included(version))).collect()
    }

    fn constraints(&self, manifest: &'a Manifest) -> BTreeMap<&'a str, Versions> {
        let mut all = BTreeMap::<&str, Versions>::new();
        let mut add = |id: &'a str, range: &VersionReq, may_be_absent, is_wanted| {
            let versions =
                self.matching(id, may_be_absent, |version| is_in_range(version, range) == is_wanted);
            let both = all.get(id).map(|earlier| earlier.intersection(&versions));
            all.insert(id, both.unwrap_or(versions));
        };
        for (id, range) in &manifest.dependencies {
            add(id, range, false, true);
        }
        for (id, range) in &manifest.optional_dependencies {
            add(id, range, true, true);
        }
        // A game does not load with the mods of other games.
        for (id, range) in manifest.conflicts.iter().filter(|_| !manifest.game) {
            add(id, range, true, false);
        }
        all.remove(&*manifest.id);
        all
    }
}

impl<'a> DependencyProvider for Problem<'a> {
    type P = &'a str;
    type V = usize;
    type VS = Versions;
    type Priority = (bool, bool, Reverse<&'a str>);
    type M = Infallible;
    type Err = io::Error;

    /// A mod that may stay absent is decided last, or leaving it out would hold others back at old versions.
    fn prioritize(&self, id: &&'a str, range: &Versions, _: &PackageResolutionStatistics) -> Self::Priority {
        (self.asked.contains(id), !range.contains(&ABSENT), Reverse(*id))
    }

    fn choose_version(&self, id: &&'a str, range: &Versions) -> io::Result<Option<usize>> {
        let count = self.choices.get(id).map_or(0, |choices| choices.manifests.len());
        Ok((ABSENT..=count).find(|version| range.contains(version)))
    }

    fn get_dependencies(
        &self,
        id: &&'a str,
        version: &usize,
    ) -> io::Result<Dependencies<&'a str, Versions, Infallible>> {
        let constraints = match self.manifest(id, *version) {
            Some(manifest) => self.constraints(manifest),
            None if *id == ROOT => self
                .asked
                .iter()
                .chain(&self.kept)
                .map(|id| (*id, self.matching(id, false, |_| true)))
                .collect(),
            None => BTreeMap::new(),
        };
        Ok(Dependencies::Available(constraints.into_iter().collect()))
    }

    fn should_cancel(&self) -> io::Result<()> {
        let now = exile_os::time::thread_cpu_time();
        let is_late = now - *self.start.get_or_init(|| now) > MAX_TIME;
        if is_late { Err(io::ErrorKind::TimedOut.into()) } else { Ok(()) }
    }
}

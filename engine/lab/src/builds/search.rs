//! A hill climb for each main skill: every round changes one choice of its best build, and keeps what is faster.

use super::{
    findings::{ChoiceRecord, Findings},
    proving_ground::{Build, Choices, Measurement, Picks, ProvingGround},
};
use anyhow::{Context, Result, ensure};
use exile_os::{threads::try_parallel_map, time::Instant};
use exile_script::{ArtCache, ModSet};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_pcg::Pcg32;
use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicUsize, Ordering},
    time::Duration,
};

/// A build that won on the search's seed may have been lucky, so the reported times are from this many others.
const FRESH_SEEDS: u64 = 2;
/// The chance that a change takes a choice away and adds none.
const REMOVAL_CHANCE: f64 = 0.08;

pub struct Search {
    pub mods: ModSet,
    pub art: ArtCache,
    pub seed: u64,
    pub time: Duration,
    /// A number of rounds in place of the time, which makes the result repeatable.
    pub rounds: Option<u32>,
    /// The main skills to search for; all if empty.
    pub skills: Vec<String>,
    pub threads: usize,
}

/// How often each choice has been played, by sort and id.
type Tries = BTreeMap<(String, String), u32>;

fn each_pick(picks: &Picks) -> impl Iterator<Item = (String, String)> {
    picks.iter().flat_map(|(sort, ids)| ids.iter().map(move |id| (sort.clone(), id.clone())))
}

/// A copy of a build with one choice added, replaced or removed. It prefers choices that have been played least.
fn changed(build: &Build, choices: &Choices, tries: &Tries, rng: &mut Pcg32) -> Option<Build> {
    let options = choices.skills.get(&build.skill)?;
    let sorts: Vec<(&String, &u32)> = choices.limits.iter().collect();
    let weight =
        |(sort, limit): &(&String, &u32)| options.get(*sort).map_or(0, Vec::len).min(4 * **limit as usize);
    let &(sort, &limit) = sorts.choose_weighted(rng, weight).ok()?;
    let mut build = build.clone();
    let picked = build.picks.entry(sort.clone()).or_default();
    let mut unpicked: Vec<&String> = options[sort].iter().filter(|id| !picked.contains(id)).collect();
    unpicked.shuffle(rng);
    let key = |id: &String| (sort.clone(), id.clone());
    let added =
        unpicked.into_iter().take(6).min_by_key(|id| tries.get(&key(id)).copied().unwrap_or_default());
    let added = added.filter(|_| picked.is_empty() || !rng.random_bool(REMOVAL_CHANCE));
    if !picked.is_empty() && (added.is_none() || picked.len() >= limit as usize) {
        picked.remove(rng.random_range(0..picked.len()));
    }
    // The rules keep the earlier of two that do not fit together.
    if let Some(id) = added {
        picked.insert(0, id.clone());
    }
    Some(build)
}

impl Search {
    /// Plays builds on all threads, and returns them in their order. It begins none after the deadline but the first.
    fn play(
        &self,
        games: &[(Build, u64)],
        choices: &Choices,
        deadline: Option<Instant>,
        on_played: &(impl Fn() + Sync),
    ) -> Result<Vec<Measurement>> {
        let next = AtomicUsize::new(0);
        let work = |_: &usize| -> Result<Vec<(usize, Measurement)>> {
            let mut ground = ProvingGround::new(&self.mods, &self.art)?;
            let mut played = Vec::new();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let is_late = index > 0 && deadline.is_some_and(|deadline| Instant::now() >= deadline);
                let Some((build, seed)) = games.get(index).filter(|_| !is_late) else { return Ok(played) };
                let measured = ground.measure(build, &choices.trials, *seed);
                played.push((
                    index,
                    measured.with_context(|| format!("cannot play {build:?} on seed {seed}"))?,
                ));
                on_played();
            }
        };
        let workers: Vec<usize> = (0..self.threads.min(games.len())).collect();
        let mut played: Vec<_> = try_parallel_map(&workers, work)?.into_iter().flatten().collect();
        played.sort_by_key(|(index, _)| *index);
        Ok(played.into_iter().map(|(_, measurement)| measurement).collect())
    }

    /// The mean of each build on the fresh seeds.
    fn confirm(
        &self,
        builds: &[Build],
        choices: &Choices,
        on_played: &(impl Fn() + Sync),
    ) -> Result<Vec<Measurement>> {
        let seeds = |build: &Build| -> Vec<_> {
            (1..=FRESH_SEEDS).map(|offset| (build.clone(), self.seed.wrapping_add(offset))).collect()
        };
        let games: Vec<_> = builds.iter().flat_map(seeds).collect();
        Ok(self
            .play(&games, choices, None, on_played)?
            .chunks(FRESH_SEEDS as usize)
            .map(Measurement::mean)
            .collect())
    }

    pub fn run(&self, on_played: impl Fn() + Sync) -> Result<Findings> {
        let start = Instant::now();
        let choices = ProvingGround::new(&self.mods, &self.art)?.choices()?;
        for skill in &self.skills {
            ensure!(choices.skills.contains_key(skill), "`{skill}` cannot be the main skill of a build");
        }
        let mut rng = Pcg32::seed_from_u64(self.seed);
        let wanted =
            choices.skills.keys().filter(|skill| self.skills.is_empty() || self.skills.contains(skill));
        let mut games: Vec<_> =
            wanted.map(|skill| (Build { skill: skill.clone(), picks: Picks::new() }, self.seed)).collect();
        ensure!(!games.is_empty(), "there is no skill that a build could be made of");
        games.shuffle(&mut rng);

        let end = self.rounds.is_none().then(|| start + self.time);
        let mut best = self.play(&games, &choices, end, &on_played)?;
        let confirming_time = start.elapsed() * FRESH_SEEDS as u32;
        let has_time_to_confirm = end.is_none_or(|end| Instant::now() + confirming_time <= end);
        let deadline = end.map(|end| if has_time_to_confirm { end - confirming_time } else { end });
        let mut tries = Tries::new();
        let count = |tries: &mut Tries, played: &[Measurement]| {
            for key in played.iter().flat_map(|measurement| each_pick(&measurement.build.picks)) {
                *tries.entry(key).or_default() += 1;
            }
            played.len()
        };
        let mut played = count(&mut tries, &best);
        for _ in 0..self.rounds.unwrap_or(u32::MAX) {
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
            // With few skills, each gets several changes at once, so that no thread is idle.
            let parents = best.iter().cycle().take(best.len().max(8));
            let changes = parents.filter_map(|parent| changed(&parent.build, &choices, &tries, &mut rng));
            let games: Vec<_> = changes.map(|build| (build, self.seed)).collect();
            if games.is_empty() {
                break;
            }
            let results = self.play(&games, &choices, deadline, &on_played)?;
            played += count(&mut tries, &results);
            for result in results {
                let rival = best.iter_mut().find(|other| other.build.skill == result.build.skill);
                if let Some(rival) = rival.filter(|rival| result.seconds() < rival.seconds()) {
                    *rival = result;
                }
            }
        }

        if has_time_to_confirm {
            let builds: Vec<Build> = best.into_iter().map(|measurement| measurement.build).collect();
            best = self.confirm(&builds, &choices, &on_played)?;
        }
        best.sort_by(|a, b| a.seconds().total_cmp(&b.seconds()));
        let mut plain = best[0].build.clone();
        plain.picks.extend(choices.plain_lacks.iter().map(|sort| (sort.clone(), Vec::new())));
        let mut plain = match has_time_to_confirm {
            true => self.confirm(&[plain], &choices, &on_played)?,
            false => self.play(&[(plain, self.seed)], &choices, None, &on_played)?,
        };
        Ok(Findings {
            choices: records(&choices, &tries, &best),
            skill_names: choices.names.get("skills").cloned().unwrap_or_default(),
            builds: best,
            plain: plain.remove(0),
            played,
            fresh_seeds: if has_time_to_confirm { FRESH_SEEDS } else { 0 },
        })
    }
}

/// A record for each choice. `builds` are in order, the fastest first.
fn records(choices: &Choices, tries: &Tries, builds: &[Measurement]) -> Vec<ChoiceRecord> {
    let mut records = Vec::new();
    for (sort, names) in choices.names.iter().filter(|(sort, _)| choices.limits.contains_key(*sort)) {
        for (id, name) in names {
            let has = |build: &&Measurement| build.build.picks.get(sort).is_some_and(|ids| ids.contains(id));
            records.push(ChoiceRecord {
                sort: sort.clone(),
                id: id.clone(),
                name: name.clone(),
                tried: tries.get(&(sort.clone(), id.clone())).copied().unwrap_or_default(),
                wanted: builds.iter().filter(has).count() as u32,
                leading: builds.iter().take(Findings::LEADING).filter(has).count() as u32,
            });
        }
    }
    records
}

//! Plans a request, fetching indexes only if it must, and carries a plan out.

use crate::{
    address::IndexAddress,
    fetch::{Fetch, Progress, read_file},
    format::{INDEX_FILE, MAX_INDEX_BYTES, parse_index, sha256},
    inventory::{Inventory, LocalCopy, contents_hash},
    listing::{Listing, Offer},
    plan::{Install, Origin, Plan, Request},
    planning,
    profiles::LockedMod,
};
use anyhow::{Context, Result, bail, ensure};
use exile_script::{LIBRARIES, Manifest, library};
use exile_storage::{DataDir, ModChange, ModSource, ModSources, StagedZip};
use std::sync::Arc;

const MAX_DOWNLOAD_BYTES: u64 = 2 << 30;

#[derive(Clone)]
pub struct Installer {
    pub data_dir: DataDir,
    /// The only indexes that are fetched from, the most trusted first.
    pub indexes: Vec<IndexAddress>,
    pub progress: Arc<Progress>,
    provided: Vec<Manifest>,
    fetcher: Arc<dyn Fetch>,
}

impl Installer {
    /// It has the indexes of `mods.toml`, and takes the required mods of `sources` as given.
    pub fn new(data_dir: DataDir, sources: &ModSources, fetcher: Arc<dyn Fetch>) -> Result<Self> {
        let mut provided = Vec::new();
        for source in &sources.required {
            let game_mod = source.read()?;
            if game_mod.id() == exile_data::BASE_MOD {
                provided.extend(
                    LIBRARIES.iter().filter_map(|kit| library(&game_mod, kit)).map(|kit| kit.manifest),
                );
            }
            provided.push(game_mod.manifest);
        }
        let mut installer =
            Self { data_dir, indexes: Vec::new(), progress: Arc::default(), provided, fetcher };
        installer.read_indexes()?;
        Ok(installer)
    }

    fn read_indexes(&mut self) -> Result<()> {
        let (config, _) = self.data_dir.read_mod_config()?;
        self.indexes =
            config.indexes.iter().map(|text| text.parse()).collect::<Result<_>>().context("in mods.toml")?;
        Ok(())
    }

    /// Adds an index to the player's own, or takes it from them.
    pub fn keep_index(&mut self, index: &IndexAddress, is_kept: bool) -> Result<()> {
        self.data_dir.edit_mod_config(|config| {
            let is_it = |text: &String| text.parse().is_ok_and(|other: IndexAddress| other == *index);
            if !is_kept {
                config.indexes.retain(|text| !is_it(text));
            } else if !config.indexes.iter().any(is_it) {
                config.indexes.push(index.to_string());
            }
        })?;
        self.read_indexes()
    }

    pub fn inventory(&self) -> Result<Inventory> {
        Inventory::read(&self.data_dir, &self.provided)
    }

    pub async fn listing(&self) -> Result<Listing> {
        ensure!(!self.indexes.is_empty(), "no index has been added, and the game comes with none");
        let mut listing = Listing::default();
        for index in &self.indexes {
            let bytes = read_file(&*self.fetcher, index, INDEX_FILE, MAX_INDEX_BYTES, &self.progress).await?;
            listing.add(index, parse_index(&bytes).with_context(|| format!("cannot use the index {index}"))?);
        }
        Ok(listing)
    }

    fn shelf(&self) -> Vec<LocalCopy> {
        self.data_dir.shelved_mods().into_iter().filter_map(LocalCopy::new).collect()
    }

    /// Whether any of these mods would have to come from an index.
    pub fn lacks_any(&self, mods: &[LockedMod]) -> Result<bool> {
        let (_, missing) =
            planning::plan_exact(&self.inventory()?, &self.shelf(), &Listing::default(), mods, &[])?;
        Ok(!missing.is_empty())
    }

    pub async fn plan(&self, request: &Request) -> Result<Plan> {
        let inventory = self.inventory()?;
        match request {
            Request::Install { id, range } => {
                planning::plan_install(&inventory, &self.listing().await?, id, range.as_ref())
            }
            Request::Update(ids) => planning::plan_update(&inventory, &self.listing().await?, ids),
            Request::Remove(id) => planning::plan_removal(&inventory, id),
            Request::UseExactly { mods, off } => self.plan_exact(&inventory, mods, off).await,
            Request::UseLock(lock) => {
                let is_unlisted = |id: &&String| lock.mods.iter().all(|locked| locked.id != **id);
                let off: Vec<String> = inventory.installed.keys().filter(is_unlisted).cloned().collect();
                let plan = self.plan_exact(&inventory, &lock.mods, &off).await?;
                Ok(Plan { settings: lock.changed_settings(&inventory), ..plan })
            }
        }
    }

    async fn plan_exact(&self, inventory: &Inventory, mods: &[LockedMod], off: &[String]) -> Result<Plan> {
        let shelf = self.shelf();
        let (mut plan, mut missing) =
            planning::plan_exact(inventory, &shelf, &Listing::default(), mods, off)?;
        if !missing.is_empty() && !self.indexes.is_empty() {
            (plan, missing) = planning::plan_exact(inventory, &shelf, &self.listing().await?, mods, off)?;
        }
        ensure!(
            missing.is_empty(),
            "neither this computer nor its indexes have {:.600}; add an index that does",
            missing.join(", ")
        );
        Ok(plan)
    }

    /// Every download is checked before any mod is touched.
    pub async fn apply(&self, plan: &Plan) -> Result<()> {
        if plan.steps().is_empty() {
            return Ok(());
        }
        let total = plan.download_bytes();
        ensure!(total <= MAX_DOWNLOAD_BYTES, "it would download more than {} GiB", MAX_DOWNLOAD_BYTES >> 30);
        self.progress.begin(total);
        let data_dir = &self.data_dir;
        let mut change = ModChange::default();
        let shelve = |change: &mut ModChange, copy: &LocalCopy| {
            change.shelve(
                data_dir,
                &copy.path,
                &format!("{}-{}", copy.manifest.id, copy.manifest.version),
                false,
            );
        };
        for copy in &plan.removals {
            shelve(&mut change, copy);
        }
        let mut staged = Vec::new();
        for install in &plan.installs {
            let path = match &install.origin {
                Origin::Shelf(copy) => &copy.path,
                Origin::Index(offer) => &staged.push_mut(self.download(install, offer).await?).0,
            };
            if let Some(old) = &install.replaces {
                shelve(&mut change, old);
            }
            change.install(data_dir, path, &install.manifest().id, None);
        }
        self.progress.advance(0)?;
        change.summary = plan.steps();
        change.switches.extend(plan.switches.iter().cloned());
        change.settings = plan.settings.clone();
        data_dir.change_mods(change)
    }

    async fn download(&self, install: &Install, Offer { index, release }: &Offer) -> Result<StagedZip> {
        let bytes = read_file(&*self.fetcher, index, &release.file, release.bytes, &self.progress).await?;
        let Manifest { id, version, .. } = &release.manifest;
        let name = format!("`{id}` {version} from {index}");
        ensure!(
            bytes.len() as u64 == release.bytes,
            "{name} is cut off after {} of {} bytes",
            bytes.len(),
            release.bytes
        );
        ensure!(
            sha256(&bytes).eq_ignore_ascii_case(&release.sha256),
            "{name} does not have the hash that the index lists, so it is damaged or has been altered"
        );
        let staged = self.data_dir.stage_zip(&format!("{id}-{version}"), &bytes)?;
        let source = ModSource::from_path(&staged.0);
        let found = source.read().with_context(|| format!("{name} is no sound mod"))?.manifest;
        if (&found.id, &found.version) != (id, version) {
            bail!("{name} holds `{}` {} instead", found.id, found.version);
        }
        ensure!(found == release.manifest, "{name} has another mod.toml than the index lists");
        if let Some(wanted) = &install.contents {
            ensure!(
                contents_hash(&source)? == *wanted,
                "{name} has other files than the lock file was made with"
            );
        }
        Ok(staged)
    }
}

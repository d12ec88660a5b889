//! Work with indexes that goes on while frames are drawn: one listing, plan or install at a time.

use anyhow::{Result, anyhow};
use exile_index::{Installer, Listing, Plan, Progress, Request};
use exile_os::threads::{self, Task};
use std::sync::Arc;

pub enum Work {
    List,
    Plan(Request),
    Apply(Plan),
}

pub enum Outcome {
    Listed(Listing),
    Planned(Plan),
    Applied(Plan),
}

pub struct ModJob {
    task: Task<Result<Outcome>>,
    pub progress: Arc<Progress>,
    pub is_applying: bool,
}

impl ModJob {
    pub fn start(mut installer: Installer, work: Work) -> Result<Self> {
        installer.progress = Arc::default();
        let progress = installer.progress.clone();
        let is_applying = matches!(work, Work::Apply(_));
        let task = threads::spawn_future("mods", async move {
            Ok(match work {
                Work::List => Outcome::Listed(installer.listing().await?),
                Work::Plan(request) => Outcome::Planned(installer.plan(&request).await?),
                Work::Apply(plan) => installer.apply(&plan).await.map(|()| Outcome::Applied(plan))?,
            })
        })?;
        Ok(Self { task, progress, is_applying })
    }

    pub fn is_finished(&self) -> bool {
        self.task.is_finished()
    }

    pub fn outcome(self) -> Result<Outcome> {
        self.task.join().map_err(|_| anyhow!("the work has crashed"))?
    }
}

//! The `mod` commands that use indexes, and `remove` and `undo`.

use crate::{
    arguments::{GlobalOptions, IndexOptions},
    output,
};
use anyhow::{Context, Result, anyhow, bail, ensure};
use exile_data::is_valid_name;
use exile_index::{Https, IndexAddress, Installer, Plan, Request};
use exile_os::threads;
use serde_json::json;
use std::{path::Path, sync::Arc, time::Duration};

const REDRAW_TIME: Duration = Duration::from_millis(20);
const MAX_DESCRIPTION_LETTERS: usize = 70;

pub fn installer(global: &GlobalOptions, indexes: &[IndexAddress]) -> Result<Installer> {
    let data_dir = global.open_data_dir().context("there is no home folder; give --data-dir")?;
    let mut installer = Installer::new(data_dir, &global.mod_sources(), Arc::new(Https::default()))?;
    if !indexes.is_empty() {
        installer.indexes = indexes.into();
    }
    Ok(installer)
}

fn ensure_index(installer: &Installer) -> Result<()> {
    ensure!(
        !installer.indexes.is_empty(),
        "there is no index to look in; give --index URL, or add one with `mod indexes --add URL`"
    );
    Ok(())
}

/// Without a terminal or `--yes`, the answer is no.
pub fn confirm(options: &IndexOptions, warnings: &[String]) -> Result<()> {
    for warning in warnings {
        log::warn!("warning: {warning}");
    }
    if warnings.is_empty() || options.yes {
        return Ok(());
    }
    ensure!(output::can_ask(), "nothing was changed; give --yes to go on");
    ensure!(output::ask("Go on?")?, "nothing was changed");
    Ok(())
}

/// `None` if the name stands for a folder or a zip. With `--index`, an id comes before a folder of that name.
pub fn install_request(name: &Path, options: &IndexOptions) -> Result<Option<Request>> {
    let text = name.to_string_lossy().to_lowercase();
    ensure!(!text.contains("://"), "a mod is fetched by its id; give the address of its folder with --index");
    ensure!(!text.ends_with(".lock"), "that is a lock file; `mod profile use` installs its mods");
    let (id, range) = text.split_once('@').map_or((&*text, None), |(id, range)| (id, Some(range)));
    if !is_valid_name(id) || options.indexes.is_empty() && name.exists() {
        return Ok(None);
    }
    // A whole version means that one alone.
    let range = range.map(|range| {
        let is_version =
            range.starts_with(|first: char| first.is_ascii_digit()) && range.matches('.').count() >= 2;
        let prefix = if is_version { "=" } else { "" };
        format!("{prefix}{range}")
            .parse()
            .with_context(|| format!("{range:?} is no version, as in {id}@1.2.0"))
    });
    Ok(Some(Request::Install { id: id.into(), range: range.transpose()? }))
}

pub fn change(global: &GlobalOptions, options: &IndexOptions, request: Request) -> Result<()> {
    let installer = installer(global, &options.indexes)?;
    match &request {
        Request::Install { id, .. } => {
            ensure_index(&installer).with_context(|| format!("`{id}` is no folder or zip"))?
        }
        Request::Update(_) => ensure_index(&installer)?,
        _ => {}
    }
    carry_out(global, options, installer, &request)
}

pub fn carry_out(
    global: &GlobalOptions,
    options: &IndexOptions,
    installer: Installer,
    request: &Request,
) -> Result<()> {
    let plan = threads::finish(installer.plan(request))?;
    for note in &plan.notes {
        log::info!("{note}");
    }
    confirm(options, &plan.warnings)?;
    let result = json!({ "steps": plan.steps(), "bytes": plan.download_bytes(), "warnings": plan.warnings, "notes": plan.notes });
    let steps = plan.steps();
    apply_with_progress(installer, plan).context("nothing was changed")?;
    match steps.is_empty() {
        _ if global.json => output::line(result),
        true => output::line("there is nothing to change"),
        false => output::line(steps.join("\n")),
    }
}

fn apply_with_progress(installer: Installer, plan: Plan) -> Result<()> {
    let bar = output::progress_bar(plan.download_bytes() as usize);
    bar.set_message(format!("of {:.1} MB", plan.download_bytes() as f64 / 1e6));
    let progress = installer.progress.clone();
    let task = threads::spawn_future("install", async move { installer.apply(&plan).await })?;
    while !task.is_finished() {
        bar.set_position(progress.bytes()[0]);
        std::thread::sleep(REDRAW_TIME);
    }
    bar.finish_and_clear();
    task.join().map_err(|_| anyhow!("the install has crashed"))?
}

pub fn undo(global: &GlobalOptions) -> Result<()> {
    let steps =
        global.open_data_dir().context("there is no home folder; give --data-dir")?.undo_mod_change()?;
    output::report(&json!({ "undone": steps }), global.json)
}

pub fn search(global: &GlobalOptions, indexes: &[IndexAddress], query: &str) -> Result<()> {
    let installer = installer(global, indexes)?;
    ensure_index(&installer)?;
    let listing = threads::finish(installer.listing())?;
    let inventory = installer.inventory()?;
    let max_letters = if global.json { usize::MAX } else { MAX_DESCRIPTION_LETTERS };
    let shortened = |text: &str| text.chars().take(max_letters).collect::<String>();
    let row = |offer: &exile_index::Offer| {
        let manifest = &offer.release.manifest;
        json!({
            "id": manifest.id,
            "version": manifest.version,
            "installed": inventory.manifest(&manifest.id).map(|installed| &installed.version),
            "name": shortened(&manifest.name),
            "description": shortened(&manifest.description),
        })
    };
    let rows: Vec<_> = listing.search(query).into_iter().map(row).collect();
    match rows.is_empty() {
        _ if global.json => output::line(json!(rows)),
        true => output::line("no mod was found"),
        false => output::table(&rows),
    }
}

pub fn indexes(global: &GlobalOptions, added: &[IndexAddress], removed: &[IndexAddress]) -> Result<()> {
    let mut installer = installer(global, &[])?;
    if let Some(unknown) = removed.iter().find(|index| !installer.indexes.contains(index)) {
        bail!("{unknown} is not among the added indexes");
    }
    if !added.is_empty() {
        let mut trial = installer.clone();
        trial.indexes = added.into();
        threads::finish(trial.listing())?;
    }
    for index in removed {
        installer.keep_index(index, false)?;
    }
    for index in added {
        installer.keep_index(index, true)?;
    }
    let indexes: Vec<String> = installer.indexes.iter().map(ToString::to_string).collect();
    match indexes.is_empty() {
        _ if global.json => output::line(json!(indexes)),
        true => output::line("no index has been added"),
        false => output::line(indexes.join("\n")),
    }
}

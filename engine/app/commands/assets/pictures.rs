//! Running a tool over a file or a folder. Nothing is written until every picture has gone well.

use crate::{
    arguments::{BatchOptions, GlobalOptions},
    output,
    overwriting::OutputKind,
};
use anyhow::{Context, Result, bail, ensure};
use exile_assets::{
    grid::GridSpec,
    images::Encoding,
    ratio_budget_error,
    tools::{self, ImageTool},
};
use exile_os::threads::parallel_map;
use exile_storage::files;
use serde_json::json;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::atomic::{AtomicUsize, Ordering},
};
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

const SUPPORTED_EXTENSIONS: [&str; 5] = ["png", "webp", "jpg", "jpeg", "jfif"];
const UNSUPPORTED_EXTENSIONS: [&str; 7] = ["avif", "bmp", "dds", "gif", "tga", "tif", "tiff"];

struct InputImage {
    path: PathBuf,
    /// The path from the folder that was named, without the extension.
    name: String,
}

/// Results that wait on disk, as a folder of pictures may not fit in memory.
struct StagingDir(TempDir);

pub fn apply(global: &GlobalOptions, batch: &BatchOptions, tool: &ImageTool, verifies: bool) -> Result<()> {
    let pictures = find_images(batch)?;
    let staging = StagingDir(tempfile::tempdir()?);
    let results = process_all(&pictures, |picture, bytes| {
        let produced = tool.apply(&picture.name, bytes)?;
        let after = staging.add(&produced.files)?;
        let measured = produced.measured;
        Ok((
            produced.files.into_iter().map(|(name, _)| name).collect::<Vec<_>>(),
            [bytes.len(), after],
            measured,
        ))
    })?;
    staging.commit(global, results.iter().flat_map(|(names, ..)| names), &pictures, &batch.output)?;
    let rows: Vec<_> = pictures
        .iter()
        .zip(&results)
        .map(|(picture, (_, bytes, _))| (picture.name.clone(), *bytes))
        .collect();
    output::byte_table(&rows, json!({ "folder": batch.output.to_string_lossy() }), global.json)?;

    let measured = [0, 1].map(|side| results.iter().map(|(.., measured)| measured[side]).sum());
    if verifies
        && let Some((name, budget)) = tool.budget()
        && let Some(error) = ratio_budget_error(name, measured, budget)
    {
        bail!(error);
    }
    Ok(())
}

pub fn pack(global: &GlobalOptions, batch: &BatchOptions, grid: &GridSpec, side: u32) -> Result<()> {
    let pictures = find_images(batch)?;
    let staging = StagingDir(tempfile::tempdir()?);
    let cut = process_all(&pictures, |picture, bytes| {
        Ok(((picture.name.clone(), tools::cut_frames(&picture.name, bytes, grid)?), bytes.len()))
    })?;
    let (frames, sizes): (Vec<_>, Vec<usize>) = cut.into_iter().unzip();
    let produced = tools::pack(frames, side, Encoding::Png)?;
    let after = staging.add(&produced.files)?;
    staging.commit(global, produced.files.iter().map(|(name, _)| name), &pictures, &batch.output)?;
    let row = (batch.input.to_string_lossy().into_owned(), [sizes.iter().sum(), after]);
    output::byte_table(&[row], json!({ "folder": batch.output.to_string_lossy() }), global.json)
}

fn find_images(BatchOptions { input, output }: &BatchOptions) -> Result<Vec<InputImage>> {
    let results = output.canonicalize().ok();
    let is_entered = |entry: &DirEntry| {
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        entry.depth() == 0 || !is_hidden && (results.is_none() || entry.path().canonicalize().ok() != results)
    };
    let mut pictures = Vec::new();
    for entry in
        WalkDir::new(input).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_entered)
    {
        let entry = entry
            .map_err(std::io::Error::from)
            .with_context(|| format!("cannot read {}", input.display()))?;
        if entry.file_type().is_file()
            && (entry.depth() == 0 || files::has_extension(entry.path(), &SUPPORTED_EXTENSIONS))
        {
            let relative = if entry.depth() == 0 {
                entry.file_name().as_ref()
            } else {
                entry.path().strip_prefix(input)?
            };
            let parts: Vec<_> =
                relative.with_extension("").iter().map(|part| part.to_string_lossy().into_owned()).collect();
            pictures.push(InputImage { name: parts.join("/"), path: entry.into_path() });
        } else if files::has_extension(entry.path(), &UNSUPPORTED_EXTENSIONS) {
            log::warn!("warning: {} is passed over, as it is no PNG, WebP or JPEG", entry.path().display());
        }
    }
    ensure!(!pictures.is_empty(), "{} holds no PNG, WebP or JPEG", input.display());
    Ok(pictures)
}

/// Runs `work` on all cores. The error names every picture that failed.
fn process_all<T: Send>(
    pictures: &[InputImage],
    work: impl Fn(&InputImage, &[u8]) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let bar = output::progress_bar(pictures.len());
    let done = AtomicUsize::new(0);
    let process = |picture: &InputImage| {
        let result = work(picture, &files::read(&picture.path)?)
            .with_context(|| format!("cannot use {}", picture.path.display()))?;
        output::finish_step(&bar, done.fetch_add(1, Ordering::Relaxed) + 1, &picture.name);
        Ok(result)
    };
    let results: Vec<Result<T>> = parallel_map(pictures, process);
    bar.finish_and_clear();
    let errors: Vec<String> =
        results.iter().filter_map(|result| Some(format!("{:#}", result.as_ref().err()?))).collect();
    ensure!(errors.is_empty(), "{}\nNothing was written.", errors.join("\n       "));
    results.into_iter().collect()
}

impl StagingDir {
    /// Stages the files, and returns their size in bytes as they will be written.
    fn add(&self, produced: &[(String, Vec<u8>)]) -> Result<usize> {
        let mut size = 0;
        for (name, bytes) in produced {
            files::write_creating_dirs(&self.0.path().join(name), bytes)?;
            size += output_kind(name).map_or(bytes.len(), |kind| kind.sealed(bytes).len());
        }
        Ok(size)
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        Ok(std::fs::read(self.0.path().join(name))?)
    }

    fn commit<'a>(
        &self,
        global: &GlobalOptions,
        names: impl Iterator<Item = &'a String> + Clone,
        inputs: &[InputImage],
        folder: &Path,
    ) -> Result<()> {
        let inputs: BTreeSet<PathBuf> =
            inputs.iter().flat_map(|picture| picture.path.canonicalize()).collect();
        let mut taken = BTreeSet::new();
        for name in names.clone() {
            let path = folder.join(name);
            let is_unique = taken.insert(name.to_lowercase());
            ensure!(is_unique, "two pictures would both give {}; rename one", path.display());
            let is_input = path.canonicalize().is_ok_and(|path| inputs.contains(&path));
            ensure!(
                !is_input,
                "{} would be written over with its own result; give another folder",
                path.display()
            );
            if let Some(kind) = output_kind(name) {
                global.ensure_replaceable(&path, kind, Some(&self.read(name)?))?;
            }
        }
        for name in names {
            let path = folder.join(name);
            match output_kind(name) {
                Some(kind) => files::write_creating_dirs(&path, &kind.sealed(&self.read(name)?))?,
                None if path.exists() => {
                    log::info!("{} is there already, and stays as it is", path.display())
                }
                None => files::write_creating_dirs(&path, &self.read(name)?)?,
            }
        }
        Ok(())
    }
}

/// The kind of a result. It is `None` for a script, which its author will edit and which is never replaced.
fn output_kind(name: &str) -> Option<OutputKind> {
    match name.rsplit('.').next() {
        Some("lua") => None,
        Some("json") => Some(OutputKind::PageManifest),
        _ => Some(OutputKind::Picture),
    }
}

//! Writing a command's output. It may replace an earlier output of its kind, and nothing else without `--force`.

use crate::{arguments::GlobalOptions, csv_format};
use anyhow::{Context, Result, ensure};
use exile_assets::manifest::Manifest;
use exile_host::Recording;
use exile_map::fxm;
use exile_script::extraction;
use exile_storage::{ModPackage, files, seals};
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum OutputKind {
    MapFile,
    TiledMap,
    Tileset,
    MapPicture,
    Screenshot,
    ContactSheet,
    /// A result of the `assets` commands that work on pictures.
    Picture,
    PageManifest,
    Sound,
    Table,
    Report,
    Replay,
    Pack,
    /// A `.pot` file.
    Template,
    /// A tracefile of LCOV.
    Coverage,
    TestResults,
    Index,
    IndexPage,
    Model,
}

impl OutputKind {
    /// The label is part of the seal, so changing one would disown earlier outputs.
    fn label(self) -> &'static str {
        match self {
            Self::MapFile => ".fxm map",
            Self::TiledMap => "exported map",
            Self::Tileset => "exported tileset",
            Self::MapPicture => "picture of a map",
            Self::Screenshot => "screenshot",
            Self::ContactSheet => "contact sheet",
            Self::Picture => "result of `assets`",
            Self::PageManifest => "manifest of pages",
            Self::Sound => "exported sound",
            Self::Table => "table of runs",
            Self::Report => "balance report",
            Self::Replay => "replay",
            Self::Pack => "packed mod",
            Self::Template => "template for translators",
            Self::Coverage => "LCOV file",
            Self::TestResults => "report of tests",
            Self::Index => "index of mods",
            Self::IndexPage => "page of an index",
            Self::Model => "exported model",
        }
    }

    /// The bytes to write. They get a seal, unless the format itself shows that the game wrote them.
    pub fn sealed(self, bytes: &[u8]) -> Vec<u8> {
        match self {
            Self::MapFile
            | Self::PageManifest
            | Self::Table
            | Self::Replay
            | Self::Pack
            | Self::Template
            | Self::Index
            | Self::Model
            | Self::Coverage => bytes.to_vec(),
            _ => seals::seal(bytes, self.label()),
        }
    }

    fn matches_file(self, path: &Path) -> bool {
        let holds = |test: &dyn Fn(&[u8]) -> bool| files::read(path).is_ok_and(|bytes| test(&bytes));
        match self {
            Self::Replay => Recording::is_replay_file(path),
            Self::Pack => ModPackage::is_unedited_zip(path),
            Self::MapFile => holds(&fxm::is_map),
            Self::PageManifest => holds(&is_page_manifest),
            Self::Template => holds(&|bytes| str::from_utf8(bytes).is_ok_and(extraction::is_blank_template)),
            Self::Index => holds(&|bytes| exile_index::parse_index(bytes).is_ok()),
            Self::Model => holds(&exile_assets::is_exported_model),
            Self::Coverage => holds(&|bytes| bytes.starts_with(b"TN:")),
            Self::Table => holds(&csv_format::is_table_of_runs),
            _ => holds(&|bytes| seals::is_sealed(bytes, self.label())),
        }
    }
}

fn is_page_manifest(bytes: &[u8]) -> bool {
    let rewritten =
        serde_json::from_slice(bytes).and_then(|manifest: Manifest| serde_json::to_vec_pretty(&manifest));
    rewritten.is_ok_and(|rewritten| rewritten == bytes)
}

impl GlobalOptions {
    /// Fails if writing to `path` would lose somebody's work. `new` is what will be written, if that is known.
    pub fn ensure_replaceable(&self, path: &Path, kind: OutputKind, new: Option<&[u8]>) -> Result<()> {
        ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
        let has_content = path.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0);
        let is_the_same = || new.is_some_and(|new| files::read(path).is_ok_and(|old| old == new));
        ensure!(
            self.force || !has_content || kind.matches_file(path) || is_the_same(),
            "{} is there already, and has been edited or is no {}; give another name, or --force to replace it",
            path.display(),
            kind.label()
        );
        Ok(())
    }

    /// Checks a path before long work, so that hours of it are not lost to a mistake in the path.
    pub fn ensure_writable(&self, path: &Path, kind: OutputKind) -> Result<()> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        self.ensure_replaceable(path, kind, None)?;
        tempfile::tempfile_in(folder).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(())
    }

    pub fn write_output(&self, path: &Path, kind: OutputKind, bytes: &[u8]) -> Result<()> {
        self.ensure_replaceable(path, kind, Some(bytes))?;
        files::write(path, &kind.sealed(bytes))
    }
}

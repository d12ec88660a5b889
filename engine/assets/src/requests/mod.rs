//! Art requests: one TOML file for each picture or sound that a mod lacks, in a folder for its stage.

mod audit;
mod needs;

pub use audit::AuditResult;

use anyhow::{Context, Result, bail, ensure};
use exile_data::suggest;
use exile_script::{Catalog, FileReference};
use exile_storage::{REQUESTS_FOLDER, files};
use serde::{Deserialize, Serialize};
use std::path::{Component, Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RequestStage {
    Inbox,
    InProgress,
    Review,
    Approved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Priority {
    High,
    Normal,
    Low,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ArtRequest {
    /// Its path in the mod.
    pub file: String,
    pub category: String,
    pub priority: Priority,
    /// What the artist must deliver.
    #[serde(default)]
    pub brief: String,
    pub artist: Option<String>,
    /// What the last audit found wrong.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faults: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Ticket {
    pub name: String,
    pub stage: RequestStage,
    #[serde(flatten)]
    pub request: ArtRequest,
}

/// The requests of one mod.
pub struct RequestBoard<'a> {
    pub folder: &'a Path,
    pub owner: &'a str,
    pub catalog: &'a Catalog,
}

impl RequestStage {
    pub const ALL: [Self; 4] = [Self::Inbox, Self::InProgress, Self::Review, Self::Approved];

    pub fn word(self) -> &'static str {
        ["inbox", "in_progress", "review", "approved"][self as usize]
    }
}

impl RequestBoard<'_> {
    fn path(&self, stage: RequestStage, name: &str) -> PathBuf {
        self.folder.join(REQUESTS_FOLDER).join(stage.word()).join(format!("{name}.toml"))
    }

    /// Its own extension would make the game list it, and reload at each submission.
    fn submission_path(&self, name: &str) -> PathBuf {
        self.path(RequestStage::Review, name).with_extension("submitted")
    }

    /// By stage, then the most urgent first.
    pub fn tickets(&self) -> Result<Vec<Ticket>> {
        let mut tickets = Vec::new();
        for stage in RequestStage::ALL {
            let entries =
                self.folder.join(REQUESTS_FOLDER).join(stage.word()).read_dir().into_iter().flatten();
            for path in entries
                .flatten()
                .map(|it| it.path())
                .filter(|it| it.extension().is_some_and(|it| it == "toml"))
            {
                let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                if !name.starts_with('.') {
                    let request = toml::from_str(&files::read_text(&path)?)
                        .with_context(|| format!("cannot read {}", path.display()))?;
                    tickets.push(Ticket { name, stage, request });
                }
            }
        }
        tickets.sort_by(|a, b| {
            (a.stage, a.request.priority, &a.name).cmp(&(b.stage, b.request.priority, &b.name))
        });
        Ok(tickets)
    }

    fn find_ticket(&self, name: &str, stages: &[RequestStage]) -> Result<Ticket> {
        let tickets = self.tickets()?;
        let Some(ticket) = tickets.iter().find(|it| it.name == name || it.request.file == name) else {
            bail!("there is no request `{name}`{}", suggest(name, tickets.iter().map(|it| it.name.as_str())));
        };
        let wanted: Vec<&str> = stages.iter().map(|stage| stage.word()).collect();
        ensure!(
            stages.contains(&ticket.stage),
            "`{name}` is in {}, and must be in {} for this",
            ticket.stage.word(),
            wanted.join(" or ")
        );
        Ok(ticket.clone())
    }

    /// Keeps the comments and fields that people have added to the file.
    fn move_to(&self, mut ticket: Ticket, stage: RequestStage) -> Result<Ticket> {
        let (from, to) = (self.path(ticket.stage, &ticket.name), self.path(stage, &ticket.name));
        ensure!(from == to || !to.exists(), "{} is there already", to.display());
        let mut document: toml_edit::DocumentMut = if from.exists() {
            files::read_text(&from)?.parse()?
        } else {
            toml::to_string(&ticket.request)?.parse()?
        };
        let is_new = |artist: &&String| document.get("artist").and_then(|it| it.as_str()) != Some(artist);
        if let Some(artist) = ticket.request.artist.as_ref().filter(is_new) {
            document["artist"] = toml_edit::value(artist);
        }
        document["faults"] = match &ticket.request.faults[..] {
            [] => toml_edit::Item::None,
            faults => toml_edit::value(toml_edit::Array::from_iter(faults)),
        };
        files::write_creating_dirs(&to, document.to_string().as_bytes())?;
        if from != to {
            std::fs::remove_file(&from).with_context(|| format!("cannot remove {}", from.display()))?;
        }
        ticket.stage = stage;
        Ok(ticket)
    }

    fn named_files(&self) -> impl Iterator<Item = &FileReference> {
        self.catalog.files.iter().filter(|file| *file.origin.owner == *self.owner)
    }

    /// Opens a request for each missing file that has none, and reopens an approved one whose file has gone.
    pub fn scan(&self) -> Result<Vec<Ticket>> {
        let (mut known, mut opened) = (self.tickets()?, Vec::new());
        for file in self.named_files().filter(|file| file.is_missing) {
            let ticket = match known.iter_mut().find(|it| it.request.file.eq_ignore_ascii_case(&file.path)) {
                Some(ticket) if ticket.stage != RequestStage::Approved => continue,
                Some(ticket) => Ticket {
                    stage: std::mem::replace(&mut ticket.stage, RequestStage::Inbox),
                    ..ticket.clone()
                },
                None => {
                    let stem = format!(
                        "{}_{}",
                        file.id.name(),
                        if file.field == "file" { file.kind } else { file.field }
                    );
                    let mut names =
                        [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}_{number}")));
                    let name = names.find(|name| known.iter().all(|it| it.name != *name)).unwrap_or_default();
                    known.push(Ticket {
                        name,
                        stage: RequestStage::Inbox,
                        request: needs::new_request(self.catalog, file),
                    });
                    known[known.len() - 1].clone()
                }
            };
            opened.push(self.move_to(ticket, RequestStage::Inbox)?);
        }
        Ok(opened)
    }

    pub fn dispatch(&self, name: &str, artist: Option<String>) -> Result<Ticket> {
        let mut ticket = self.find_ticket(name, &[RequestStage::Inbox, RequestStage::InProgress])?;
        ticket.request.artist = artist.or(ticket.request.artist);
        self.move_to(ticket, RequestStage::InProgress)
    }

    pub fn submit(&self, name: &str, work: &Path) -> Result<Ticket> {
        let mut ticket = self.find_ticket(name, &[RequestStage::InProgress, RequestStage::Review])?;
        files::write_creating_dirs(&self.submission_path(&ticket.name), &files::read(work)?)?;
        ticket.request.faults.clear();
        self.move_to(ticket, RequestStage::Review)
    }

    /// Notes the faults in the request, which stays in review.
    pub fn audit(&self, name: &str) -> Result<(Ticket, Vec<AuditResult>)> {
        let mut ticket = self.find_ticket(name, &[RequestStage::Review])?;
        let path = &ticket.request.file;
        let file = self.named_files().find(|file| file.path.eq_ignore_ascii_case(path));
        let file =
            file.with_context(|| format!("no definition names {path} any more; delete the request"))?;
        let findings = audit::audit(self.catalog, file, &files::read(&self.submission_path(&ticket.name))?);
        let fault = |finding: &AuditResult| Some(format!("{}: {}", finding.check, finding.fault.as_ref()?));
        ticket.request.faults = findings.iter().filter_map(fault).collect();
        Ok((self.move_to(ticket, RequestStage::Review)?, findings))
    }

    /// Puts the work in its place in the mod, if it passes the audit.
    pub fn approve(&self, name: &str) -> Result<Ticket> {
        let (ticket, _) = self.audit(name)?;
        let ArtRequest { file, faults, .. } = &ticket.request;
        ensure!(faults.is_empty(), "`{name}` fails its audit:\n  {}", faults.join("\n  "));
        let is_inside = Path::new(file).components().all(|part| matches!(part, Component::Normal(_)));
        ensure!(is_inside, "{file} does not lie within the mod");
        ensure!(
            files::is_loaded_media(Path::new(file)),
            "the game would not load {file}; name a PNG, WebP, JPEG, OGG, WAV, FLAC or MP3 that is not hidden"
        );
        let (place, submission) = (self.folder.join(file), self.submission_path(&ticket.name));
        ensure!(
            place.symlink_metadata().is_err(),
            "{} is there already; move it away first",
            place.display()
        );
        files::write_creating_dirs(&place, &files::read(&submission)?)?;
        std::fs::remove_file(submission)?;
        self.move_to(ticket, RequestStage::Approved)
    }
}

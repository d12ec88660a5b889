//! Moves the request files of a mod through their stages.

use super::{
    audit::{self, AuditResult},
    requirement,
    ticket::{ArtRequest, RequestStage, Ticket},
};
use anyhow::{Context, Result, bail, ensure};
use exile_data::suggest;
use exile_os::files as os_files;
use exile_script::{Catalog, FileReference};
use exile_storage::{REQUESTS_FOLDER, files};
use std::path::{Component, Path, PathBuf};

/// The requests of one mod.
pub struct RequestBoard<'a> {
    pub folder: &'a Path,
    pub owner: &'a str,
    pub catalog: &'a Catalog,
}

impl RequestBoard<'_> {
    fn path(&self, stage: RequestStage, name: &str) -> PathBuf {
        self.folder.join(REQUESTS_FOLDER).join(stage.word()).join(format!("{name}.toml"))
    }

    /// A submission loses its own extension, which would make the game list the file and reload at each submission.
    fn submission_path(&self, name: &str) -> PathBuf {
        self.path(RequestStage::Review, name).with_extension("submitted")
    }

    /// All requests, by stage and then with the most urgent first.
    pub fn tickets(&self) -> Result<Vec<Ticket>> {
        let mut tickets = Vec::new();
        for stage in RequestStage::ALL {
            let entries =
                os_files::read_dir(&self.folder.join(REQUESTS_FOLDER).join(stage.word())).unwrap_or_default();
            for path in entries.into_iter().map(|entry| entry.path) {
                let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                let is_toml = path.extension().is_some_and(|extension| extension == "toml");
                if is_toml && !name.starts_with('.') {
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
        let Some(ticket) = tickets.iter().find(|ticket| ticket.name == name || ticket.request.file == name)
        else {
            bail!(
                "there is no request `{name}`{}",
                suggest(name, tickets.iter().map(|ticket| ticket.name.as_str()))
            );
        };
        let stage_words: Vec<&str> = stages.iter().map(|stage| stage.word()).collect();
        ensure!(
            stages.contains(&ticket.stage),
            "`{name}` is in {}, and must be in {} for this",
            ticket.stage.word(),
            stage_words.join(" or ")
        );
        Ok(ticket.clone())
    }

    /// Writes a request to the folder of a stage, and keeps the comments and fields that people have added to its file.
    fn move_to(&self, mut ticket: Ticket, stage: RequestStage) -> Result<Ticket> {
        let from = self.path(ticket.stage, &ticket.name);
        let to = self.path(stage, &ticket.name);
        ensure!(from == to || !os_files::exists(&to), "{} is there already", to.display());
        let mut document: toml_edit::DocumentMut = if os_files::exists(&from) {
            files::read_text(&from)?.parse()?
        } else {
            toml::to_string(&ticket.request)?.parse()?
        };
        let is_new = |artist: &&String| document.get("artist").and_then(|item| item.as_str()) != Some(artist);
        if let Some(artist) = ticket.request.artist.as_ref().filter(is_new) {
            document["artist"] = toml_edit::value(artist);
        }
        document["faults"] = match &ticket.request.faults[..] {
            [] => toml_edit::Item::None,
            faults => toml_edit::value(toml_edit::Array::from_iter(faults)),
        };
        files::write_creating_dirs(&to, document.to_string().as_bytes())?;
        if from != to {
            os_files::remove_file(&from).with_context(|| format!("cannot remove {}", from.display()))?;
        }
        ticket.stage = stage;
        Ok(ticket)
    }

    fn named_files(&self) -> impl Iterator<Item = &FileReference> {
        self.catalog.files.iter().filter(|file| *file.origin.owner == *self.owner)
    }

    /// Opens a request for each missing file that has none, and reopens an approved one whose file has gone.
    pub fn scan(&self) -> Result<Vec<Ticket>> {
        let mut known = self.tickets()?;
        let mut opened = Vec::new();
        for file in self.named_files().filter(|file| file.is_missing) {
            let existing =
                known.iter_mut().find(|ticket| ticket.request.file.eq_ignore_ascii_case(&file.path));
            let ticket = match existing {
                Some(ticket) if ticket.stage != RequestStage::Approved => continue,
                Some(ticket) => {
                    let approved = ticket.clone();
                    ticket.stage = RequestStage::Inbox;
                    approved
                }
                None => {
                    let request = requirement::new_request(self.catalog, file);
                    let ticket =
                        Ticket { name: unused_name(file, &known), stage: RequestStage::Inbox, request };
                    known.push(ticket.clone());
                    ticket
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

    /// Records the faults in the request, which stays in review.
    pub fn audit(&self, name: &str) -> Result<(Ticket, Vec<AuditResult>)> {
        let mut ticket = self.find_ticket(name, &[RequestStage::Review])?;
        let path = &ticket.request.file;
        let file = self.named_files().find(|file| file.path.eq_ignore_ascii_case(path));
        let file =
            file.with_context(|| format!("no definition names {path} any more; delete the request"))?;
        let results = audit::audit(self.catalog, file, &files::read(&self.submission_path(&ticket.name))?);
        let fault = |result: &AuditResult| Some(format!("{}: {}", result.check, result.fault.as_ref()?));
        ticket.request.faults = results.iter().filter_map(fault).collect();
        Ok((self.move_to(ticket, RequestStage::Review)?, results))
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
        let target = self.folder.join(file);
        let submission = self.submission_path(&ticket.name);
        // A link that leads nowhere takes the place too.
        let is_taken = os_files::exists(&target) || os_files::read_link(&target).is_ok();
        ensure!(!is_taken, "{} is there already; move it away first", target.display());
        files::write_creating_dirs(&target, &files::read(&submission)?)?;
        os_files::remove_file(&submission)?;
        self.move_to(ticket, RequestStage::Approved)
    }
}

/// A name for the request of this file that no other request has.
fn unused_name(file: &FileReference, tickets: &[Ticket]) -> String {
    let suffix = if file.field == "file" { file.kind } else { file.field };
    let stem = format!("{}_{suffix}", file.id.name());
    let mut names = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}_{number}")));
    names.find(|name| tickets.iter().all(|ticket| ticket.name != *name)).unwrap_or_default()
}

//! The files of the browser build, which anyone who reaches the port may fetch.

use exile_os::files::{self, FileKind};
use hyper::body::Bytes;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::OnceLock,
};

/// The folder whose files are named by their content, and so never change.
pub const HASHED_FOLDER: &str = "files";

/// A build has only these kinds of file. Whatever else lies in its folder is not served.
const CONTENT_TYPES: [(&str, &str); 10] = [
    ("html", "text/html; charset=utf-8"),
    ("js", "text/javascript"),
    ("css", "text/css"),
    ("wasm", "application/wasm"),
    ("atlas", "application/octet-stream"),
    ("webmanifest", "application/manifest+json"),
    ("svg", "image/svg+xml"),
    ("png", "image/png"),
    ("txt", "text/plain; charset=utf-8"),
    ("gz", "application/gzip"),
];

pub struct WebFile {
    pub content_type: &'static str,
    path: PathBuf,
    bytes: OnceLock<Option<Bytes>>,
}

/// By the path of their URL. The list is made once, so no request's path ever reaches the disk.
#[derive(Default)]
pub struct WebBuild(BTreeMap<String, WebFile>);

impl WebBuild {
    pub fn list(folder: &Path) -> Self {
        let mut build = Self::default();
        for (folder, prefix) in
            [(folder.to_owned(), "/".into()), (folder.join(HASHED_FOLDER), format!("/{HASHED_FOLDER}/"))]
        {
            for entry in files::read_dir(&folder).unwrap_or_default() {
                let known = CONTENT_TYPES
                    .iter()
                    .find(|(extension, _)| entry.path.extension() == Some(extension.as_ref()));
                if let (FileKind::File, Some(name), Some((_, content_type))) =
                    (entry.kind, entry.name(), known)
                {
                    let file = WebFile { content_type, path: entry.path.clone(), bytes: OnceLock::new() };
                    build.0.insert(format!("{prefix}{name}"), file);
                }
            }
        }
        build
    }

    pub fn file(&self, url_path: &str) -> Option<&WebFile> {
        self.0.get(if url_path == "/" { "/index.html" } else { url_path })
    }
}

impl WebFile {
    /// Reads it once, for all guests.
    pub fn bytes(&self) -> Option<Bytes> {
        self.bytes.get_or_init(|| files::read(&self.path).ok().map(Bytes::from)).clone()
    }
}

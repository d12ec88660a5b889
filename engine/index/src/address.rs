//! Where an index is: on a server, or in a folder.

use crate::format::INDEX_FILE;
use anyhow::{Context, Result, bail, ensure};
use http::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::{fmt, net::IpAddr, path::PathBuf, str::FromStr};

const MAX_BYTES: usize = 2000;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

#[derive(Clone, Debug, PartialEq)]
pub enum IndexAddress {
    /// It ends in a slash.
    Web(String),
    Folder(PathBuf),
}

/// A file's path within an index, as a relative URL.
pub fn encode_path(path: &str) -> String {
    utf8_percent_encode(path, ESCAPED).to_string()
}

fn is_loopback(host: &str) -> bool {
    host.eq_ignore_ascii_case("localhost")
        || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}

/// People also paste the address of an index's page or of its list.
fn without_file(path: &str) -> &str {
    let folder =
        |name| path.strip_suffix(name).filter(|rest: &&str| rest.is_empty() || rest.ends_with(['/', '\\']));
    folder(INDEX_FILE).or_else(|| folder("index.html")).unwrap_or(path)
}

fn parse_web(text: &str) -> Result<IndexAddress> {
    let uri: Uri = text.parse().context("it is no well-formed address")?;
    let authority = uri.authority().context("it names no server")?;
    ensure!(
        !authority.as_str().contains('@'),
        "it holds a name or a password, which lock files would pass on"
    );
    ensure!(uri.query().is_none(), "an index is a folder of files, so its address has no `?`");
    let scheme = uri.scheme_str().unwrap_or_default().to_lowercase();
    match scheme.as_str() {
        "https" => {}
        "http" if is_loopback(authority.host()) => {}
        "http" => bail!("anyone on the way could change what comes over plain HTTP; use https://"),
        _ => bail!("it must begin with https://, or be a folder"),
    }
    Ok(IndexAddress::Web(format!(
        "{scheme}://{authority}{}/",
        without_file(uri.path()).trim_end_matches('/')
    )))
}

fn parse(text: &str) -> Result<IndexAddress> {
    ensure!(!text.is_empty(), "it is empty");
    ensure!(text.len() <= MAX_BYTES && !text.contains(char::is_control), "it is no address");
    let path = match text.strip_prefix("file://") {
        Some(path) if cfg!(windows) => percent_decode_str(path.trim_start_matches('/')).decode_utf8()?,
        Some(path) => percent_decode_str(path).decode_utf8()?,
        None if text.contains("://") => return parse_web(text),
        None => text.into(),
    };
    let folder = Some(without_file(&path)).filter(|folder| !folder.is_empty()).unwrap_or(".");
    Ok(IndexAddress::Folder(std::path::absolute(folder)?.components().collect()))
}

impl FromStr for IndexAddress {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        // A command line's parser shows only the outermost message.
        parse(text.trim())
            .or_else(|error| bail!("{:.200} cannot be an index: {error:#}", format!("{text:?}")))
    }
}

impl fmt::Display for IndexAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Web(url) => url.fmt(formatter),
            Self::Folder(path) => path.display().fmt(formatter),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_write_an_address_gives_its_folder() {
        for text in [
            "https://a.test/m",
            " HTTPS://a.test/m/ ",
            "https://a.test/m/index.json",
            "https://a.test/m/index.html#x",
        ] {
            assert_eq!(text.parse::<IndexAddress>().unwrap().to_string(), "https://a.test/m/", "{text}");
        }
        assert_eq!("file:///my%20mods/index.json".parse::<IndexAddress>().unwrap().to_string(), "/my mods");
    }

    #[test]
    fn plain_http_is_for_this_computer_alone() {
        for text in ["http://127.0.0.1:80", "http://localhost/", "http://[::1]:8/"] {
            assert!(text.parse::<IndexAddress>().is_ok(), "{text}");
        }
        for text in
            ["http://a.test", "http://localhost.a.test", "http://localhost@a.test", "ftp://localhost", ""]
        {
            assert!(text.parse::<IndexAddress>().is_err(), "{text}");
        }
    }
}

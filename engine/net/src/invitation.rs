//! A game's address, and the secret key that lets a guest join it.

use crate::Digest;
use anyhow::{Context, Result, anyhow, bail};
use hex::FromHex;
use std::{
    fmt,
    net::{SocketAddr, ToSocketAddrs},
    path::Path,
    str::FromStr,
};

/// The secret from which the netcode key and the HTTP token are derived.
#[derive(Clone, Copy, PartialEq)]
pub struct InviteKey([u8; 16]);

/// All that a guest needs to join, written as `host:port/key`.
#[derive(Clone, PartialEq)]
pub struct Invitation {
    pub address: String,
    pub key: InviteKey,
}

impl InviteKey {
    pub fn random() -> Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)
            .map_err(|error| anyhow!("the system gives no random numbers: {error}"))?;
        Ok(Self(bytes))
    }

    /// Reads the key in a file. If the file is missing, it is created with a new key.
    pub fn load_or_create(path: &Path) -> Result<Self> {
        if !exile_os::files::exists(path) {
            exile_storage::files::write_secret(path, format!("{}\n", Self::random()?).as_bytes())?;
        }
        let text = exile_storage::files::read_text(path)?;
        text.trim()
            .parse()
            .with_context(|| format!("cannot read {}; delete it to get a new key", path.display()))
    }

    /// Derives a secret for one purpose. It reveals neither the key nor any other derived secret.
    pub(crate) fn derive(&self, purpose: &str) -> Digest {
        Digest::of(format!("{purpose} {self}").as_bytes())
    }

    /// The bearer token for the mods' files.
    pub fn bearer_token(&self) -> String {
        self.derive("mods").to_string()
    }
}

impl fmt::Display for InviteKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for InviteKey {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let count = text.chars().count();
        match FromHex::from_hex(text) {
            Ok(bytes) => Ok(Self(bytes)),
            Err(_) if count != 32 => bail!("a key has 32 characters, and this one has {count}"),
            Err(_) => bail!("a key has only digits and the letters a to f"),
        }
    }
}

impl Invitation {
    /// The form for a browser. The key is in the fragment, which a browser does not send.
    pub fn link(&self) -> String {
        format!("http://{}/#join={}", self.address, self.key)
    }

    /// Looks up the address. IPv4 is preferred, since hosts usually listen on it.
    pub fn resolve(&self) -> Result<SocketAddr> {
        let addresses =
            self.address.to_socket_addrs().with_context(|| format!("cannot find {}", self.address))?;
        addresses.min_by_key(SocketAddr::is_ipv6).with_context(|| format!("cannot find {}", self.address))
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.address, self.key)
    }
}

impl FromStr for Invitation {
    type Err = anyhow::Error;

    /// Accepts text as it is pasted from a chat: in quotes, with a full stop, or broken over lines.
    fn from_str(text: &str) -> Result<Self> {
        let is_wrapping = |letter: char| !letter.is_alphanumeric() && letter != '[';
        let text: String = text.trim_matches(is_wrapping).split_whitespace().collect();
        let usage = "an invitation looks like 192.168.1.20:27431/ and then 32 letters and digits";
        let (address, key) = text.trim_start_matches("http://").split_once('/').context(usage)?;
        let key = key.trim_start_matches("#join=");
        let has_port = |(host, port): (&str, &str)| !host.is_empty() && port.parse::<u16>().is_ok();
        if !address.rsplit_once(':').is_some_and(has_port) || address.contains(char::is_control) {
            bail!(usage);
        }
        Ok(Self { address: address.into(), key: key.parse().context("the invitation is damaged")? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: &str = "00112233445566778899aabbccddeeff";

    #[test]
    fn an_invitation_survives_being_passed_on() {
        for address in ["10.0.0.2:27431", "[::1]:80", "example.org:1"] {
            let clean = format!("{address}/{KEY}");
            let broken = format!("{address}/{}\r\n{}", &KEY[..9], &KEY[9..]);
            let shouted = format!("{address}/{}", KEY.to_uppercase());
            for text in [
                format!(" \u{feff}“{clean}”.\n"),
                format!("<http://{clean}>"),
                format!("http://{address}/#join={KEY}"),
                broken,
                shouted,
            ] {
                assert_eq!(text.parse::<Invitation>().unwrap().to_string(), clean);
            }
        }
    }

    #[test]
    fn a_damaged_invitation_says_what_is_wrong() {
        let error_of = |text: &str| format!("{:#}", text.parse::<Invitation>().err().unwrap());
        assert!(error_of(&format!("host:1/{}", &KEY[1..])).ends_with("this one has 31"));
        assert!(error_of(&format!("host:1/{}", KEY.replace('0', "O"))).ends_with("a to f"));
        for text in ["", KEY, &format!("host/{KEY}"), &format!("host:65536/{KEY}")] {
            assert!(error_of(text).starts_with("an invitation looks like"), "{text}");
        }
    }
}

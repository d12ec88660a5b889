//! A desktop's downloads. Certificates are checked against those that the system trusts.

use crate::fetch::{Download, Fetch, Progress, read_limited, too_long};
use anyhow::{Result, anyhow, ensure};
use std::{io, sync::Arc, time::Duration};
use ureq::{
    Agent,
    tls::{RootCerts, TlsConfig},
};

const MAX_REDIRECTS: u32 = 5;
/// A server that sends less than this in a second, on average, is given up.
const MIN_BYTES_A_SECOND: u64 = 20_000;

pub struct Https {
    /// How long a server may send nothing.
    pub max_silence: Duration,
}

impl Default for Https {
    fn default() -> Self {
        Self { max_silence: Duration::from_secs(15) }
    }
}

impl Fetch for Https {
    fn get(&self, url: String, max_bytes: u64, progress: Arc<Progress>) -> Download {
        let max_silence = self.max_silence;
        Box::pin(async move { get(&url, max_bytes, max_silence, &progress).map_err(in_plain_words) })
    }
}

fn get(url: &str, max_bytes: u64, max_silence: Duration, progress: &Progress) -> Result<Vec<u8>> {
    #[expect(
        deprecated,
        reason = "downloads are public, so they need no post-quantum secrecy, and ring builds fast"
    )]
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let is_secure = url.starts_with("https:");
    let mut config = Agent::config_builder()
        .tls_config(tls.build())
        .user_agent("FreeExile")
        .https_only(is_secure)
        .max_redirects(MAX_REDIRECTS)
        .timeout_resolve(Some(max_silence))
        .timeout_connect(Some(max_silence))
        .timeout_recv_response(Some(max_silence))
        .timeout_per_read(Some(max_silence))
        .timeout_global(Some(max_silence * 3 + Duration::from_secs(max_bytes / MIN_BYTES_A_SECOND)));
    if !is_secure {
        // Plain HTTP is for this computer alone, so nothing may lead it elsewhere.
        config = config.proxy(None).max_redirects(0);
    }
    let response = Agent::from(config.build()).get(url).call()?;
    let status = response.status();
    ensure!(!status.is_redirection(), "the server redirects it, which only one with HTTPS may do");
    ensure!(status == 200, "the server answers {status}");
    let body = response.into_body();
    let length = body.content_length().unwrap_or_default();
    ensure!(length <= max_bytes, too_long(max_bytes));
    read_limited(body.into_reader(), max_bytes, progress)
}

fn in_plain_words(error: anyhow::Error) -> anyhow::Error {
    let error = match error.downcast::<io::Error>() {
        Ok(error) => Ok(ureq::Error::from(error)),
        Err(other) => other.downcast(),
    };
    match error {
        Ok(ureq::Error::Timeout(_)) => anyhow!("the download has stalled"),
        Ok(ureq::Error::Io(error)) if error.kind() == io::ErrorKind::UnexpectedEof => {
            anyhow!("the download was cut off")
        }
        Ok(ureq::Error::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            anyhow!("the server offers no secure connection ({error})")
        }
        Ok(ureq::Error::Io(error)) => error.into(),
        Ok(ureq::Error::StatusCode(status)) => anyhow!("the server answers {status}"),
        Ok(ureq::Error::RequireHttpsOnly(_)) => anyhow!("the server redirects it to plain HTTP"),
        Ok(other) => other.into(),
        Err(other) => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use exile_os::threads;
    use std::{
        io::{Read, Write},
        net::TcpListener,
    };

    #[test]
    fn a_server_that_falls_silent_is_given_up() {
        for start in ["", "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nhalf"] {
            let listener = TcpListener::bind("127.0.0.1:0").unwrap();
            let url = format!("http://{}/", listener.local_addr().unwrap());
            let server = threads::spawn("server", move || {
                let (mut stream, _) = listener.accept()?;
                stream.write_all(start.as_bytes())?;
                stream.read_to_end(&mut Vec::new())
            });
            let download = Https { max_silence: Duration::from_millis(200) }.get(url, 9, Arc::default());
            assert_eq!(threads::finish(download).unwrap_err().to_string(), "the download has stalled");
            drop(server.unwrap().join());
        }
    }
}

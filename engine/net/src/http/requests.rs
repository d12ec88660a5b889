//! Answers one request: `GET /manifest`, `/files/<sha256>` and `/game` with the token, and the browser build without.

use super::web_build::{HASHED_FOLDER, WebBuild};
use crate::{Digest, InviteKey, mods::PublishedMods};
use headers::{
    Authorization, ETag, HeaderMapExt, IfNoneMatch, SecWebsocketAccept, SecWebsocketKey,
    authorization::Bearer,
};
use http_body_util::Full;
use hyper::{
    Method, Request, Response, StatusCode,
    body::{Bytes, Incoming},
    header,
    http::response::Builder,
    upgrade::OnUpgrade,
};
use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, Ordering},
};
use tokio::sync::watch;

const FOR_EVER: &str = "private, max-age=31536000, immutable";

type Answer = hyper::http::Result<Response<Full<Bytes>>>;

pub struct RequestHandler {
    pub published: watch::Receiver<Arc<PublishedMods>>,
    /// The hash of the bearer token. Comparing hashes leaks nothing through timing.
    pub token_digest: Digest,
    pub web_build: WebBuild,
}

/// What the requests on one connection have led to.
#[derive(Default)]
pub struct ConnectionState {
    /// Whether any has had the right token.
    pub is_authorized: AtomicBool,
    /// The WebSocket that the connection becomes.
    pub upgrade: OnceLock<OnUpgrade>,
}

/// A page from any address may ask, since it is the token that admits, and no browser sends that by itself.
fn response(status: StatusCode, content_type: &str) -> Builder {
    Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, content_type)
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")
}

fn text_response(status: StatusCode) -> Builder {
    response(status, "text/plain")
}

impl RequestHandler {
    pub fn respond(&self, mut request: Request<Incoming>, connection: &ConnectionState) -> Answer {
        let headers = request.headers();
        if headers.contains_key(header::ACCESS_CONTROL_REQUEST_METHOD) {
            let allowed = text_response(StatusCode::NO_CONTENT);
            return allowed
                .header(header::ACCESS_CONTROL_ALLOW_HEADERS, "Authorization, If-None-Match")
                .body("".into());
        }
        let is_read = [Method::GET, Method::HEAD].contains(request.method());
        if is_read && let Some(answer) = self.web_build_answer(&request) {
            return answer;
        }
        // A browser can give a WebSocket no header but its protocol.
        let protocol = headers.get(header::SEC_WEBSOCKET_PROTOCOL).cloned();
        let bearer = headers.typed_get::<Authorization<Bearer>>();
        let token =
            bearer.as_ref().map(|bearer| bearer.token().as_bytes()).or(protocol.as_ref().map(AsRef::as_ref));
        if token.is_none_or(|token| Digest::of(token) != self.token_digest) {
            let response = text_response(StatusCode::UNAUTHORIZED).header(header::WWW_AUTHENTICATE, "Bearer");
            return response.body("This needs the token of an invitation.\n".into());
        }
        connection.is_authorized.store(true, Ordering::Relaxed);
        if !is_read {
            let response = text_response(StatusCode::METHOD_NOT_ALLOWED).header(header::ALLOW, "GET, HEAD");
            return response.body("Files can only be read.\n".into());
        }
        match (request.uri().path(), headers.typed_get::<SecWebsocketKey>(), protocol) {
            ("/game", Some(key), Some(protocol)) => {
                connection.upgrade.get_or_init(|| hyper::upgrade::on(&mut request));
                let mut response = Response::builder()
                    .status(StatusCode::SWITCHING_PROTOCOLS)
                    .header(header::CONNECTION, "Upgrade")
                    .header(header::UPGRADE, "websocket")
                    .header(header::SEC_WEBSOCKET_PROTOCOL, protocol)
                    .body(Full::default())?;
                response.headers_mut().typed_insert(SecWebsocketAccept::from(key));
                Ok(response)
            }
            _ => self.mod_answer(&request),
        }
    }

    fn web_build_answer(&self, request: &Request<Incoming>) -> Option<Answer> {
        let path = request.uri().path();
        // Somebody has typed a plain invitation into a browser. The page takes the key from the fragment.
        if let (Ok(key), Some(_)) =
            (path.trim_start_matches('/').parse::<InviteKey>(), self.web_build.file("/"))
        {
            let moved =
                text_response(StatusCode::SEE_OTHER).header(header::LOCATION, format!("/#join={key}"));
            return Some(moved.body("".into()));
        }
        let file = self.web_build.file(path)?;
        let is_hashed = path[1..].starts_with(HASHED_FOLDER);
        let response = response(StatusCode::OK, file.content_type)
            .header(header::CACHE_CONTROL, if is_hashed { FOR_EVER } else { "no-cache" })
            .header(header::VARY, "Accept-Encoding");
        let encodings = request.headers().get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
        let takes_gzip = encodings.is_some_and(|list| list.split(',').any(|name| name.trim() == "gzip"));
        Some(match self.web_build.file(&format!("{path}.gz")).filter(|_| takes_gzip) {
            Some(packed) => response.header(header::CONTENT_ENCODING, "gzip").body(packed.bytes()?.into()),
            None => response.body(file.bytes()?.into()),
        })
    }

    fn mod_answer(&self, request: &Request<Incoming>) -> Answer {
        let published = self.published.borrow().clone();
        let path = request.uri().path();
        let file =
            path.strip_prefix("/files/").and_then(|name| published.files.get_key_value(&name.parse().ok()?));
        let (digest, bytes, content_type, cache_control) = match file {
            Some((digest, bytes)) => (digest, bytes, "application/octet-stream", FOR_EVER),
            None if path == "/manifest" => {
                (&published.digest, &published.manifest, "application/json", "private, no-cache")
            }
            None => return text_response(StatusCode::NOT_FOUND).body("No mod has such a file.\n".into()),
        };
        let tag = format!("\"{digest}\"");
        let condition = request.headers().typed_get::<IfNoneMatch>().zip(tag.parse::<ETag>().ok());
        let response = response(StatusCode::OK, content_type)
            .header(header::ETAG, tag)
            .header(header::CACHE_CONTROL, cache_control);
        if condition.is_some_and(|(condition, tag)| !condition.precondition_passes(&tag)) {
            return response.status(StatusCode::NOT_MODIFIED).body(Full::default());
        }
        response.body(Full::new(bytes.clone()))
    }
}

//! Serves `GET /manifest` and `GET /files/<sha256>`, on a thread of its own.

use super::publish::PublishedMods;
use crate::{Digest, InviteKey};
use exile_os::threads::{self, Task};
use headers::{Authorization, ETag, HeaderMapExt, IfNoneMatch, authorization::Bearer};
use http_body_util::Full;
use hyper::{
    Method, Request, Response, StatusCode,
    body::{Bytes, Incoming},
    header,
    server::conn::http1,
    service::service_fn,
};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::{
    io,
    net::TcpListener,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};
use tokio::{
    sync::{oneshot, watch},
    task::AbortHandle,
};

const MAX_CONNECTIONS: usize = 128;
const MAX_HEADER_BYTES: usize = 16 << 10;
const HEADER_TIMEOUT: Duration = Duration::from_secs(5);

/// The HTTP server for the host's mods. Dropping it stops it.
pub struct ModServer {
    published: watch::Sender<Arc<PublishedMods>>,
    /// The thread, and the sender that stops it when dropped.
    running: Option<(oneshot::Sender<()>, Task<()>)>,
}

#[derive(Clone)]
struct RequestHandler {
    published: watch::Receiver<Arc<PublishedMods>>,
    /// The hash of the bearer token. Comparing hashes leaks nothing through timing.
    token_digest: Digest,
}

impl ModServer {
    pub fn open(listener: TcpListener, key: &InviteKey, mods: PublishedMods) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let (published, receiver) = watch::channel(Arc::new(mods));
        let (stop, stopped) = oneshot::channel();
        let token_digest = Digest::of(key.bearer_token().as_bytes());
        runtime.spawn(accept_loop(listener, RequestHandler { published: receiver, token_digest }));
        let thread = threads::spawn_thread("mod server", None, move || {
            let _ = runtime.block_on(stopped);
        })?;
        Ok(Self { published, running: Some((stop, thread)) })
    }

    pub fn published(&self) -> Arc<PublishedMods> {
        self.published.borrow().clone()
    }

    pub fn publish(&self, mods: PublishedMods) {
        self.published.send_replace(Arc::new(mods));
    }
}

impl Drop for ModServer {
    /// Waits for the thread, so that the port is free afterwards.
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

struct OpenConnection {
    task: AbortHandle,
    /// Whether a request on this connection has had the right token.
    is_authorized: Arc<AtomicBool>,
}

async fn accept_loop(listener: tokio::net::TcpListener, handler: RequestHandler) {
    let mut connections: Vec<OpenConnection> = Vec::new();
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        connections.retain(|connection| !connection.task.is_finished());
        if connections.len() >= MAX_CONNECTIONS {
            // The oldest unauthorised connection is closed, so that idle connections keep nobody out.
            let oldest =
                connections.iter().position(|connection| !connection.is_authorized.load(Ordering::Relaxed));
            connections.remove(oldest.unwrap_or_default()).task.abort();
        }
        let is_authorized = Arc::new(AtomicBool::new(false));
        let service = {
            let handler = handler.clone();
            let is_authorized = is_authorized.clone();
            service_fn(move |request| std::future::ready(handler.respond(&request, &is_authorized)))
        };
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(MAX_HEADER_BYTES);
        let _ = stream.set_nodelay(true);
        let task = tokio::spawn(http.serve_connection(TokioIo::new(stream), service)).abort_handle();
        connections.push(OpenConnection { task, is_authorized });
    }
}

impl RequestHandler {
    fn respond(
        &self,
        request: &Request<Incoming>,
        is_authorized: &AtomicBool,
    ) -> hyper::http::Result<Response<Full<Bytes>>> {
        let text_response = |status: StatusCode| {
            Response::builder().status(status).header(header::CONTENT_TYPE, "text/plain")
        };
        let bearer = request.headers().typed_get::<Authorization<Bearer>>();
        if bearer.is_none_or(|bearer| Digest::of(bearer.token().as_bytes()) != self.token_digest) {
            let response = text_response(StatusCode::UNAUTHORIZED).header(header::WWW_AUTHENTICATE, "Bearer");
            return response.body("This needs the token of an invitation.\n".into());
        }
        is_authorized.store(true, Ordering::Relaxed);
        if ![Method::GET, Method::HEAD].contains(request.method()) {
            let response = text_response(StatusCode::METHOD_NOT_ALLOWED).header(header::ALLOW, "GET, HEAD");
            return response.body("Files can only be read.\n".into());
        }
        let published = self.published.borrow().clone();
        let path = request.uri().path();
        let file =
            path.strip_prefix("/files/").and_then(|name| published.files.get_key_value(&name.parse().ok()?));
        let (digest, bytes, content_type, cache_control) = match file {
            Some((digest, bytes)) => {
                (digest, bytes, "application/octet-stream", "private, max-age=31536000, immutable")
            }
            None if path == "/manifest" => {
                (&published.digest, &published.manifest, "application/json", "private, no-cache")
            }
            None => return text_response(StatusCode::NOT_FOUND).body("No mod has such a file.\n".into()),
        };
        let tag = format!("\"{digest}\"");
        let condition = request.headers().typed_get::<IfNoneMatch>().zip(tag.parse::<ETag>().ok());
        let response =
            Response::builder().header(header::ETAG, tag).header(header::CACHE_CONTROL, cache_control);
        if condition.is_some_and(|(condition, tag)| !condition.precondition_passes(&tag)) {
            return response.status(StatusCode::NOT_MODIFIED).body(Full::default());
        }
        let response = response
            .header(header::CONTENT_TYPE, content_type)
            .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
        response.body(Full::new(bytes.clone()))
    }
}

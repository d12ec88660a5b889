//! `GET /manifest` and `GET /files/<sha256>`, on a thread of their own.

use super::{Digest, PublishedMods};
use crate::InviteKey;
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
    thread::JoinHandle,
    time::Duration,
};
use tokio::{
    sync::{oneshot, watch},
    task::AbortHandle,
};

const MAX_CONNECTIONS: usize = 128;
const MAX_HEADER_BYTES: usize = 16 << 10;
const HEADER_TIMEOUT: Duration = Duration::from_secs(5);

/// It stops when it is dropped.
pub struct ModServer {
    published: watch::Sender<Arc<PublishedMods>>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

#[derive(Clone)]
struct RequestHandler {
    published: watch::Receiver<Arc<PublishedMods>>,
    /// That of the token. Comparing hashes gives nothing away by the time that it takes.
    token_digest: Digest,
}

impl ModServer {
    pub fn open(listener: TcpListener, key: &InviteKey, first: PublishedMods) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let ((published, receiver), (stop, stopped)) = (watch::channel(Arc::new(first)), oneshot::channel());
        runtime.spawn(accept_loop(
            listener,
            RequestHandler { published: receiver, token_digest: Digest::of(key.bearer_token().as_bytes()) },
        ));
        let thread = std::thread::Builder::new().spawn(move || drop(runtime.block_on(stopped)))?;
        Ok(Self { published, running: Some((stop, thread)) })
    }

    pub fn published(&self) -> Arc<PublishedMods> {
        self.published.borrow().clone()
    }

    pub fn publish(&self, publication: PublishedMods) {
        self.published.send_replace(Arc::new(publication));
    }
}

impl Drop for ModServer {
    /// Waits, so that the port is free afterwards.
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

async fn accept_loop(listener: tokio::net::TcpListener, stock: RequestHandler) {
    let mut open: Vec<(AbortHandle, Arc<AtomicBool>)> = Vec::new();
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        open.retain(|(task, _)| !task.is_finished());
        if open.len() >= MAX_CONNECTIONS {
            // The oldest stranger makes room, so that idle connections keep nobody out.
            let oldest = open.iter().position(|(_, is_invited)| !is_invited.load(Ordering::Relaxed));
            open.remove(oldest.unwrap_or_default()).0.abort();
        }
        let (stock, is_invited) = (stock.clone(), Arc::new(AtomicBool::new(false)));
        let mark = is_invited.clone();
        let service = service_fn(move |request| std::future::ready(stock.respond(&request, &mark)));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(MAX_HEADER_BYTES);
        let _ = stream.set_nodelay(true);
        open.push((
            tokio::spawn(http.serve_connection(TokioIo::new(stream), service)).abort_handle(),
            is_invited,
        ));
    }
}

impl RequestHandler {
    fn respond(
        &self,
        request: &Request<Incoming>,
        is_invited: &AtomicBool,
    ) -> hyper::http::Result<Response<Full<Bytes>>> {
        let plain = |status: StatusCode| {
            Response::builder().status(status).header(header::CONTENT_TYPE, "text/plain")
        };
        let shown = request.headers().typed_get::<Authorization<Bearer>>();
        if shown.is_none_or(|shown| Digest::of(shown.token().as_bytes()) != self.token_digest) {
            let refusal = plain(StatusCode::UNAUTHORIZED).header(header::WWW_AUTHENTICATE, "Bearer");
            return refusal.body("This needs the token of an invitation.\n".into());
        }
        is_invited.store(true, Ordering::Relaxed);
        if ![Method::GET, Method::HEAD].contains(request.method()) {
            let refusal = plain(StatusCode::METHOD_NOT_ALLOWED).header(header::ALLOW, "GET, HEAD");
            return refusal.body("Files can only be read.\n".into());
        }
        let (published, path) = (self.published.borrow().clone(), request.uri().path());
        let file =
            path.strip_prefix("/files/").and_then(|name| published.files.get_key_value(&name.parse().ok()?));
        let (digest, bytes, sort, caching) = match file {
            Some((digest, bytes)) => {
                (digest, bytes, "application/octet-stream", "private, max-age=31536000, immutable")
            }
            None if path == "/manifest" => {
                (&published.digest, &published.manifest, "application/json", "private, no-cache")
            }
            None => return plain(StatusCode::NOT_FOUND).body("No mod has such a file.\n".into()),
        };
        let tag = format!("\"{digest}\"");
        let condition = request.headers().typed_get::<IfNoneMatch>().zip(tag.parse::<ETag>().ok());
        let response = Response::builder().header(header::ETAG, tag).header(header::CACHE_CONTROL, caching);
        if condition.is_some_and(|(condition, tag)| !condition.precondition_passes(&tag)) {
            return response.status(StatusCode::NOT_MODIFIED).body(Full::default());
        }
        let response =
            response.header(header::CONTENT_TYPE, sort).header(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
        response.body(Full::new(bytes.clone()))
    }
}

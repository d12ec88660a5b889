//! Accepts HTTP connections, on a thread of its own.

use super::{
    requests::{ConnectionState, RequestHandler},
    web_build::WebBuild,
    websocket,
};
use crate::{Digest, InviteKey, mods::PublishedMods};
use exile_os::threads::{self, Task};
use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::{
    io,
    net::{SocketAddr, TcpListener},
    path::Path,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};
use tokio::{
    net::TcpStream,
    sync::{oneshot, watch},
    task::AbortHandle,
};

const MAX_CONNECTIONS: usize = 128;
const MAX_HEADER_BYTES: usize = 16 << 10;
const HEADER_TIMEOUT: Duration = Duration::from_secs(5);

/// Dropping it stops it.
pub struct HttpServer {
    published: watch::Sender<Arc<PublishedMods>>,
    /// The thread, and the sender that stops it when dropped.
    running: Option<(oneshot::Sender<()>, Task<()>)>,
}

impl HttpServer {
    /// The game's UDP socket must have the listener's address.
    pub fn open(
        listener: TcpListener,
        key: &InviteKey,
        mods: PublishedMods,
        web_build: Option<&Path>,
    ) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let game = listener.local_addr()?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let (published, receiver) = watch::channel(Arc::new(mods));
        let (stop, stopped) = oneshot::channel();
        let token_digest = Digest::of(key.bearer_token().as_bytes());
        let web_build = web_build.map(WebBuild::list).unwrap_or_default();
        let handler = RequestHandler { published: receiver, token_digest, web_build };
        runtime.spawn(accept_loop(listener, Arc::new(handler), game));
        let thread = threads::spawn_thread("http server", None, move || {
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

impl Drop for HttpServer {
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
    state: Arc<ConnectionState>,
}

async fn accept_loop(listener: tokio::net::TcpListener, handler: Arc<RequestHandler>, game: SocketAddr) {
    let mut connections: Vec<OpenConnection> = Vec::new();
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        connections.retain(|connection| !connection.task.is_finished());
        if connections.len() >= MAX_CONNECTIONS {
            // The oldest unauthorised connection is closed, so that idle connections keep nobody out.
            let oldest = connections
                .iter()
                .position(|connection| !connection.state.is_authorized.load(Ordering::Relaxed));
            connections.remove(oldest.unwrap_or_default()).task.abort();
        }
        let state = Arc::<ConnectionState>::default();
        let task = tokio::spawn(serve(stream, handler.clone(), state.clone(), game)).abort_handle();
        connections.push(OpenConnection { task, state });
    }
}

/// A connection that fails is of no concern to the host: its guest reconnects.
async fn serve(
    stream: TcpStream,
    handler: Arc<RequestHandler>,
    state: Arc<ConnectionState>,
    game: SocketAddr,
) {
    let service = service_fn(|request| std::future::ready(handler.respond(request, &state)));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(MAX_HEADER_BYTES);
    let _ = stream.set_nodelay(true);
    let _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
    if let Some(upgrade) = state.upgrade.get() {
        let _ = websocket::relay(upgrade.clone(), game).await;
    }
}

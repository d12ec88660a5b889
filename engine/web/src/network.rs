//! A guest's route to a host, through the page's WebSockets and `fetch`.

use crate::{bridge, messages::ToPage};
use anyhow::{Result, anyhow};
use exile_net::{
    Invitation,
    transport::{DatagramSocket, HttpRequest, HttpResponse, Route},
};
use std::{
    cell::RefCell,
    collections::{BTreeMap, VecDeque},
    io,
    pin::Pin,
    sync::Arc,
    task::Poll,
};

/// More waiting datagrams are dropped, as a socket's full buffer drops them.
const MAX_QUEUED_DATAGRAMS: usize = 4096;

/// What has arrived, by the number of its socket or request.
#[derive(Default)]
struct Inbox {
    next_number: u32,
    datagrams: BTreeMap<u32, VecDeque<Vec<u8>>>,
    responses: BTreeMap<u32, Option<Result<HttpResponse>>>,
}

thread_local!(static INBOX: RefCell<Inbox> = RefCell::default());

struct PageRoute {
    address: String,
    token: String,
}

struct WebSocket(u32);

struct PendingRequest(u32);

pub fn connect(invitation: &Invitation) -> Result<Arc<dyn Route>> {
    Ok(Arc::new(PageRoute { address: invitation.address.clone(), token: invitation.key.bearer_token() }))
}

pub fn receive_datagram(socket: u32, datagram: Vec<u8>) {
    INBOX.with_borrow_mut(|inbox| {
        if let Some(queue) =
            inbox.datagrams.get_mut(&socket).filter(|queue| queue.len() < MAX_QUEUED_DATAGRAMS)
        {
            queue.push_back(datagram);
        }
    });
}

pub fn receive_response(request: u32, status: u16, error: Option<String>, body: Vec<u8>) {
    INBOX.with_borrow_mut(|inbox| {
        if let Some(slot) = inbox.responses.get_mut(&request) {
            *slot = Some(error.map_or(Ok(HttpResponse { status, body }), |error| Err(anyhow!(error))));
        }
    });
}

fn next_number() -> u32 {
    INBOX.with_borrow_mut(|inbox| {
        inbox.next_number += 1;
        inbox.next_number
    })
}

impl Route for PageRoute {
    fn address(&self) -> String {
        self.address.clone()
    }

    fn open_socket(&self) -> io::Result<Box<dyn DatagramSocket>> {
        let socket = next_number();
        INBOX.with_borrow_mut(|inbox| inbox.datagrams.insert(socket, VecDeque::new()));
        bridge::send(&ToPage::OpenSocket { socket, address: self.address(), token: self.token.clone() }, &[]);
        Ok(Box::new(WebSocket(socket)))
    }

    fn silence_hint(&self) -> &'static str {
        "over a WebSocket; something between you may not let those through"
    }

    fn get(&self, request: HttpRequest) -> Pin<Box<dyn Future<Output = Result<HttpResponse>> + Send>> {
        let HttpRequest { path, headers, max_bytes } = request;
        let pending = PendingRequest(next_number());
        INBOX.with_borrow_mut(|inbox| inbox.responses.insert(pending.0, None));
        let url = format!("http://{}/{path}", self.address);
        bridge::send(&ToPage::Request { request: pending.0, url, headers, max_bytes }, &[]);
        Box::pin(std::future::poll_fn(move |_| pending.take_response().map_or(Poll::Pending, Poll::Ready)))
    }
}

impl PendingRequest {
    fn take_response(&self) -> Option<Result<HttpResponse>> {
        INBOX.with_borrow_mut(|inbox| inbox.responses.get_mut(&self.0)?.take())
    }
}

impl Drop for PendingRequest {
    fn drop(&mut self) {
        INBOX.with_borrow_mut(|inbox| inbox.responses.remove(&self.0));
    }
}

impl DatagramSocket for WebSocket {
    fn send(&self, datagram: &[u8]) {
        bridge::send(&ToPage::Datagram { socket: self.0 }, datagram);
    }

    fn recv(&self, buffer: &mut [u8]) -> io::Result<usize> {
        let datagram = INBOX.with_borrow_mut(|inbox| inbox.datagrams.get_mut(&self.0)?.pop_front());
        let datagram = datagram.ok_or(io::ErrorKind::WouldBlock)?;
        buffer.get_mut(..datagram.len()).ok_or(io::ErrorKind::InvalidData)?.copy_from_slice(&datagram);
        Ok(datagram.len())
    }
}

impl Drop for WebSocket {
    fn drop(&mut self) {
        INBOX.with_borrow_mut(|inbox| inbox.datagrams.remove(&self.0));
        bridge::send(&ToPage::CloseSocket { socket: self.0 }, &[]);
    }
}

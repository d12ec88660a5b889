//! Carries messages between the game and the page: JSON, and bytes beside it. The other end is `web/src/bridge.ts`.

use crate::messages::{ToGame, ToPage};

#[cfg(target_family = "wasm")]
#[expect(unsafe_code, reason = "the page's functions are foreign")]
mod imports {
    unsafe extern "C" {
        fn page_send(json: *const u8, json_length: usize, bytes: *const u8, bytes_length: usize);
        /// Writes the two lengths of the next message, and returns whether there is one.
        fn page_peek(lengths: *mut [usize; 2]) -> bool;
        fn page_take(json: *mut u8, bytes: *mut u8);
    }

    pub fn send(json: &[u8], bytes: &[u8]) {
        // SAFETY: the page only reads the two slices, and only during the call.
        unsafe { page_send(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) }
    }

    pub fn receive() -> Option<[Vec<u8>; 2]> {
        let mut lengths = [0; 2];
        // SAFETY: the page writes two numbers, and then as many bytes as it has announced.
        unsafe {
            page_peek(&raw mut lengths).then(|| {
                let [mut json, mut bytes] = lengths.map(|length| vec![0; length]);
                page_take(json.as_mut_ptr(), bytes.as_mut_ptr());
                [json, bytes]
            })
        }
    }
}

/// Elsewhere there is no page. The crate still compiles there, for the linter and its tests.
#[cfg(not(target_family = "wasm"))]
mod imports {
    pub fn send(_: &[u8], _: &[u8]) {}

    pub fn receive() -> Option<[Vec<u8>; 2]> {
        None
    }
}

/// The page acts on it later, and never calls back into the game meanwhile.
pub fn send(message: &ToPage, bytes: &[u8]) {
    imports::send(&serde_json::to_vec(message).expect("its maps have text for keys"), bytes);
}

pub fn receive() -> Option<(ToGame, Vec<u8>)> {
    loop {
        let [json, bytes] = imports::receive()?;
        match serde_json::from_slice(&json) {
            Ok(message) => return Some((message, bytes)),
            Err(error) => log::error!("error: a message from the page cannot be read: {error}"),
        }
    }
}

//! Messages on a stream: headers, an empty line, and JSON.

use serde_json::Value as Json;
use std::io::{self, BufRead, Read, Write};

const MAX_HEADER_BYTES: u64 = 4096;
const MAX_BODY_BYTES: usize = 4 << 20;

/// The next message, or why it is none. The outer error means that no further message can be found.
pub fn read_message(stream: &mut impl BufRead) -> io::Result<Result<Json, String>> {
    let too_long = |what: &str| io::Error::new(io::ErrorKind::InvalidData, format!("a message's {what}"));
    let mut header = stream.by_ref().take(MAX_HEADER_BYTES);
    let mut length = None;
    let mut has_fields = false;
    loop {
        let mut line = Vec::new();
        header.read_until(b'\n', &mut line)?;
        if !line.ends_with(b"\n") && header.limit() == 0 {
            return Err(too_long(&format!("header has at most {MAX_HEADER_BYTES} bytes")));
        } else if !line.ends_with(b"\n") {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        if line.trim().is_empty() && has_fields {
            break;
        }
        has_fields |= !line.trim().is_empty();
        // The body of a message that had no length may stand before the name.
        if let Some((_, value)) = line.rsplit_once("content-length:") {
            length = value.trim().parse::<usize>().ok();
        }
    }
    let Some(length) = length else {
        return Ok(Err("a message needs a Content-Length that is a whole number".into()));
    };
    if length > MAX_BODY_BYTES {
        return Err(too_long(&format!("body has at most {} MiB", MAX_BODY_BYTES >> 20)));
    }
    let mut body = vec![0; length];
    stream.read_exact(&mut body)?;
    Ok(serde_json::from_slice(&body).map_err(|error| format!("a message is not JSON: {error}")))
}

pub fn write_message(stream: &mut impl Write, message: &Json) -> io::Result<()> {
    let body = message.to_string();
    stream.write_all(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes())?;
    stream.flush()
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn the_stream_goes_on_after_a_bad_message_and_ends_at_a_limit() {
        let text =
            "X: 1\r\n\r\n{}Content-Length: 2\r\n\r\n{]content-length:3\n\n[1]Content-Length: 9999999\r\n\r\n";
        let mut stream = text.as_bytes();
        assert!(read_message(&mut stream).unwrap().unwrap_err().contains("Content-Length"));
        assert!(read_message(&mut stream).unwrap().unwrap_err().contains("not JSON"));
        assert_eq!(read_message(&mut stream).unwrap(), Ok(json!([1])));
        assert!(read_message(&mut stream).unwrap_err().to_string().contains("4 MiB"));
        assert!(read_message(&mut &[b'x'; 9000][..]).unwrap_err().to_string().contains("4096 bytes"));
    }
}

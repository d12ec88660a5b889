//! Paths within a mod, which mean the same on every system.

use unicode_normalization::UnicodeNormalization;

/// The key that all spellings of a path share. Spellings may differ in case, and macOS stores accents apart from
/// their letters.
pub fn path_key(path: &str) -> String {
    if path.is_ascii() { path.to_ascii_lowercase() } else { path.to_lowercase().nfc().collect() }
}

/// The path with forward slashes, and without `.` and `..`. `None` if it is absolute or leaves the mod.
pub fn normalize_path(path: &str) -> Option<String> {
    let has_drive = matches!(path.as_bytes(), [_, b':', b'/' | b'\\', ..]);
    if has_drive || path.starts_with(['/', '\\']) {
        return None;
    }
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => parts.truncate(parts.len().checked_sub(1)?),
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}

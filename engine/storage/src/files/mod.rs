//! Single files: reading within bounds, atomic writing, and telling their kinds apart. Errors name the file.

mod kinds;
mod maps;
mod read_write;

pub(crate) use kinds::{MEDIA_FORMATS_HINT, has_hidden_name, is_hidden, is_manifest, is_media, is_source};
pub use kinds::{has_extension, is_loaded_media};
pub use maps::{inspect_map, read_map};
pub(crate) use read_write::{create_dir_all, decode_lossily, read_bounded};
pub use read_write::{read, read_text, unused_file, write, write_creating_dirs, write_secret};

//! The base game's atlases, which the page downloads as the game asks for them.

use crate::{bridge, messages::ToPage};
use anyhow::Result;
use exile_assets::AtlasStore;
use exile_storage::{DataDir, files};
use std::{cell::RefCell, collections::BTreeMap, path::Path};

const FOLDER: &str = "/atlases";

thread_local! {
    /// The atlases that have not arrived, each with whether the game has asked for it.
    static ON_SERVER: RefCell<BTreeMap<String, bool>> = RefCell::default();
}

pub fn store(names: Vec<String>, data_dir: &DataDir) -> AtlasStore {
    ON_SERVER.set(names.into_iter().map(|name| (name, false)).collect());
    AtlasStore {
        built_in: None,
        folder: Some(FOLDER.into()),
        cache: Some(data_dir.cache_dir()),
        fetch: Some(fetch),
    }
}

fn fetch(name: &str) -> bool {
    ON_SERVER.with_borrow_mut(|atlases| {
        let Some(is_wanted) = atlases.get_mut(name) else { return false };
        if !*is_wanted {
            *is_wanted = true;
            bridge::send(&ToPage::FetchAtlas { name: name.into() }, &[]);
        }
        true
    })
}

pub fn receive(name: &str, bytes: &[u8]) -> Result<()> {
    ON_SERVER.with_borrow_mut(|atlases| atlases.remove(name));
    files::write_creating_dirs(&Path::new(FOLDER).join(name), bytes)
}

/// Whether the game has asked for an atlas that has not arrived.
pub fn is_waiting() -> bool {
    ON_SERVER.with_borrow(|atlases| atlases.values().any(|is_wanted| *is_wanted))
}

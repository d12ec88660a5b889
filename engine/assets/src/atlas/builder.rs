//! Packs loose sprites into pages, and writes the manifest.

use super::{
    file::Atlas,
    manifest::{self, Manifest, Region, SpriteEntry, SpriteFrame},
    page_image::{PageFormat, PageImage},
};
use crate::packing::{self, Placement};
use anyhow::Result;
use exile_os::threads;
use exile_paint::Sprite;
use glam::UVec2;
use std::collections::{BTreeMap, HashMap};

/// The role of a sprite in its model's entry. A shadow must come after its body.
#[derive(Clone, Debug, PartialEq)]
pub enum SpriteSlot {
    Body { clip: String, heading: u8, frame: u32 },
    Shadow,
    Icon,
}

impl SpriteSlot {
    /// A frame of what has neither clips nor headings.
    pub fn still(frame: u32) -> Self {
        Self::Body { clip: "idle".into(), heading: 0, frame }
    }
}

#[derive(Default)]
pub struct AtlasBuilder {
    pub hash: String,
    /// The entry of each model, still without frames.
    pub entries: BTreeMap<String, SpriteEntry>,
    /// Sprites that are shown together should be near each other in this list.
    pub sprites: Vec<(String, SpriteSlot, Sprite)>,
}

impl AtlasBuilder {
    /// `on_page_done` is called once for each page, with the number of pages.
    pub async fn build(mut self, format: PageFormat, on_page_done: &(dyn Fn(usize) + Sync)) -> Result<Atlas> {
        let (distinct, indices) = deduplicate(self.sprites.iter().map(|(.., sprite)| sprite));
        let sizes: Vec<UVec2> =
            distinct.iter().map(|sprite| UVec2::new(sprite.width, sprite.height)).collect();
        let packing = packing::pack(&sizes, format.side)?;
        for ((name, slot, sprite), index) in self.sprites.iter().zip(indices) {
            let entry = self.entries.entry(name.clone()).or_default();
            add_region(entry, slot, sprite, packing.placements[index]);
        }

        let encoded_pages =
            threads::try_map_in_steps(packing.pages.iter().enumerate(), async |(number, &size)| {
                let mut image = PageImage::new(size);
                for (sprite, placement) in distinct.iter().zip(&packing.placements) {
                    if placement.page == number {
                        image.paste(sprite, placement.corner);
                    }
                }
                let encoded = image.encode(number, format);
                on_page_done(packing.pages.len());
                encoded
            })
            .await?;

        let mut pages = Vec::new();
        let mut files = BTreeMap::new();
        for (page, page_files) in encoded_pages {
            pages.push(page);
            files.extend(page_files.into_iter().map(|(name, bytes)| (name, bytes.into())));
        }
        let manifest =
            Manifest { format: manifest::FORMAT_VERSION, source: self.hash, pages, sprites: self.entries };
        Ok(Atlas { manifest, files })
    }
}

/// Returns the distinct sprites, and for each given sprite its index among them.
/// A pose that comes twice, as when a breath goes in and out, is thus stored once.
fn deduplicate<'a>(sprites: impl Iterator<Item = &'a Sprite>) -> (Vec<&'a Sprite>, Vec<usize>) {
    let mut distinct = Vec::new();
    let mut indices = Vec::new();
    let mut index_by_pixels = HashMap::new();
    for sprite in sprites {
        let index =
            *index_by_pixels.entry((sprite.width, &sprite.rgba, &sprite.surface)).or_insert(distinct.len());
        if index == distinct.len() {
            distinct.push(sprite);
        }
        indices.push(index);
    }
    (distinct, indices)
}

fn add_region(entry: &mut SpriteEntry, slot: &SpriteSlot, sprite: &Sprite, placement: Placement) {
    let region = Region {
        page: placement.page,
        corner: placement.corner.into(),
        size: [sprite.width, sprite.height],
        pivot: sprite.pivot,
        scale: sprite.scale,
    };
    match slot {
        &SpriteSlot::Body { ref clip, heading, frame } => entry.frames.push(SpriteFrame {
            clip: clip.clone(),
            heading,
            index: frame,
            body: region,
            shadow: None,
        }),
        SpriteSlot::Shadow => {
            if let Some(frame) = entry.frames.last_mut() {
                frame.shadow = Some(region);
            }
        }
        SpriteSlot::Icon => entry.icon = Some(region),
    }
}

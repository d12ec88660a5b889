//! An atlas as one file: a zip of a manifest and its pages.

use crate::{
    LOD_COUNT, MAX_PAGE_SIDE, images,
    manifest::{self, Manifest},
};
use anyhow::{Context, Result, ensure};
use exile_paint::DEFAULT_SURFACE;
use glam::UVec2;
use std::{
    borrow::Cow,
    collections::BTreeMap,
    io::{Cursor, Read, Write},
    ops::Range,
};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

const MAX_BYTES: u64 = 64 << 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Atlas {
    pub manifest: Manifest,
    /// Still encoded, by the names that the manifest gives.
    pub files: BTreeMap<String, Cow<'static, [u8]>>,
}

/// The used part of one level of a page, whose sides are even.
pub struct PagePixels {
    pub size: UVec2,
    /// Straight RGBA.
    pub color: Vec<u8>,
    /// At half the size, as in a [`exile_paint::Sprite`]. Empty unless it was asked for.
    pub surface: Vec<u8>,
}

impl Atlas {
    /// The same atlas always gives the same bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        archive.start_file(manifest::FILE_NAME, SimpleFileOptions::default())?;
        archive.write_all(&serde_json::to_vec(&self.manifest)?)?;
        for (name, bytes) in &self.files {
            archive.start_file(
                name,
                SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
            )?;
            archive.write_all(bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::parse(bytes, |_| None)
    }

    /// One that is part of the program, whose pages need no copy.
    pub(crate) fn from_static_bytes(bytes: &'static [u8]) -> Result<Self> {
        Self::parse(bytes, |range| bytes.get(range))
    }

    fn parse(bytes: &[u8], borrow: impl Fn(Range<usize>) -> Option<&'static [u8]>) -> Result<Self> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).context("it is not an atlas")?;
        let (mut files, mut room) = (BTreeMap::new(), MAX_BYTES);
        for index in 0..archive.len() {
            let name = archive.name_for_index(index).transpose()?.unwrap_or_default().to_string();
            let (file, mut copy) = (archive.by_index(index)?, Vec::new());
            let start = file.data_start().filter(|_| file.compression() == CompressionMethod::Stored);
            let borrowed =
                start.and_then(|start| borrow(start as usize..start.checked_add(file.size())? as usize));
            if borrowed.is_none() {
                file.take(room + 1).read_to_end(&mut copy).context("it is damaged")?;
            }
            room =
                room.checked_sub(copy.len() as u64).context(format!("it is over {} MiB", MAX_BYTES >> 20))?;
            files.insert(name, borrowed.map_or(Cow::Owned(copy), Cow::Borrowed));
        }
        let text = files.remove(manifest::FILE_NAME).context("it has no manifest")?;
        let atlas =
            Self { manifest: serde_json::from_slice(&text).context("its manifest is damaged")?, files };
        atlas.validate()?;
        Ok(atlas)
    }

    /// What the renderer relies on.
    fn validate(&self) -> Result<()> {
        let Manifest { format, pages, sprites, .. } = &self.manifest;
        ensure!(
            *format == manifest::FORMAT_VERSION,
            "it has the format {format}, which this version cannot read"
        );
        for page in pages {
            let (size, used) = (UVec2::from(page.size), UVec2::from(page.used));
            let is_side = |side: u32| side.is_power_of_two() && (8..=MAX_PAGE_SIDE).contains(&side);
            ensure!(
                page.size.into_iter().all(is_side),
                "a page is not a power of two up to {MAX_PAGE_SIDE} a side"
            );
            ensure!(used.cmple(size).all() && used.min_element() > 0, "a page uses more than its size");
            ensure!(page.levels.len() == LOD_COUNT, "a page has not {LOD_COUNT} levels");
            let is_there = |level: &manifest::Level| self.files.contains_key(&level.color);
            ensure!(page.levels.iter().all(is_there), "a page's picture is missing");
        }
        let is_sound = |region: &manifest::Region| {
            let end = UVec2::from(region.corner).saturating_add(region.size.into());
            pages.get(region.page).is_some_and(|page| end.cmple(page.size.into()).all())
                && (1e-3..1e4).contains(&region.scale)
                && region.pivot.iter().all(|it| it.abs() < 1e5)
        };
        ensure!(
            sprites.values().flat_map(manifest::SpriteEntry::regions).all(is_sound),
            "a frame lies on no page"
        );
        Ok(())
    }

    pub fn decode_page(&self, page: usize, level: usize, with_surface: bool) -> Result<PagePixels> {
        let page = &self.manifest.pages[page];
        let half = images::halved(page.used.into(), level + 1);
        let read = |name: &String, halvings: usize, wanted: UVec2| -> Result<Vec<u8>> {
            let (bytes, size) =
                (self.files.get(name).context("it is missing")?, images::halved(page.size.into(), halvings));
            ensure!(images::dimensions(bytes)? == size, "it has the wrong size");
            let picture = images::decode(bytes)?;
            let lines = picture.chunks(size.x as usize * 4).take(wanted.y as usize);
            Ok(lines.map(|line| &line[..wanted.x as usize * 4]).collect::<Vec<_>>().concat())
        };
        let names = &page.levels[level];
        let color = read(&names.color, level, half * 2).context(names.color.clone())?;
        let mut surface =
            vec![DEFAULT_SURFACE; if with_surface { half.element_product() as usize } else { 0 }];
        let maps = names.maps().into_iter().zip([0..2, 2..3, 3..4]).zip(manifest::map_halvings(level));
        for ((name, channels), halvings) in maps.filter(|_| with_surface) {
            let Some(name) = name else { continue };
            let (size, coarser) = (images::halved(page.used.into(), halvings), halvings - level - 1);
            let map = read(name, halvings, size).context(name.clone())?;
            for (row, texels) in surface.chunks_mut(half.x as usize).enumerate() {
                let line = &map[(row >> coarser) * size.x as usize * 4..];
                for (column, texel) in texels.iter_mut().enumerate() {
                    texel[channels.clone()]
                        .copy_from_slice(&line[(column >> coarser) * 4..][..channels.len()]);
                }
            }
        }
        Ok(PagePixels { size: half * 2, color, surface: surface.into_flattened() })
    }

    /// The weight of these files.
    pub fn size_of_files<'a>(&self, names: impl IntoIterator<Item = &'a String>) -> usize {
        names.into_iter().filter_map(|name| self.files.get(name)).map(|bytes| bytes.len()).sum()
    }
}

//! An atlas as one file: a zip of a manifest and its pages.

use super::manifest::{self, LOD_COUNT, MAX_PAGE_SIDE, Manifest, Page};
use crate::picture::images;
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
    /// The encoded pictures, by the names that the manifest gives.
    pub files: BTreeMap<String, Cow<'static, [u8]>>,
}

/// The used part of one level of a page. Its sides are even.
pub struct PagePixels {
    pub size: UVec2,
    /// The colours, with straight alpha.
    pub color: Vec<u8>,
    /// The surface as in a [`exile_paint::Sprite`], at half the size. Empty unless it was asked for.
    pub surface: Vec<u8>,
}

impl Atlas {
    /// The same atlas always gives the same bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        archive.start_file(manifest::FILE_NAME, SimpleFileOptions::default())?;
        archive.write_all(&serde_json::to_vec(&self.manifest)?)?;
        let uncompressed = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for (name, bytes) in &self.files {
            archive.start_file(name, uncompressed)?;
            archive.write_all(bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::parse(bytes, |_| None)
    }

    /// Reads an atlas that is built into the program, without copying its pages.
    pub(crate) fn from_static_bytes(bytes: &'static [u8]) -> Result<Self> {
        Self::parse(bytes, |range| bytes.get(range))
    }

    fn parse(bytes: &[u8], borrow: impl Fn(Range<usize>) -> Option<&'static [u8]>) -> Result<Self> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).context("it is not an atlas")?;
        let mut files = BTreeMap::new();
        let mut bytes_left = MAX_BYTES;
        for index in 0..archive.len() {
            let name = archive.name_for_index(index).transpose()?.unwrap_or_default().to_string();
            let file = archive.by_index(index)?;
            let mut copy = Vec::new();
            let start = file.data_start().filter(|_| file.compression() == CompressionMethod::Stored);
            let borrowed =
                start.and_then(|start| borrow(start as usize..start.checked_add(file.size())? as usize));
            if borrowed.is_none() {
                file.take(bytes_left + 1).read_to_end(&mut copy).context("it is damaged")?;
            }
            bytes_left = bytes_left
                .checked_sub(copy.len() as u64)
                .context(format!("it is over {} MiB", MAX_BYTES >> 20))?;
            files.insert(name, borrowed.map_or(Cow::Owned(copy), Cow::Borrowed));
        }
        let text = files.remove(manifest::FILE_NAME).context("it has no manifest")?;
        let atlas =
            Self { manifest: serde_json::from_slice(&text).context("its manifest is damaged")?, files };
        atlas.validate()?;
        Ok(atlas)
    }

    /// Checks everything that the renderer relies on.
    fn validate(&self) -> Result<()> {
        let Manifest { format, pages, sprites, .. } = &self.manifest;
        ensure!(
            *format == manifest::FORMAT_VERSION,
            "it has the format {format}, which this version cannot read"
        );
        for page in pages {
            let size = UVec2::from(page.size);
            let used = UVec2::from(page.used);
            let is_valid_side = |side: u32| side.is_power_of_two() && (8..=MAX_PAGE_SIDE).contains(&side);
            ensure!(
                page.size.into_iter().all(is_valid_side),
                "a page is not a power of two up to {MAX_PAGE_SIDE} a side"
            );
            ensure!(used.cmple(size).all() && used.min_element() > 0, "a page uses more than its size");
            ensure!(page.levels.len() == LOD_COUNT, "a page has not {LOD_COUNT} levels");
            let has_picture = |level: &manifest::Level| self.files.contains_key(&level.color);
            ensure!(page.levels.iter().all(has_picture), "a page's picture is missing");
        }
        let is_valid = |region: &manifest::Region| {
            let end = UVec2::from(region.corner).saturating_add(region.size.into());
            pages.get(region.page).is_some_and(|page| end.cmple(page.size.into()).all())
                && (1e-3..1e4).contains(&region.scale)
                && region.pivot.iter().all(|offset| offset.abs() < 1e5)
        };
        ensure!(
            sprites.values().flat_map(manifest::SpriteEntry::regions).all(is_valid),
            "a frame lies on no page"
        );
        Ok(())
    }

    pub fn decode_page(&self, page: usize, level: usize, with_surface: bool) -> Result<PagePixels> {
        let page = &self.manifest.pages[page];
        let size = images::halved(page.used.into(), level + 1) * 2;
        let name = &page.levels[level].color;
        let color = self.decode_cropped(page, name, level, size).context(name.clone())?;
        let surface = if with_surface { self.decode_surface(page, level)? } else { Vec::new() };
        Ok(PagePixels { size, color, surface })
    }

    /// Merges the three maps of a level into four channels, at half the size of its colours.
    fn decode_surface(&self, page: &Page, level: usize) -> Result<Vec<u8>> {
        let surface_size = images::halved(page.used.into(), level + 1);
        let mut surface = vec![DEFAULT_SURFACE; surface_size.element_product() as usize];
        let maps = page.levels[level].maps().into_iter().zip([0..2, 2..3, 3..4]);
        for ((name, channels), halvings) in maps.zip(manifest::map_halvings(level)) {
            let Some(name) = name else { continue };
            let map_size = images::halved(page.used.into(), halvings);
            let map = self.decode_cropped(page, name, halvings, map_size).context(name.clone())?;
            let extra_halvings = halvings - level - 1;
            for (row, texels) in surface.chunks_mut(surface_size.x as usize).enumerate() {
                let line = &map[(row >> extra_halvings) * map_size.x as usize * 4..];
                for (column, texel) in texels.iter_mut().enumerate() {
                    let source = &line[(column >> extra_halvings) * 4..][..channels.len()];
                    texel[channels.clone()].copy_from_slice(source);
                }
            }
        }
        Ok(surface.into_flattened())
    }

    /// Decodes a picture that has the page's size after `halvings`, and keeps `crop` pixels from its top left corner.
    fn decode_cropped(&self, page: &Page, name: &str, halvings: usize, crop: UVec2) -> Result<Vec<u8>> {
        let bytes = self.files.get(name).context("it is missing")?;
        let size = images::halved(page.size.into(), halvings);
        ensure!(images::dimensions(bytes)? == size, "it has the wrong size");
        let picture = images::decode(bytes)?;
        let lines = picture.chunks(size.x as usize * 4).take(crop.y as usize);
        Ok(lines.map(|line| &line[..crop.x as usize * 4]).collect::<Vec<_>>().concat())
    }

    /// The total bytes of these files.
    pub fn size_of_files<'a>(&self, names: impl IntoIterator<Item = &'a String>) -> usize {
        names.into_iter().filter_map(|name| self.files.get(name)).map(|bytes| bytes.len()).sum()
    }
}

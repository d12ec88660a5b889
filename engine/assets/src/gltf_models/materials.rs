//! A glTF file's materials and textures.

use super::{
    axes::to_srgb,
    file::{GltfFile, embedded, short_name},
};
use crate::picture::images;
use anyhow::{Context, Result, ensure};
use exile_art::{Material, MeshTexture};
use exile_data::{Color, Typed, Value};
use glam::{Affine2, UVec2, Vec3};
use gltf::{material::AlphaMode, texture::MagFilter};
use image::imageops::{self, FilterType};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// An actor is a few hundred pixels tall, and a larger texture would only shimmer.
const TEXTURE_SIDE: u32 = 512;
const MAX_SOURCE_SIDE: u32 = 4096;
const MAX_TEXTURES: usize = 16;

/// What a primitive needs of its material, beside what [`Material`] holds.
pub struct Surface {
    pub name: String,
    pub alpha: f32,
    pub cutoff: f32,
    pub emission: Vec3,
    pub textures: [Arc<MeshTexture>; 2],
    /// The set of texture coordinates, and what is done to them.
    pub uv_set: u32,
    pub uv_transform: Affine2,
    pub is_double_sided: bool,
}

pub struct Materials<'a> {
    file: &'a GltfFile,
    /// By the index of their image, or by none for the white one.
    textures: BTreeMap<Option<usize>, Arc<MeshTexture>>,
    pub by_name: BTreeMap<String, Material>,
}

impl<'a> Materials<'a> {
    /// `own` replace the file's materials of the same names.
    pub fn new(file: &'a GltfFile, own: BTreeMap<String, Material>) -> Self {
        Self { file, textures: [(None, Arc::new(MeshTexture::white()))].into(), by_name: own }
    }

    pub fn surface(
        &mut self,
        material: &gltf::Material,
        notes: &mut BTreeSet<&'static str>,
    ) -> Result<Surface> {
        let pbr = material.pbr_metallic_roughness();
        let [red, green, blue, alpha] = pbr.base_color_factor();
        let name = material
            .name()
            .map_or_else(|| format!("material_{}", material.index().map_or(0, |it| it + 1)), short_name);
        // With such a texture the factors are only its upper bounds.
        let has_finish_map = pbr.metallic_roughness_texture().is_some() || material.index().is_none();
        let (gloss, metal) =
            if has_finish_map { (0.2, 0.0) } else { (1.0 - pbr.roughness_factor(), pbr.metallic_factor()) };
        let mut plain = Value::record([(
            "color",
            Color::from_rgba(to_srgb(Vec3::new(red, green, blue)).extend(1.0)).to_value(),
        )]);
        Material::shape().check(&mut plain, &|_: &str, name: &str| Ok(name.into()));
        let plain = Material::from_value(&plain).context("it is damaged (a material has no colour)")?;
        self.by_name.entry(name.clone()).or_insert(Material { gloss, metal, ..plain });

        if pbr.metallic_roughness_texture().is_some() || material.normal_texture().is_some() {
            notes.insert("normal, metallic and roughness textures are left out; paint what matters into the base colour");
        }
        let cutoff = match material.alpha_mode() {
            AlphaMode::Opaque => -1.0,
            AlphaMode::Mask => material.alpha_cutoff().unwrap_or(0.5),
            AlphaMode::Blend => {
                notes.insert(
                    "a blended material shows solid above half alpha, and not at all below; use alpha clip",
                );
                0.5
            }
        };
        let infos = [pbr.base_color_texture(), material.emissive_texture()];
        let first = infos.iter().flatten().next();
        let uv_transform = first.and_then(|info| info.texture_transform()).map_or(Affine2::IDENTITY, |it| {
            Affine2::from_scale_angle_translation(it.scale().into(), -it.rotation(), it.offset().into())
        });
        Ok(Surface {
            name,
            alpha,
            cutoff,
            emission: to_srgb(
                Vec3::from(material.emissive_factor()) * material.emissive_strength().unwrap_or(1.0),
            ),
            textures: [self.texture(infos[0].as_ref())?, self.texture(infos[1].as_ref())?],
            uv_set: first.map_or(0, |info| info.tex_coord()),
            uv_transform,
            is_double_sided: material.double_sided(),
        })
    }

    fn texture(&mut self, info: Option<&gltf::texture::Info>) -> Result<Arc<MeshTexture>> {
        let texture = info.map(|info| info.texture());
        let key = texture.as_ref().map(|texture| texture.source().index());
        if let Some(texture) = texture.filter(|_| !self.textures.contains_key(&key)) {
            ensure!(
                self.textures.len() <= MAX_TEXTURES,
                "it has more than {MAX_TEXTURES} textures; bake them into fewer"
            );
            let name = texture.source().name().unwrap_or_default();
            let decoded =
                self.decode(&texture).with_context(|| format!("its texture {:.60}", format!("{name:?}")))?;
            self.textures.insert(key, Arc::new(decoded));
        }
        Ok(self.textures[&key].clone())
    }

    fn decode(&self, texture: &gltf::Texture) -> Result<MeshTexture> {
        let bytes = match texture.source().source() {
            gltf::image::Source::View { view, .. } => self.file.bytes(&view)?.to_vec(),
            gltf::image::Source::Uri { uri, .. } => embedded(uri)?,
        };
        let longest = images::dimensions(&bytes)?.max_element();
        ensure!(
            longest <= MAX_SOURCE_SIDE,
            "it is over {MAX_SOURCE_SIDE} pixels a side; {TEXTURE_SIDE} are enough"
        );
        let picture = images::decode(&bytes)?;
        // The renderer filters every texture, which must not blur a palette or pixel art.
        let resized = if texture.sampler().mag_filter() == Some(MagFilter::Nearest) && longest < TEXTURE_SIDE
        {
            imageops::resize(&picture, TEXTURE_SIDE, TEXTURE_SIDE, FilterType::Nearest)
        } else {
            images::resize_channels(&picture, UVec2::splat(longest.next_power_of_two().min(TEXTURE_SIDE)))
        };
        Ok(MeshTexture { side: resized.width(), rgba: resized.into_raw() })
    }
}

//! Draws the pixels of new cells. As many as fit are laid out on a scratch page, and each pass draws them all, so
//! a crowd changes the render target no more often than one actor does.

use super::{
    cells::Fill,
    layout::{Layout, SHADOW_SHRINK, half_extents},
    meshes::ActorMesh,
    programs::{CellUniforms, Programs, SkinPrograms},
};
use crate::render::{
    gpu::{Gpu, Pipeline, RenderTarget},
    sprites::SpriteTexture,
};
use etagere::{AtlasAllocator, size2};
use exile_data::Color;
use glam::{UVec2, Vec2, Vec3Swizzles, Vec4};
use macroquad::miniquad::TextureId;

const MIN_PAGE_SIDE: u32 = 256;
/// The side for a frame that fills many cells, as a fast GPU does.
const CROWD_PAGE_SIDE: u32 = 1024;
const CROWD_FILLS: usize = 16;
/// The rim light's colour and the fill light, and the radius of occlusion in tiles: the painter's, for a model
/// with an outline and for one without.
const ACTOR_LIGHT: (Vec4, f32) = (Vec4::new(0.55, 0.8, 1.35, 0.17), 0.1);
const PROP_LIGHT: (Vec4, f32) = (Vec4::new(0.18, 0.25, 0.42, 0.1), 0.16);

/// The textures that hold cells between passes. They all cover the same page, at their own resolutions.
struct Scratch {
    side: u32,
    light_map: RenderTarget,
    samples: RenderTarget,
    glows: RenderTarget,
    halos: RenderTarget,
}

pub struct CellPasses {
    programs: Programs,
    scratch: Scratch,
}

/// A fill, and its corner on the scratch page.
struct Placed<'a> {
    fill: &'a Fill,
    corner: UVec2,
}

/// One pass over a scratch page.
struct Pass<'a> {
    programs: &'a Programs,
    textures: [TextureId; 6],
    uniforms: CellUniforms,
    target_size: Vec2,
}

impl Scratch {
    fn new(gpu: &mut Gpu, side: u32) -> Self {
        let size = UVec2::splat(side);
        Self {
            side,
            light_map: gpu.create_target(size, true),
            samples: gpu.create_target(size * 2, true),
            glows: gpu.create_target(size / 2, false),
            halos: gpu.create_target(size / 2, false),
        }
    }
}

fn rectangle(min: Vec2, max: Vec2) -> Vec4 {
    Vec4::new(min.x, min.y, max.x, max.y)
}

impl Placed<'_> {
    fn body_origin(&self) -> Vec2 {
        self.corner.as_vec2() + self.fill.layout.body.origin
    }

    fn bounds(&self, size: UVec2) -> Vec4 {
        rectangle(self.corner.as_vec2(), (self.corner + size).as_vec2())
    }
}

impl Pass<'_> {
    /// Makes the next draws go to a rectangle of the target, whose corner shows the cell's corner.
    fn begin(&mut self, gpu: &mut Gpu, placed: &Placed, corner: UVec2, size: UVec2, texels_per_pixel: f32) {
        let layout = &placed.fill.layout;
        let factor = 2.0 * texels_per_pixel / self.target_size;
        let offset = 2.0 * corner.as_vec2() / self.target_size - 1.0 - placed.corner.as_vec2() * factor;
        let (rim_and_fill, occlusion_radius) = if layout.has_outline() { ACTOR_LIGHT } else { PROP_LIGHT };
        let uniforms = &mut self.uniforms;
        uniforms.to_target = rectangle(factor, offset);
        uniforms.quad = placed.bounds(layout.body.size);
        uniforms.origins = rectangle(placed.body_origin(), placed.corner.as_vec2() + layout.light_map.origin);
        uniforms.light_bounds = placed.bounds(layout.light_map.size);
        uniforms.rim_and_fill = rim_and_fill;
        uniforms.pixels_per_tile = layout.pixels_per_tile;
        uniforms.top = layout.top;
        uniforms.outline_width = layout.outline_width();
        uniforms.occlusion_radius = occlusion_radius * layout.pixels_per_tile;
        uniforms.halo_radius = layout.halo_radius();
        gpu.clip_to(corner, size);
    }

    fn draw_quad(&self, gpu: &mut Gpu, pipeline: &Pipeline) {
        gpu.draw_geometry(pipeline, gpu.unit_quad(), &self.textures, &self.uniforms);
    }

    fn draw_skins(&self, gpu: &mut Gpu, mesh: &ActorMesh, pipeline: fn(&SkinPrograms) -> &Pipeline) {
        let Some(programs) = &self.programs.skin else { return };
        let [_, light_map, ..] = self.textures;
        for (geometry, [base, emissive]) in &mesh.skins {
            gpu.draw_geometry(pipeline(programs), *geometry, &[light_map, *base, *emissive], &self.uniforms);
        }
    }

    fn light_map(&mut self, gpu: &mut Gpu, placed: &Placed) {
        let layout = &placed.fill.layout;
        self.begin(gpu, placed, placed.corner, layout.light_map.size, 1.0);
        self.uniforms.set_bones(&layout.bones);
        for geometry in layout.outfit.meshes.iter().filter_map(|mesh| mesh.shadow) {
            gpu.draw_geometry(&self.programs.light_map, geometry, &self.textures, &self.uniforms);
        }
        for mesh in &layout.outfit.meshes {
            self.draw_skins(gpu, mesh, |skin| &skin.light_map);
        }
    }

    fn samples(&mut self, gpu: &mut Gpu, placed: &Placed) {
        let layout = &placed.fill.layout;
        self.begin(gpu, placed, placed.corner * 2, layout.body.size * 2, 2.0);
        self.uniforms.set_bones(&layout.bones);
        for (index, mesh) in layout.outfit.meshes.iter().enumerate() {
            let recolors = layout.outfit.recolors.iter().filter(|recolor| recolor.mesh == index);
            self.uniforms.set_recolors(
                recolors.map(|recolor| Color(recolor.color).rgb().extend(recolor.material as f32)),
            );
            if let Some(geometry) = mesh.body {
                gpu.draw_geometry(&self.programs.body, geometry, &self.textures, &self.uniforms);
            }
            self.draw_skins(gpu, mesh, |skin| &skin.body);
        }
        for wisp in layout.outfit.meshes.iter().flat_map(|mesh| &mesh.wisps) {
            let transform = layout.bones[wisp.bone] * wisp.transform;
            let to_unit = transform.inverse();
            if !to_unit.is_finite() {
                continue;
            }
            let center = placed.body_origin() + transform.translation.xy();
            self.uniforms.quad =
                rectangle(center - half_extents(&transform), center + half_extents(&transform));
            self.uniforms.set_bones(&[to_unit]);
            self.uniforms.wisp_core = wisp.core.extend(wisp.seed);
            self.uniforms.wisp_fringe = wisp.fringe.extend(layout.wisp_progress);
            self.draw_quad(gpu, if wisp.is_swirl { &self.programs.swirl } else { &self.programs.flame });
        }
    }

    /// Often only the eyes glow, so only the rectangle around them is drawn.
    fn halo(&mut self, gpu: &mut Gpu, placed: &Placed, pipeline: &Pipeline) {
        let Layout { halo: Some([min, max]), body, .. } = placed.fill.layout else { return };
        self.begin(gpu, placed, placed.corner / 2, body.size / 2, 0.5);
        self.uniforms.quad = rectangle(placed.body_origin() + min, placed.body_origin() + max);
        self.draw_quad(gpu, pipeline);
    }

    fn colors(&mut self, gpu: &mut Gpu, placed: &Placed) {
        let Fill { layout, body_corner, shadow_corner } = placed.fill;
        self.begin(gpu, placed, *body_corner, layout.body.size, 1.0);
        self.draw_quad(gpu, &self.programs.colors);
        if let Some(corner) = shadow_corner {
            self.begin(gpu, placed, *corner, layout.shadow_size(), 1.0 / SHADOW_SHRINK as f32);
            self.uniforms.quad = self.uniforms.light_bounds;
            self.draw_quad(gpu, &self.programs.shadow);
        }
    }

    fn surfaces(&mut self, gpu: &mut Gpu, placed: &Placed) {
        self.begin(gpu, placed, placed.fill.body_corner / 2, placed.fill.layout.body.size / 2, 0.5);
        self.draw_quad(gpu, &self.programs.surfaces);
    }
}

impl CellPasses {
    pub fn new(gpu: &mut Gpu) -> Self {
        Self { programs: Programs::new(gpu), scratch: Scratch::new(gpu, MIN_PAGE_SIDE) }
    }

    pub fn draw<'a>(
        &mut self,
        gpu: &mut Gpu,
        texture: &SpriteTexture,
        fills: &'a [Fill],
        with_surfaces: bool,
    ) {
        if fills.iter().flat_map(|fill| &fill.layout.outfit.meshes).any(|mesh| !mesh.skins.is_empty()) {
            self.programs.skin.get_or_insert_with(|| SkinPrograms::new(gpu));
        }
        let largest = fills.iter().map(|fill| fill.layout.scratch_size().max_element()).max().unwrap_or(0);
        let for_crowd = if fills.len() > CROWD_FILLS { CROWD_PAGE_SIDE } else { 0 };
        let side = largest.next_power_of_two().max(for_crowd);
        if side > self.scratch.side {
            let Scratch { light_map, samples, glows, halos, .. } = &self.scratch;
            for target in [light_map, samples, glows, halos] {
                gpu.delete_target(target);
            }
            self.scratch = Scratch::new(gpu, side);
        }
        let side = self.scratch.side as i32;
        let mut rest = fills;
        while !rest.is_empty() {
            let mut page = AtlasAllocator::new(size2(side, side));
            let place = |fill: &'a Fill| {
                let size = fill.layout.scratch_size().as_ivec2();
                let corner = page.allocate(size2(size.x, size.y))?.rectangle.min;
                Some(Placed { fill, corner: UVec2::new(corner.x as u32, corner.y as u32) })
            };
            let batch: Vec<Placed> = rest.iter().map_while(place).collect();
            self.draw_page(gpu, texture, &batch, with_surfaces);
            rest = &rest[batch.len().max(1)..];
        }
    }

    fn draw_page(&self, gpu: &mut Gpu, texture: &SpriteTexture, batch: &[Placed], with_surfaces: bool) {
        let Scratch { side, light_map, samples, glows, halos } = &self.scratch;
        let programs = &self.programs;
        let depths = samples.depths.expect("the samples have depths");
        let has_halos = batch.iter().any(|placed| placed.fill.layout.halo.is_some());
        let shown_halos = if has_halos { halos.colors } else { programs.no_halos };
        let textures = [programs.noise, light_map.colors, samples.colors, depths, glows.colors, shown_halos];
        let mut uniforms = CellUniforms::ZERO;
        uniforms.page_scale = 1.0 / *side as f32;
        let mut run = |target: &RenderTarget, cleared: UVec2, draw: &dyn Fn(&mut Pass, &mut Gpu, &Placed)| {
            let mut pass = Pass { programs, textures, uniforms, target_size: target.size.as_vec2() };
            gpu.with_target(target, cleared, |gpu| {
                for placed in batch {
                    draw(&mut pass, gpu, placed);
                }
            });
        };
        // Filtering reads a little past a cell.
        let ends = batch.iter().map(|placed| placed.corner + placed.fill.layout.scratch_size() + 2);
        let used = ends.fold(UVec2::ZERO, UVec2::max);
        run(light_map, used, &|pass, gpu, placed| pass.light_map(gpu, placed));
        run(samples, used * 2, &|pass, gpu, placed| pass.samples(gpu, placed));
        if has_halos {
            run(glows, used / 2, &|pass, gpu, placed| pass.halo(gpu, placed, &programs.glow));
            run(halos, used / 2, &|pass, gpu, placed| pass.halo(gpu, placed, &programs.halo));
        }
        run(&texture.colors, UVec2::ZERO, &|pass, gpu, placed| pass.colors(gpu, placed));
        if with_surfaces {
            run(&texture.surfaces, UVec2::ZERO, &|pass, gpu, placed| pass.surfaces(gpu, placed));
        }
    }
}

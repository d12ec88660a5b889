//! `bench terrain`: the terrain against the cheapest thing that fills the screen, in one run.

use super::{stage, statistics::median};
use crate::{
    platform::window,
    render::{
        FrameParams, Renderer,
        art::AtlasCache,
        gpu::{BlendMode, Gpu, PipelineDesc},
    },
};
use anyhow::Result;
use exile_assets::AtlasStore;
use exile_host::Host;
use exile_map::Camera;
use exile_os::time::Instant;
use exile_sim::{PlayerId, TICK};
use exile_storage::Quality;
use glam::{UVec2, Vec2};
use macroquad::{
    miniquad::{FilterMode, VertexFormat},
    window::next_frame,
};
use std::f32::consts::TAU;

const FRAMES: u32 = 500;

#[derive(Debug, Default)]
pub struct TerrainFigures {
    /// The ground, its fringes and the fog.
    pub frame_ms: f64,
    /// The frame with all that stands on tiles: the sprites of walls, boulders and briars.
    pub with_walls_ms: f64,
    pub quad_ms: f64,
    pub draw_calls: u32,
    /// The grid, the fog, the light map, the chunk cache and the buffers, at their largest.
    pub cache_bytes: usize,
    pub builds: u32,
    pub rebuilds: u32,
    pub evictions: u32,
    pub allocations: usize,
    /// The frames in which no chunk was built and no buffer grew.
    pub steady_frames: u32,
}

/// `allocations` counts the allocations that this thread has made.
pub fn bench_terrain(
    host: Host,
    store: AtlasStore,
    size: UVec2,
    quality: Quality,
    allocations: fn() -> usize,
) -> Result<TerrainFigures> {
    stage::in_window(size, async move {
        next_frame().await;
        let view = host.view(PlayerId(0))?;
        let mut renderer = Renderer::new(AtlasCache::new(store, true));
        renderer.load_art(&host.rules().catalog(), host.rules().mods());
        let draw_quad = full_screen_quad(&mut renderer.gpu);
        let style = Default::default();
        let mut figures = TerrainFigures::default();
        let mut frames = Vec::new();
        let mut with_walls = Vec::new();
        let mut quads = Vec::new();
        for index in 0..FRAMES {
            // A figure of eight over most of the map.
            let turn = index as f32 / FRAMES as f32 * TAU;
            let centre = view.grid.size().as_vec2() * (0.5 + 0.3 * Vec2::new(turn.sin(), (2.0 * turn).sin()));
            let frame = FrameParams {
                view: &view,
                style: &style,
                quality,
                camera: Camera { centre, size: window::size(), zoom: 1.0 },
                pixel_ratio: 1.0,
                screen_scale: 1.0,
                generation: 0,
                tick_fraction: 0.0,
                seconds: index as f32 * TICK,
                delta_seconds: TICK,
            };
            let bytes = |renderer: &Renderer| {
                renderer.terrain.bytes()
                    + renderer.light_map.bytes()
                    + renderer.gpu.index_bytes()
                    + view.grid.memory_bytes()
                    + view.fog.memory_bytes()
            };
            let before = (renderer.terrain.cache.builds, bytes(&renderer));
            renderer.gpu.finish();
            renderer.gpu.draw_calls = 0;

            let allocations_before = allocations();
            let start = Instant::now();
            renderer.draw_terrain(&frame, true);
            renderer.gpu.finish();
            let time = start.elapsed();
            let allocated = allocations() - allocations_before;

            if before == (renderer.terrain.cache.builds, bytes(&renderer)) {
                figures.steady_frames += 1;
                figures.allocations = figures.allocations.max(allocated);
            }
            figures.draw_calls = figures.draw_calls.max(renderer.gpu.draw_calls);
            figures.cache_bytes = figures.cache_bytes.max(bytes(&renderer));
            with_walls.push(time.as_secs_f64());

            let start = Instant::now();
            renderer.draw_terrain(&frame, false);
            renderer.gpu.finish();
            frames.push(start.elapsed().as_secs_f64());

            let start = Instant::now();
            draw_quad(&mut renderer.gpu);
            renderer.gpu.finish();
            quads.push(start.elapsed().as_secs_f64());
            next_frame().await;
        }
        let cache = &renderer.terrain.cache;
        figures.builds = cache.builds;
        figures.rebuilds = cache.rebuilds;
        figures.evictions = cache.evictions;
        let [frame_ms, with_walls_ms, quad_ms] = [frames, with_walls, quads].map(|times| median(times) * 1e3);
        Ok(TerrainFigures { frame_ms, with_walls_ms, quad_ms, ..figures })
    })
}

/// The quad is opaque and nearest-filtered, after the same clear as the terrain.
fn full_screen_quad(gpu: &mut Gpu) -> impl Fn(&mut Gpu) + use<> {
    const SIDE: u32 = 256;
    let pipeline = gpu.create_pipeline(&PipelineDesc {
        name: "quad",
        defines: "",
        vertex: "attribute vec2 at; varying vec2 uv;
            void main() { uv = at; gl_Position = vec4(at * 2.0 - 1.0, 0.0, 1.0); }",
        fragment: "varying vec2 uv; void main() { gl_FragColor = texture2D(atlas, uv); }",
        attributes: &[("at", VertexFormat::Float2)],
        is_instanced: false,
        blend_mode: BlendMode::Opaque,
    });
    let texture = gpu.create_texture(UVec2::splat(SIDE), FilterMode::Nearest);
    let mut corners = gpu.create_buffer(1);
    let pixels: Vec<u8> =
        (0..SIDE * SIDE).flat_map(|index| [index as u8 / 8, (index / SIDE) as u8 / 8, 32, u8::MAX]).collect();
    gpu.write_texture(texture, UVec2::ZERO, UVec2::splat(SIDE), &pixels);
    gpu.write_buffer(&mut corners, &[Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]);
    move |gpu| {
        gpu.begin_pass();
        gpu.draw_quads(&pipeline, &corners, [texture; 3], 0..1);
        gpu.end_pass();
    }
}

//! Draws one layer of a pattern into the height field.

use super::{
    height_field::{HeightField, PATTERN_PIXELS_PER_TILE},
    tiling_noise::{FractalNoise, Voronoi, VoronoiCell},
};
use crate::noise::smoothstep;
use exile_art::{Motif, PatternLayer};
use glam::Vec2;
use std::f32::consts::TAU;

/// The tiles over which a layer's `count` is counted.
const COUNTED_TILES: u32 = 4;

/// The effect of a motif at one point.
#[derive(Default)]
struct MotifSample {
    /// How much of the layer's shade and accent applies, from 0 to 1.
    weight: f32,
    /// How much of the layer's height applies.
    relief: f32,
    /// The variation of brightness, from -1 for the darkest to 1 for the lightest.
    tone: f32,
}

pub fn draw_layer(layer: &PatternLayer, field: &mut HeightField) {
    let side = field.side;
    let tiles = field.side as u32 / PATTERN_PIXELS_PER_TILE;
    let layer = &PatternLayer {
        count: layer.count.clamp(1, 128) * tiles / COUNTED_TILES,
        warp: layer.warp / tiles as f32,
        ..layer.clone()
    };
    let sampler = MotifSampler::new(layer, tiles);
    for (index, ground) in field.samples.iter_mut().enumerate() {
        let point = (Vec2::new((index % side) as f32, (index / side) as f32) + 0.5) / side as f32;
        let sample = sampler.sample(point);
        ground.height += sample.relief * layer.height;
        ground.shade *= 1.0 + (layer.shade * (1.0 + sample.tone * layer.vary) - 1.0) * sample.weight;
        // Objects that lie on the ground hide its accent; stains and lines only add to it.
        let hides = matches!(layer.motif, Motif::Stones | Motif::Pebbles | Motif::Leaves | Motif::Spikes);
        let accent = layer.accent * (1.0 + sample.tone * layer.vary);
        let accent = if hides { accent } else { accent.max(ground.accent) };
        ground.accent += (accent.min(1.0) - ground.accent) * sample.weight;
    }
}

struct MotifSampler<'a> {
    layer: &'a PatternLayer,
    noise: FractalNoise,
    cells: Voronoi,
    patches: FractalNoise,
    warp: [FractalNoise; 2],
    /// The width of anti-aliasing: about half a pixel, in cells.
    blur: f32,
}

impl<'a> MotifSampler<'a> {
    /// The layer's count and warp must already be scaled to the whole side of the pattern.
    fn new(layer: &'a PatternLayer, tiles: u32) -> Self {
        let count = layer.count;
        let seed = |purpose: u32| layer.seed.wrapping_mul(8).wrapping_add(purpose);
        Self {
            layer,
            noise: FractalNoise::new(count, if layer.motif == Motif::Noise { 4 } else { 2 }, seed(0)),
            cells: Voronoi::new(count, layer.jitter, layer.seed),
            patches: FractalNoise::new(3 + tiles / 4, 4, seed(1)),
            warp: [2, 3].map(|purpose| FractalNoise::new(2 * tiles + 1, 3, seed(purpose))),
            blur: 0.6 * count as f32 / (tiles * PATTERN_PIXELS_PER_TILE) as f32,
        }
    }

    /// Returns 1 inside a patch and 0 outside, with a soft border.
    fn patch_coverage(&self, point: Vec2) -> f32 {
        let level = 0.22 + 0.56 * self.layer.cover;
        if self.layer.cover >= 1.0 {
            1.0
        } else {
            smoothstep(level + 0.09, level - 0.09, self.patches.sample(point))
        }
    }

    fn sample(&self, mut point: Vec2) -> MotifSample {
        let PatternLayer { motif, warp, size, count, .. } = *self.layer;
        if warp > 0.0 {
            let drift = Vec2::new(self.warp[0].sample(point), self.warp[1].sample(point)) * 2.0 - 1.0;
            point += drift * warp;
        }
        let masked = |weight: f32, relief: f32, tone: f32| {
            let coverage = if weight > 0.0 || relief != 0.0 { self.patch_coverage(point) } else { 0.0 };
            MotifSample { weight: weight * coverage, relief: relief * coverage, tone }
        };
        match motif {
            Motif::Noise => {
                let level = self.noise.sample(point) * 2.0 - 1.0;
                masked(1.0, level, level * 2.0)
            }
            Motif::Veins => {
                let across = (self.noise.sample(point) - 0.5).abs() / (size * 0.25);
                masked(smoothstep(1.0, 0.4, across), (1.0 - across * across).max(0.0), 0.0)
            }
            Motif::Waves => {
                let phase = (point.x * count as f32 + point.y * (count * 2 / 3) as f32)
                    + self.patches.sample(point) * 3.0;
                let swell = Vec2::from_angle(phase * TAU).y;
                masked(
                    smoothstep(1.0 - size * 2.0, 1.0, swell),
                    swell * 0.5,
                    self.noise.sample(point) * 4.0 - 2.0,
                )
            }
            Motif::Cracks => {
                let width = size * (0.1 + 0.8 * self.noise.sample(point));
                let margin = self.cells.cell_at(point).edge_distance;
                masked(
                    smoothstep(width + self.blur, width - self.blur, margin),
                    smoothstep(width * 2.0 + self.blur, 0.0, margin),
                    0.0,
                )
            }
            _ => self.sample_scattered(point),
        }
    }

    /// Samples a motif of separate objects. Each is there whole or not at all, so patches are read at its centre.
    fn sample_scattered(&self, point: Vec2) -> MotifSample {
        let cell = self.cells.cell_at(point);
        let PatternLayer { motif, size, vary, count, .. } = *self.layer;
        let radius = size * 0.5 * (1.0 - vary * cell.random(1));
        if motif != Motif::Stones && cell.offset.length() > radius * 1.5 + self.blur {
            return MotifSample::default();
        }
        let rotated = Vec2::from_angle(cell.random(2) * TAU).rotate(cell.offset);
        let (inside, relief) = match motif {
            Motif::Stones => {
                let inside = (cell.edge_distance - (1.0 - size) * 0.5).min(0.78 - cell.offset.length());
                (
                    inside,
                    smoothstep(0.0, 0.06 + self.blur * 3.0, inside)
                        * (0.7 + 0.5 * cell.random(3) + rotated.x * 0.5),
                )
            }
            Motif::Pebbles => {
                let facets = (rotated.x.abs() * 0.85).max((rotated.y * 1.1 + rotated.x * 0.4).abs());
                let inside = (radius - (facets + rotated.length()) / 2.0).min(cell.edge_distance);
                (inside, (inside / (size * 0.5)).max(0.0).sqrt())
            }
            Motif::Leaves => {
                let inside = (radius * 0.5 - rotated.x * rotated.x / radius * 0.5 - rotated.y.abs())
                    .min(cell.edge_distance);
                (inside, smoothstep(0.0, self.blur * 2.0, inside) * (0.6 + rotated.y.abs() / radius))
            }
            Motif::Spikes => {
                let inside = radius - cell.offset.length();
                (inside, (inside / radius).max(0.0))
            }
            _ => {
                let inside = radius * 0.09 - glyph_distance(&cell, radius);
                (inside, smoothstep(-self.blur, self.blur, inside))
            }
        };
        if inside < -self.blur || self.patch_coverage(point - cell.offset / count as f32) <= cell.random(4) {
            return MotifSample::default();
        }
        MotifSample {
            weight: smoothstep(-self.blur, self.blur, inside),
            relief,
            tone: cell.random(5) * 2.0 - 1.0,
        }
    }
}

/// The distance from a point to a glyph: a vertical stem with three strokes, inside a circle.
fn glyph_distance(cell: &VoronoiCell, radius: f32) -> f32 {
    let point = cell.offset / radius;
    let stroke = |from: Vec2, to: Vec2| {
        let line = to - from;
        point.distance(from + line * ((point - from).dot(line) / line.length_squared()).clamp(0.0, 1.0))
    };
    let branch = |index: u32| {
        let level = |salt: u32| ((cell.random(10 + index * 2 + salt) * 3.0).floor() - 1.0) * 0.42;
        let side = if index == 1 { -0.45 } else { 0.45 };
        stroke(Vec2::new(0.0, level(0)), Vec2::new(side, level(1)))
    };
    let frame = stroke(Vec2::new(0.0, -0.65), Vec2::new(0.0, 0.65)).min((point.length() - 1.0).abs() + 0.03);
    (0..3).map(branch).fold(frame, f32::min) * radius
}

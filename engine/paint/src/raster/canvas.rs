//! The picture in progress, and its finishing: sharpening, outline, halo and trimming.

use super::viewport::Viewport;
use crate::sprite::{DEFAULT_SURFACE, Sprite};
use glam::{Vec2, Vec3A, Vec4};

const SHARPENING: f32 = 0.3;
const OUTLINE_OPACITY: f32 = 0.65;
const HALO_STRENGTH: f32 = 1.5;
const MIN_ALPHA: f32 = 3.5 / 255.0;
/// The normal, roughness and glow of a flame or a halo.
const EMISSIVE_SURFACE: Vec4 = Vec4::new(0.0, 0.0, 1.0, 1.0);

/// One shaded sample.
pub struct Fragment {
    /// The colour, in sRGB.
    pub color: Vec3A,
    pub normal: Vec2,
    pub roughness: f32,
    pub glow: f32,
}

pub struct Canvas {
    viewport: Viewport,
    /// The colours, in premultiplied sRGB.
    colors: Vec<Vec4>,
    glows: Vec<Vec3A>,
    /// For each pixel, the weighted sum of normal, roughness and glow, and the sum of the weights.
    surfaces: Vec<(Vec4, f32)>,
}

impl Canvas {
    pub fn new(viewport: Viewport) -> Self {
        let area = viewport.area();
        Self {
            viewport,
            colors: vec![Vec4::ZERO; area],
            glows: vec![Vec3A::ZERO; area],
            surfaces: vec![(Vec4::ZERO, 0.0); area],
        }
    }

    /// Fills a part of a pixel that is still empty. `coverage` is the size of that part.
    pub fn accumulate(&mut self, index: usize, fragment: Fragment, coverage: f32) {
        let Fragment { color, normal, roughness, glow } = fragment;
        self.colors[index] += color.extend(1.0) * coverage;
        // Squaring gives the halo a deeper colour than its source.
        self.glows[index] += color * color * (coverage * glow);
        let (sum, weight) = &mut self.surfaces[index];
        *sum += normal.extend(roughness).extend(glow) * coverage;
        *weight += coverage;
    }

    /// Lays a colour over what is there. With `halo` above 0, the colour glows.
    pub fn blend_over(&mut self, index: usize, color: Vec3A, opacity: f32, halo: f32) {
        self.colors[index] = self.colors[index].lerp(color.extend(1.0), opacity);
        if halo > 0.0 {
            self.glows[index] += color * color * (opacity * halo);
            blend_emissive(&mut self.surfaces[index], opacity);
        }
    }

    /// Recomputes each pixel off the border from itself and its four neighbours.
    fn filter(&mut self, kernel: impl Fn(Vec4, [Vec4; 4]) -> Vec4) {
        let before = self.colors.clone();
        let width = self.viewport.width;
        for row in 1..self.viewport.height - 1 {
            for index in row * width + 1..(row + 1) * width - 1 {
                let neighbors =
                    [before[index - 1], before[index + 1], before[index - width], before[index + width]];
                self.colors[index] = kernel(before[index], neighbors);
            }
        }
    }

    pub fn sharpen(&mut self) {
        self.filter(|center, neighbors| {
            let sum: Vec4 = neighbors.into_iter().sum();
            if sum.w == 0.0 {
                return center;
            }
            (center + (center - sum * (center.w / sum.w)) * SHARPENING)
                .max(Vec4::ZERO)
                .min(Vec4::splat(center.w))
        });
    }

    pub fn soften(&mut self) {
        self.filter(|center, neighbors| (center * 2.0 + neighbors.into_iter().sum::<Vec4>()) / 6.0);
    }

    pub fn outline(&mut self) {
        self.filter(|center, neighbors| {
            let neighbor_alpha = neighbors.into_iter().fold(Vec4::ZERO, Vec4::max).w;
            center + Vec4::W * (neighbor_alpha * OUTLINE_OPACITY * (1.0 - center.w))
        });
    }

    pub fn add_halo(&mut self, radius: usize) {
        let is_glowing = |glow: &Vec3A| *glow != Vec3A::ZERO;
        let Some(first) = self.glows.iter().position(is_glowing) else { return };
        let last = self.glows.iter().rposition(is_glowing).unwrap_or(first);
        // Often only the eyes glow, so only the rows around them are blurred.
        let width = self.viewport.width;
        let top = (first / width).saturating_sub(2 * radius);
        let height = (last / width + 2 * radius + 1).min(self.viewport.height) - top;
        let glows = &mut self.glows[top * width..][..height * width];
        let mut sums = vec![Vec3A::ZERO; width.max(height) + 1];
        for _ in 0..2 {
            for row in 0..height {
                box_blur(&mut glows[row * width..], width, 1, radius, &mut sums);
            }
            for column in 0..width {
                box_blur(&mut glows[column..], height, width, radius, &mut sums);
            }
        }
        let pixels = self.colors.iter_mut().zip(&mut self.surfaces).skip(top * width);
        for ((color, surface), glow) in pixels.zip(glows) {
            let halo = glow.max(Vec3A::ZERO) * HALO_STRENGTH;
            let halo = halo / (1.0 + halo.max_element() * 1.5);
            *color += halo.extend(halo.max_element()) * (1.0 - *color);
            blend_emissive(surface, halo.max_element());
        }
    }

    pub fn into_sprite(self, palette: bool, scale: f32) -> Sprite {
        let Viewport { origin, width, height } = self.viewport;
        let mut left = width;
        let mut right = 0;
        let mut top = height;
        let mut bottom = 0;
        for (row, colors) in self.colors.chunks(width).enumerate() {
            let is_visible = |color: &Vec4| color.w > MIN_ALPHA;
            if let Some(first) = colors.iter().position(is_visible)
                && let Some(last) = colors.iter().rposition(is_visible)
            {
                left = left.min(first);
                right = right.max(last);
                top = top.min(row);
                bottom = row;
            }
        }
        if left > right {
            return Sprite::empty(scale);
        }
        let columns = left.saturating_sub(1)..(right + 2).min(width);
        let rows = top.saturating_sub(1)..(bottom + 2).min(height);
        let indices = || rows.clone().flat_map(|row| columns.clone().map(move |column| row * width + column));
        Sprite {
            width: columns.len() as u32,
            height: rows.len() as u32,
            pivot: [-(origin.x + columns.start as i32) as f32, -(origin.y + rows.start as i32) as f32],
            scale,
            rgba: indices().flat_map(|index| unpremultiply(self.colors[index], palette)).collect(),
            surface: indices().flat_map(|index| self.surface_at(index)).collect(),
        }
    }

    /// The surface bytes of a pixel. They extend two pixels past the body, so that a map of half the size is still right at the edge.
    fn surface_at(&self, index: usize) -> [u8; 4] {
        let width = self.viewport.width as isize;
        let mean_at_distance = |distance: isize| {
            let neighbors = [-1, 1, -width, width]
                .map(|step| self.surfaces.get(index.wrapping_add_signed(step * distance)));
            let mut sum = Vec4::ZERO;
            let mut weight = 0.0;
            for &(neighbor_sum, neighbor_weight) in neighbors.into_iter().flatten() {
                sum += neighbor_sum;
                weight += neighbor_weight;
            }
            (weight > MIN_ALPHA).then(|| sum / weight)
        };
        let Some(mean) = (0..=2).find_map(mean_at_distance) else { return DEFAULT_SURFACE };
        to_bytes(Vec4::new(mean.x * 0.5 + 0.5, mean.y * 0.5 + 0.5, mean.z, mean.w))
    }
}

fn blend_emissive((sum, weight): &mut (Vec4, f32), opacity: f32) {
    *sum = sum.lerp(EMISSIVE_SURFACE, opacity);
    *weight += (1.0 - *weight) * opacity;
}

fn to_bytes(channels: Vec4) -> [u8; 4] {
    (channels * 255.0 + 0.5).to_array().map(|channel| channel as u8)
}

fn unpremultiply(color: Vec4, palette: bool) -> [u8; 4] {
    let straight = color / color.w;
    let encoded = if palette {
        Vec4::new(straight.x, straight.x + straight.y / 2.0, straight.x, color.w)
    } else {
        straight.with_w(color.w)
    };
    if color.w > MIN_ALPHA { to_bytes(encoded) } else { [0; 4] }
}

/// Averages `count` values that lie `step` apart with those within `radius` of them.
fn box_blur(values: &mut [Vec3A], count: usize, step: usize, radius: usize, sums: &mut [Vec3A]) {
    let mut total = Vec3A::ZERO;
    for index in 0..count {
        total += values[index * step];
        sums[index + 1] = total;
    }
    if total == Vec3A::ZERO {
        return;
    }
    let weight = 1.0 / (2 * radius + 1) as f32;
    for index in 0..count {
        values[index * step] =
            (sums[(index + radius + 1).min(count)] - sums[index.saturating_sub(radius)]) * weight;
    }
}

//! The picture in progress, and its finishing: sharpening, outline, halo and trimming.

use crate::camera::Viewport;
use crate::{DEFAULT_SURFACE, Sprite};
use glam::{Vec2, Vec3A, Vec4};

const SHARPENING: f32 = 0.3;
const OUTLINE_OPACITY: f32 = 0.65;
const HALO_STRENGTH: f32 = 1.5;
const MIN_ALPHA: f32 = 3.5 / 255.0;
/// The surface of a flame or a halo.
const EMISSIVE_SURFACE: Vec4 = Vec4::new(0.0, 0.0, 1.0, 1.0);

/// What one sample shows.
pub struct Fragment {
    /// In sRGB.
    pub color: Vec3A,
    pub normal: Vec2,
    pub roughness: f32,
    pub glow: f32,
}

pub struct Canvas {
    viewport: Viewport,
    /// Premultiplied sRGB.
    colors: Vec<Vec4>,
    glows: Vec<Vec3A>,
    /// The sum of normal, roughness and glow, and that of their weights.
    surfaces: Vec<(Vec4, f32)>,
}

impl Canvas {
    pub fn new(window: Viewport) -> Self {
        let area = window.area();
        Self {
            viewport: window,
            colors: vec![Vec4::ZERO; area],
            glows: vec![Vec3A::ZERO; area],
            surfaces: vec![(Vec4::ZERO, 0.0); area],
        }
    }

    /// Fills a share of a pixel that is still empty.
    pub fn accumulate(
        &mut self,
        index: usize,
        Fragment { color, normal, roughness, glow }: Fragment,
        share: f32,
    ) {
        self.colors[index] += color.extend(1.0) * share;
        // Squaring gives the halo a deeper colour than its source.
        self.glows[index] += color * color * (share * glow);
        let (sum, weight) = &mut self.surfaces[index];
        (*sum, *weight) = (*sum + normal.extend(roughness).extend(glow) * share, *weight + share);
    }

    /// Lays a colour over what is there. With any `halo`, it shines by itself.
    pub fn blend_over(&mut self, index: usize, color: Vec3A, opacity: f32, halo: f32) {
        self.colors[index] = self.colors[index].lerp(color.extend(1.0), opacity);
        if halo > 0.0 {
            self.glows[index] += color * color * (opacity * halo);
            blend_emissive(&mut self.surfaces[index], opacity);
        }
    }

    /// Recomputes each pixel off the border from itself and its four neighbours.
    fn filter(&mut self, rule: impl Fn(Vec4, [Vec4; 4]) -> Vec4) {
        let (before, width) = (self.colors.clone(), self.viewport.width);
        for row in 1..self.viewport.height - 1 {
            for index in row * width + 1..(row + 1) * width - 1 {
                let around =
                    [before[index - 1], before[index + 1], before[index - width], before[index + width]];
                self.colors[index] = rule(before[index], around);
            }
        }
    }

    pub fn sharpen(&mut self) {
        self.filter(|own, around| {
            let sum: Vec4 = around.into_iter().sum();
            if sum.w == 0.0 {
                return own;
            }
            (own + (own - sum * (own.w / sum.w)) * SHARPENING).max(Vec4::ZERO).min(Vec4::splat(own.w))
        });
    }

    pub fn soften(&mut self) {
        self.filter(|own, around| (own * 2.0 + around.into_iter().sum::<Vec4>()) / 6.0);
    }

    pub fn outline(&mut self) {
        self.filter(|own, around| {
            let beside = around.into_iter().fold(Vec4::ZERO, Vec4::max).w;
            own + Vec4::W * (beside * OUTLINE_OPACITY * (1.0 - own.w))
        });
    }

    pub fn add_halo(&mut self, radius: usize) {
        let shines = |glow: &Vec3A| *glow != Vec3A::ZERO;
        let (Some(first), Some(last)) =
            (self.glows.iter().position(shines), self.glows.iter().rposition(shines))
        else {
            return;
        };
        // Often only the eyes glow, so only the rows about them are blurred.
        let width = self.viewport.width;
        let top = (first / width).saturating_sub(2 * radius);
        let height = (last / width + 2 * radius + 1).min(self.viewport.height) - top;
        let glows = &mut self.glows[top * width..][..height * width];
        let mut sums = vec![Vec3A::ZERO; width.max(height) + 1];
        for _ in 0..2 {
            (0..height).for_each(|row| box_blur(&mut glows[row * width..], width, 1, radius, &mut sums));
            (0..width).for_each(|column| box_blur(&mut glows[column..], height, width, radius, &mut sums));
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
        let Viewport { origin: corner, width, height } = self.viewport;
        let (mut left, mut right, mut top, mut bottom) = (width, 0, height, 0);
        for (row, colors) in self.colors.chunks(width).enumerate() {
            let shows = |color: &Vec4| color.w > MIN_ALPHA;
            if let (Some(first), Some(last)) = (colors.iter().position(shows), colors.iter().rposition(shows))
            {
                (left, right, top, bottom) = (left.min(first), right.max(last), top.min(row), row);
            }
        }
        if left > right {
            return Sprite {
                width: 1,
                height: 1,
                pivot: [0.0; 2],
                scale,
                rgba: vec![0; 4],
                surface: DEFAULT_SURFACE.into(),
            };
        }
        let columns = left.saturating_sub(1)..(right + 2).min(width);
        let rows = top.saturating_sub(1)..(bottom + 2).min(height);
        let indices = || rows.clone().flat_map(|row| columns.clone().map(move |column| row * width + column));
        Sprite {
            width: columns.len() as u32,
            height: rows.len() as u32,
            pivot: [-(corner.x + columns.start as i32) as f32, -(corner.y + rows.start as i32) as f32],
            scale,
            rgba: indices().flat_map(|index| unpremultiply(self.colors[index], palette)).collect(),
            surface: indices().flat_map(|index| self.surface_at(index)).collect(),
        }
    }

    /// Reaches two pixels past the body, so that a map of half the size is still right at the edge.
    fn surface_at(&self, index: usize) -> [u8; 4] {
        let width = self.viewport.width as isize;
        let within = |reach: isize| {
            let around =
                [-1, 1, -width, width].map(|step| self.surfaces.get(index.wrapping_add_signed(step * reach)));
            let (sum, weight) =
                around.into_iter().flatten().fold((Vec4::ZERO, 0.0), |all, it| (all.0 + it.0, all.1 + it.1));
            (weight > MIN_ALPHA).then(|| sum / weight)
        };
        let found = (0..=2).find_map(within);
        found
            .map_or(DEFAULT_SURFACE, |it| to_bytes(Vec4::new(it.x * 0.5 + 0.5, it.y * 0.5 + 0.5, it.z, it.w)))
    }
}

fn blend_emissive((sum, weight): &mut (Vec4, f32), opacity: f32) {
    (*sum, *weight) = (sum.lerp(EMISSIVE_SURFACE, opacity), *weight + (1.0 - *weight) * opacity);
}

fn to_bytes(channels: Vec4) -> [u8; 4] {
    (channels * 255.0 + 0.5).to_array().map(|channel| channel as u8)
}

fn unpremultiply(color: Vec4, palette: bool) -> [u8; 4] {
    let plain = color / color.w;
    match (color.w > MIN_ALPHA, palette) {
        (false, _) => [0; 4],
        (true, false) => to_bytes(plain.with_w(color.w)),
        (true, true) => to_bytes(Vec4::new(plain.x, plain.x + plain.y / 2.0, plain.x, color.w)),
    }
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

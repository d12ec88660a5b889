//! The picture in progress, and its finishing: sharpening, outline, halo and trimming.

use crate::Sprite;
use crate::camera::Window;
use glam::{Vec3A, Vec4};

const SHARPENING: f32 = 0.25;
const OUTLINE_OPACITY: f32 = 0.65;
const RIM_DARKENING: f32 = 0.35;
const HALO_STRENGTH: f32 = 1.5;
const FAINTEST: f32 = 2.5 / 255.0;

pub struct Canvas {
    window: Window,
    /// Premultiplied sRGB.
    colors: Vec<Vec4>,
    glows: Vec<Vec3A>,
}

impl Canvas {
    pub fn new(window: Window) -> Self {
        Self { window, colors: vec![Vec4::ZERO; window.area()], glows: vec![Vec3A::ZERO; window.area()] }
    }

    /// Fills a share of a pixel that is still empty.
    pub fn deposit(&mut self, index: usize, color: Vec3A, share: f32, glow: f32) {
        self.colors[index] += color.extend(1.0) * share;
        // Squaring gives the halo a deeper colour than its source.
        self.glows[index] += color * color * (share * glow);
    }

    /// Lays a colour over what is there.
    pub fn cover(&mut self, index: usize, color: Vec3A, opacity: f32, glow: f32) {
        self.colors[index] *= 1.0 - opacity;
        self.deposit(index, color, opacity, glow);
    }

    /// Recomputes each pixel off the border from itself and its four neighbours.
    fn filter(&mut self, rule: impl Fn(Vec4, [Vec4; 4]) -> Vec4) {
        let (before, width) = (self.colors.clone(), self.window.width);
        for row in 1..self.window.height - 1 {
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

    pub fn outline(&mut self) {
        self.filter(|own, around| {
            let beside = around.into_iter().fold(Vec4::ZERO, Vec4::max).w;
            own + Vec4::W * (beside * OUTLINE_OPACITY * (1.0 - own.w))
        });
    }

    /// Parts one wall from the next, where an outline would be lost to the alpha test.
    pub fn darken_rim(&mut self) {
        self.filter(|own, around| {
            let cover = around.into_iter().fold(own, Vec4::min).w;
            (own * (1.0 - RIM_DARKENING * (1.0 - cover))).with_w(own.w)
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
        let width = self.window.width;
        let top = (first / width).saturating_sub(2 * radius);
        let height = (last / width + 2 * radius + 1).min(self.window.height) - top;
        let glows = &mut self.glows[top * width..][..height * width];
        let mut sums = vec![Vec3A::ZERO; width.max(height) + 1];
        for _ in 0..2 {
            (0..height).for_each(|row| blur(&mut glows[row * width..], width, 1, radius, &mut sums));
            (0..width).for_each(|column| blur(&mut glows[column..], height, width, radius, &mut sums));
        }
        for (color, glow) in self.colors[top * width..].iter_mut().zip(glows) {
            let halo = glow.max(Vec3A::ZERO) * HALO_STRENGTH;
            let halo = halo / (1.0 + halo.max_element() * 1.5);
            *color += halo.extend(halo.max_element()) * (1.0 - *color);
        }
    }

    pub fn into_sprite(mut self, palette: bool) -> Sprite {
        let Window { corner, width, height } = self.window;
        let (mut left, mut right, mut top, mut bottom) = (width, 0, height, 0);
        for (row, colors) in self.colors.chunks(width).enumerate() {
            let shows = |color: &Vec4| color.w > FAINTEST;
            if let (Some(first), Some(last)) = (colors.iter().position(shows), colors.iter().rposition(shows))
            {
                (left, right, top, bottom) = (left.min(first), right.max(last), top.min(row), row);
            }
        }
        if left > right {
            return Sprite { width: 1, height: 1, pivot: [0.0; 2], rgba: vec![0; 4] };
        }
        if palette {
            self.straighten();
        }
        let columns = left.saturating_sub(1)..(right + 2).min(width);
        let rows = top.saturating_sub(1)..(bottom + 2).min(height);
        let mut rgba = Vec::with_capacity(columns.len() * rows.len() * 4);
        for row in rows.clone() {
            for color in &self.colors[row * width..][columns.clone()] {
                rgba.extend((color * 255.0).to_array().map(|channel| (channel + 0.25) as u8));
            }
        }
        Sprite {
            width: columns.len() as u32,
            height: rows.len() as u32,
            pivot: [-(corner.x + columns.start as i32) as f32, -(corner.y + rows.start as i32) as f32],
            rgba,
        }
    }

    /// Clear pixels take their neighbours' weights, or filtering would give the edge a dark fringe.
    fn straighten(&mut self) {
        self.filter(|own, around| {
            let source = if own.w > 0.0 { own } else { around.into_iter().sum() };
            (source / source.w.max(1e-6)).with_w(own.w)
        });
    }
}

/// Averages `count` values that lie `step` apart with those within `radius` of them.
fn blur(values: &mut [Vec3A], count: usize, step: usize, radius: usize, sums: &mut [Vec3A]) {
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

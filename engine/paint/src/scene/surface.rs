//! What a material looks like at one point, before light falls on it.

use crate::noise::{noise, smoothstep};
use exile_art::Material;
use exile_data::Color;
use glam::Vec3A;

/// The specks along one tile: about two pixels each at the usual zoom.
const SPECK_GRAIN: f32 = 44.0;

/// A material made ready for painting. Colours are linear, taken as the square of sRGB.
pub struct Surface {
    pub color: Vec3A,
    pub stain: Vec3A,
    pub gloss: f32,
    pub metal: f32,
    pub glow: f32,
    pub blend: f32,
    pub rough: f32,
    stain_threshold: f32,
    grain: Vec3A,
    bump: f32,
    cracks: f32,
    vary: f32,
}

pub struct Texel {
    pub color: Vec3A,
    /// The tilt that bumps give the normal, along the axes of the rest pose.
    pub normal_offset: Vec3A,
}

impl Surface {
    pub fn new(material: &Material, palette: bool) -> Self {
        let linear = |color: Color, accent: f32| {
            let rgb = Vec3A::from(color.rgb());
            let grey = rgb.element_sum() / 3.0;
            let channels =
                if palette { Vec3A::new(grey * (1.0 - accent), grey * accent * 2.0, 0.0) } else { rgb };
            channels * channels
        };
        let stain_accent = material.stain_accent.unwrap_or(material.accent);
        Self {
            color: linear(material.color, material.accent),
            stain: linear(material.stain.unwrap_or(material.color), stain_accent),
            gloss: material.gloss,
            metal: material.metal,
            glow: material.glow,
            blend: material.blend,
            rough: material.rough,
            stain_threshold: 0.85 - 0.7 * material.stained,
            grain: material.grain.into(),
            bump: material.bump,
            cracks: material.cracks,
            vary: material.vary,
        }
    }

    /// How far a blended or roughened surface may lie from its solids.
    pub fn max_displacement(&self) -> f32 {
        self.blend * 1.25 + self.rough * 0.7
    }

    /// The length of the finest ledges; `None` for a surface that is not rough.
    pub fn roughness_wavelength(&self) -> Option<f32> {
        (self.rough > 0.0).then(|| 0.6 / self.grain.max_element().max(0.1))
    }

    /// How deep the shape is eroded, up to 0.7 either way: in ledges along the grain, and in creases.
    #[inline(always)]
    pub fn displacement(&self, point: Vec3A) -> f32 {
        let sheared = point + Vec3A::new(point.y * 0.4, point.x * -0.4, 0.0);
        let creases =
            noise(sheared * Vec3A::new(1.0, 1.0, 0.55) * (self.grain.min_element() * 1.7) + 31.0).value;
        let ledges = noise(sheared * self.grain * Vec3A::new(0.6, 0.6, 1.5) + creases * 0.7).value;
        (ledges - 0.5) * 0.8 + 0.25 - (creases - 0.5).abs() * 1.1
    }

    /// Samples the material. `point` is in the rest pose, so that the texture moves with the bone.
    #[inline(always)]
    pub fn texel(&self, point: Vec3A, tone: f32) -> Texel {
        // Shearing hides the noise's square lattice.
        let sheared = point + Vec3A::new(point.y * 0.4, point.x * -0.4, 0.0);
        let broad = noise(sheared * self.grain);
        // The finer octave is less stretched, or strata would look like planks.
        let fine = noise(sheared * (self.grain * 1.7 + self.grain.element_sum() / 3.0) + broad.value);
        let speck = noise(sheared * SPECK_GRAIN);

        let blotch = broad.value * 0.62 + fine.value * 0.38;
        let stained = smoothstep(self.stain_threshold - 0.14, self.stain_threshold + 0.14, blotch);
        let mut brightness = (1.0 + tone * self.vary) * (1.0 + (speck.value - 0.5) * (0.2 + self.bump * 0.6));
        if self.cracks > 0.0 {
            let vein = noise(sheared * self.grain * 0.55 + 17.0).value + (fine.value - 0.5) * 0.14;
            brightness *= 1.0 - self.cracks * smoothstep(0.035, 0.005, (vein - 0.5).abs());
        }
        let along_grain = self.grain / self.grain.max_element().max(1e-3);
        Texel {
            color: self.color.lerp(self.stain, stained) * brightness,
            normal_offset: (broad.gradient * along_grain * 0.6
                + fine.gradient * (along_grain * 0.35 + 0.25)
                + speck.gradient * 0.2)
                * self.bump,
        }
    }
}

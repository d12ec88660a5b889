//! Turns models and ground patterns into pixels.
//!
//! A sprite is made in five steps: `skeleton` poses the bones, `scene` turns parts into solids,
//! `depth` finds the nearest solid at each sample, `light` shades it, and `canvas` finishes the picture.

mod camera;
mod canvas;
mod clay;
mod depth;
mod hull;
mod light;
mod noise;
mod pattern;
mod scene;
mod shadows;
mod skeleton;
mod solid;
mod surface;
mod wisp;

pub use exile_art::{
    Animation, Bone, BonePose, Clip, Form, Icon, Image, Keyframe, Material, Model, Motif, Part, Pattern,
    PatternLayer, Pose, Role,
};
pub use pattern::{PATTERN_PIXELS_PER_TILE, paint_pattern};

use camera::{Camera, Viewport};
use canvas::Canvas;
use depth::DepthMap;
use glam::Vec2;
use light::Lighting;
use scene::Scene;
use shadows::Shadows;

/// The longest side of a sprite, in pixels. A larger picture is cropped about its middle.
pub const MAX_SPRITE_SIDE: u32 = 1000;
/// The surface where nothing is painted: facing the viewer, rough and dark.
pub const DEFAULT_SURFACE: [u8; 4] = [128, 128, 255, 0];

/// A trimmed picture with a clear border of one pixel. It is never smaller than 1 by 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sprite {
    pub width: u32,
    pub height: u32,
    /// Where the model's origin lies, in pixels from the top left corner.
    pub pivot: [f32; 2],
    /// Its pixels for each pixel at zoom 1.
    pub scale: f32,
    /// Straight sRGB. In a palette model, mid grey stands for the tile's colour, and what green has
    /// beyond red for half the weight of its edge colour.
    pub rgba: Vec<u8>,
    /// For each pixel: its normal to the right and upwards, its roughness, and how much it glows.
    pub surface: Vec<u8>,
}

/// A model, and the one that carries it if it is worn.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub model: &'a Model,
    pub wearer: Option<&'a Model>,
}

impl<'a> From<&'a Model> for Figure<'a> {
    fn from(model: &'a Model) -> Self {
        Self { model, wearer: None }
    }
}

/// Any model can be painted, flawed or not, and the same arguments always give the same pixels.
impl<'a> Figure<'a> {
    /// The model that has the bones, clips and headings.
    pub fn rig(self) -> &'a Model {
        self.wearer.unwrap_or(self.model)
    }

    /// The body, and the shadow that it casts on the ground if it has one.
    pub fn paint(self, pose: Pose, zoom: f32) -> (Sprite, Option<Sprite>) {
        let (camera, bones) = (Camera::isometric(pose.heading, zoom), skeleton::pose_bones(self.rig(), pose));
        let scene = Scene::new(self, &bones, &camera);
        let window = Viewport::around(scene.bounds(), 2.0 + 2.0 * scene.halo_radius(&camera));
        let shadows = Shadows::new(self, &bones, &camera);
        let body = self.render(pose, &scene, &camera, window, &shadows);
        (
            body,
            self.model.shadow.then(|| shadows.paint_ground_shadow(&scene, &camera, self.rig().is_animated())),
        )
    }

    /// The close-up, with its pivot in the middle of its square.
    pub fn paint_icon(self, icon: &Icon) -> Sprite {
        let bones = skeleton::pose_bones(self.rig(), Pose::STANDING);
        let camera = |scale: f32| Camera::new(icon.turn + 45.0, icon.pitch, scale);
        let sample = camera(100.0);
        let whole = Scene::new(self, &bones, &sample).bounds();
        let placed = |at| sample.model_to_view.transform_point3(at * self.rig().scale).truncate();
        let centre = icon.at.map_or(whole.min.midpoint(whole.max).truncate(), placed) / sample.scale;
        let reach = (whole.max - whole.min).truncate().max_element() / 2.0 / sample.scale * 1.06;
        let radius = icon.radius.map_or(reach, |radius| radius * self.rig().scale).max(0.02);

        let (camera, side) = (camera(icon.pixels as f32 / 2.0 / radius), icon.pixels as usize);
        let corner = (centre * camera.scale - Vec2::splat(side as f32 / 2.0)).round().as_ivec2();
        let (scene, window) =
            (Scene::new(self, &bones, &camera), Viewport { origin: corner, width: side, height: side });
        let shadows = Shadows::new(self, &bones, &camera);
        let sprite = self.render(Pose::STANDING, &scene, &camera, window, &shadows);
        let pivot = Vec2::from(sprite.pivot) + corner.as_vec2() + side as f32 / 2.0;
        Sprite { pivot: pivot.into(), scale: side as f32, ..sprite }
    }

    fn render(
        self,
        pose: Pose,
        scene: &Scene,
        camera: &Camera,
        window: Viewport,
        shadows: &Shadows,
    ) -> Sprite {
        let (depths, mut canvas) = (DepthMap::new(scene, camera, window), Canvas::new(window));
        Lighting::new(self, scene, camera, &depths, shadows).shade(&mut canvas);
        // Nobody sees it on what moves, where it would cost a sixth of the bytes.
        if !self.rig().is_animated() {
            canvas.sharpen();
        }
        if self.model.outline {
            canvas.outline();
        }
        for wisp in &scene.wisps {
            wisp.draw(skeleton::clip_progress(self.rig(), pose), &depths, &mut canvas);
        }
        canvas.add_halo(scene.halo_radius(camera) as usize);
        canvas.into_sprite(self.model.palette, camera.zoom())
    }
}

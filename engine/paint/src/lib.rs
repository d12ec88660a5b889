//! Turns models and ground patterns into pixels, quickly enough to do so while the game runs.
//!
//! A sprite is made in five steps: `skeleton` poses the bones, `scene` turns parts into solids,
//! `depth` finds the nearest solid at each sample, `light` shades it, and `canvas` finishes the picture.

mod camera;
mod canvas;
mod depth;
mod flaws;
mod hull;
mod light;
mod model;
mod noise;
mod pattern;
mod scene;
mod skeleton;
mod solid;
mod surface;
mod wisp;

pub use model::{Animation, Bone, BonePose, Clip, Form, Keyframe, Material, Model, Part, Role};
pub use pattern::{Motif, PATTERN_SIZE, PATTERN_TILES, Pattern, PatternLayer, paint_pattern};

use camera::{Camera, Window};
use canvas::Canvas;
use depth::DepthMap;
use light::Lighting;
use scene::Scene;

/// The longest side of a sprite, in pixels. A larger picture is cropped about its middle.
pub const MAX_SPRITE_SIDE: u32 = 1024;

/// One picture of a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    pub clip: Clip,
    /// Past the last frame, a looping clip starts again and any other holds still.
    pub frame: u32,
    /// Eighths of a turn from world +x towards +y.
    pub heading: u8,
}

impl Pose {
    const STANDING: Self = Self { clip: Clip::Idle, frame: 0, heading: 1 };
}

/// A trimmed picture with a clear border of one pixel. It is never smaller than 1 by 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sprite {
    pub width: u32,
    pub height: u32,
    /// Where the model's origin lies, in pixels from the top left corner.
    pub pivot: [f32; 2],
    /// Premultiplied sRGB. A palette model has straight weights instead: red is half that of the
    /// tile's colour, and green that of its edge colour.
    pub rgba: Vec<u8>,
}

impl Model {
    /// How far it reaches above its origin on screen, in pixels at zoom 1, standing and facing the camera.
    pub fn height(&self) -> f32 {
        let camera = Camera::viewer(Pose::STANDING.heading, 1.0);
        let scene = Scene::new(self, &skeleton::pose(self, Pose::STANDING), &camera);
        (-scene.bounds().min.y).clamp(0.0, MAX_SPRITE_SIDE as f32)
    }
}

/// Paints any model, flawed or not. The same arguments always give the same pixels.
pub fn paint(model: &Model, pose: Pose, zoom: f32) -> Sprite {
    let camera = Camera::viewer(pose.heading, zoom);
    let bones = skeleton::pose(model, pose);
    let scene = Scene::new(model, &bones, &camera);
    let halo_radius = if scene.glows() { (camera.scale * 0.035).ceil() } else { 0.0 };
    let ragged = model.ragged * camera.scale;
    let window = Window::around(scene.bounds(), 2.0 + ragged + 2.0 * halo_radius);

    let depths = DepthMap::new(&scene, &camera, window, ragged);
    let mut canvas = Canvas::new(window);
    Lighting::new(model, &bones, &scene, &camera, &depths).shade(&mut canvas);
    canvas.sharpen();
    if model.palette {
        canvas.darken_rim();
    } else if model.outline {
        canvas.outline();
    }
    for wisp in &scene.wisps {
        wisp.draw(skeleton::progress(model, pose), &depths, &mut canvas);
    }
    canvas.add_halo(halo_radius as usize);
    canvas.into_sprite(model.palette)
}

//! The definition of a model: parts, materials, bones and clips.

use crate::{
    clip::{Clip, STANDARD_CLIPS},
    skinned_mesh::SkinnedMesh,
};
use exile_data::{Color, EMPTY, Id, Typed, Value, choice, record};
use glam::Vec3;
use std::{collections::BTreeMap, sync::Arc};

choice! {
    /// The geometry of a part.
    pub enum Form {
        Ball = "ball",
        Box = "box",
        Cylinder = "cylinder",
        Slab = "slab",
        Blade = "blade",
        Limb = "limb",
        Ring = "ring",
        Sheet = "sheet",
    }

    /// What a part does with the space it takes.
    pub enum Role {
        Solid = "solid",
        Carve = "carve",
        Coat = "coat",
        Flame = "flame",
        Swirl = "swirl",
    }
}

record! {
    /// Shapes on a skeleton, from which meshes are made or sprites are painted. Lengths are in tiles, from an origin on
    /// the ground: x is forward, y is to the model's right and z is up.
    pub struct Model {
        /// The shapes, placed as in the rest pose. Whatever lies below the ground is hidden.
        parts: Vec<Part> = EMPTY => length(0, 2000),
        /// The materials that the parts name.
        materials: BTreeMap<String, Material> = EMPTY,
        /// Frames from a picture, in place of `parts`.
        image: Option<Image>,
        /// A model from Blender or the like, in place of `parts`, `bones` and clips.
        gltf: Option<Gltf>,
        /// The skeleton, parents before their children.
        bones: Vec<Bone> = EMPTY => length(0, 64),
        /// The animations. A missing one shows the first frame of `idle`. In an attack or a cast, the blow lands half-way through.
        clips: BTreeMap<Clip, Animation> = EMPTY,
        /// Further attacks and casts, by names of your own. A skill's `gesture` chooses one.
        gestures: BTreeMap<String, Animation> = EMPTY,
        /// The bones that go on walking while it uses a skill on the move.
        legs: Vec<String> = EMPTY => length(0, 64),
        /// Multiplies every length but the strides.
        scale: f32 = 1 => range(0.05, 8),
        /// Tiles of ground covered by one walk cycle.
        stride: f32 = 1.5 => range(0.1, 20),
        /// Tiles of ground covered by one run cycle.
        run_stride: f32 = 2.5 => range(0.1, 20),
        /// The tiles a second from which it runs, if it has that clip. A larger body needs more.
        run_speed: f32 = 2.5 => range(0, 100),
        /// Whether the biome colours it: mid grey becomes the tile's colour, `accent` its edge colour.
        palette: bool = false,
        /// Whether it has the dark outline and strong rim light of an actor.
        outline: bool = false,
        /// Whether it casts a shadow.
        shadow: bool = true,
        /// The headings that are baked, in eighths of a turn from the world's x; the nearest shows.
        /// All eight if nil, but only 0 for a palette model or an image. On a tile each is a variant.
        headings: Option<Vec<u8>> => range(0, 7).length(0, 8),
        /// The share of the usual pixels a tile that it is baked with; for what is huge or soft.
        detail: f32 = 1 => range(0.25, 1),
        /// A close-up for the interface. `{}` shows the whole model.
        icon: Option<Icon>,
        /// Makes it an attachment: it has that model's bones, clips and headings, and is hidden by it.
        worn_by: Option<Id> => of("model"),
        /// A mod's models that give the same name here are baked, packed and loaded together.
        atlas: Option<String>,
    } + {
        /// The triangles of its `gltf`, once that has been read.
        mesh: Option<Arc<SkinnedMesh>>,
    }

    /// A glTF file in the mod. A metre is a tile, and its front faces along +Z, which is -Y in Blender.
    pub struct Gltf {
        /// Its path in the mod, such as "art/golem.glb".
        file: String,
        /// The file's animation for each clip or gesture, where the two have different names.
        clips: BTreeMap<String, String> = EMPTY,
        /// Degrees that it is turned to its right, if its front faces another way.
        turn: f32 = 0 => range(-360, 360),
        /// In an attachment, the wearer's bone at which its origin lies.
        bone: Option<String>,
    }

    /// A picture in the mod, cut into frames. They are read like lines of text: for each heading in turn,
    /// the frames of idle, walk, attack, cast, dodge, hurt, death and run, then of the gestures by name. A row may end early.
    pub struct Image {
        /// Its path in the mod, such as "art/golem.png".
        file: String,
        /// The path of the JSON that Aseprite or TexturePacker wrote with it, which then gives its frames, clips and headings.
        data: Option<String>,
        /// The width and height of a frame in pixels; the whole picture if nil.
        frame: Option<Vec<u32>> => range(1, 8192).length(2, 2),
        /// The pixels between the picture's edge and its frames. If this and `spacing` are nil, both are read from the picture.
        margin: Option<u32> => range(0, 1024),
        /// The pixels between two frames.
        spacing: Option<u32> => range(0, 1024),
        /// How many frames to take from each row. If nil, it is read from the picture.
        columns: Option<u32> => range(1, 8192),
        /// Where the feet are, in pixels from a frame's top left; if nil, the middle, a tenth up.
        pivot: Option<Vec<f32>> => range(-8192, 8192).length(2, 2),
        /// How many pixels wide a tile is in the picture.
        tile_width: f32 = 128 => range(16, 1024),
        /// A normal map of the same size, green being up. Without one, it is derived.
        normal: Option<String>,
        /// A grey map of roughness, likewise.
        roughness: Option<String>,
        /// A grey map of what glows, likewise.
        emissive: Option<String>,
    }

    /// How a model is seen in a square close-up.
    pub struct Icon {
        /// The point in the middle.
        at: Option<Vec3> => range(-16, 16),
        /// How far the square reaches from it.
        radius: Option<f32> => range(0.05, 8),
        /// Degrees that the model is turned from facing the viewer, to its right.
        turn: f32 = -20 => range(-360, 360),
        /// Degrees that the viewer looks down.
        pitch: f32 = 15 => range(5, 85),
        /// The side of the square.
        pixels: u32 = 128 => range(16, 512),
    }

    /// One shape of a model.
    pub struct Part {
        /// A `slab` is a chipped stone; a `blade` points up; a `limb` is a tapering rod with round ends;
        /// a `sheet` is a thin triangle.
        shape: Form,
        /// A key of the model's `materials`.
        material: String,
        /// The bone that carries it.
        bone: Option<String>,
        /// A `carve` hollows, and a `coat` recolours, the earlier parts of its bone. A `flame` or a
        /// `swirl` is a ball of light that moves once through each clip; a swirl faces along its x.
        role: Role = "solid",
        /// The centre, the start of a limb or the first corner of a sheet.
        at: Vec3 = [0, 0, 0] => range(-16, 16),
        /// Half the extent along each axis, for all but limbs and sheets. A ring lies flat and ignores z.
        size: Option<Vec3> => range(0.001, 8),
        /// Degrees about x (right side up), then y (nose down), then z (to the right).
        turn: Option<Vec3> => range(-3600, 3600),
        /// The width of the top of a box, cylinder or slab, as a multiple of that of its foot.
        taper: Option<f32> => range(0, 8),
        /// The end of a limb; the second corner of a sheet.
        to: Option<Vec3> => range(-16, 16),
        /// A point that a limb curves towards; the third corner of a sheet.
        via: Option<Vec3> => range(-16, 16),
        /// The radius of a limb's start or of a ring's tube; the bevel of a box.
        radius: Option<f32> => range(0, 4),
        /// The radius of a limb's end, if it differs.
        tip: Option<f32> => range(0, 4),
    }

    /// How a surface answers light.
    pub struct Material {
        /// The main colour; the core of a flame or swirl.
        color: Color,
        /// The colour of blotches, and the fringe of a flame or swirl.
        stain: Option<Color>,
        /// The share of the surface that is stained.
        stained: f32 = 0.4 => range(0, 1),
        /// Blotches to a tile along each axis. Unequal numbers give strata or wood grain.
        grain: Vec3 = [7, 7, 7] => range(0, 100),
        /// The depth of bumps, which follow the grain.
        bump: f32 = 0.2 => range(0, 2),
        /// Parts of this material melt together where they are nearer than this, as flesh does.
        blend: f32 = 0 => range(0, 0.5),
        /// How far the shape itself is eroded, following the grain; 0.05 suits rock.
        rough: f32 = 0 => range(0, 0.2),
        /// How much thin cracks darken it.
        cracks: f32 = 0 => range(0, 1),
        /// How much brightness differs from part to part.
        vary: f32 = 0 => range(0, 1),
        /// The strength of highlights.
        gloss: f32 = 0.1 => range(0, 1),
        /// How much it mirrors sky and ground.
        metal: f32 = 0 => range(0, 1),
        /// How much it shines by itself, with a halo.
        glow: f32 = 0 => range(0, 1),
        /// In a palette model, the weight of the tile's edge colour.
        accent: f32 = 0 => range(0, 1),
        /// The same weight within blotches, if it differs.
        stain_accent: Option<f32> => range(0, 1),
    }

    /// A joint that carries parts and other bones.
    pub struct Bone {
        /// What parts and keys call it.
        name: String,
        /// An earlier bone that carries it.
        parent: Option<String>,
        /// Its pivot in the rest pose.
        at: Vec3 = [0, 0, 0] => range(-16, 16),
        /// Makes it a hand or foot: it moves with this earlier bone, and its parent and grandparent bend
        /// to reach it, the way they are bent at rest.
        follows: Option<String>,
    }

    /// One clip of a model.
    pub struct Animation {
        /// How many poses it has in a baked model, and in an actor on a slow renderer.
        frames: u32 => range(1, 32),
        /// How long an idle or a death takes. The other clips follow the action.
        seconds: Option<f32> => range(0.05, 60),
        /// Keeps those poses to these headings, as suits a death; the nearest shows.
        headings: Option<Vec<u8>> => range(0, 7).length(1, 8),
        /// Poses in order of time, blended between. With none, only flames and swirls move.
        keys: Vec<Keyframe> = EMPTY => length(0, 64),
    }

    /// A pose within a clip.
    pub struct Keyframe {
        /// From 0 at the start of the clip to 1 at its end.
        time: f32 => range(0, 1),
        /// How bones differ from the rest pose, by name.
        bones: BTreeMap<String, BonePose> = EMPTY,
    }

    /// How a bone differs from the rest pose.
    #[derive(Copy)]
    pub struct BonePose {
        /// Degrees about its pivot, as for a part.
        turn: Vec3 = [0, 0, 0] => range(-3600, 3600),
        /// How far it is moved.
        shift: Vec3 = [0, 0, 0] => range(-16, 16),
        /// Its size; 0 hides it.
        scale: f32 = 1 => range(0, 4),
    }
}

/// Identifies one sprite of a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pose {
    pub clip: Clip,
    /// The frame's index. Past the last frame, a looping clip wraps and any other clip holds still.
    pub frame: u32,
    /// The facing, in eighths of a turn from world +x towards +y.
    pub heading: u8,
}

impl Pose {
    pub const STANDING: Self = Self { clip: Clip::Idle, frame: 0, heading: 1 };
}

impl Model {
    pub fn clip(&self, clip: Clip) -> Option<&Animation> {
        match clip {
            Clip::Gesture(index) => self.gestures.values().nth(index.into()),
            _ => self.clips.get(&clip),
        }
    }

    pub fn gesture(&self, name: &str) -> Option<Clip> {
        let index = self.gestures.keys().position(|other| other == name)?;
        Some(Clip::Gesture(index.try_into().ok()?))
    }

    /// Its clips and their names, in the order of an image's frames. Every model counts as having an idle.
    pub fn named_clips(&self) -> impl Iterator<Item = (Clip, &str)> + Clone {
        let standard = STANDARD_CLIPS.iter().copied();
        let standard = standard.filter(|(clip, _)| *clip == Clip::Idle || self.clips.contains_key(clip));
        standard.chain((0..=u8::MAX).map(Clip::Gesture).zip(self.gestures.keys().map(String::as_str)))
    }

    pub fn clip_name(&self, clip: Clip) -> &str {
        self.named_clips().find(|(other, _)| *other == clip).map_or("", |(_, name)| name)
    }

    /// How many frames the clip has; 1 if the model lacks it.
    pub fn frame_count(&self, clip: Clip) -> u32 {
        self.clip(clip).map_or(1, |animation| animation.frames.max(1))
    }

    /// The clip's duration; `None` for a clip that is timed by an action or by walking speed.
    pub fn clip_seconds(&self, clip: Clip) -> Option<f32> {
        let default = match clip {
            Clip::Idle => 1.4,
            Clip::Death => 0.6,
            _ => return None,
        };
        Some(self.clip(clip).and_then(|animation| animation.seconds).unwrap_or(default))
    }

    pub fn baked_headings(&self) -> Vec<u8> {
        let count = if self.palette || self.image.is_some() { 1 } else { 8 };
        self.headings.clone().unwrap_or((0..count).collect())
    }

    /// Every pose that is baked, in the order of an image's frames.
    pub fn baked_poses(&self) -> Vec<Pose> {
        let mut poses = Vec::new();
        for heading in self.baked_headings() {
            for (clip, _) in self.named_clips() {
                let clip_headings = self.clip(clip).and_then(|animation| animation.headings.as_ref());
                if clip_headings.is_none_or(|headings| headings.contains(&heading)) {
                    poses.extend((0..self.frame_count(clip)).map(|frame| Pose { clip, frame, heading }));
                }
            }
        }
        poses
    }

    /// Whether the model has any clip other than idle.
    pub fn is_animated(&self) -> bool {
        self.named_clips().nth(1).is_some()
    }

    /// The index of the named bone; `None` for no name or an unknown one.
    pub fn bone_index(&self, name: Option<&String>) -> Option<usize> {
        let name = name?;
        self.bones.iter().position(|bone| bone.name == *name)
    }
}

/// The default model is a placeholder: a magenta box that nobody can mistake for art.
impl Default for Model {
    fn default() -> Self {
        let part = Value::record([
            ("shape", "box".into()),
            ("material", "missing".into()),
            ("at", [0.0, 0.0, 0.4].into()),
            ("size", [0.3, 0.3, 0.4].into()),
        ]);
        let materials = Value::record([("missing", Value::record([("color", "#ff00ff".into())]))]);
        let mut model = Value::record([("parts", [part].into()), ("materials", materials)]);
        Self::shape().check(&mut model, &|_: &str, name: &str| Ok(name.into()));
        Self::from_value(&model).expect("the placeholder fits the shape of a model")
    }
}

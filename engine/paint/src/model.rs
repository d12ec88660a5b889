//! What a script says about a model: parts, materials, bones and clips.

use exile_data::{Color, EMPTY, Typed, Value, choice, record};
use glam::Vec3;
use std::collections::BTreeMap;

choice! {
    /// What a model is doing. In an attack or a cast, the blow lands half-way through.
    pub enum Clip {
        Idle = "idle",
        Walk = "walk",
        Attack = "attack",
        Cast = "cast",
        Dodge = "dodge",
        Hurt = "hurt",
        Death = "death",
    }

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
    /// Shapes on a skeleton, from which sprites are painted. Lengths are in tiles, from an origin on
    /// the ground: x is forward, y is to the model's right and z is up.
    pub struct Model {
        /// The shapes, placed as in the rest pose. Whatever lies below the ground is hidden.
        parts: Vec<Part> => length(1, 600),
        /// The materials that the parts name.
        materials: BTreeMap<String, Material>,
        /// The skeleton, parents before their children.
        bones: Vec<Bone> = EMPTY => length(0, 64),
        /// The animations. A missing one shows the rest pose.
        clips: BTreeMap<Clip, Animation> = EMPTY,
        /// Multiplies every length but `stride`.
        scale: f32 = 1 => range(0.05, 8),
        /// Tiles of ground covered by one walk cycle.
        stride: f32 = 1.5 => range(0.1, 20),
        /// Whether the biome colours it: mid grey becomes the tile's colour, `accent` its edge colour.
        palette: bool = false,
        /// Whether it has the dark outline and strong rim light of an actor.
        outline: bool = false,
        /// How far edges wander, in tiles. It is not attached to bones, so it suits what stands still.
        ragged: f32 = 0 => range(0, 0.2),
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
        /// How many sprites are painted for each heading.
        frames: u32 => range(1, 32),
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

impl Clip {
    /// Whether its end leads back to its start.
    pub fn loops(self) -> bool {
        matches!(self, Self::Idle | Self::Walk)
    }
}

impl Model {
    /// How many frames the clip has; 1 if the model lacks it.
    pub fn frames(&self, clip: Clip) -> u32 {
        self.clips.get(&clip).map_or(1, |animation| animation.frames.max(1))
    }

    pub(crate) fn bone_index(&self, name: Option<&String>) -> Option<usize> {
        let name = name?;
        self.bones.iter().position(|bone| bone.name == *name)
    }
}

/// A magenta box that nobody can mistake for art.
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

//! Visuals: particles, marks, lights and sounds that play once or for as long as something lasts.
//! No rule depends on them.

use exile_data::{Color, EMPTY, Id, choice, record};

choice! {
    /// What a particle looks like.
    pub enum ParticleShape {
        Glow = "glow",
        Spark = "spark",
        Beam = "beam",
        Smoke = "smoke",
        Chip = "chip",
    }
}

record! {
    /// A coloured circle.
    pub struct Glow {
        /// Its alpha is its strength.
        color: Color,
        /// In tiles.
        radius: f32 => range(0.1, 32),
    }

    /// Particles, marks on the ground, a light and a sound. It plays once at a moment such as a hit,
    /// and without end on what lasts, such as a prop. Lists of colours and sizes are run through in order.
    pub struct Visual {
        /// How long its marks and light last, or take to repeat.
        seconds: f32 = 0.4 => range(0.02, 30),
        /// What flies.
        particles: Vec<Particles> = EMPTY => length(0, 8),
        /// What shows on the ground.
        marks: Vec<GroundMark> = EMPTY => length(0, 8),
        /// The light that it casts.
        light: Option<Glow>,
        /// What is heard. On what lasts, it must loop.
        sound: Option<Id> => of("sound"),
        /// How hard it shakes the screen when it plays once; 1 is a heavy blow.
        shake: f32 = 0 => range(0, 4),
        /// Whether its colours are multiplied by that of the skill, damage type, aura or item that shows it.
        tinted: bool = false,
    }

    /// A spray of like particles. Lengths are in tiles.
    pub struct Particles {
        /// A `glow`, a `spark` (drawn out along its way) and an upright `beam` add light; `smoke` and a `chip` are lit.
        shape: ParticleShape = "glow",
        /// How many there are at a time.
        count: u32 = 1 => range(1, 256),
        /// How long each lives.
        seconds: f32 = 0.5 => range(0.02, 30),
        /// Their colours through life; alpha is their strength.
        colors: Vec<Color> => length(1, 8),
        /// Their radii through life.
        sizes: Vec<f32> = [0.05] => length(1, 8).range(0, 4),
        /// How far above the ground they start.
        height: f32 = 0 => range(0, 16),
        /// How far from the middle they start, at most.
        spread: f32 = 0 => range(0, 16),
        /// How far along the way that it faces they start.
        ahead: f32 = 0 => range(-16, 16),
        /// How far they fly along the ground, at most, slowing down. Below 0 they fly backwards.
        reach: f32 = 0 => range(-32, 32),
        /// The opening of their flight in degrees, about the way that it faces.
        angle: f32 = 360 => range(0, 360),
        /// How far they would rise, at most, but for `fall`.
        rise: f32 = 0 => range(-16, 16),
        /// How far they are pulled down by the end; they stop at the ground.
        fall: f32 = 0 => range(0, 32),
        /// How far they wander from side to side.
        sway: f32 = 0 => range(0, 4),
        /// How many times taller than wide they are; a spark's length.
        stretch: f32 = 1 => range(0.1, 64),
    }

    /// A disc or ring on the ground, or a cone for a skill that has one.
    pub struct GroundMark {
        /// Its colours through time; alpha is their strength.
        colors: Vec<Color> => length(1, 8),
        /// Its radii through time, as multiples of the skill's area, or of a ring about the bearer.
        sizes: Vec<f32> = [1] => length(1, 8).range(0, 8),
        /// Its strength in the middle.
        center: f32 = 0 => range(0, 4),
        /// Its strength towards the edge.
        edge: f32 = 0 => range(0, 4),
        /// The strength of a line along the edge.
        rim: f32 = 0 => range(0, 4),
        /// That line's width in tiles.
        rim_width: f32 = 0.08 => range(0.01, 4),
        /// How many pieces that line has.
        dashes: u32 = 0 => range(0, 64),
        /// The strength of a ring of runes within that line.
        runes: f32 = 0 => range(0, 4),
        /// Degrees that it turns each second.
        spin: f32 = 0 => range(-3600, 3600),
        /// The strength of a disc that grows to fill it, as a warning does.
        filling: f32 = 0 => range(0, 4),
        /// Whether it is wiped on from one side to the other, as by a blade.
        sweeps: bool = false,
        /// How much it hides the ground, from 0 for pure light to 1 for paint.
        cover: f32 = 0.3 => range(0, 1),
    }

    /// What shows at the moments of a creature's life.
    pub struct CreatureVisuals {
        /// When it wakes.
        wake: Option<Id> => of("visual"),
        /// When a skill hits it, beside the damage type's.
        hurt: Option<Id> => of("visual"),
        /// When it dies.
        death: Option<Id> => of("visual"),
        /// When it dodges.
        dodge: Option<Id> => of("visual"),
        /// When a hero's foot comes down.
        step: Option<Id> => of("visual"),
        /// All the time that it lives.
        always: Option<Id> => of("visual"),
    }

    /// The visuals of what names none of its own, and of the pointer.
    pub struct GameVisuals {
        /// For a damage type.
        hit: Option<Id> => of("visual"),
        /// For a skill with an area.
        strike: Option<Id> => of("visual"),
        /// For an enemy's area that is announced. It runs through once in the wind-up.
        telegraph: Option<Id> => of("visual"),
        /// For a friend's area that is announced, in the same way.
        friendly_telegraph: Option<Id> => of("visual"),
        /// For an effect with an `aura`.
        aura: Option<Id> => of("visual"),
        /// For an item with a `beam`.
        beam: Option<Id> => of("visual"),
        /// For the nearest prop that can be used.
        usable: Option<Id> => of("visual"),
        /// Where a click sends the hero.
        destination: Option<Id> => of("visual"),
        /// A click on the interface; only its sound is used.
        click: Option<Id> => of("visual"),
    }
}

//! Props and items.

use super::Glow;
use exile_data::{Callback, Color, EMPTY, Id, record};

record! {
    /// Something that stands still: scenery, a chest, a portal, a person to talk to.
    pub struct Prop {
        /// What players read.
        name: String,
        /// What it looks like.
        model: Id => of("model"),
        /// Multiplies the model's colours.
        tint: Color = "#ffffff",
        /// Recolours the model by its brightness, from dark to light; alpha is how much.
        dye: Vec<Color> = EMPTY => length(0, 8),
        /// A shine along the model's outline; alpha is its strength.
        glow: Option<Color>,
        /// Multiplies the model's size.
        size: f32 = 1 => range(0.1, 4),
        /// The radius of its footprint; with 0, bodies pass through it.
        radius: f32 = 0 => range(0, 3),
        /// The light that it casts.
        light: Option<Glow>,
        /// What shows on it while it is in sight.
        visual: Option<Id> => of("visual"),
        /// A turning dashed ring on the ground.
        ring: Option<Glow>,
        /// Its colour on the minimap, and that of the rune ring when it is the nearest to use.
        landmark: Option<Color>,
        /// Whether it shows only while in sight, as a person does.
        npc: bool = false,
        /// The verb that offers `on_use` to the player.
        prompt: String = "Use",
        /// Called when a hero uses it.
        on_use: Option<Callback> => signature("fun(prop: exile.Entity, hero: exile.Entity)"),
        /// Called when a hero picks from a menu that it offered.
        on_choice: Option<Callback> => signature("fun(prop: exile.Entity, hero: exile.Entity, value: any)"),
    }

    /// Something that drops and is carried.
    pub struct ItemType {
        /// What players read.
        name: String,
        /// What it looks like on the ground.
        model: Id => of("model"),
        /// The colour of its label and beam.
        color: Color = "#d8d8d8",
        /// Whether a beam of light marks it.
        beam: bool = true,
        /// What shows on it on the ground, in place of the game's visual for a beam.
        visual: Option<Id> => of("visual"),
        /// Whether carried ones merge, if they are alike in level, name, shown values and every mod's data.
        stackable: bool = false,
        /// Whether walking near it picks it up.
        magnetic: bool = false,
    }
}

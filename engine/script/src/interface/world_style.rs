//! How the engine marks the world: plates, labels, numbers, the map, and the aids to reading a fight.

use exile_data::{Color, EMPTY, Id, Typed, choice, record};
use exile_text::Face;

choice! {
    /// Which creatures have a bar.
    pub enum PlateRule {
        Always = "always",
        Hurt = "hurt",
        Never = "never",
    }
}

record! {
    /// How the engine draws what lies in the world. Lengths are in the interface's pixels.
    pub struct WorldStyle {
        /// The bars and names above creatures.
        plates: PlateStyle = EMPTY,
        /// The labels of items and of what can be used.
        labels: LabelStyle = EMPTY,
        /// The numbers and words that rise from creatures.
        numbers: NumberStyle = EMPTY,
        /// The colours of maps.
        map: MapStyle = EMPTY,
        /// The line around a hero among enemies; alpha is its strength.
        hero_outline: Color = "#90f4ff",
        /// Multiplies the flash of a hit and the lights of visuals that play once.
        flashes: f32 = 1 => range(0, 1),
        /// Replaces the game's visual for an enemy's announced area.
        telegraph: Option<Id> => of("visual"),
        /// How bright unexplored land is, beside remembered land. Nothing that stands or lies there shows.
        unexplored: f32 = 0 => range(0, 1),
        /// The share of the way to the aim by which the camera leads in a fight.
        camera_lead: f32 = 0 => range(0, 0.5),
    }

    /// The bars and names above creatures.
    pub struct PlateStyle {
        /// With "hurt", also those under the pointer or with an aura have one, and a `notable` monster has none.
        when: PlateRule = "always",
        /// That of a bar, for a body of the usual size.
        width: f32 = 40 => range(4, 400),
        /// That of a bar.
        height: f32 = 4 => range(1, 40),
        /// An enemy's life.
        enemy: Color = "#cd302c",
        /// A friend's life.
        friend: Color = "#5abe6e",
        /// The line of poise.
        poise: Color = "#e8c860",
        /// What lies behind a bar.
        background: Color = "#08070cd7",
        /// The size of names.
        name_size: f32 = 13 => range(6, 48),
        /// The colour of other heroes' names.
        hero_name: Color = "#96dcff",
    }

    /// The labels of items and of what can be used. A loot filter changes them item by item.
    pub struct LabelStyle {
        /// The size of their letters.
        size: f32 = 13 => range(6, 48),
        /// What they are set in.
        face: Face = "text",
        /// What lies behind them.
        background: Color = "#08070cd7",
        /// The name of what can be used.
        title: Color = "#e3c27e",
        /// What using it does.
        action: Color = "#e8dfcc",
        /// Whether the nearest prop shows its name and what using it does.
        prompt: bool = true,
    }

    /// The numbers and words that rise from creatures.
    pub struct NumberStyle {
        /// Whether damage shows as numbers. Words always show.
        visible: bool = true,
        /// The size of their letters.
        size: f32 = 16 => range(6, 96),
        /// The same, for a critical hit.
        critical_size: f32 = 24 => range(6, 96),
        /// What they are set in.
        face: Face = "display",
        /// The colour of the damage that the hero takes.
        hurt: Color = "#ff5046",
    }

    /// The colours of maps.
    pub struct MapStyle {
        /// Whether the engine draws a minimap and the large map. Switch it off to place your own with `ui.map`.
        visible: bool = true,
        /// The line where walkable ground ends.
        edge: Color = "#d8c8a0",
        /// Heroes.
        hero: Color = "#ffffff",
        /// Enemies.
        enemy: Color = "#ef4444",
        /// The zone's marker.
        marker: Color = "#f0abfc",
    }
}

impl Default for WorldStyle {
    fn default() -> Self {
        Self::from_defaults().expect("every field of the style has a default")
    }
}

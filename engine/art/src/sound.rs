//! The definition of a sound.

use exile_data::{EMPTY, choice, record};

/// The longest that a sound may last, unless it is a looping file.
pub const MAX_SOUND_SECONDS: u32 = 30;

choice! {
    /// Which of the player's volumes rules a sound.
    pub enum Channel {
        Effects = "effects",
        Ambience = "ambience",
        Music = "music",
        Interface = "interface",
    }

    /// What a layer starts from.
    pub enum Wave {
        Sine = "sine",
        Saw = "saw",
        Square = "square",
        Ring = "ring",
        White = "white",
        Pink = "pink",
        Brown = "brown",
    }
}

record! {
    /// A recording in a file, or layers for the synthesiser. Times are in seconds and pitches in hertz.
    pub struct Sound {
        /// The path of an OGG Vorbis, WAV, FLAC or MP3 file in the mod.
        file: Option<String>,
        /// What is synthesised, if there is no file.
        layers: Vec<SoundLayer> = EMPTY => length(0, 32),
        /// Multiplies a file; is the highest peak of layers.
        volume: f32 = 1 => range(0, 1),
        /// Each play is up to this many semitones higher or lower. Loops ignore it.
        pitch_spread: f32 = 0 => range(0, 12),
        /// An `interface` sound follows the volume of effects, but has no place and voices of its own.
        channel: Channel = "effects",
        /// How many tiles away it fades to nothing.
        reach: f32 = 18 => range(1, 200),
        /// Whether it repeats for as long as it is wanted.
        loops: bool = false,
        /// The length of a loop of layers. Whatever sounds past its end comes round to its start.
        seconds: Option<f32> => range(0.25, 30),
        /// The share of the layers' sound that comes back from the walls.
        reverb: f32 = 0 => range(0, 1),
        /// How long the reverb takes to die.
        reverb_seconds: f32 = 1 => range(0.1, 6),
    }

    /// One ingredient of a sound. A list of pitches is a glide, spread evenly over each note.
    pub struct SoundLayer {
        /// A `ring` is struck metal, wood or glass: sines of which the higher die sooner.
        /// `white`, `pink` and `brown` are noise, from bright to dark.
        wave: Wave,
        /// Needed by all but noise.
        pitch: Vec<f32> = EMPTY => length(0, 16).range(1, 16000),
        /// Multiples of the pitch that sound together: a chord, a chorus or the modes of a bell.
        partials: Vec<f32> = [1] => length(1, 12).range(0.1, 64),
        /// The peak of a note, beside those of other layers.
        gain: f32 = 1 => range(0, 1),
        /// From -1 on the left to 1 on the right.
        pan: f32 = 0 => range(-1, 1),
        /// When notes start.
        at: Vec<f32> = [0] => length(1, 64).range(0, 30),
        /// How long a note takes to swell.
        attack: f32 = 0.002 => range(0, 15),
        /// How long it then stays at its peak.
        hold: f32 = 0 => range(0, 15),
        /// How long it then takes to die. Without it, the layer sounds steadily all through a loop.
        decay: Option<f32> => range(0.001, 15),
        /// Removes what lies above this pitch.
        lowpass: Vec<f32> = EMPTY => length(0, 16).range(20, 20000),
        /// Removes what lies below this pitch.
        highpass: Vec<f32> = EMPTY => length(0, 16).range(20, 20000),
        /// Keeps only these resonances: one makes a whoosh of noise, three a vowel of a saw.
        bands: Vec<SoundBand> = EMPTY => length(0, 4),
        /// Distortion, from warmth to a crunch.
        drive: f32 = 0 => range(0, 1),
        /// Wavers the pitch, or the filters of noise. A depth of 1 is an octave either way.
        vibrato: Option<Wobble>,
        /// Wavers the loudness. A depth of 1 dips to silence.
        tremolo: Option<Wobble>,
        /// Makes each note into several.
        repeats: Option<SoundRepeats>,
    }

    /// A resonance of a layer.
    pub struct SoundBand {
        /// Its centre.
        pitch: Vec<f32> => length(1, 16).range(20, 16000),
        /// Its pitch divided by its width.
        sharpness: f32 = 2 => range(0.3, 100),
        /// Its strength beside the other bands.
        gain: f32 = 1 => range(0, 1),
    }

    /// A wavering of pitch or loudness.
    pub struct Wobble {
        /// Times a second.
        rate: f32 => range(0.01, 500),
        /// How far it goes.
        depth: f32 => range(0, 1),
        /// From 0 for a regular wave to 1 for a random wander.
        uneven: f32 = 0 => range(0, 1),
    }

    /// A run of notes, regular or strewn.
    pub struct SoundRepeats {
        /// How many notes there are.
        count: u32 => range(1, 500),
        /// The time within which they start.
        over: f32 => range(0, 30),
        /// From 0 for an even beat to 1 for random times.
        scatter: f32 = 0 => range(0, 1),
        /// How much quieter the run is by its end; below 0, at its start.
        fade: f32 = 0 => range(-1, 1),
        /// Each note, with its filters, is up to this many semitones higher or lower.
        pitch_spread: f32 = 0 => range(0, 24),
        /// Each note loses up to this share of its gain.
        gain_spread: f32 = 0 => range(0, 1),
        /// Each note lies up to this far to either side of `pan`.
        pan_spread: f32 = 0 => range(0, 1),
    }
}

impl Wave {
    pub fn is_noise(self) -> bool {
        matches!(self, Self::White | Self::Pink | Self::Brown)
    }
}

impl SoundLayer {
    /// How long each note lasts; `None` if the layer is steady.
    pub fn note_seconds(&self) -> Option<f32> {
        self.decay.map(|decay| self.attack + self.hold + decay)
    }
}

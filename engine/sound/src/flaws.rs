//! The mistakes in a sound that its shape cannot show: fields that clash, and too much to render.

use crate::{Sound, SoundLayer};
use exile_data::{ShapeError, TableKey, ValuePath};

/// The longest that a sound may last, unless it is a looping file.
pub const MAX_SOUND_SECONDS: u32 = 30;
/// Seconds of notes, counted once for each stage that they pass through.
const MAX_SYNTHESIS_COST: f32 = 3000.0;

impl Sound {
    /// All that is wrong with a sound that has passed its shape check.
    pub fn validate(&self) -> Vec<ShapeError> {
        let mut flaws = Vec::new();
        let mut flaw_if = |is_wrong: bool, path: &[TableKey], message: &str| {
            if is_wrong {
                flaws.push(ShapeError { path: ValuePath(path.to_vec()), message: message.into() });
            }
        };
        let (has_file, has_layers) = (self.file.is_some(), !self.layers.is_empty());
        let needs_seconds = self.loops && has_layers;
        flaw_if(!has_file && !has_layers, &["layers".into()], "is missing; give either it or a `file`");
        flaw_if(has_file && has_layers, &["file".into()], "cannot be given together with `layers`");
        flaw_if(!has_layers && self.reverb > 0.0, &["reverb".into()], "is only for layers");
        match self.seconds {
            None => flaw_if(needs_seconds, &["seconds".into()], "is missing; a loop of layers needs it"),
            Some(_) => flaw_if(!needs_seconds, &["seconds".into()], "is only for a loop of layers"),
        }

        for (position, layer) in self.layers.iter().enumerate() {
            let mut field_if = |is_wrong: bool, field: &str, message: &str| {
                flaw_if(is_wrong, &["layers".into(), TableKey::index(position), field.into()], message);
            };
            if layer.wave.is_noise() {
                field_if(!layer.pitch.is_empty(), "pitch", "is not for noise; give it `bands`");
                field_if(layer.partials != [1.0], "partials", "is not for noise; give it `bands`");
            } else {
                field_if(layer.pitch.is_empty(), "pitch", "is missing; all but noise needs it");
            }
            if layer.decay.is_none() {
                let has_notes = layer.repeats.is_some() || layer.at != [0.0] || layer.hold > 0.0;
                field_if(!self.loops, "decay", "is missing; only in a loop can a layer be steady");
                field_if(self.loops && has_notes, "decay", "is missing; `at`, `hold` and `repeats` need it");
            }
        }

        let end = self.layers.iter().map(SoundLayer::end_time).fold(0.0, f32::max);
        let message = format!("last {end:.1} seconds, and may last {MAX_SOUND_SECONDS}");
        flaw_if(!self.loops && end > MAX_SOUND_SECONDS as f32, &["layers".into()], &message);

        let work: f32 =
            self.layers.iter().map(|layer| layer.synthesis_cost(self.seconds.unwrap_or(0.0))).sum();
        let message = format!(
            "are {:.0}% of the work allowed; use fewer or shorter notes, partials or filters",
            (work / MAX_SYNTHESIS_COST * 100.0).ceil()
        );
        flaw_if(work > MAX_SYNTHESIS_COST, &["layers".into()], &message);
        flaws
    }
}

impl SoundLayer {
    fn end_time(&self) -> f32 {
        let last_start = self.at.iter().copied().fold(0.0, f32::max);
        let run = self.repeats.as_ref().map_or(0.0, |repeats| repeats.over);
        last_start + run + self.note_seconds().unwrap_or(0.0)
    }

    fn synthesis_cost(&self, loop_seconds: f32) -> f32 {
        const SETTING_UP_A_NOTE: f32 = 0.002;
        let notes = self.at.len() as f32 * self.repeats.as_ref().map_or(1.0, |repeats| repeats.count as f32);
        let cuts = [&self.lowpass, &self.highpass].into_iter().filter(|glide| !glide.is_empty()).count();
        let stages = 2 + self.partials.len() + self.bands.len() + 2 * cuts;
        notes * (self.note_seconds().unwrap_or(loop_seconds) + SETTING_UP_A_NOTE) * stages as f32
    }
}

//! Validates a sound: conflicting fields, length and the cost of synthesis.

use crate::{MAX_SOUND_SECONDS, Sound, SoundLayer};
use exile_data::{ShapeError, TableKey, ValuePath};

/// The cost is in seconds of notes, counted once for each processing stage that they pass through.
const MAX_SYNTHESIS_COST: f32 = 3000.0;

impl Sound {
    /// Every error in a sound that has passed its shape check.
    pub fn validate(&self) -> Vec<ShapeError> {
        let mut errors = Vec::new();
        let mut report_if = |is_wrong: bool, path: &[TableKey], message: &str| {
            if is_wrong {
                errors.push(ShapeError { path: ValuePath(path.to_vec()), message: message.into() });
            }
        };
        let has_file = self.file.is_some();
        let has_layers = !self.layers.is_empty();
        let needs_seconds = self.loops && has_layers;
        report_if(!has_file && !has_layers, &["layers".into()], "is missing; give either it or a `file`");
        report_if(has_file && has_layers, &["file".into()], "cannot be given together with `layers`");
        report_if(!has_layers && self.reverb > 0.0, &["reverb".into()], "is only for layers");
        match self.seconds {
            None => report_if(needs_seconds, &["seconds".into()], "is missing; a loop of layers needs it"),
            Some(_) => report_if(!needs_seconds, &["seconds".into()], "is only for a loop of layers"),
        }

        for (index, layer) in self.layers.iter().enumerate() {
            let mut report_field_if = |is_wrong: bool, field: &str, message: &str| {
                report_if(is_wrong, &["layers".into(), TableKey::index(index), field.into()], message);
            };
            if layer.wave.is_noise() {
                report_field_if(!layer.pitch.is_empty(), "pitch", "is not for noise; give it `bands`");
                report_field_if(layer.partials != [1.0], "partials", "is not for noise; give it `bands`");
            } else {
                report_field_if(layer.pitch.is_empty(), "pitch", "is missing; all but noise needs it");
            }
            if layer.decay.is_none() {
                let has_notes = layer.repeats.is_some() || layer.at != [0.0] || layer.hold > 0.0;
                report_field_if(!self.loops, "decay", "is missing; only in a loop can a layer be steady");
                report_field_if(
                    self.loops && has_notes,
                    "decay",
                    "is missing; `at`, `hold` and `repeats` need it",
                );
            }
        }

        let end = self.layers.iter().map(SoundLayer::end_time).fold(0.0, f32::max);
        let message = format!("last {end:.1} seconds, and may last {MAX_SOUND_SECONDS}");
        report_if(!self.loops && end > MAX_SOUND_SECONDS as f32, &["layers".into()], &message);

        let cost: f32 =
            self.layers.iter().map(|layer| layer.synthesis_cost(self.seconds.unwrap_or(0.0))).sum();
        let message = format!(
            "are {:.0}% of the work allowed; use fewer or shorter notes, partials or filters",
            (cost / MAX_SYNTHESIS_COST * 100.0).ceil()
        );
        report_if(cost > MAX_SYNTHESIS_COST, &["layers".into()], &message);
        errors
    }
}

impl SoundLayer {
    fn end_time(&self) -> f32 {
        let last_start = self.at.iter().copied().fold(0.0, f32::max);
        let repeat_seconds = self.repeats.as_ref().map_or(0.0, |repeats| repeats.over);
        last_start + repeat_seconds + self.note_seconds().unwrap_or(0.0)
    }

    fn synthesis_cost(&self, loop_seconds: f32) -> f32 {
        const NOTE_SETUP_COST: f32 = 0.002;
        let notes = self.at.len() as f32 * self.repeats.as_ref().map_or(1.0, |repeats| repeats.count as f32);
        let steep_filters =
            [&self.lowpass, &self.highpass].into_iter().filter(|glide| !glide.is_empty()).count();
        let stages = 2 + self.partials.len() + self.bands.len() + 2 * steep_filters;
        notes * (self.note_seconds().unwrap_or(loop_seconds) + NOTE_SETUP_COST) * stages as f32
    }
}

//! Random numbers for scripts.

use super::{Vm, error::ScriptResult, stage::Stage};
use rand::RngExt;

impl Vm {
    /// `math.random`, from the stream that belongs to what is running.
    pub fn random(&self, purpose: &str, low: Option<f64>, high: Option<f64>) -> ScriptResult<f64> {
        self.before_change(false)?;
        let unit: f64 = match self.stage() {
            Stage::Loading => return Err("there are no random numbers while scripts load".into()),
            Stage::Generating | Stage::Idle => self.canvas()?.rng.random(),
            Stage::Drawing => self.stages.drawing()?.rng.random(),
            Stage::Playing(_) => {
                let stream = format!("{}:{purpose}", self.calling_mod());
                let state = &mut self.game()?.state;
                state.check_rng_stream_limit(&stream)?;
                state.rng_stream(&stream).random()
            }
        };
        let (low, high) = match (low, high) {
            (None, _) => return Ok(unit),
            (Some(high), None) => (1.0, high.floor()),
            (Some(low), Some(high)) => (low.floor(), high.floor()),
        };
        if low <= high && (high - low).is_finite() {
            Ok(low + (unit * (high - low + 1.0)).floor())
        } else {
            Err(format!("there is no whole number from {low} to {high} to pick").into())
        }
    }
}

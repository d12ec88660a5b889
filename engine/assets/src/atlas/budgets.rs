//! The sizes of atlases in bytes, and their budgets.

use super::file::Atlas;

/// The maximum size of the smallest level, as a fraction of the largest.
pub const SMALLEST_LEVEL_BUDGET: f64 = 0.4;
/// The maximum size of lossy WebP, as a fraction of PNG.
pub const LOSSY_BUDGET: f64 = 0.5;
/// The maximum size of all of one mod's atlases.
const BYTES_BUDGET: usize = 45_000_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct AtlasSizes {
    pub bytes: usize,
    pub largest_level: usize,
    pub smallest_level: usize,
    /// The colours of the largest level, as they are stored and as PNG.
    pub webp: usize,
    pub png: usize,
}

impl AtlasSizes {
    /// Adds an atlas. `bytes` is the size of its whole file.
    pub fn add(&mut self, atlas: &Atlas, bytes: usize) {
        self.bytes += bytes;
        for page in &atlas.manifest.pages {
            let [largest, .., smallest] = &page.levels[..] else { continue };
            self.largest_level += atlas.size_of_files(largest.files());
            self.smallest_level += atlas.size_of_files(smallest.files());
            self.webp += atlas.size_of_files([&largest.color]);
            self.png += page.png_bytes;
        }
    }

    pub fn budget_errors(&self) -> Vec<String> {
        let total_error = format!("the atlases weigh {} bytes, and may weigh {BYTES_BUDGET}", self.bytes);
        let errors = [
            ratio_budget_error(
                "the smallest level",
                [self.smallest_level, self.largest_level],
                SMALLEST_LEVEL_BUDGET,
            ),
            ratio_budget_error("lossy WebP", [self.webp, self.png], LOSSY_BUDGET),
            (self.bytes > BYTES_BUDGET).then_some(total_error),
        ];
        errors.into_iter().flatten().collect()
    }
}

/// A message if `part` is a larger fraction of `whole` than the budget allows.
pub fn ratio_budget_error(subject: &str, [part, whole]: [usize; 2], budget: f64) -> Option<String> {
    let ratio = part as f64 / whole.max(1) as f64;
    (ratio > budget).then(|| {
        format!(
            "{subject} has {:.1}% of the original's bytes, and may have {:.0}%",
            ratio * 100.0,
            budget * 100.0
        )
    })
}

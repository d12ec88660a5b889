//! What atlases weigh, and whether that is within bounds.

use crate::Atlas;
use serde::Serialize;

/// The most that the smallest level may weigh, as a share of the largest.
pub const SMALLEST_LEVEL_BUDGET: f64 = 0.4;
/// The most that lossy WebP may weigh, as a share of PNG.
pub const LOSSY_BUDGET: f64 = 0.5;
/// The most that all of one mod's atlases may weigh.
const BYTES_BUDGET: usize = 45_000_000;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct AtlasSizes {
    pub bytes: usize,
    pub largest_level: usize,
    pub smallest_level: usize,
    /// The colours of the largest level.
    pub webp: usize,
    pub png: usize,
}

impl AtlasSizes {
    /// `bytes` are those of its whole file.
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
        let total = format!("the atlases weigh {} bytes, and may weigh {BYTES_BUDGET}", self.bytes);
        let shares = [
            ratio_budget_error(
                "the smallest level",
                [self.smallest_level, self.largest_level],
                SMALLEST_LEVEL_BUDGET,
            ),
            ratio_budget_error("lossy WebP", [self.webp, self.png], LOSSY_BUDGET),
        ];
        shares.into_iter().chain([(self.bytes > BYTES_BUDGET).then_some(total)]).flatten().collect()
    }
}

pub fn ratio_budget_error(subject: &str, [part, whole]: [usize; 2], budget: f64) -> Option<String> {
    let share = part as f64 / whole.max(1) as f64;
    (share > budget).then(|| {
        format!(
            "{subject} has {:.1}% of the original's bytes, and may have {:.0}%",
            share * 100.0,
            budget * 100.0
        )
    })
}

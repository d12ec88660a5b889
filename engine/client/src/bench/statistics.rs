//! Summaries of measured times.

/// The value that `share` percent stay under; 100 gives the largest.
pub fn percentile(values: &mut [f64], share: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() * share / 100).min(values.len() - 1)]
}

pub fn median(mut values: Vec<f64>) -> f64 {
    percentile(&mut values, 50)
}

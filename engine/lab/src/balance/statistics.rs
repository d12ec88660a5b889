//! Means, proportions and paired differences, with their 95% confidence intervals.

use super::distributions::{
    NORMAL_QUANTILE_975, fair_binomial_cdf, students_t_critical_value, students_t_two_tailed,
};

const SIGNIFICANCE: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    /// The confidence interval. A single value has none.
    pub interval: Option<[f64; 2]>,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub estimate: Estimate,
    /// How likely a difference at least this large would be by chance alone.
    pub p_value: f64,
}

/// The standard error of the mean, by Welford's method. It needs two values.
fn standard_error(values: &[f64]) -> Option<f64> {
    if values.len() < 2 {
        return None;
    }
    let mut mean = 0.0;
    let mut squares = 0.0;
    for (index, value) in values.iter().enumerate() {
        let delta = value - mean;
        mean += delta / (index + 1) as f64;
        squares += delta * (value - mean);
    }
    Some((squares / degrees_of_freedom(values) as f64).sqrt() / (values.len() as f64).sqrt())
}

fn degrees_of_freedom(values: &[f64]) -> usize {
    values.len() - 1
}

impl Estimate {
    /// The mean, with its interval by Student's t.
    pub fn mean(values: &[f64]) -> Option<Self> {
        if values.is_empty() {
            return None;
        }
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        let interval = standard_error(values).map(|error| {
            let margin = students_t_critical_value(degrees_of_freedom(values), 1.0 - SIGNIFICANCE) * error;
            [mean - margin, mean + margin]
        });
        Some(Self { mean, interval, count: values.len() })
    }

    /// Like [`Self::mean()`], but if no value is negative, neither is the interval.
    pub fn non_negative_mean(values: &[f64]) -> Option<Self> {
        let estimate = Self::mean(values)?;
        let floor = if values.iter().all(|value| *value >= 0.0) { 0.0 } else { f64::NEG_INFINITY };
        Some(Self { interval: estimate.interval.map(|[low, high]| [low.max(floor), high]), ..estimate })
    }

    /// The share of ones among zeros and ones, with Wilson's interval, which also holds near 0 and 1.
    pub fn proportion(values: &[f64]) -> Option<Self> {
        let Self { mean, count, .. } = Self::mean(values)?;
        let z = NORMAL_QUANTILE_975;
        let n = count as f64;
        let correction = z * z / n;
        let middle = mean + correction / 2.0;
        let margin = z * (mean * (1.0 - mean) / n + correction / (4.0 * n)).sqrt();
        let interval =
            [middle - margin, middle + margin].map(|end| (end / (1.0 + correction)).clamp(0.0, 1.0));
        Some(Self { mean, interval: Some(interval), count })
    }
}

impl Difference {
    /// The paired t-test. It falls back on the sign test if the differences do not vary.
    pub fn paired_t_test(differences: &[f64]) -> Option<Self> {
        let estimate = Estimate::mean(differences)?;
        let Some(error) = standard_error(differences).filter(|error| *error > 0.0) else {
            return Self::sign_test(differences);
        };
        let p_value = students_t_two_tailed(degrees_of_freedom(differences), estimate.mean.abs() / error);
        Some(Self { estimate, p_value })
    }

    /// The exact sign test, which for proportions is McNemar's test.
    pub fn sign_test(differences: &[f64]) -> Option<Self> {
        let increases = differences.iter().filter(|difference| **difference > 0.0).count() as u64;
        let decreases = differences.iter().filter(|difference| **difference < 0.0).count() as u64;
        let p_value = (2.0 * fair_binomial_cdf(increases + decreases, increases.min(decreases))).min(1.0);
        Some(Self { estimate: Estimate::mean(differences)?, p_value })
    }

    pub fn is_significant(&self) -> bool {
        self.p_value < SIGNIFICANCE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_near<const N: usize>(actual: [f64; N], expected: [f64; N]) {
        assert!(actual.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-3), "{actual:?}");
    }

    #[test]
    fn intervals_and_tests_give_the_values_of_the_tables() {
        let values = [1.0, 2.0, 3.0, 4.0, 5.0];
        assert_near(Estimate::mean(&values).unwrap().interval.unwrap(), [1.0368, 4.9632]);
        assert_near([Difference::paired_t_test(&values).unwrap().p_value], [0.0132]);
        assert_near(Estimate::proportion(&[1.0; 10]).unwrap().interval.unwrap(), [0.7225, 1.0]);
        assert_near(
            Estimate::proportion(&[[0.0; 5], [1.0; 5]].concat()).unwrap().interval.unwrap(),
            [0.2366, 0.7634],
        );
        assert_near(
            [Difference::sign_test(&[&[1.0; 9][..], &[-1.0, 0.0]].concat()).unwrap().p_value],
            [0.0215],
        );
    }

    #[test]
    fn an_amount_is_below_zero_only_if_a_value_is() {
        assert_near(Estimate::non_negative_mean(&[0.0, 0.0, 3.0]).unwrap().interval.unwrap(), [0.0, 5.3027]);
        assert_near(
            Estimate::non_negative_mean(&[-1.0, -1.0, 2.0]).unwrap().interval.unwrap(),
            [-4.3027, 4.3027],
        );
    }

    #[test]
    fn no_difference_and_too_few_runs_prove_nothing() {
        assert_eq!(Difference::paired_t_test(&[0.0; 20]).unwrap().p_value, 1.0);
        assert!(!Difference::paired_t_test(&[5.0]).unwrap().is_significant());
        assert_eq!((Estimate::mean(&[]), Estimate::mean(&[2.0]).unwrap().interval), (None, None));
    }
}

//! Means, shares and paired differences, each with its 95% interval.

use statrs::{
    distribution::{Binomial, ContinuousCDF, DiscreteCDF, Normal, StudentsT},
    statistics::Statistics,
};

const SIGNIFICANCE: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    /// `None` for a single value.
    pub interval: Option<[f64; 2]>,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub estimate: Estimate,
    /// How likely one at least so large would be by chance alone.
    pub p_value: f64,
}

fn students_t(values: &[f64]) -> Option<(StudentsT, f64)> {
    let count = values.len() as f64;
    Some((StudentsT::new(0.0, 1.0, count - 1.0).ok()?, values.std_dev() / count.sqrt()))
}

impl Estimate {
    /// By Student's t.
    pub fn mean(values: &[f64]) -> Option<Self> {
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        let margin = students_t(values).map(|(t, error)| t.inverse_cdf(1.0 - SIGNIFICANCE / 2.0) * error);
        (!values.is_empty()).then(|| Self {
            mean,
            interval: margin.map(|it| [mean - it, mean + it]),
            count: values.len(),
        })
    }

    /// As `mean`, but where no value is negative, neither is the interval.
    pub fn non_negative_mean(values: &[f64]) -> Option<Self> {
        let estimate = Self::mean(values)?;
        let floor = if values.iter().all(|it| *it >= 0.0) { 0.0 } else { f64::NEG_INFINITY };
        Some(Self { interval: estimate.interval.map(|[low, high]| [low.max(floor), high]), ..estimate })
    }

    /// Of zeros and ones, by Wilson's interval, which holds near 0 and 1 too.
    pub fn proportion(values: &[f64]) -> Option<Self> {
        let (Self { mean, count, .. }, z) =
            (Self::mean(values)?, Normal::standard().inverse_cdf(1.0 - SIGNIFICANCE / 2.0));
        let (n, pull) = (count as f64, z * z / count as f64);
        let (middle, margin) = (mean + pull / 2.0, z * (mean * (1.0 - mean) / n + pull / (4.0 * n)).sqrt());
        let interval = [middle - margin, middle + margin].map(|end| (end / (1.0 + pull)).clamp(0.0, 1.0));
        Some(Self { mean, interval: Some(interval), count })
    }
}

impl Difference {
    /// By the paired t-test.
    pub fn paired_t_test(differences: &[f64]) -> Option<Self> {
        let estimate = Estimate::mean(differences)?;
        let p = match students_t(differences) {
            Some((t, error)) if error > 0.0 => 2.0 * t.sf(estimate.mean.abs() / error),
            _ => return Self::sign_test(differences),
        };
        Some(Self { estimate, p_value: p })
    }

    /// By the exact sign test, which for shares is McNemar's.
    pub fn sign_test(differences: &[f64]) -> Option<Self> {
        let count = |sign: f64| differences.iter().filter(|it| **it * sign > 0.0).count() as u64;
        let (up, down) = (count(1.0), count(-1.0));
        let p = Binomial::new(0.5, up + down).map_or(1.0, |chance| (2.0 * chance.cdf(up.min(down))).min(1.0));
        Some(Self { estimate: Estimate::mean(differences)?, p_value: p })
    }

    pub fn is_significant(&self) -> bool {
        self.p_value < SIGNIFICANCE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_near<const N: usize>(found: [f64; N], expected: [f64; N]) {
        assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-3), "{found:?}");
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

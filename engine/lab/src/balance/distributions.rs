//! Student's t and the binomial distribution, as far as the statistics need them.
//!
//! With whole degrees of freedom `n`, Student's t needs no special function. Let `a` be the angle whose tangent is
//! `t / sqrt(n)`. There is a series in the powers of `cos a` that sums to 1: its terms below the power `n` are the
//! probability of lying within `t` of 0, and the rest is the probability of lying beyond.

use std::f64::consts::FRAC_2_PI;

/// The value that a standard normal variable stays below with a probability of 97.5%.
pub const NORMAL_QUANTILE_975: f64 = 1.9599639845400538;

/// The probability of lying within `t` of 0, and the series' further terms.
fn central_probability(degrees_of_freedom: usize, t: f64) -> (f64, impl Iterator<Item = f64>) {
    let angle = (t / (degrees_of_freedom as f64).sqrt()).atan();
    let (sine, cosine) = angle.sin_cos();
    let is_odd = degrees_of_freedom % 2 == 1;
    let first_term = if is_odd { (1.0, FRAC_2_PI * sine * cosine) } else { (0.0, sine) };
    let next_term = move |&(power, term): &(f64, f64)| {
        Some((power + 2.0, term * cosine * cosine * (power + 1.0) / (power + 2.0)))
    };
    let mut terms = std::iter::successors(Some(first_term), next_term).map(|(_, term)| term);
    let sum: f64 = terms.by_ref().take(degrees_of_freedom / 2).sum();
    (if is_odd { FRAC_2_PI * angle + sum } else { sum }, terms)
}

/// The probability that Student's t lies farther from 0 than `t`, which is not negative.
pub fn students_t_two_tailed(degrees_of_freedom: usize, t: f64) -> f64 {
    let (central, further_terms) = central_probability(degrees_of_freedom, t);
    if central < 0.99 || central.is_nan() {
        return 1.0 - central;
    }
    // Subtracting from 1 would lose the digits of a small probability.
    let mut tail = 0.0;
    for term in further_terms {
        if term <= tail * f64::EPSILON {
            break;
        }
        tail += term;
    }
    tail
}

/// The distance from 0 that Student's t stays within with that probability, which is at most 0.99.
pub fn students_t_critical_value(degrees_of_freedom: usize, confidence: f64) -> f64 {
    let mut low = 0.0;
    // One degree of freedom has the widest interval, which reaches 63.7.
    let mut high = 64.0;
    for _ in 0..f64::MANTISSA_DIGITS {
        let middle = f64::midpoint(low, high);
        if central_probability(degrees_of_freedom, middle).0 < confidence {
            low = middle;
        } else {
            high = middle;
        }
    }
    high
}

/// The probability of at most that many heads in that many tosses of a fair coin.
pub fn fair_binomial_cdf(tosses: u64, heads: u64) -> f64 {
    // Logarithms keep the probability of no heads from becoming 0 after a thousand tosses.
    let mut ln_probability = tosses as f64 * 0.5_f64.ln();
    let mut sum = ln_probability.exp();
    for count in 1..=heads.min(tosses) {
        ln_probability += ((tosses - count + 1) as f64 / count as f64).ln();
        sum += ln_probability.exp();
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_near(actual: f64, expected: f64) {
        assert!((actual / expected - 1.0).abs() < 1e-9, "{actual} is not {expected}");
    }

    #[test]
    fn students_t_has_its_known_values() {
        for (degrees_of_freedom, critical_value, one_tail) in [
            (1, 12.70620473617469, 0.12111894159084338),
            (4, 2.776445105197795, 0.03338327240599417),
            (19, 2.0930240544082417, 0.010870205584198963),
            (999, 1.9623414611330012, 0.0062893637922554774),
        ] {
            assert_near(students_t_critical_value(degrees_of_freedom, 0.95), critical_value);
            assert_near(students_t_two_tailed(degrees_of_freedom, 2.5), 2.0 * one_tail);
        }
    }

    #[test]
    fn a_far_tail_keeps_its_digits() {
        // The closed forms for one and for two degrees of freedom.
        assert_near(students_t_two_tailed(1, 1e5), FRAC_2_PI * 1e-5_f64.atan());
        let root = (2.0 + 1e10_f64).sqrt();
        assert_near(students_t_two_tailed(2, 1e5), 2.0 / (root * (root + 1e5)));
        assert_eq!(students_t_two_tailed(7, 0.0), 1.0);
        assert!(students_t_two_tailed(7, f64::INFINITY) < 1e-100);
    }

    #[test]
    fn a_coin_has_its_known_values() {
        assert_near(fair_binomial_cdf(30, 9), 0.02138697262853452);
        assert_near(fair_binomial_cdf(5001, 2500), 0.5);
        assert_eq!(fair_binomial_cdf(0, 0), 1.0);
    }
}

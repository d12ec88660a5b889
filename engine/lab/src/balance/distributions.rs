//! The few values of probability distributions that the statistics need.
//!
//! The algorithms and their order of operations are those of the crate `statrs` 0.19 (MIT licence, copyright 2016 Michael Ma),
//! so reports have the same digits as when they were made with it.

use std::f64::consts::E;

/// The value that a standard normal variable stays below with a probability of 97.5%.
pub const NORMAL_QUANTILE_975: f64 = 1.9599639845400538;

/// The probability that Student's t exceeds `t`, which is not negative.
pub fn students_t_survival(degrees_of_freedom: f64, t: f64) -> f64 {
    0.5 * regularized_beta(degrees_of_freedom / 2.0, 0.5, degrees_of_freedom / (degrees_of_freedom + t * t))
}

/// The value that Student's t stays below with that probability, which is from 0.75 to below 1.
pub fn students_t_quantile(degrees_of_freedom: f64, probability: f64) -> f64 {
    let x = inverse_regularized_beta(0.5 * degrees_of_freedom, 0.5, 2.0 * (1.0 - probability));
    (degrees_of_freedom * (1.0 - x) / x).sqrt()
}

/// The probability of at most that many heads in that many tosses of a fair coin.
pub fn fair_binomial_cdf(tosses: u64, heads: u64) -> f64 {
    if heads >= tosses { 1.0 } else { regularized_beta((tosses - heads) as f64, heads as f64 + 1.0, 0.5) }
}

/// The logarithm of the gamma function from 0.5 up, by Lanczos's approximation with Pugh's coefficients.
fn ln_gamma(x: f64) -> f64 {
    const SHIFT: f64 = 10.900511;
    const LN_2_SQRT_E_OVER_PI: f64 = 0.6207822376352452;
    const COEFFICIENTS: [f64; 11] = [
        2.4857408913875355e-5,
        1.0514237858172197,
        -3.4568709722201625,
        4.512277094668948,
        -2.9828522532357664,
        1.056397115771267,
        -0.19542877319164587,
        0.01709705434044412,
        -0.0005719261174043057,
        4.633994733599057e-6,
        -2.7199490848860772e-9,
    ];
    let terms = COEFFICIENTS.iter().enumerate().skip(1);
    let sum =
        terms.fold(COEFFICIENTS[0], |sum, (index, coefficient)| sum + coefficient / (x + index as f64 - 1.0));
    sum.ln() + LN_2_SQRT_E_OVER_PI + (x - 0.5) * ((x - 0.5 + SHIFT) / E).ln()
}

/// The regularized incomplete beta function, I(x; a, b).
fn regularized_beta(a: f64, b: f64, x: f64) -> f64 {
    let factor = if x == 0.0 || 1.0 - x <= 1e-15 {
        0.0
    } else {
        (ln_gamma(a + b) - ln_gamma(a) - ln_gamma(b) + a * x.ln() + b * (1.0 - x).ln()).exp()
    };
    // The fraction converges quickly only below this point. Above it, the function's symmetry helps.
    if x < (a + 1.0) / (a + b + 2.0) {
        factor * beta_continued_fraction(a, b, x) / a
    } else {
        1.0 - factor * beta_continued_fraction(b, a, 1.0 - x) / b
    }
}

/// The continued fraction of the incomplete beta function, by Lentz's method.
fn beta_continued_fraction(a: f64, b: f64, x: f64) -> f64 {
    const MAX_STEPS: u32 = 140;
    const PRECISION: f64 = f64::EPSILON / 2.0;
    const TINY: f64 = f64::MIN_POSITIVE / PRECISION;
    let nonzero = |value: f64| if value.abs() < TINY { TINY } else { value };
    let mut numerator_ratio = 1.0;
    let mut denominator_ratio = 1.0 / nonzero(1.0 - (a + b) * x / (a + 1.0));
    let mut fraction = denominator_ratio;
    for m in (1..=MAX_STEPS).map(f64::from) {
        let even_term = m * (b - m) * x / ((a - 1.0 + 2.0 * m) * (a + 2.0 * m));
        denominator_ratio = 1.0 / nonzero(1.0 + even_term * denominator_ratio);
        numerator_ratio = nonzero(1.0 + even_term / numerator_ratio);
        fraction = fraction * denominator_ratio * numerator_ratio;
        let odd_term = -(a + m) * (a + b + m) * x / ((a + 2.0 * m) * (a + 1.0 + 2.0 * m));
        denominator_ratio = 1.0 / nonzero(1.0 + odd_term * denominator_ratio);
        numerator_ratio = nonzero(1.0 + odd_term / numerator_ratio);
        fraction *= denominator_ratio * numerator_ratio;
        if (denominator_ratio * numerator_ratio - 1.0).abs() <= PRECISION {
            break;
        }
    }
    fraction
}

/// The x at which [`regularized_beta`] is `target`, for a `b` of at most 1 and a `target` of at most 0.5.
/// It is Newton's method with damped steps, as in algorithm AS 109.
fn inverse_regularized_beta(a: f64, b: f64, target: f64) -> f64 {
    const MIN_EXPONENT: i32 = -30;
    const MIN_SQUARE: f64 = 1e-30;
    let ln_beta = ln_gamma(a) + ln_gamma(b) - ln_gamma(a + b);
    let exponent = (-5.0 / a / a - 1.0 / target.powf(0.2) - 13.0) as i32;
    let tolerance = if exponent > MIN_EXPONENT { 10_f64.powi(exponent) } else { MIN_SQUARE };
    let mut x = guess_inverse_beta(a, b, target, ln_beta);
    let mut last_step = 0.0;
    let mut square: f64 = 1.0;
    let mut max_square = 1.0;
    loop {
        let error = regularized_beta(a, b, x) - target;
        let step = error * (ln_beta + (1.0 - a) * x.ln() + (1.0 - b) * (1.0 - x).ln()).exp();
        if step * last_step <= 0.0 {
            max_square = square.max(MIN_SQUARE);
        }
        let has_converged = max_square <= tolerance || step * step <= tolerance;
        let mut damping = 1.0;
        let next = loop {
            square = (damping * step) * (damping * step);
            let next = x - damping * step;
            let is_in_range =
                if has_converged { (0.0..=1.0).contains(&next) } else { 0.0 < next && next < 1.0 };
            if square < max_square && is_in_range {
                break next;
            }
            damping /= 3.0;
        };
        if has_converged || next == x {
            return next;
        }
        x = next;
        last_step = step;
    }
}

/// The starting point for [`inverse_regularized_beta`], from approximate normal and chi-squared quantiles.
fn guess_inverse_beta(a: f64, b: f64, target: f64, ln_beta: f64) -> f64 {
    let root = (-(target * target).ln()).sqrt();
    let normal = root - (2.30753 + 0.27061 * root) / (1.0 + (0.99229 + 0.04481 * root) * root);
    let variance = 1.0 / (9.0 * b);
    let chi_squared = 2.0 * b * (1.0 - variance + normal * variance.sqrt()).powf(3.0);
    let ratio = 2.0 * (2.0 * a + b - 1.0) / chi_squared;
    let guess =
        if ratio <= 1.0 { (((target * a).ln() + ln_beta) / a).exp() } else { 1.0 - 2.0 / (ratio + 1.0) };
    guess.clamp(0.0001, 0.9999)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The last digit may depend on the C library.
    #[track_caller]
    fn assert_near(actual: f64, expected: f64) {
        assert!((actual / expected - 1.0).abs() < 1e-11, "{actual} is not {expected}");
    }

    #[test]
    fn the_values_are_those_of_statrs() {
        for (degrees_of_freedom, quantile, survival) in [
            (1.0, 12.70620473617469, 0.12111894159084338),
            (4.0, 2.776445105197795, 0.03338327240599417),
            (19.0, 2.0930240544082417, 0.010870205584198963),
            (999.0, 1.9623414611330012, 0.0062893637922554774),
        ] {
            assert_near(students_t_quantile(degrees_of_freedom, 0.975), quantile);
            assert_near(students_t_survival(degrees_of_freedom, 2.5), survival);
        }
        assert_near(fair_binomial_cdf(30, 9), 0.02138697262853452);
    }
}

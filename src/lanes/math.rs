//! Elementary functions as series over the primitive operations, since every maths library rounds
//! its own differently. The coefficients are Taylor's, on ranges short enough for `f32`.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, LN_2, PI, SQRT_2, TAU};

use super::{Domain, Real};

/// `1/k!` with the given signs, for `k = first, first + step, …`.
const fn factorial_series<const N: usize>(first: usize, step: usize, ratio_sign: f64) -> [f64; N] {
    let (mut terms, mut sign, mut i) = ([0.0; N], 1.0, 0);
    while i < N {
        let (mut term, mut k) = (sign, first + i * step);
        while k > 1 {
            term /= k as f64;
            k -= 1;
        }
        terms[i] = term;
        sign *= ratio_sign;
        i += 1;
    }
    terms
}

const SINE: [f64; 6] = factorial_series(1, 2, -1.0);
const EXPONENTIAL: [f64; 8] = factorial_series(0, 1, 1.0);
/// artanh(s)/s in powers of s², and arctan(s)/s in powers of −s².
const ODD_RECIPROCALS: [f64; 8] =
    [1.0, 1.0 / 3.0, 1.0 / 5.0, 1.0 / 7.0, 1.0 / 9.0, 1.0 / 11.0, 1.0 / 13.0, 1.0 / 15.0];

impl<D: Domain<Float = f32>> Real<D> {
    #[inline(always)]
    fn polynomial(self, coefficients: &[f64]) -> Self {
        let mut sum = self.like(coefficients[coefficients.len() - 1]);
        for &coefficient in coefficients.iter().rev().skip(1) {
            sum = sum.fma(self, coefficient);
        }
        sum
    }

    /// The angle brought into [−π, π]. 2π is taken off in two parts, to keep the digits.
    #[inline(always)]
    fn within_one_turn(self) -> Self {
        const HIGH: f64 = TAU as f32 as f64;
        let turns = (self * (1.0 / TAU)).round();
        turns.fma(HIGH - TAU, turns.fma(-HIGH, self))
    }

    #[inline(always)]
    fn sine_series(self) -> Self {
        self * (self * self).polynomial(&SINE)
    }

    /// The sine, within 10⁻⁶ for angles up to 10⁴ radians.
    #[inline(always)]
    pub fn sin(self) -> Self {
        let angle = self.within_one_turn();
        angle.min(PI - angle).max(-PI - angle).sine_series()
    }

    /// The cosine, as exact as [`Real::sin`].
    #[inline(always)]
    pub fn cos(self) -> Self {
        (FRAC_PI_2 - self.within_one_turn().abs()).sine_series()
    }

    /// The angle of the point (`x`, `self`), within 10⁻⁶; 0 at the origin.
    #[inline(always)]
    pub fn atan2(self, x: Self) -> Self {
        let (across, up) = (x.abs(), self.abs());
        let (small, large) = (across.min(up), across.max(up).max(f64::from(f32::MIN_POSITIVE)));
        // arctan(s) = π/4 + arctan((s − 1)/(s + 1)) keeps the argument below tan(π/8).
        let wide = small.gt(large * (SQRT_2 - 1.0));
        let s = wide.select(small - large, small) / wide.select(small + large, large);
        let base = wide.select(s.like(FRAC_PI_4), s.like(0.0));
        let angle = s.fma((-(s * s)).polynomial(&ODD_RECIPROCALS), base);
        let angle = up.gt(across).select(FRAC_PI_2 - angle, angle);
        let angle = x.lt(0.0).select(PI - angle, angle);
        self.lt(0.0).select(-angle, angle)
    }

    /// 2 to this power, within 10⁻⁶ of its size; 0 below −125, and capped at 2¹²⁷.
    #[inline(always)]
    pub fn exp2(self) -> Self {
        let power = self.clamp(-125.0, 127.0);
        let whole = power.round();
        let scale = ((whole.to_int() + 127) << 23).as_real_bits();
        let value = ((power - whole) * LN_2).polynomial(&EXPONENTIAL) * scale;
        self.lt(-125.0).select(self.like(0.0), value)
    }

    /// The base-2 logarithm of a positive normal number, within 10⁻⁶ of its size.
    #[inline(always)]
    pub fn log2(self) -> Self {
        // Splits the number into 2^exponent × m, with m between 1/√2 and √2.
        let above_root = self.to_bits() + (1f32.to_bits() - (0.5f32.sqrt()).to_bits()) as i32;
        let exponent = (above_root >> 23) - 127;
        let m = (self.to_bits() - (exponent << 23)).as_real_bits();
        let s = (m - 1.0) / (m + 1.0);
        (s * (2.0 / LN_2)).fma((s * s).polynomial(&ODD_RECIPROCALS[..5]), exponent.to_real())
    }

    /// `self` to the power `exponent`, for `self` ≥ 0 and `exponent` ≥ 0; 0⁰ is 1.
    #[inline(always)]
    pub fn pow(self, exponent: Self) -> Self {
        let vanishes = self.lt(f64::from(f32::MIN_POSITIVE)) & exponent.gt(0.0);
        vanishes.select(self.like(0.0), (self.log2() * exponent).exp2())
    }
}

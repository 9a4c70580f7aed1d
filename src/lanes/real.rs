//! Reals, with IEEE 754 arithmetic rounded to nearest and never fused behind the author's back.

use std::{ops, panic::RefUnwindSafe};

use super::{
    Domain, Float, Int, Lanes, Mask, Packetwide, Uniform,
    op::{Binary, Compare, Extreme, Unary},
};

/// A real number in each lane. Operators accept another `Real`, a [`Uniform`] or an `f64` literal.
///
/// The sign and payload of a NaN are the only bits that may differ between back ends.
#[derive(Clone, Copy)]
pub struct Real<D: Domain> {
    pub(super) raw: D::Real,
    pub(super) domain: D,
}

impl<D: Domain> RefUnwindSafe for Real<D> {}

/// Anything that can stand where a [`Real`] is expected.
pub trait ToReal<D: Domain>: Copy {
    /// The value in `domain`. An `f64` is rounded to the kernel's real type.
    fn real_in(self, domain: D) -> Real<D>;
}

impl<D: Domain> ToReal<D> for Real<D> {
    #[inline(always)]
    fn real_in(self, _: D) -> Self {
        self
    }
}

impl<D: Domain> ToReal<D> for f64 {
    #[inline(always)]
    fn real_in(self, domain: D) -> Real<D> {
        Real { raw: domain.raw_real(D::Float::of(self)), domain }
    }
}

impl<L: Lanes> ToReal<L> for Uniform<L> {
    #[inline(always)]
    fn real_in(self, domain: L) -> Real<L> {
        Real { raw: domain.spread(self.raw), domain }
    }
}

impl<D: Domain> Real<D> {
    /// `value` in the same domain as `self`.
    #[inline(always)]
    pub fn like(self, value: impl ToReal<D>) -> Self {
        value.real_in(self.domain)
    }

    #[inline(always)]
    fn unary(self, op: Unary) -> Self {
        Self { raw: self.domain.unary(op, self.raw), ..self }
    }

    #[inline(always)]
    fn binary(self, op: Binary, other: impl ToReal<D>) -> Self {
        Self { raw: self.domain.binary(op, self.raw, self.like(other).raw), ..self }
    }

    #[inline(always)]
    fn compare(self, op: Compare, other: Self) -> Mask<D> {
        Mask { raw: self.domain.compare(op, self.raw, other.raw), domain: self.domain }
    }

    /// `self × factor + addend`, rounded once.
    #[inline(always)]
    pub fn fma(self, factor: impl ToReal<D>, addend: impl ToReal<D>) -> Self {
        Self {
            raw: self.domain.fused(self.raw, self.like(factor).raw, self.like(addend).raw),
            ..self
        }
    }

    /// `if self < other { self } else { other }`: so `other` when either is NaN or both are zero.
    #[inline(always)]
    pub fn min(self, other: impl ToReal<D>) -> Self {
        self.binary(Binary::Min, other)
    }

    /// `if self > other { self } else { other }`: so `other` when either is NaN or both are zero.
    #[inline(always)]
    pub fn max(self, other: impl ToReal<D>) -> Self {
        self.binary(Binary::Max, other)
    }

    /// The nearest value from `low` to `high`; `low` for NaN.
    #[inline(always)]
    pub fn clamp(self, low: impl ToReal<D>, high: impl ToReal<D>) -> Self {
        self.max(low).min(high)
    }

    /// The value with its sign cleared.
    #[inline(always)]
    pub fn abs(self) -> Self {
        self.unary(Unary::Abs)
    }

    /// The correctly rounded square root; NaN below zero.
    #[inline(always)]
    pub fn sqrt(self) -> Self {
        self.unary(Unary::Sqrt)
    }

    /// [`Real::sqrt`] for finite values from 10⁻³⁰ up, which takes some GPUs half the work. For any
    /// other value back ends differ, so the result must not reach the output.
    #[inline(always)]
    pub fn sqrt_in_range(self) -> Self {
        self.unary(Unary::SqrtInRange)
    }

    /// The greatest whole number that is not above `self`.
    #[inline(always)]
    pub fn floor(self) -> Self {
        self.unary(Unary::Floor)
    }

    /// The nearest whole number, halves going to the even one.
    #[inline(always)]
    pub fn round(self) -> Self {
        self.unary(Unary::Round)
    }

    /// `self < other`. Like every comparison, it is false for NaN.
    #[inline(always)]
    pub fn lt(self, other: impl ToReal<D>) -> Mask<D> {
        self.compare(Compare::Less, self.like(other))
    }

    /// `self <= other`.
    #[inline(always)]
    pub fn le(self, other: impl ToReal<D>) -> Mask<D> {
        self.compare(Compare::LessOrEqual, self.like(other))
    }

    /// `self > other`.
    #[inline(always)]
    pub fn gt(self, other: impl ToReal<D>) -> Mask<D> {
        self.like(other).lt(self)
    }

    /// `self >= other`.
    #[inline(always)]
    pub fn ge(self, other: impl ToReal<D>) -> Mask<D> {
        self.like(other).le(self)
    }

    /// `self == other`; the two zeros are equal.
    #[inline(always)]
    pub fn equals(self, other: impl ToReal<D>) -> Mask<D> {
        self.compare(Compare::Equal, self.like(other))
    }

    /// Rust's `as i32`: rounds towards zero, saturates, and gives 0 for NaN.
    #[inline(always)]
    pub fn to_int(self) -> Int<D> {
        Int { raw: self.domain.real_to_int(self.raw), domain: self.domain }
    }
}

impl<D: Domain<Float = f32>> Real<D> {
    /// The same 32 bits as an integer.
    #[inline(always)]
    pub fn to_bits(self) -> Int<D> {
        Int { raw: self.domain.real_to_bits(self.raw), domain: self.domain }
    }
}

/// Reductions depend on which pixels share a packet, which differs between back ends. Use them to
/// skip work, never to compute a result. With a NaN in any lane their value is unspecified.
impl<L: Lanes> Real<L> {
    /// The least value in the packet.
    #[inline(always)]
    pub fn least(self) -> Uniform<L> {
        Real { raw: self.domain.extreme(Extreme::Least, self.raw), domain: Packetwide(self.domain) }
    }

    /// The greatest value in the packet.
    #[inline(always)]
    pub fn greatest(self) -> Uniform<L> {
        let raw = self.domain.extreme(Extreme::Greatest, self.raw);
        Real { raw, domain: Packetwide(self.domain) }
    }
}

impl<D: Domain> ops::Neg for Real<D> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        self.unary(Unary::Negate)
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $op:ident),*) => {$(
        impl<D: Domain, T: ToReal<D>> ops::$trait<T> for Real<D> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                self.binary(Binary::$op, other)
            }
        }

        impl<D: Domain> ops::$trait<Real<D>> for f64 {
            type Output = Real<D>;

            #[inline(always)]
            fn $method(self, other: Real<D>) -> Real<D> {
                other.like(self).binary(Binary::$op, other)
            }
        }
    )*};
}

operators!(Add add Add, Sub sub Subtract, Mul mul Multiply, Div div Divide);

//! 32-bit integers, and the loads that they index.

use std::{ops, panic::RefUnwindSafe};

use super::{
    Domain, Index, Lanes, Mask, Packetwide, Real,
    op::{Compare, Integer, Logic, Shift},
};
use crate::buffer::Buffer;

/// The most values that one [`Buffer::record`] reads. Devices pad their buffers by as many.
pub const LONGEST_RECORD: usize = 16;

/// A signed 32-bit integer in each lane. Arithmetic wraps, and `>>` shifts zeros in.
#[derive(Clone, Copy)]
pub struct Int<D: Domain> {
    pub(super) raw: D::Int,
    pub(super) domain: D,
}

impl<D: Domain> RefUnwindSafe for Int<D> {}

/// Anything that can stand where an [`Int`] is expected.
pub trait ToInt<D: Domain>: Copy {
    /// The value in `domain`.
    fn int_in(self, domain: D) -> Int<D>;
}

impl<D: Domain> ToInt<D> for Int<D> {
    #[inline(always)]
    fn int_in(self, _: D) -> Self {
        self
    }
}

impl<D: Domain> ToInt<D> for i32 {
    #[inline(always)]
    fn int_in(self, domain: D) -> Int<D> {
        Int { raw: domain.raw_int(self), domain }
    }
}

impl<L: Lanes> ToInt<L> for Index<L> {
    #[inline(always)]
    fn int_in(self, domain: L) -> Int<L> {
        Int { raw: domain.spread_int(self.raw), domain }
    }
}

impl<D: Domain> Int<D> {
    /// `value` in the same domain as `self`.
    #[inline(always)]
    pub fn like(self, value: impl ToInt<D>) -> Self {
        value.int_in(self.domain)
    }

    #[inline(always)]
    fn binary(self, op: Integer, other: impl ToInt<D>) -> Self {
        Self { raw: self.domain.integer(op, self.raw, self.like(other).raw), ..self }
    }

    #[inline(always)]
    fn compare(self, op: Compare, other: Self) -> Mask<D> {
        Mask { raw: self.domain.compare_ints(op, self.raw, other.raw), domain: self.domain }
    }

    /// The lesser of the two.
    #[inline(always)]
    pub fn min(self, other: impl ToInt<D>) -> Self {
        self.binary(Integer::Min, other)
    }

    /// The greater of the two.
    #[inline(always)]
    pub fn max(self, other: impl ToInt<D>) -> Self {
        self.binary(Integer::Max, other)
    }

    /// `self < other`.
    #[inline(always)]
    pub fn lt(self, other: impl ToInt<D>) -> Mask<D> {
        self.compare(Compare::Less, self.like(other))
    }

    /// `self <= other`.
    #[inline(always)]
    pub fn le(self, other: impl ToInt<D>) -> Mask<D> {
        self.compare(Compare::LessOrEqual, self.like(other))
    }

    /// `self > other`.
    #[inline(always)]
    pub fn gt(self, other: impl ToInt<D>) -> Mask<D> {
        self.like(other).lt(self)
    }

    /// `self >= other`.
    #[inline(always)]
    pub fn ge(self, other: impl ToInt<D>) -> Mask<D> {
        self.like(other).le(self)
    }

    /// `self == other`.
    #[inline(always)]
    pub fn equals(self, other: impl ToInt<D>) -> Mask<D> {
        self.compare(Compare::Equal, self.like(other))
    }

    /// The nearest real.
    #[inline(always)]
    pub fn to_real(self) -> Real<D> {
        Real { raw: self.domain.int_to_real(self.raw), domain: self.domain }
    }
}

impl<D: Domain<Float = f32>> Int<D> {
    /// The same 32 bits as a real.
    #[inline(always)]
    pub fn as_real_bits(self) -> Real<D> {
        Real { raw: self.domain.bits_to_real(self.raw), domain: self.domain }
    }
}

impl<L: Lanes> Int<L> {
    /// The least value in the packet. See [`Real::least`] for what it may be used for.
    #[inline(always)]
    pub fn least(self) -> Index<L> {
        Int { raw: self.domain.least_int(self.raw), domain: Packetwide(self.domain) }
    }
}

impl<L: Lanes> Index<L> {
    /// The number of the lowest bit that is set; 32 if none is.
    #[inline(always)]
    pub fn lowest_bit(self) -> Self {
        Self { raw: self.domain.0.lowest_bit(self.raw), ..self }
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $op:expr),*) => {$(
        impl<D: Domain, T: ToInt<D>> ops::$trait<T> for Int<D> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                self.binary($op, other)
            }
        }
    )*};
}

operators!(
    Add add Integer::Add,
    Sub sub Integer::Subtract,
    Mul mul Integer::Multiply,
    BitAnd bitand Integer::Bitwise(Logic::And),
    BitOr bitor Integer::Bitwise(Logic::Or),
    BitXor bitxor Integer::Bitwise(Logic::Xor)
);

/// A shift's count wraps, as it does in OpenCL C.
#[inline(always)]
fn within_word(bits: u32) -> u32 {
    bits % 32
}

impl<D: Domain> ops::Shl<u32> for Int<D> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self { raw: self.domain.shift(Shift::Left(within_word(bits)), self.raw), ..self }
    }
}

impl<D: Domain> ops::Shr<u32> for Int<D> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self { raw: self.domain.shift(Shift::Right(within_word(bits)), self.raw), ..self }
    }
}

/// Loads for kernels: per lane by an [`Int`], once per packet by an [`Index`].
///
/// `serial` panics on an index outside the buffer, so verification finds it. Other back ends may
/// give an arbitrary value there, because lanes that are masked off hold arbitrary indices; none
/// reads foreign memory.
impl<T: super::Float> Buffer<T> {
    /// The value at `index`.
    #[inline(always)]
    pub fn at<D: Domain<Float = T>>(&self, index: Int<D>) -> Real<D> {
        self.record::<1, D>(index)[0]
    }

    /// `N` values in a row from `first` on; 16 at most.
    #[inline(always)]
    pub fn record<const N: usize, D: Domain<Float = T>>(&self, first: Int<D>) -> [Real<D>; N] {
        const { assert!(N >= 1 && N <= LONGEST_RECORD, "a record holds 1 to 16 values") };
        let domain = first.domain;
        let raw = domain.load::<N>(self, first.raw);
        let mut values = [Real { raw: raw[0], domain }; N];
        unrolled!(i in N => values[i].raw = raw[i]);
        values
    }
}

impl Buffer<i32> {
    /// The integer at `index`, under the same rules as [`Buffer::at`].
    #[inline(always)]
    pub fn int_at<D: Domain>(&self, index: Int<D>) -> Int<D> {
        Int { raw: index.domain.load_int(self, index.raw), ..index }
    }
}

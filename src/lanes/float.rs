//! What differs between `f32` and `f64` kernels.

use fearless_simd::{
    Bytes, Select, Simd, SimdBase, SimdFloat, SimdFloatElement, SimdInt, SimdIntElement, SimdMask,
};

use crate::buffer::Element;

/// The real type that a kernel computes in: `f32` or `f64`.
pub trait Float: Element + num_traits::Float + Into<f64> + Vectorised {
    /// The nearest value to `value`.
    fn of(value: f64) -> Self;
    #[doc(hidden)]
    fn round_to_even(self) -> Self;
}

impl Float for f32 {
    #[inline(always)]
    fn of(value: f64) -> Self {
        value as f32
    }

    #[inline(always)]
    fn round_to_even(self) -> Self {
        self.round_ties_even()
    }
}

impl Float for f64 {
    #[inline(always)]
    fn of(value: f64) -> Self {
        value
    }

    #[inline(always)]
    fn round_to_even(self) -> Self {
        self.round_ties_even()
    }
}

/// A real's native vectors. Integers take lanes as wide as the real's, so that one mask serves both.
pub trait Vectorised: SimdFloatElement {
    type Word: SimdIntElement + From<i32> + Into<i64>;
    type Masks<S: Simd>: SimdMask<S> + Select<Self::Reals<S>> + Select<Self::Ints<S>>;
    type Reals<S: Simd>: SimdFloat<S, Element = Self, Mask = Self::Masks<S>, ByteVector = S::u8s>;
    type Ints<S: Simd>: SimdInt<S, Element = Self::Word, Mask = Self::Masks<S>, ByteVector = S::u8s>;

    const LANE_NUMBERS: [Self::Word; 16];

    /// Wraps each lane into the range of `i32`.
    fn wrap<S: Simd>(ints: Self::Ints<S>) -> Self::Ints<S>;
    fn shift_right<S: Simd>(ints: Self::Ints<S>, bits: u32) -> Self::Ints<S>;
    fn to_reals<S: Simd>(simd: S, ints: Self::Ints<S>) -> Self::Reals<S>;
    fn to_ints<S: Simd>(simd: S, reals: Self::Reals<S>) -> Self::Ints<S>;
}

impl Vectorised for f32 {
    type Word = i32;
    type Masks<S: Simd> = S::mask32s;
    type Reals<S: Simd> = S::f32s;
    type Ints<S: Simd> = S::i32s;

    const LANE_NUMBERS: [i32; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

    #[inline(always)]
    fn wrap<S: Simd>(ints: S::i32s) -> S::i32s {
        ints
    }

    #[inline(always)]
    fn shift_right<S: Simd>(ints: S::i32s, bits: u32) -> S::i32s {
        (ints.cast_unsigned() >> bits).cast_signed()
    }

    #[inline(always)]
    fn to_reals<S: Simd>(_: S, ints: S::i32s) -> S::f32s {
        ints.to_float()
    }

    #[inline(always)]
    fn to_ints<S: Simd>(_: S, reals: S::f32s) -> S::i32s {
        reals.to_int_precise()
    }
}

/// 1.5 × 2⁵²: a small integer added to it appears unchanged in the low bits. Before AVX-512, x86
/// has no instruction that converts between `f64` and 64-bit lanes.
const INTEGER_BIAS: f64 = 6_755_399_441_055_744.0;
const LOW_WORD: i64 = 0xffff_ffff;
const SIGN_BIT: i64 = 0x8000_0000;

impl Vectorised for f64 {
    type Word = i64;
    type Masks<S: Simd> = S::mask64s;
    type Reals<S: Simd> = S::f64s;
    type Ints<S: Simd> = S::i64s;

    const LANE_NUMBERS: [i64; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

    #[inline(always)]
    fn wrap<S: Simd>(ints: S::i64s) -> S::i64s {
        ((ints & LOW_WORD) ^ SIGN_BIT) - SIGN_BIT
    }

    #[inline(always)]
    fn shift_right<S: Simd>(ints: S::i64s, bits: u32) -> S::i64s {
        Self::wrap::<S>(((ints & LOW_WORD).cast_unsigned() >> bits).cast_signed())
    }

    #[inline(always)]
    fn to_reals<S: Simd>(_: S, ints: S::i64s) -> S::f64s {
        (ints + INTEGER_BIAS.to_bits() as i64).bitcast::<S::f64s>() - INTEGER_BIAS
    }

    #[inline(always)]
    fn to_ints<S: Simd>(simd: S, reals: S::f64s) -> S::i64s {
        let numbers = reals.is_nan().select(S::f64s::splat(simd, 0.0), reals);
        let whole = numbers.max(f64::from(i32::MIN)).min(f64::from(i32::MAX)).trunc();
        (whole + INTEGER_BIAS).bitcast::<S::i64s>() - INTEGER_BIAS.to_bits() as i64
    }
}

//! A packet of one plain number. This is the definition of every operation.

use std::marker::PhantomData;

use super::{
    Float, Real,
    domain::{Arithmetic, Engine},
    op::{Binary, Compare, Extreme, Integer, Logic, Shift, Unary},
};
use crate::buffer::{Buffer, Element};

#[derive(Clone, Copy, Debug, Default)]
pub struct Scalar<T>(PhantomData<T>);

impl<T: Float> Real<Scalar<T>> {
    #[inline(always)]
    pub(crate) fn value(self) -> T {
        self.raw
    }
}

#[inline(always)]
fn compare<V: PartialOrd>(op: Compare, a: V, b: V) -> bool {
    match op {
        Compare::Less => a < b,
        Compare::LessOrEqual => a <= b,
        Compare::Equal => a == b,
    }
}

/// `N` values from `at` on, or `None` if they are not all there.
#[inline(always)]
pub(super) fn try_record<T, const N: usize>(values: &[T], at: i32) -> Option<&[T; N]> {
    let first = at as u32 as usize;
    values.get(first..first.checked_add(N)?)?.first_chunk()
}

#[inline(always)]
pub(super) fn record<T: Element, const N: usize>(from: &Buffer<T>, at: i32) -> &[T; N] {
    #[cold]
    #[inline(never)]
    fn out_of_range(name: &str, at: i32, wanted: usize, len: usize) -> ! {
        panic!(
            "the kernel read {wanted} value(s) at index {at} of buffer `{name}`, which holds {len}"
        )
    }
    match try_record(from, at) {
        Some(values) => values,
        None => out_of_range(from.contents().name, at, N, from.len()),
    }
}

impl<T: Float> Arithmetic for Scalar<T> {
    type Float = T;
    type Real = T;
    type Int = i32;
    type Mask = bool;

    #[inline(always)]
    fn raw_real(self, value: T) -> T {
        value
    }

    #[inline(always)]
    fn raw_int(self, value: i32) -> i32 {
        value
    }

    #[inline(always)]
    fn raw_mask(self, value: bool) -> bool {
        value
    }

    #[inline(always)]
    fn unary(self, op: Unary, a: T) -> T {
        match op {
            Unary::Negate => -a,
            Unary::Abs => a.abs(),
            Unary::Sqrt | Unary::SqrtInRange => a.sqrt(),
            Unary::Floor => a.floor(),
            Unary::Round => a.round_to_even(),
        }
    }

    #[inline(always)]
    fn binary(self, op: Binary, a: T, b: T) -> T {
        match op {
            Binary::Add => a + b,
            Binary::Subtract => a - b,
            Binary::Multiply => a * b,
            Binary::Divide => a / b,
            Binary::Min => self.choose(a < b, a, b),
            Binary::Max => self.choose(a > b, a, b),
        }
    }

    #[inline(always)]
    fn fused(self, a: T, b: T, c: T) -> T {
        a.mul_add(b, c)
    }

    #[inline(always)]
    fn compare(self, op: Compare, a: T, b: T) -> bool {
        compare(op, a, b)
    }

    #[inline(always)]
    fn choose(self, mask: bool, a: T, b: T) -> T {
        if mask { a } else { b }
    }

    #[inline(always)]
    fn integer(self, op: Integer, a: i32, b: i32) -> i32 {
        match op {
            Integer::Add => a.wrapping_add(b),
            Integer::Subtract => a.wrapping_sub(b),
            Integer::Multiply => a.wrapping_mul(b),
            Integer::Min => a.min(b),
            Integer::Max => a.max(b),
            Integer::Bitwise(op) => op.apply(a, b),
        }
    }

    #[inline(always)]
    fn shift(self, op: Shift, a: i32) -> i32 {
        match op {
            Shift::Left(bits) => a << bits,
            Shift::Right(bits) => (a as u32 >> bits) as i32,
        }
    }

    #[inline(always)]
    fn compare_ints(self, op: Compare, a: i32, b: i32) -> bool {
        compare(op, a, b)
    }

    #[inline(always)]
    fn choose_ints(self, mask: bool, a: i32, b: i32) -> i32 {
        if mask { a } else { b }
    }

    #[inline(always)]
    fn logic(self, op: Logic, a: bool, b: bool) -> bool {
        op.apply(a, b)
    }

    #[inline(always)]
    fn invert(self, a: bool) -> bool {
        !a
    }

    #[inline(always)]
    fn int_to_real(self, a: i32) -> T {
        T::of(a.into())
    }

    #[inline(always)]
    fn real_to_int(self, a: T) -> i32 {
        Into::<f64>::into(a) as i32
    }

    #[inline(always)]
    fn real_to_bits(self, a: T) -> i32 {
        bytemuck::cast(a)
    }

    #[inline(always)]
    fn bits_to_real(self, a: i32) -> T {
        bytemuck::cast(a)
    }

    #[inline(always)]
    fn load<const N: usize>(self, from: &Buffer<T>, at: i32) -> [T; N] {
        *record(from, at)
    }

    #[inline(always)]
    fn load_int(self, from: &Buffer<i32>, at: i32) -> i32 {
        record::<_, 1>(from, at)[0]
    }
}

/// The part of [`Engine`] that is the same wherever packet-wide values are plain numbers.
macro_rules! shares_plain_numbers {
    () => {
        type Shared = Scalar<T>;

        #[inline(always)]
        fn shared(self) -> Scalar<T> {
            Scalar::default()
        }

        #[inline(always)]
        fn lowest_bit(self, a: i32) -> i32 {
            a.trailing_zeros() as i32
        }

        #[inline(always)]
        fn known_int(self, a: i32) -> Option<i32> {
            Some(a)
        }

        #[inline(always)]
        fn is_set(self, a: bool) -> bool {
            a
        }
    };
}

pub(super) use shares_plain_numbers;

impl<T: Float> Engine for Scalar<T> {
    type Eight = [f32; 8];

    shares_plain_numbers!();

    #[inline(always)]
    fn lane_count(self) -> usize {
        1
    }

    #[inline(always)]
    fn spread(self, a: T) -> T {
        a
    }

    #[inline(always)]
    fn spread_int(self, a: i32) -> i32 {
        a
    }

    #[inline(always)]
    fn spread_mask(self, a: bool) -> bool {
        a
    }

    #[inline(always)]
    fn any_lane(self, a: bool) -> bool {
        a
    }

    #[inline(always)]
    fn every_lane(self, a: bool) -> bool {
        a
    }

    #[inline(always)]
    fn extreme(self, _: Extreme, a: T) -> T {
        a
    }

    #[inline(always)]
    fn least_int(self, a: i32) -> i32 {
        a
    }

    #[inline(always)]
    fn eight_load(self, from: &Buffer<f32>, at: i32) -> [f32; 8] {
        *record(from, at)
    }

    #[inline(always)]
    fn eight_spread(self, a: T) -> [f32; 8] {
        [bytemuck::cast(a); 8]
    }

    #[inline(always)]
    fn eight_binary(self, op: Binary, mut a: [f32; 8], b: [f32; 8]) -> [f32; 8] {
        unrolled!(i in 8 => a[i] = Scalar::default().binary(op, a[i], b[i]));
        a
    }

    #[inline(always)]
    fn eight_at_most(self, a: [f32; 8], b: [f32; 8]) -> i32 {
        let mut bits = 0;
        unrolled!(i in 8 => bits |= i32::from(a[i] <= b[i]) << i);
        bits
    }

    #[inline(always)]
    fn eight_pick(self, a: [f32; 8], slot: i32) -> T {
        bytemuck::cast(a[slot as usize % 8])
    }

    #[inline(never)]
    fn raw_call<R>(self, body: impl FnOnce() -> R) -> R {
        // Without FMA in reach of the compiler, each `mul_add` would be a library call.
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
            return fearless_simd::Simd::vectorize(avx2, body);
        }
        body()
    }
}

//! A packet of `N` native vectors. Their operations are interleaved, so that one vector's latency
//! is spent on the others.

use std::{marker::PhantomData, panic::RefUnwindSafe};

use fearless_simd::{Bytes, Select, Simd, SimdBase, SimdFloat, SimdMask, f32x8};

use super::{
    Float, Int, Real,
    domain::{Arithmetic, Engine},
    op::{Binary, Compare, Extreme, Integer, Logic, Shift, Unary},
    packet::{Geometry, MOST_VECTORS},
    scalar::{Scalar, record, shares_plain_numbers, try_record},
};
use crate::buffer::{Buffer, Element};

#[derive(Clone, Copy, Debug)]
pub struct Vectors<S, T, const N: usize> {
    simd: S,
    float: PhantomData<T>,
}

impl<S, T, const N: usize> RefUnwindSafe for Vectors<S, T, N> {}

/// The array of `$value` for each vector `$i`. `[value; N]` would be a loop for LLVM to unroll, in
/// each of a kernel's thousands of operations.
macro_rules! each {
    ($i:ident => $value:expr) => {
        each!(@of $i, $value, 1 2 3 4 5 6 7)
    };
    (@of $i:ident, $value:expr, $($k:literal)*) => {{
        let first = {
            let $i = 0;
            $value
        };
        take([first, $(if const { $k < N } {
            let $i = const { $k % N };
            $value
        } else {
            first
        }),*])
    }};
}

#[inline(always)]
fn take<V: Copy, const N: usize>(all: [V; MOST_VECTORS]) -> [V; N] {
    match all.first_chunk() {
        Some(first) => *first,
        None => unreachable!(),
    }
}

#[inline(always)]
fn copies<V: Copy, const N: usize>(v: V) -> [V; N] {
    take([v, v, v, v, v, v, v, v])
}

/// The most lanes in a native vector.
const WIDEST: usize = 16;
const X86: bool = cfg!(target_arch = "x86_64");

impl<S: Simd, T: Float, const N: usize> Vectors<S, T, N> {
    pub const LANES: usize = T::Reals::<S>::LEN;

    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { simd, float: PhantomData }
    }

    #[inline(always)]
    fn ints(self, value: i32) -> T::Ints<S> {
        T::Ints::splat(self.simd, value.into())
    }

    /// 0, 1, 2, … across the lanes.
    #[inline(always)]
    fn lane_numbers(self) -> T::Ints<S> {
        T::Ints::from_slice(self.simd, &T::LANE_NUMBERS[..Self::LANES])
    }

    /// The column of each lane in a packet that starts at `first`, up to `last`.
    #[inline(always)]
    pub fn columns(self, geometry: Geometry, first: i32, last: i32) -> Int<Self> {
        let within = self.lane_numbers() & self.ints(geometry.columns as i32 - 1);
        let raw = each!(i => (within + self.ints(first + geometry.place(i, 0).0 as i32)).min(self.ints(last)));
        Int { raw, domain: self }
    }

    /// The row of each lane in a packet that starts at `first`, up to `last`.
    #[inline(always)]
    pub fn rows(self, geometry: Geometry, first: i32, last: i32) -> Int<Self> {
        let within = self.lane_numbers() >> geometry.columns.ilog2();
        let raw = each!(i => (within + self.ints(first + geometry.place(i, 0).1 as i32)).min(self.ints(last)));
        Int { raw, domain: self }
    }

    /// The lanes of one vector of `value`.
    #[inline(always)]
    pub fn lanes_of(value: &Real<Self>, vector: usize) -> &[T] {
        value.raw[vector].as_slice()
    }

    #[inline(always)]
    fn fma(a: [T::Reals<S>; N], b: [T::Reals<S>; N], c: [T::Reals<S>; N]) -> [T::Reals<S>; N] {
        each!(i => a[i].mul_add_precise(b[i], c[i]))
    }

    #[inline(always)]
    fn word(word: T::Word) -> i32 {
        Into::<i64>::into(word) as i32
    }

    /// One vector load if the lanes' indices follow one another, as they do along an array.
    #[inline(always)]
    fn load_one(self, from: &[T], at: T::Ints<S>) -> T::Reals<S> {
        let first = Self::word(at[0]);
        let run = from.get(first as u32 as usize..).filter(|rest| rest.len() >= Self::LANES);
        match run {
            Some(run) if at.simd_eq(self.ints(first) + self.lane_numbers()).all_true() => {
                T::Reals::from_slice(self.simd, &run[..Self::LANES])
            }
            _ => T::Reals::from_slice(self.simd, &Self::gather::<T, 1>(from, at)[0][..Self::LANES]),
        }
    }

    /// One row of lanes for each of the `W` values in a record. Out of line: it is all scalar code.
    #[inline(never)]
    fn gather<E: Element, const W: usize>(from: &[E], at: T::Ints<S>) -> [[E; WIDEST]; W] {
        let mut rows = [[E::zeroed(); WIDEST]; W];
        for (lane, &index) in at.as_slice().iter().enumerate() {
            if let Some(values) = try_record::<E, W>(from, Self::word(index)) {
                rows.iter_mut().zip(values).for_each(|(row, &value)| row[lane] = value);
            }
        }
        rows
    }
}

#[inline(always)]
fn binary<S: Simd, V: SimdFloat<S>>(op: Binary, a: V, b: V) -> V {
    // x86's own minimum and maximum are the comparison that `Real::min` states. Arm's are not.
    match op {
        Binary::Add => a + b,
        Binary::Subtract => a - b,
        Binary::Multiply => a * b,
        Binary::Divide => a / b,
        Binary::Min if X86 => a.min(b),
        Binary::Max if X86 => a.max(b),
        Binary::Min => a.simd_lt(b).select(a, b),
        Binary::Max => a.simd_gt(b).select(a, b),
    }
}

#[inline(always)]
fn compare<S: Simd, V: SimdBase<S>>(op: Compare, a: V, b: V) -> V::Mask {
    match op {
        Compare::Less => a.simd_lt(b),
        Compare::LessOrEqual => a.simd_le(b),
        Compare::Equal => a.simd_eq(b),
    }
}

impl<S: Simd, T: Float, const N: usize> Arithmetic for Vectors<S, T, N> {
    type Float = T;
    type Real = [T::Reals<S>; N];
    type Int = [T::Ints<S>; N];
    type Mask = [T::Masks<S>; N];

    #[inline(always)]
    fn raw_real(self, value: T) -> Self::Real {
        copies(T::Reals::splat(self.simd, value))
    }

    #[inline(always)]
    fn raw_int(self, value: i32) -> Self::Int {
        copies(self.ints(value))
    }

    #[inline(always)]
    fn raw_mask(self, value: bool) -> Self::Mask {
        copies(T::Masks::splat(self.simd, value))
    }

    #[inline(always)]
    fn unary(self, op: Unary, a: Self::Real) -> Self::Real {
        match op {
            Unary::Negate => each!(i => -a[i]),
            Unary::Abs => each!(i => a[i].abs()),
            Unary::Sqrt | Unary::SqrtInRange => each!(i => a[i].sqrt()),
            Unary::Floor => each!(i => a[i].floor()),
            Unary::Round => each!(i => a[i].round_ties_even()),
        }
    }

    #[inline(always)]
    fn binary(self, op: Binary, a: Self::Real, b: Self::Real) -> Self::Real {
        each!(i => binary(op, a[i], b[i]))
    }

    #[inline(always)]
    fn fused(self, a: Self::Real, b: Self::Real, c: Self::Real) -> Self::Real {
        // SSE has no fused multiply-add, and the emulation is too long to inline at each use.
        if const { X86 && Self::LANES * size_of::<T>() == 16 } {
            self.raw_call(
                #[inline(always)]
                || Self::fma(a, b, c),
            )
        } else {
            Self::fma(a, b, c)
        }
    }

    #[inline(always)]
    fn compare(self, op: Compare, a: Self::Real, b: Self::Real) -> Self::Mask {
        each!(i => compare(op, a[i], b[i]))
    }

    #[inline(always)]
    fn choose(self, mask: Self::Mask, a: Self::Real, b: Self::Real) -> Self::Real {
        each!(i => mask[i].select(a[i], b[i]))
    }

    #[inline(always)]
    fn integer(self, op: Integer, a: Self::Int, b: Self::Int) -> Self::Int {
        match op {
            Integer::Add => each!(i => T::wrap(a[i] + b[i])),
            Integer::Subtract => each!(i => T::wrap(a[i] - b[i])),
            Integer::Multiply => each!(i => T::wrap(a[i] * b[i])),
            Integer::Min => each!(i => a[i].min(b[i])),
            Integer::Max => each!(i => a[i].max(b[i])),
            Integer::Bitwise(op) => each!(i => op.apply(a[i], b[i])),
        }
    }

    #[inline(always)]
    fn shift(self, op: Shift, a: Self::Int) -> Self::Int {
        match op {
            Shift::Left(bits) => each!(i => T::wrap(a[i] << bits)),
            Shift::Right(bits) => each!(i => T::shift_right(a[i], bits)),
        }
    }

    #[inline(always)]
    fn compare_ints(self, op: Compare, a: Self::Int, b: Self::Int) -> Self::Mask {
        each!(i => compare(op, a[i], b[i]))
    }

    #[inline(always)]
    fn choose_ints(self, mask: Self::Mask, a: Self::Int, b: Self::Int) -> Self::Int {
        each!(i => mask[i].select(a[i], b[i]))
    }

    #[inline(always)]
    fn logic(self, op: Logic, a: Self::Mask, b: Self::Mask) -> Self::Mask {
        each!(i => op.apply(a[i], b[i]))
    }

    #[inline(always)]
    fn invert(self, a: Self::Mask) -> Self::Mask {
        each!(i => !a[i])
    }

    #[inline(always)]
    fn int_to_real(self, a: Self::Int) -> Self::Real {
        each!(i => T::to_reals(self.simd, a[i]))
    }

    #[inline(always)]
    fn real_to_int(self, a: Self::Real) -> Self::Int {
        each!(i => T::to_ints(self.simd, a[i]))
    }

    #[inline(always)]
    fn real_to_bits(self, a: Self::Real) -> Self::Int {
        each!(i => a[i].bitcast())
    }

    #[inline(always)]
    fn bits_to_real(self, a: Self::Int) -> Self::Real {
        each!(i => a[i].bitcast())
    }

    #[inline(always)]
    fn load<const W: usize>(self, from: &Buffer<T>, at: Self::Int) -> [Self::Real; W] {
        if W == 1 {
            return [each!(i => self.load_one(from, at[i])); W];
        }
        let mut fields = [self.raw_real(T::zero()); W];
        for i in 0..N {
            let rows = Self::gather::<T, W>(from, at[i]);
            for field in 0..W {
                fields[field][i] = T::Reals::from_slice(self.simd, &rows[field][..Self::LANES]);
            }
        }
        fields
    }

    #[inline(always)]
    fn load_int(self, from: &Buffer<i32>, at: Self::Int) -> Self::Int {
        each!(i => {
            let [row] = Self::gather::<i32, 1>(from, at[i]);
            let words = row.map(T::Word::from);
            T::Ints::from_slice(self.simd, &words[..Self::LANES])
        })
    }
}

/// Combines the packet's vectors into one.
macro_rules! folded {
    ($vectors:expr, |$a:ident, $b:ident| $both:expr) => {{
        let mut $a = $vectors[0];
        unrolled!(i in N => if i > 0 {
            let $b = $vectors[i];
            $a = $both;
        });
        $a
    }};
}

impl<S: Simd, T: Float, const N: usize> Engine for Vectors<S, T, N> {
    type Eight = f32x8<S>;

    shares_plain_numbers!();

    #[inline(always)]
    fn lane_count(self) -> usize {
        N * Self::LANES
    }

    #[inline(always)]
    fn spread(self, a: T) -> Self::Real {
        self.raw_real(a)
    }

    #[inline(always)]
    fn spread_int(self, a: i32) -> Self::Int {
        self.raw_int(a)
    }

    #[inline(always)]
    fn spread_mask(self, a: bool) -> Self::Mask {
        self.raw_mask(a)
    }

    #[inline(always)]
    fn any_lane(self, mask: Self::Mask) -> bool {
        folded!(mask, |a, b| a | b).any_true()
    }

    #[inline(always)]
    fn every_lane(self, mask: Self::Mask) -> bool {
        folded!(mask, |a, b| a & b).all_true()
    }

    #[inline(always)]
    fn extreme(self, which: Extreme, values: Self::Real) -> T {
        match which {
            Extreme::Least => folded!(values, |a, b| a.min(b)).reduce_min(),
            Extreme::Greatest => folded!(values, |a, b| a.max(b)).reduce_max(),
        }
    }

    #[inline(always)]
    fn least_int(self, values: Self::Int) -> i32 {
        Self::word(folded!(values, |a, b| a.min(b)).reduce_min())
    }

    #[inline(always)]
    fn eight_load(self, from: &Buffer<f32>, at: i32) -> f32x8<S> {
        f32x8::load_array_ref(self.simd, record(from, at))
    }

    #[inline(always)]
    fn eight_spread(self, a: T) -> f32x8<S> {
        f32x8::splat(self.simd, bytemuck::cast(a))
    }

    #[inline(always)]
    fn eight_binary(self, op: Binary, a: f32x8<S>, b: f32x8<S>) -> f32x8<S> {
        binary(op, a, b)
    }

    #[inline(always)]
    fn eight_at_most(self, a: f32x8<S>, b: f32x8<S>) -> i32 {
        a.simd_le(b).to_bitmask() as i32
    }

    #[inline(always)]
    fn eight_pick(self, a: f32x8<S>, slot: i32) -> T {
        bytemuck::cast(a[slot as usize % 8])
    }

    #[inline(never)]
    fn raw_call<R>(self, body: impl FnOnce() -> R) -> R {
        self.simd.vectorize(body)
    }
}

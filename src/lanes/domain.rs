//! What an implementation of [`Lanes`] must supply. Kernels never call any of this directly.

use std::panic::RefUnwindSafe;

use super::{
    Flag, Float, Lanes, State,
    op::{Binary, Compare, Extreme, Integer, Logic, Shift, Unary},
    record::{Id, Log},
};
use crate::buffer::Buffer;

/// Where a value lives: in each lane (a [`Lanes`]) or once per packet ([`Packetwide`]).
///
/// A function generic over `Domain` can do arithmetic in either.
pub trait Domain: Arithmetic {}

impl<D: Arithmetic> Domain for D {}

pub trait Arithmetic: Copy + RefUnwindSafe {
    type Float: Float;
    type Real: Copy;
    type Int: Copy;
    type Mask: Copy;

    fn raw_real(self, value: Self::Float) -> Self::Real;
    fn raw_int(self, value: i32) -> Self::Int;
    fn raw_mask(self, value: bool) -> Self::Mask;

    fn unary(self, op: Unary, a: Self::Real) -> Self::Real;
    fn binary(self, op: Binary, a: Self::Real, b: Self::Real) -> Self::Real;
    fn fused(self, a: Self::Real, b: Self::Real, c: Self::Real) -> Self::Real;
    fn compare(self, op: Compare, a: Self::Real, b: Self::Real) -> Self::Mask;
    fn choose(self, mask: Self::Mask, a: Self::Real, b: Self::Real) -> Self::Real;

    fn integer(self, op: Integer, a: Self::Int, b: Self::Int) -> Self::Int;
    fn shift(self, op: Shift, a: Self::Int) -> Self::Int;
    fn compare_ints(self, op: Compare, a: Self::Int, b: Self::Int) -> Self::Mask;
    fn choose_ints(self, mask: Self::Mask, a: Self::Int, b: Self::Int) -> Self::Int;

    fn logic(self, op: Logic, a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn invert(self, a: Self::Mask) -> Self::Mask;

    fn int_to_real(self, a: Self::Int) -> Self::Real;
    fn real_to_int(self, a: Self::Real) -> Self::Int;
    /// Called only where `Float` is `f32`, as is `bits_to_real`.
    fn real_to_bits(self, a: Self::Real) -> Self::Int;
    fn bits_to_real(self, a: Self::Int) -> Self::Real;

    fn load<const N: usize>(self, from: &Buffer<Self::Float>, at: Self::Int) -> [Self::Real; N];
    fn load_int(self, from: &Buffer<i32>, at: Self::Int) -> Self::Int;

    /// The recorder's handle inside a value. No other implementation has one.
    fn real_id(_: &mut Self::Real) -> Option<&mut Id> {
        None
    }
    fn int_id(_: &mut Self::Int) -> Option<&mut Id> {
        None
    }
    fn mask_id(_: &mut Self::Mask) -> Option<&mut Id> {
        None
    }
}

pub type SharedReal<E> = <<E as Engine>::Shared as Arithmetic>::Real;
pub type SharedInt<E> = <<E as Engine>::Shared as Arithmetic>::Int;
pub type SharedMask<E> = <<E as Engine>::Shared as Arithmetic>::Mask;

/// What joins the lanes of a packet: broadcasts, reductions and control flow.
pub trait Engine: Arithmetic {
    type Shared: Arithmetic<Float = Self::Float>;
    type Eight: Copy;

    /// Whether operations are written down for later, and not carried out.
    const RECORDS: bool = false;

    fn shared(self) -> Self::Shared;
    fn lane_count(self) -> usize;

    fn spread(self, a: SharedReal<Self>) -> Self::Real;
    fn spread_int(self, a: SharedInt<Self>) -> Self::Int;
    fn spread_mask(self, a: SharedMask<Self>) -> Self::Mask;
    fn any_lane(self, a: Self::Mask) -> SharedMask<Self>;
    fn every_lane(self, a: Self::Mask) -> SharedMask<Self>;
    fn extreme(self, which: Extreme, a: Self::Real) -> SharedReal<Self>;
    fn least_int(self, a: Self::Int) -> SharedInt<Self>;

    /// Called only where `Float` is `f32`, as are the other `eight` functions.
    fn eight_load(self, from: &Buffer<f32>, at: SharedInt<Self>) -> Self::Eight;
    fn eight_spread(self, a: SharedReal<Self>) -> Self::Eight;
    fn eight_binary(self, op: Binary, a: Self::Eight, b: Self::Eight) -> Self::Eight;
    fn eight_at_most(self, a: Self::Eight, b: Self::Eight) -> SharedInt<Self>;
    fn eight_pick(self, a: Self::Eight, slot: SharedInt<Self>) -> SharedReal<Self>;
    fn lowest_bit(self, a: SharedInt<Self>) -> SharedInt<Self>;

    /// The value of a packet-wide integer; while recording, only that of a literal.
    fn known_int(self, a: SharedInt<Self>) -> Option<i32>;
    /// Never called while recording.
    fn is_set(self, a: SharedMask<Self>) -> bool;

    fn log(&self) -> Option<&Log<'_>> {
        None
    }

    #[inline(always)]
    fn argument(self, _name: &str, value: Self::Float) -> SharedReal<Self> {
        self.shared().raw_real(value)
    }

    #[inline(always)]
    fn int_argument(self, _name: &str, value: i32) -> SharedInt<Self> {
        self.shared().raw_int(value)
    }

    #[inline(always)]
    fn raw_call<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline(always)]
    fn raw_if<S: State>(self, flag: Flag<Self>, state: S, body: impl Fn(S) -> S) -> S {
        if self.is_set(flag.raw) { body(state) } else { state }
    }

    /// A loop with its exit in the middle: `test` hands what it has worked out to `step`.
    #[inline(always)]
    fn raw_loop<S: State, M>(
        self,
        mut state: S,
        test: impl Fn(S) -> (Flag<Self>, M),
        step: impl Fn(S, M) -> S,
    ) -> S {
        loop {
            let (go, midway) = test(state);
            if !self.is_set(go.raw) {
                return state;
            }
            state = step(state, midway);
        }
    }
}

/// The [`Domain`] of values that all lanes of a packet share.
#[derive(Clone, Copy, Debug)]
pub struct Packetwide<L>(pub(super) L);

macro_rules! forward_to_shared {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) -> $result {
            self.0.shared().$name($($argument),*)
        }
    )*};
}

impl<L: Lanes> Arithmetic for Packetwide<L> {
    type Float = L::Float;
    type Real = SharedReal<L>;
    type Int = SharedInt<L>;
    type Mask = SharedMask<L>;

    forward_to_shared! {
        fn raw_real(value: L::Float) -> Self::Real;
        fn raw_int(value: i32) -> Self::Int;
        fn raw_mask(value: bool) -> Self::Mask;
        fn unary(op: Unary, a: Self::Real) -> Self::Real;
        fn binary(op: Binary, a: Self::Real, b: Self::Real) -> Self::Real;
        fn fused(a: Self::Real, b: Self::Real, c: Self::Real) -> Self::Real;
        fn compare(op: Compare, a: Self::Real, b: Self::Real) -> Self::Mask;
        fn choose(mask: Self::Mask, a: Self::Real, b: Self::Real) -> Self::Real;
        fn integer(op: Integer, a: Self::Int, b: Self::Int) -> Self::Int;
        fn shift(op: Shift, a: Self::Int) -> Self::Int;
        fn compare_ints(op: Compare, a: Self::Int, b: Self::Int) -> Self::Mask;
        fn choose_ints(mask: Self::Mask, a: Self::Int, b: Self::Int) -> Self::Int;
        fn logic(op: Logic, a: Self::Mask, b: Self::Mask) -> Self::Mask;
        fn invert(a: Self::Mask) -> Self::Mask;
        fn int_to_real(a: Self::Int) -> Self::Real;
        fn real_to_int(a: Self::Real) -> Self::Int;
        fn real_to_bits(a: Self::Real) -> Self::Int;
        fn bits_to_real(a: Self::Int) -> Self::Real;
        fn load_int(from: &Buffer<i32>, at: Self::Int) -> Self::Int;
    }

    #[inline(always)]
    fn load<const N: usize>(self, from: &Buffer<L::Float>, at: Self::Int) -> [Self::Real; N] {
        self.0.shared().load(from, at)
    }

    fn real_id(raw: &mut Self::Real) -> Option<&mut Id> {
        L::Shared::real_id(raw)
    }

    fn int_id(raw: &mut Self::Int) -> Option<&mut Id> {
        L::Shared::int_id(raw)
    }

    fn mask_id(raw: &mut Self::Mask) -> Option<&mut Id> {
        L::Shared::mask_id(raw)
    }
}

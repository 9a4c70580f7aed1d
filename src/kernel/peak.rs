//! Kernels that do one thing as fast as the device can, to hold the others against.

use std::marker::PhantomData;

use crate::{
    lanes::{
        Float, Lanes, Real,
        packet::Packet,
        work::{Item, Kernel},
    },
    repeat,
};

/// Independent chains per lane. With seven vectors, fourteen operations are in flight, which covers
/// their latency on four pipes and still fits sixteen registers.
const CHAINS: usize = 2;
const STEPS_PER_TURN: usize = 8;

/// Nothing but multiply-adds, or with `with_adds` as many separate additions beside them.
pub struct Arithmetic<T> {
    pub turns: i32,
    pub with_adds: bool,
    pub float: PhantomData<T>,
}

impl<T: Float> Kernel for Arithmetic<T> {
    type Output = T;
    const PACKET: Packet = Packet::square(7).gpu_pixels(4);

    #[inline(always)]
    fn run<L: Lanes<Float = T>>(&self, l: L, item: Item<L>) -> Real<L> {
        // An argument, so that no compiler can work the chains out.
        let half = l.arg("half", T::of(0.5));
        let (seed, turns) = (item.index().to_real(), l.int_arg("turns", self.turns));
        let chains: [Real<L>; CHAINS] = [seed, seed + half];
        let turns_with_adds = turns * l.int_arg("with_adds", self.with_adds.into());
        let [a, b] = repeat!(l, turns - turns_with_adds, chains, |_, [mut a, mut b]| {
            unrolled!(_step in STEPS_PER_TURN => (a, b) = (a.fma(half, half), b.fma(half, half)));
            [a, b]
        });
        let [a, b] = repeat!(l, turns_with_adds, [a, b], |_, [mut a, mut b]| {
            unrolled!(_step in STEPS_PER_TURN => (a, b) = (a.fma(half, half), b + half));
            [a, b]
        });
        a + b
    }
}

/// Nothing but stores.
pub struct Stores;

impl Kernel for Stores {
    type Output = f32;
    const PACKET: Packet = Packet::stack(4).gpu_pixels(4);

    #[inline(always)]
    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Real<L> {
        l.real(item.width.to_real())
    }
}

//! Control flow, and what a packet shares.

use super::{SHAPES, check};
use crate::{
    Buffer, Item, Kernel, Packet, Range,
    lanes::{Eight, Lanes, Real},
    repeat, switch, until, when, while_loop,
};

/// Loops, branches, reductions, local arrays, arguments and packet-wide loads.
struct Control(Buffer<f32>);

impl Kernel for Control {
    type Output = f32;
    const PACKET: Packet = Packet::square(3);

    #[inline(always)]
    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Real<L> {
        let (_, steps) = until!(l, 20, (item.index() + 1, l.int(0)), |(n, steps)| (
            n.equals(1),
            ((n & 1).equals(0).select(n >> 1, n * 3 + 1), steps + 1)
        ));
        let (a, b) = repeat!(l, l.int_arg("turns", 5), (item.x, item.y), |i, (a, b)| (b, a + i));
        let root =
            when!(l, item.x.gt(item.y), l.real(-1.0), |_| (item.x - item.y).to_real().sqrt());

        let squares = l.local::<_, 8>(root);
        repeat!(l, 8, (), |i, ()| squares.set(l.index(7) - i, item.x.to_real() * i.to_real()));
        // Each lane gets the case for its own key, one distinct key at a time.
        let (_, picked) =
            while_loop!(l, (item.y & 3, root), |(keys, _)| keys.lt(9).any(), |(keys, picked)| {
                let key = keys.least();
                let value = switch!(l, key, 3, root, |case, _| squares.get(key + case as i32)
                    + self.0.at(key));
                keys.equals(key).select((l.int(9), value), (keys, picked))
            });

        let x = item.x.to_real();
        let is_bounded = x.ge(x.least()).all()
            & x.le(x.greatest()).all()
            & x.equals(x.least()).any()
            & !x.gt(x.greatest()).any();
        let eight = Eight::load(&self.0, l.index(1));
        let met = (eight * eight)
            .min(Eight::splat(l.uniform(40.0)))
            .at_most(eight.max(Eight::splat(l.arg("limit", 20.0))) - Eight::splat(l.uniform(1.0)));
        let wide = (met + met.lowest_bit()).to_real() + eight.pick(l.index(10));
        is_bounded.in_each_lane().select(
            (steps + a * 32 + b * 1024).to_real() + picked + wide + x.to_bits().as_real_bits(),
            root,
        )
    }
}

#[test]
fn control_flow_means_the_same_everywhere() {
    let (numbers, range) = ([9.0, 7.0, 6.0, 2.0, 5.0, 4.0, 8.0, 1.0, 3.0f32], Range::new(37, 21));
    check(&Control(Buffer::from(&numbers[..])), range, &SHAPES, |x, y| {
        let collatz = std::iter::successors(Some(y * range.width + x + 1), |&n| {
            (n != 1).then_some(if n % 2 == 0 { n / 2 } else { 3 * n + 1 })
        });
        let (a, b) = (0..5).fold((x, y), |(a, b), i| (b, a + i));
        let root = if x > y { ((x - y) as f32).sqrt() } else { -1.0 };
        let picked = if y % 4 < 3 { (x * (7 - 2 * (y % 4))) as f32 + numbers[y % 4] } else { root };
        ((collatz.count() - 1).min(20) + a * 32 + b * 1024) as f32
            + picked
            + (0b1101_0100 + 2 + 2) as f32
            + x as f32
    });
}

//! Turns per-lane choices into packet-wide ones.

use std::panic::RefUnwindSafe;

use crate::{
    lanes::{Index, Int, Lanes, Mask, Select},
    while_loop,
};

const DONE: i32 = i32::MAX;

/// What [`for_each_distinct!`] calls.
#[inline(always)]
pub fn merged<L: Lanes, S: Select<L>>(
    l: L,
    (keys, lanes): (Int<L>, Mask<L>),
    example: S,
    body: impl Fn(Index<L>, Mask<L>) -> S + RefUnwindSafe,
) -> S {
    if l.is_single() {
        return body(keys.least(), lanes);
    }
    let mut start = (lanes.select(keys, l.int(DONE)), example);
    // Most packets have one key, and then nothing is merged. Recorded, the body would stand twice.
    if const { !L::RECORDS } {
        let (left, _, value) = next(l, start.0, &body);
        start = (left, value);
    }
    let (_, value) = while_loop!(l, start, |(left, _)| left.lt(DONE).any(), |(left, others)| {
        let (left, own, value) = next(l, left, &body);
        (left, own.select(value, others))
    });
    value
}

/// The keys that are left after the least, the lanes that have that one, and its value.
#[inline(always)]
fn next<L: Lanes, S>(
    l: L,
    left: Int<L>,
    body: &impl Fn(Index<L>, Mask<L>) -> S,
) -> (Int<L>, Mask<L>, S) {
    let key = left.least();
    let own = left.equals(key);
    (own.select(l.int(DONE), left), own, body(key, own))
}

/// Gives each of `$lanes`, of which there is at least one, the value of `$body` for its key. The
/// body runs once for each distinct key, with the lanes that have it. Other lanes get any value.
macro_rules! for_each_distinct {
    ($l:expr, $keys:expr, $lanes:expr, $example:expr, $body:expr) => {
        $crate::kernel::distinct::merged(
            $l,
            ($keys, $lanes),
            $example,
            #[inline(always)]
            $body,
        )
    };
}

pub(super) use for_each_distinct;

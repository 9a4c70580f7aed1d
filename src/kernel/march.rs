//! Marches a ray to an SDF's surface.
//!
//! A step may be longer than the distance, as far as a flat surface at the slope seen so far would
//! allow. It is kept only if the empty balls at its two ends touch, so nothing is ever stepped over.

use super::{
    ray::{BOX_MARGIN, Ray},
    sdf::{Tape, Tapes},
};
use crate::{
    lanes::{Index, Lanes, Mask, Packetwide, Real, Uniform, Vec3},
    when, while_loop,
};

/// A ray that is still under way after so many steps is a miss. Only those that run nearly parallel
/// to an endless surface get there.
const MOST_STEPS: i32 = 4096;
/// How much of the extra length to try, to leave room for surfaces that curve towards the ray.
const DARING: f64 = 0.98;
/// The longest try, in distances.
const LONGEST_STEP: f64 = 2.0;

/// What comes before a tape: its length, shape and form, its bounds, and the nearness that its smallest
/// part needs.
pub const HEADER_WORDS: usize = 16;

/// One marched object, in its own space.
#[derive(Clone, Copy)]
pub struct Solid<L: Lanes> {
    pub tape: Tape<L>,
    low: Vec3<Packetwide<L>>,
    high: Vec3<Packetwide<L>>,
    /// The most that a hit may lie off the surface, as the shape's detail demands,
    detail: Uniform<L>,
    /// and as the picture does, for each unit of distance from the eye.
    cone: Uniform<L>,
    eye: Vec3<Packetwide<L>>,
}

impl<L: Lanes<Float = f32>> Solid<L> {
    #[inline(always)]
    pub fn load(tapes: &Tapes, header: Index<L>) -> Self {
        let [length, shape, form, a, b, c, d, e, f, detail, cone, x, y, z] =
            tapes.words.record(header);
        let tape = Tape {
            first_word: header + HEADER_WORDS as i32,
            length: length.to_bits(),
            shape: shape.to_bits(),
            form: form.to_bits(),
        };
        Self {
            tape,
            low: Vec3::new(a, b, c),
            high: Vec3::new(d, e, f),
            detail,
            cone,
            eye: Vec3::new(x, y, z),
        }
    }

    /// The two limits on a hit's distance from the surface at `p`. Neither is below what `f32` resolves.
    #[inline(always)]
    fn limits(self, p: Vec3<L>) -> (Real<L>, Real<L>) {
        let noise = p.abs().max_element() * BOX_MARGIN;
        (
            noise + self.detail,
            (p - self.eye.in_each_lane()).abs().max_element().fma(self.cone, noise),
        )
    }

    /// How near to the surface counts as on it, at `p`.
    #[inline(always)]
    pub fn nearness(self, p: Vec3<L>) -> Real<L> {
        let (for_detail, for_picture) = self.limits(p);
        for_detail.min(for_picture)
    }

    /// Whether and where `ray` meets the surface within `reach`.
    #[inline(always)]
    pub fn meet(self, l: L, tapes: &Tapes, ray: Ray<L>, reach: Real<L>) -> (Mask<L>, Real<L>) {
        l.comment("March through the solid's bounds.");
        let (enter, leave) = ray.slabs().span(self.low, self.high, reach);
        let (zero, is_within) = (l.real(0.0), enter.le(leave));
        when!(l, is_within.any(), (is_within, enter), |_| {
            let (for_detail, for_picture) = self.limits(ray.origin);
            // A lane that has stopped takes steps of zero, which change nothing.
            let start = (l.index(0), l.flag(true), enter, zero, zero);
            let (.., t, distance, _) =
                while_loop!(l, start, |(_, go_on, ..)| go_on, |(steps, _, t, distance, step)| {
                    let tried = t + step;
                    let found = tapes.evaluate::<L, false>(l, self.tape, ray.at(tried)).0;
                    let is_safe = step.le(distance + found.max(0.0));
                    // With slope m = (distance − found)/step, the balls touch after 2/(1 + m) distances.
                    let stretch = (step * (2.0 * DARING) / (step + (distance - found)))
                        .clamp(1.0, LONGEST_STEP);
                    let (t, distance, step) =
                        is_safe.select((tried, found, found * stretch), (t, distance, distance));
                    let nearness = t.fma(BOX_MARGIN, for_detail).min(t.fma(self.cone, for_picture));
                    let goes_on = distance.gt(nearness) & (t + distance).le(leave);
                    (
                        steps + 1,
                        goes_on.any() & steps.lt(MOST_STEPS),
                        t,
                        distance,
                        goes_on.select(step, zero),
                    )
                });
            let nearness = t.fma(BOX_MARGIN, for_detail).min(t.fma(self.cone, for_picture));
            (distance.le(nearness) & t.le(leave), t)
        })
    }
}

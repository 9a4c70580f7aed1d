//! Marches a ray to an SDF's surface.
//!
//! A step may be longer than the distance, as far as a flat surface at the slope seen so far would
//! allow. It is kept only if the empty balls at its two ends touch, so nothing is ever stepped over.
//! A [convex](super::convex) solid follows its tangents instead.

use super::{
    convex::Convex,
    primitive::Field,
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
    tape: Tape<L>,
    convex: Convex<L>,
    low: Vec3<Packetwide<L>>,
    high: Vec3<Packetwide<L>>,
    /// The most that a hit may lie off the surface, as the shape's detail demands,
    detail: Uniform<L>,
    /// and as the picture does, for each unit of distance from the eye.
    cone: Uniform<L>,
    eye: Vec3<Packetwide<L>>,
}

/// `$convex` or `$other`, as the solid is. A kind that the scene lacks is not recorded.
macro_rules! by_kind {
    ($l:expr, $solid:expr, $tapes:expr, $blank:expr, $convex:expr, $other:expr) => {{
        let is_convex = match (
            $tapes.convex_forms.is_empty(),
            $tapes.compiled.is_empty() && !$tapes.has_others,
        ) {
            (true, _) => $l.flag(false),
            (_, true) => $l.flag(true),
            _ => $solid.convex.form.ge(0),
        };
        let found = when!($l, is_convex, $blank, |_| $convex);
        when!($l, !is_convex, found, |_| $other)
    }};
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
        };
        Self {
            tape,
            convex: Convex { first_word: tape.first_word, form: form.to_bits() },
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

    /// The distance at `p`, and its gradient.
    #[inline(always)]
    pub fn field(self, l: L, tapes: &Tapes, p: Vec3<L>) -> Field<L> {
        by_kind!(
            l,
            self,
            tapes,
            (p.x, p),
            self.convex.field(l, tapes, p),
            tapes.evaluate::<L, true>(l, self.tape, p)
        )
    }

    /// Whether and where `ray` meets the surface within `reach`.
    #[inline(always)]
    pub fn meet(self, l: L, tapes: &Tapes, ray: Ray<L>, reach: Real<L>) -> (Mask<L>, Real<L>) {
        l.comment("March through the solid's bounds.");
        let slabs = ray.slabs();
        let (enter, leave) = slabs.span(self.low, self.high, reach);
        let is_within = enter.le(leave);
        when!(l, is_within.any(), (is_within, enter), |_| {
            let (for_detail, for_picture) = self.limits(ray.origin);
            let course = Course { ray, enter, leave, for_detail, for_picture, cone: self.cone };
            let (t, distance) = by_kind!(
                l,
                self,
                tapes,
                (enter, enter),
                course.by_tangents(l, tapes, self.convex, slabs.inverse),
                course.by_balls(l, tapes, self.tape)
            );
            (distance.le(course.nearness(t)) & t.le(leave), t)
        })
    }
}

/// A ray's way through a solid's bounds. Both marches give the last t and the distance there. A lane
/// that has stopped takes steps of zero, which change nothing.
#[derive(Clone, Copy)]
struct Course<L: Lanes> {
    ray: Ray<L>,
    enter: Real<L>,
    leave: Real<L>,
    for_detail: Real<L>,
    for_picture: Real<L>,
    cone: Uniform<L>,
}

impl<L: Lanes<Float = f32>> Course<L> {
    #[inline(always)]
    fn nearness(self, t: Real<L>) -> Real<L> {
        t.fma(BOX_MARGIN, self.for_detail).min(t.fma(self.cone, self.for_picture))
    }

    #[inline(always)]
    fn by_balls(self, l: L, tapes: &Tapes, tape: Tape<L>) -> (Real<L>, Real<L>) {
        let zero = l.real(0.0);
        let start = (l.index(0), l.flag(true), self.enter, zero, zero);
        let (.., t, distance, _) =
            while_loop!(l, start, |(_, go_on, ..)| go_on, |(steps, _, t, distance, step)| {
                let tried = t + step;
                let found = tapes.evaluate::<L, false>(l, tape, self.ray.at(tried)).0;
                let is_safe = step.le(distance + found.max(0.0));
                // With slope m = (distance − found)/step, the balls touch after 2/(1 + m) distances.
                let stretch =
                    (step * (2.0 * DARING) / (step + (distance - found))).clamp(1.0, LONGEST_STEP);
                let (t, distance, step) =
                    is_safe.select((tried, found, found * stretch), (t, distance, distance));
                let goes_on = distance.gt(self.nearness(t)) & (t + distance).le(self.leave);
                (
                    steps + 1,
                    goes_on.any() & steps.lt(MOST_STEPS),
                    t,
                    distance,
                    goes_on.select(step, zero),
                )
            });
        (t, distance)
    }

    #[inline(always)]
    fn by_tangents(
        self,
        l: L,
        tapes: &Tapes,
        convex: Convex<L>,
        inverse: Vec3<L>,
    ) -> (Real<L>, Real<L>) {
        let zero = l.real(0.0);
        let start = (l.index(0), l.flag(true), self.enter, zero, zero);
        let (.., t, distance, _) =
            while_loop!(l, start, |(_, go_on, ..)| go_on, |(steps, _, t, _, step)| {
                let t = t + step;
                let (distance, step) =
                    convex.leap(l, tapes, self.ray.at(t), self.ray.direction, inverse);
                let goes_on = distance.gt(self.nearness(t)) & (t + step).le(self.leave);
                (
                    steps + 1,
                    goes_on.any() & steps.lt(MOST_STEPS),
                    t,
                    distance,
                    goes_on.select(step, zero),
                )
            });
        (t, distance)
    }
}

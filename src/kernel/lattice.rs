//! `lattice`: plain sphere tracing through endless rows of boxes. Neighbouring rays take very
//! different numbers of steps.

use super::{
    camera::{Camera, Pose},
    shade::View,
};
use crate::{
    lanes::{
        Lanes, Mask, Real, Vec3,
        packet::Packet,
        work::{Item, Kernel},
    },
    when, while_loop,
};

pub const POSE: Pose = Pose::new([0.5, 4.0, -0.5], [8.0, 0.0, 12.0], 60.0);

const MOST_STEPS: i32 = 128;
/// Lengths are in cells of 3 units, which makes the modulo one rounding and one subtraction.
const CELL: f64 = 3.0;
const HALF_BOX: f64 = 1.0 / CELL;
const NEAR: f64 = 0.001 / CELL;
const FAR: f64 = 100.0 / CELL;
const NORMAL_STEP: f64 = 0.01 / CELL;

pub struct Lattice {
    pub camera: Camera,
    pub view: View,
}

/// How far a coordinate lies outside the box's slab, along an axis that repeats.
#[inline(always)]
fn beyond_nearest<L: Lanes>(coordinate: Real<L>) -> Real<L> {
    beyond(coordinate - coordinate.round())
}

#[inline(always)]
fn beyond<L: Lanes>(coordinate: Real<L>) -> Real<L> {
    coordinate.abs() - HALF_BOX
}

#[inline(always)]
fn gaps<L: Lanes>(p: Vec3<L>) -> Vec3<L> {
    Vec3::new(beyond_nearest(p.x), beyond(p.y), beyond_nearest(p.z))
}

/// max(gap, 0). Vectors take it on the bits, since their pipes for adding and rounding are the busy
/// ones. A scalar would have to change registers for that.
#[inline(always)]
fn outside<L: Lanes<Float = f32>>(l: L, gap: Real<L>) -> Real<L> {
    if l.is_single() { gap.max(0.0) } else { gap.to_bits().max(0).as_real_bits() }
}

/// The square of the distance to a box from outside it, and 0 inside. It takes one axis after
/// another, so that few values are live at a time.
#[inline(always)]
fn distance_squared<L: Lanes<Float = f32>>(
    l: L,
    origin: Vec3<L>,
    direction: Vec3<L>,
    t: Real<L>,
) -> Real<L> {
    let y = outside(l, beyond(t.fma(direction.y, origin.y)));
    let sum = y * y;
    let x = outside(l, beyond_nearest(t.fma(direction.x, origin.x)));
    let sum = x.fma(x, sum);
    let z = outside(l, beyond_nearest(t.fma(direction.z, origin.z)));
    z.fma(z, sum)
}

#[inline(always)]
fn step<L: Lanes>(gap: Real<L>, moves: Mask<L>) -> Real<L> {
    moves.select(gap.sqrt_in_range(), gap.like(0.0))
}

#[inline(always)]
fn signed_distance<L: Lanes>(x: Real<L>, y: Real<L>, z: Real<L>) -> Real<L> {
    let gaps = Vec3::new(x, y, z);
    let outside = gaps.max(Vec3::splat(x.like(0.0)));
    gaps.max_element().min(0.0) + outside.dot_add(outside, 1e-30).sqrt_in_range()
}

/// Σ k·D(p + h·k) over a tetrahedron's corners k, which share their coordinates in pairs.
#[inline(always)]
fn normal<L: Lanes>(origin: Vec3<L>, direction: Vec3<L>, t: Real<L>) -> Vec3<L> {
    let step = Vec3::splat(t.like(NORMAL_STEP));
    let (plus, minus) =
        (gaps(direction.fma(t, origin + step)), gaps(direction.fma(t, origin - step)));
    let a = signed_distance(plus.x, minus.y, minus.z);
    let b = signed_distance(minus.x, minus.y, plus.z);
    let c = signed_distance(minus.x, plus.y, minus.z);
    let d = signed_distance(plus.x, plus.y, plus.z);
    Vec3::new((a + d) - (b + c), (c + d) - (a + b), (b + d) - (a + c))
}

impl Kernel for Lattice {
    type Output = f32;
    const PACKET: Packet = Packet::square(8).gpu_pixels(2);

    #[inline(always)]
    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Real<L> {
        let direction = self.camera.direction(l, self.camera.screen(l, item));
        let eye = self.camera.eye(l) * (1.0 / CELL);
        let origin = Vec3::new(eye.x - 0.5, eye.y, eye.z - 0.5).in_each_lane();

        l.comment(
            "March. Inside a box a ray stops whatever the depth, so the distance is unsigned.",
        );
        // A packet asks only every other step whether it is done. A ray that has arrived stands
        // still, and one that has passed FAR is a miss wherever it goes on to. Both tests are on the
        // square, so the branch need not wait for the root.
        let (stride, zero) = (if l.is_single() { 1 } else { 2 }, l.real(0.0));
        // All rays share their first step.
        let gap = distance_squared(l, origin, Vec3::splat(zero), zero);
        let start = (l.index(1 + stride), l.flag(true), step(gap, gap.ge(NEAR * NEAR)));
        let (.., t) = while_loop!(l, start, |(_, goes_on, _)| goes_on, |(number, _, mut t)| {
            for _ in 1..stride {
                let gap = distance_squared(l, origin, direction, t);
                t = t + step(gap, gap.ge(NEAR * NEAR));
            }
            let gap = distance_squared(l, origin, direction, t);
            // No ray takes a step whose number is past the last.
            let far = number.le(MOST_STEPS).select(l.uniform(FAR), l.uniform(-1.0));
            let moves = gap.ge(NEAR * NEAR) & t.le(far);
            (number + stride, moves.any(), t + step(gap, moves))
        });

        when!(l, t.le(FAR), l.real(0.0), |_| self.view.of_hit(
            l,
            t * CELL,
            normal(origin, direction, t)
        ))
    }
}

//! `lattice`: plain sphere tracing through endless rows of boxes. Neighbouring rays take very
//! different numbers of steps.

use super::{
    camera::{Camera, Pose},
    shade::View,
};
use crate::{
    lanes::{
        Lanes, Real, Vec3,
        packet::Packet,
        work::{Item, Kernel},
    },
    until, when,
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

/// The distance to a box from outside it, and 0 inside.
#[inline(always)]
fn outside<L: Lanes>(gaps: Vec3<L>) -> Real<L> {
    gaps.max(Vec3::splat(gaps.x.like(0.0))).length()
}

#[inline(always)]
fn signed_distance<L: Lanes>(x: Real<L>, y: Real<L>, z: Real<L>) -> Real<L> {
    let gaps = Vec3::new(x, y, z);
    gaps.max_element().min(0.0) + outside(gaps)
}

/// Σ k·D(p + h·k) over a tetrahedron's corners k, which share their coordinates in pairs.
#[inline(always)]
fn normal<L: Lanes>(p: Vec3<L>) -> Vec3<L> {
    let step = Vec3::splat(p.x.like(NORMAL_STEP));
    let (plus, minus) = (gaps(p + step), gaps(p - step));
    let a = signed_distance(plus.x, minus.y, minus.z);
    let b = signed_distance(minus.x, minus.y, plus.z);
    let c = signed_distance(minus.x, plus.y, minus.z);
    let d = signed_distance(plus.x, plus.y, plus.z);
    Vec3::new((a + d) - (b + c), (c + d) - (a + b), (b + d) - (a + c))
}

impl Kernel for Lattice {
    type Output = f32;
    const PACKET: Packet = Packet::square(8);

    #[inline(always)]
    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Real<L> {
        let direction = self.camera.direction(l, self.camera.screen(l, item));
        let eye = self.camera.eye(l) * (1.0 / CELL);
        let origin = Vec3::new(eye.x - 0.5, eye.y, eye.z - 0.5).in_each_lane();

        l.comment("March. Inside a box a ray stops whatever the depth, so the distance is unsigned.");
        let t = until!(l, MOST_STEPS, l.real(0.0), |t| {
            let step = outside(gaps(direction.fma(t, origin)));
            (step.lt(NEAR) | t.gt(FAR), t + step)
        });

        when!(l, t.le(FAR), l.real(0.0), |_| self.view.of_hit(l, t * CELL, normal(direction.fma(t, origin))))
    }
}

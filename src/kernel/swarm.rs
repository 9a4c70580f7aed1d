//! `swarm`: the picture of `spheres` through a tree. Bound by traversal and memory latency.

use super::{
    camera::Camera,
    ray::Ray,
    shade::View,
    sphere::Approach,
    tree::{Leaf, Search, walk},
};
use crate::{
    buffer::Buffer,
    lanes::{
        Int, Lanes, Packetwide, Real, Vec3,
        packet::Packet,
        work::{Item, Kernel},
    },
    repeat, when,
};

pub struct Swarm {
    pub camera: Camera,
    pub view: View,
    pub nodes: Buffer<f32>,
    /// Each sphere's centre and its radius squared, in the tree's order.
    pub spheres: Buffer<f32>,
}

struct NearestSphere<'a, L: Lanes> {
    spheres: &'a Buffer<f32>,
    eye: Vec3<Packetwide<L>>,
    direction: Vec3<L>,
}

impl<L: Lanes<Float = f32>> Search<L> for NearestSphere<'_, L> {
    type Found = (Real<L>, Int<L>);
    const NEEDS_OWN_BOX: bool = false;

    #[inline(always)]
    fn reach((t, _): Self::Found) -> Real<L> {
        t
    }

    #[inline(always)]
    fn visit(&self, l: L, leaf: Leaf<L>, found: Self::Found) -> Self::Found {
        repeat!(l, leaf.count, found, |i, found| {
            let sphere = leaf.first + i;
            let [x, y, z, radius_squared] = self.spheres.record(sphere * 4);
            let centre = (Vec3::new(x, y, z) - self.eye).in_each_lane();
            let approach = Approach::new(centre, l.real(radius_squared), self.direction);
            when!(l, approach.crosses().any(), found, |(nearest, holder)| {
                let t = approach.distance();
                let is_nearer = t.lt(nearest) | (t.equals(nearest) & holder.gt(sphere));
                (is_nearer & t.gt(0.0)).select((t, l.int(sphere)), (nearest, holder))
            })
        })
    }
}

impl Kernel for Swarm {
    type Output = f32;
    const PACKET: Packet = Packet::square(8).at_most_lanes(64);

    #[inline(always)]
    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Real<L> {
        const FAR: f64 = 1e30;
        let (eye, direction) =
            (self.camera.eye(l), self.camera.direction(l, self.camera.screen(l, item)));
        let ray = Ray { origin: eye.in_each_lane(), direction };
        let search = NearestSphere { spheres: &self.spheres, eye, direction };
        let (t, sphere) = walk(l, &self.nodes, l.index(0), ray, &search, (l.real(FAR), l.int(0)));
        when!(l, t.lt(FAR), l.real(0.0), |_| {
            let centre = Vec3::from(self.spheres.record(sphere * 4)) - ray.origin;
            self.view.of_hit(l, t, direction.fma(t, -centre))
        })
    }
}

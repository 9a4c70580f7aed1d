//! `tori`: many instances of one mesh. A tree over the instances leads into the tree over triangles.

use super::{
    camera::Camera,
    distinct::for_each_distinct,
    mesh::{Meshes, Triangle},
    placement::{PLACEMENT_WORDS, Placement, local_reach},
    ray::{Hit, RETIRED, Ray},
    shade::View,
    tree::{Leaf, Search, walk},
};
use crate::{
    buffer::Buffer,
    lanes::{
        Index, Lanes, Real,
        packet::Packet,
        work::{Item, Kernel},
    },
    outline, when,
};

pub struct Tori {
    pub camera: Camera,
    pub view: View,
    pub torus: Meshes,
    /// The tree over the instances, with one in each leaf.
    pub nodes: Buffer<f32>,
    pub placements: Buffer<f32>,
}

impl Tori {
    #[inline(always)]
    fn placement<L: Lanes<Float = f32>>(&self, number: Index<L>) -> Placement<L> {
        Placement::new(self.placements.record(number * PLACEMENT_WORDS as i32)).in_each_lane()
    }
}

struct NearestInstance<'a, L: Lanes> {
    tori: &'a Tori,
    ray: Ray<L>,
}

impl<L: Lanes<Float = f32>> Search<L> for NearestInstance<'_, L> {
    type Found = Hit<L>;
    const NEEDS_OWN_BOX: bool = true;

    #[inline(always)]
    fn reach(hit: Hit<L>) -> Real<L> {
        hit.t
    }

    #[inline(always)]
    fn visit(&self, l: L, leaf: Leaf<L>, nearest: Hit<L>) -> Hit<L> {
        outline!(l, || {
            let (ray, unit) = self.tori.placement(leaf.first).ray(self.ray);
            let reach = leaf.lanes.select(local_reach(nearest.t, unit), l.real(RETIRED));
            let (is_met, t, triangle) = self.tori.torus.meet(l, l.index(0), ray, reach, None);
            let hit = Hit { t: (t * unit).max(leaf.entry), object: l.int(leaf.first), triangle };
            (is_met & hit.beats(nearest)).select(hit, nearest)
        })
    }
}

impl Kernel for Tori {
    type Output = f32;
    const PACKET: Packet = Packet::square(6).at_most_lanes(48);

    #[inline(always)]
    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Real<L> {
        let direction = self.camera.direction(l, self.camera.screen(l, item));
        let ray = Ray { origin: self.camera.eye(l).in_each_lane(), direction };
        let search = NearestInstance { tori: self, ray };
        let hit = walk(l, &self.nodes, l.index(0), ray, &search, Hit::none_within(l, l.real(1e18)));
        when!(l, hit.exists(), l.real(0.0), |_| {
            let own = Triangle::load(&self.torus.triangles, hit.triangle).normal();
            let normal = for_each_distinct!(l, hit.object, hit.exists(), own, |number, _| {
                self.placement(number).normal(own)
            });
            self.view.of_hit(l, hit.t, normal)
        })
    }
}

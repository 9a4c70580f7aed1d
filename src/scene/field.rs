//! The seeded field of items that `spheres`, `swarm` and `tori` show.

use std::f64::consts::TAU;

use glam::{DAffine3, DVec3, DVec4, Vec3};
use rand_xoshiro::{
    SplitMix64,
    rand_core::{Rng, SeedableRng},
};
use rayon::prelude::{
    IndexedParallelIterator, IntoParallelIterator, ParallelIterator, ParallelSliceMut,
};

use super::{
    mesh::Mesh,
    tree::{Bounds, Entry, Tree},
    triangles::{self, Hull},
};
use crate::{
    buffer::Buffer,
    error::Result,
    kernel::{
        camera::{Camera, Pose},
        placement::{PLACEMENT_WORDS, placement_words},
        shade::View,
        swarm::Swarm,
        tori::Tori,
    },
};

pub const POSE: Pose = Pose::new([1.3, 0.9, -1.9], [0.0; 3], 45.0);

const DRAWS: usize = 6;
/// SplitMix64's state grows by this at each draw, so any item can be made without the others.
const STATE_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub count: usize,
    seed: u64,
    least_size: f64,
}

impl Field {
    pub fn new(count: usize, seed: u64) -> Self {
        Self { count, seed, least_size: 0.3 / (count as f64).cbrt() }
    }

    fn draws(self, item: usize) -> [f64; DRAWS] {
        let state = self.seed.wrapping_add(((item * DRAWS) as u64).wrapping_mul(STATE_STEP));
        let mut generator = SplitMix64::seed_from_u64(state);
        std::array::from_fn(|_| (generator.next_u64() >> 11) as f64 / (1u64 << 53) as f64)
    }

    /// An item's centre and size.
    pub fn sphere(self, item: usize) -> DVec4 {
        let [x, y, z, size, ..] = self.draws(item);
        (2.0 * DVec3::new(x, y, z) - 1.0).extend(self.least_size * (1.0 + size))
    }

    /// What takes the unit torus to an item.
    pub fn transform(self, item: usize) -> DAffine3 {
        let (sphere, [.., about_x, about_y]) = (self.sphere(item), self.draws(item));
        DAffine3::from_translation(sphere.truncate())
            * DAffine3::from_rotation_y(TAU * about_y)
            * DAffine3::from_rotation_x(TAU * about_x)
            * DAffine3::from_scale(DVec3::splat(sphere.w))
    }

    /// The tree over the items, and a record for each in the tree's order.
    fn sorted<const WORDS: usize>(
        self,
        leaf: usize,
        bounds: impl Fn(usize) -> Bounds + Sync,
        record: impl Fn(usize) -> [f32; WORDS] + Sync,
    ) -> Result<(Buffer<f32>, Buffer<f32>)> {
        let mut entries: Vec<_> =
            (0..self.count).into_par_iter().map(|item| Entry::new(item, bounds(item))).collect();
        let tree = Tree::build(&mut entries, leaf, 0);
        let mut records = Buffer::zeroed(WORDS * self.count)?;
        records
            .par_chunks_mut(WORDS)
            .zip(entries)
            .for_each(|(words, entry)| words.copy_from_slice(&record(entry.number as usize)));
        Ok((Tree::flatten(vec![tree])?.named("nodes"), records))
    }

    pub fn swarm(self, pose: Pose, view: View) -> Result<Swarm> {
        let bounds = |item| {
            let sphere = self.sphere(item).as_vec4();
            let centre = glam::Vec3A::from_vec4(sphere);
            Bounds::padded(centre - sphere.w, centre + sphere.w)
        };
        let record = |item| {
            let sphere = self.sphere(item).as_vec4();
            sphere.with_w(sphere.w * sphere.w).to_array()
        };
        // Millions of spheres are smaller than a packet, and fuller leaves then cost less time and memory.
        let leaf = if self.count > 2_000_000 { 3 } else { 1 };
        let (nodes, spheres) = self.sorted(leaf, bounds, record)?;
        Ok(Swarm { camera: Camera::new(pose), view, nodes, spheres: spheres.named("spheres") })
    }

    pub fn tori(self, pose: Pose, view: View) -> Result<Tori> {
        let torus = triangles::pack(&[torus()], false)?.meshes;
        let hull = Hull::of(&torus, 0);
        let bounds = |item| hull.transformed(self.transform(item)).padded();
        let (nodes, placements) = self
            .sorted::<PLACEMENT_WORDS>(1, bounds, |item| placement_words(self.transform(item)))?;
        Ok(Tori {
            camera: Camera::new(pose),
            view,
            torus,
            nodes,
            placements: placements.named("placements"),
        })
    }
}

/// A ring of radius 1 and tube radius 0.4 about the y axis, its triangles facing outward.
pub fn torus() -> Mesh {
    const AROUND: u32 = 64;
    const THROUGH: u32 = 32;
    let grid = || (0..AROUND).flat_map(|i| (0..THROUGH).map(move |j| (i, j)));
    let position = |(i, j)| {
        let (w, v) =
            (TAU * f64::from(i) / f64::from(AROUND), TAU * f64::from(j) / f64::from(THROUGH));
        let ring = 1.0 + 0.4 * v.cos();
        Vec3::new((ring * w.cos()) as f32, (0.4 * v.sin()) as f32, (ring * w.sin()) as f32)
    };
    let at = |i, j| i % AROUND * THROUGH + j % THROUGH;
    let halves = |(i, j)| {
        [[at(i, j), at(i + 1, j + 1), at(i + 1, j)], [at(i, j), at(i, j + 1), at(i + 1, j + 1)]]
    };
    Mesh {
        positions: grid().map(position).collect(),
        triangles: grid().flat_map(halves).collect(),
        ..Mesh::default()
    }
}

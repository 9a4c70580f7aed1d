//! Puts meshes into the buffers that kernels read: one tree and one copy each, however many
//! objects use them.

use glam::{DAffine3, DVec3, Vec3, Vec3A};
use rayon::prelude::{
    IndexedParallelIterator, IntoParallelRefIterator, IntoParallelRefMutIterator, ParallelIterator,
};

use super::{
    aabb::Aabb,
    mesh::Mesh,
    tree::{Bounds, Entry, Tree},
};
use crate::{
    buffer::Buffer,
    error::Result,
    kernel::{
        mesh::{Meshes, TRIANGLE_WORDS},
        tree::{Node, WIDTH},
    },
};

const TRIANGLES_PER_LEAF: usize = 2;

pub struct Packed {
    pub meshes: Meshes,
    pub normals: Buffer<f32>,
    pub coordinates: Buffer<f32>,
    /// The word at which each mesh's tree starts.
    pub roots: Vec<usize>,
}

type Corners = [[f32; 3]; 3];

fn share(
    buffer: &mut Buffer<f32>,
    first: usize,
    entries: &[Entry],
    corners: impl Fn(usize) -> Corners + Sync,
) {
    let records: &mut [Corners] = bytemuck::cast_slice_mut(buffer);
    records[first..]
        .par_iter_mut()
        .zip(entries)
        .for_each(|(record, entry)| *record = corners(entry.number as usize));
}

/// Texture coordinates are left out unless `with_coordinates`.
pub fn pack(all: &[Mesh], with_coordinates: bool) -> Result<Packed> {
    let words = all.iter().map(|mesh| mesh.triangles.len()).sum::<usize>() * TRIANGLE_WORDS;
    let room = |name, is_needed: bool| {
        Buffer::zeroed(if is_needed { words } else { 0 }).map(|buffer| buffer.named(name))
    };
    let mut triangles = room("triangles", true)?;
    let mut normals = room("normals", all.iter().any(|mesh| !mesh.normals.is_empty()))?;
    let mut coordinates = room(
        "coordinates",
        with_coordinates && all.iter().any(|mesh| !mesh.coordinates.is_empty()),
    )?;

    let (mut trees, mut roots, mut first, mut root) = (Vec::new(), Vec::new(), 0, 0);
    for mesh in all {
        let entry = |(number, _)| {
            let [a, b, c] = mesh.corners(number).map(Vec3A::from);
            Entry::new(number, Bounds::padded(a.min(b).min(c), a.max(b).max(c)))
        };
        let mut entries: Vec<_> = mesh.triangles.par_iter().enumerate().map(entry).collect();
        let tree = Tree::build(&mut entries, TRIANGLES_PER_LEAF, first);
        share(&mut triangles, first, &entries, |number| mesh.corners(number).map(Vec3::into));
        if !mesh.normals.is_empty() {
            share(&mut normals, first, &entries, |number| mesh.normals[number].map(Vec3::into));
        }
        if with_coordinates && !mesh.coordinates.is_empty() {
            share(&mut coordinates, first, &entries, |number| {
                mesh.coordinates[number].map(|uv| uv.extend(0.0).into())
            });
        }
        roots.push(root);
        (first, root) = (first + entries.len(), root + tree.node_count() * Node::WORDS);
        trees.push(tree);
    }
    let meshes = Meshes { nodes: Tree::flatten(trees)?.named("mesh_nodes"), triangles };
    Ok(Packed { meshes, normals, coordinates, roots })
}

/// Boxes that together hold a mesh. Turned, they fit it more closely than its one box would.
pub struct Hull(Vec<Aabb>);

impl Hull {
    pub fn of(meshes: &Meshes, root: usize) -> Self {
        let nodes: &[Node] = bytemuck::cast_slice(&meshes.nodes[root..]);
        let node = &nodes[usize::from(nodes[0].children[0] as i32 > 0)];
        let corner = |sides: &[[f32; WIDTH]; 3], slot: usize| {
            DVec3::from(sides.map(|side| f64::from(side[slot])))
        };
        let boxes = (0..WIDTH)
            .map(|slot| Aabb { low: corner(&node.low, slot), high: corner(&node.high, slot) });
        Self(boxes.filter(|bounds| !bounds.is_empty()).collect())
    }

    pub fn transformed(&self, transform: DAffine3) -> Aabb {
        self.0.iter().fold(Aabb::EMPTY, |all, bounds| all.union(bounds.transformed(transform)))
    }
}

//! Builds a bounding volume hierarchy of eight-way nodes, top down and in parallel.
//!
//! Splits follow the surface area heuristic, estimated from a sample of the items. The result does
//! not depend on the number of threads.

use arrayvec::ArrayVec;
use glam::Vec3A;
use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use crate::{
    buffer::Buffer,
    error::Result,
    kernel::{
        ray::BOX_MARGIN,
        tree::{DEEPEST, LARGEST_LEAF, Node, WIDTH},
    },
};

const BINS: usize = 16;
/// The most items that a split is chosen from.
const SAMPLE: usize = 512;
/// Subtrees with fewer items are built by one thread.
const PARALLEL_ITEMS: usize = 4096;
/// From this level on items are halved, which ends any tree within `DEEPEST` levels.
const HALVING_LEVEL: usize = DEEPEST - 11;

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub low: Vec3A,
    pub high: Vec3A,
}

impl Bounds {
    const EMPTY: Self = Self { low: Vec3A::MAX, high: Vec3A::MIN };

    /// The box from `low` to `high`, grown by the kernels' margin.
    pub fn padded(low: Vec3A, high: Vec3A) -> Self {
        let margin = high.max(-low).max_element() * BOX_MARGIN as f32;
        Self { low: low - margin, high: high + margin }
    }

    fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    fn area(self) -> f32 {
        let size = (self.high - self.low).max(Vec3A::ZERO);
        size.dot(glam::Vec3Swizzles::yzx(size))
    }
}

/// Something to put into a tree: 32 bytes, its number riding in the box's spare lane.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(16))]
pub struct Entry {
    low: [f32; 3],
    spare: u32,
    high: [f32; 3],
    pub number: u32,
}

impl Entry {
    pub fn new(number: usize, bounds: Bounds) -> Self {
        Self { low: bounds.low.into(), spare: 0, high: bounds.high.into(), number: number as u32 }
    }

    fn bounds(&self) -> Bounds {
        let [low, high]: [[f32; 4]; 2] = bytemuck::cast(*self);
        // The number is a denormal when read as a real, and would slow arithmetic down.
        let high = glam::Vec4::from_array(high).with_w(0.0);
        Bounds { low: Vec3A::from_vec4(low.into()), high: Vec3A::from_vec4(high) }
    }

    /// Twice the centre, along one axis.
    fn place(&self, axis: usize) -> f32 {
        self.low[axis] + self.high[axis]
    }
}

/// A run of entries that will become one child.
struct Part<'a> {
    entries: &'a mut [Entry],
    first: usize,
    /// An estimate, to choose which part is split next.
    area: f32,
}

impl<'a> Part<'a> {
    fn cut(self, count: usize, areas: [f32; 2]) -> [Self; 2] {
        let (before, after) = self.entries.split_at_mut(count);
        [
            Part { entries: before, first: self.first, area: areas[0] },
            Part { entries: after, first: self.first + count, area: areas[1] },
        ]
    }

    fn split(self, halve: bool) -> [Self; 2] {
        let sample =
            || self.entries.iter().step_by(self.entries.len().div_ceil(SAMPLE)).map(Entry::bounds);
        let centres = sample()
            .map(|b| b.low + b.high)
            .fold(Bounds::EMPTY, |all, c| all.union(Bounds { low: c, high: c }));
        let size = centres.high - centres.low;
        let axis = size.max_position();
        if !halve && size[axis] > 0.0 {
            // Few items need few bins.
            let bins = self.entries.len().min(BINS);
            let scale = (bins as f32 * 0.999) / size.max(Vec3A::splat(1e-30));
            if let Some((axis, bin, areas)) = best_cut(sample(), centres.low, scale, bins) {
                let count = partition(self.entries, |entry| {
                    (entry.place(axis) - centres.low[axis]) * scale[axis] < bin as f32
                });
                return self.cut(count, areas);
            }
        }
        let (middle, area) = (self.entries.len() / 2, self.area / 2.0);
        self.entries.select_nth_unstable_by(middle, |a, b| a.place(axis).total_cmp(&b.place(axis)));
        self.cut(middle, [area; 2])
    }
}

/// The axis and the first bin after the cheapest cut that leaves items on both sides, and their areas.
fn best_cut(
    boxes: impl Iterator<Item = Bounds>,
    origin: Vec3A,
    scale: Vec3A,
    bins: usize,
) -> Option<(usize, usize, [f32; 2])> {
    let mut binned = [[(Bounds::EMPTY, 0f32); BINS]; 3];
    for bounds in boxes {
        let places = ((bounds.low + bounds.high - origin) * scale).to_array();
        for (bins, place) in binned.iter_mut().zip(places) {
            let bin = &mut bins[place as u8 as usize % BINS];
            *bin = (bin.0.union(bounds), bin.1 + 1.0);
        }
    }
    let (mut best, mut least) = (None, f32::INFINITY);
    for (axis, binned) in binned.iter().enumerate() {
        let (mut after, mut sum) = ([(0.0, 0.0); BINS], (Bounds::EMPTY, 0.0));
        for bin in (1..bins).rev() {
            sum = (sum.0.union(binned[bin].0), sum.1 + binned[bin].1);
            after[bin] = (sum.0.area(), sum.1);
        }
        sum = (Bounds::EMPTY, 0.0);
        for bin in 1..bins {
            sum = (sum.0.union(binned[bin - 1].0), sum.1 + binned[bin - 1].1);
            let cost = sum.0.area() * sum.1 + after[bin].0 * after[bin].1;
            if cost < least && sum.1 * after[bin].1 > 0.0 {
                (best, least) = (Some((axis, bin, [sum.0.area(), after[bin].0])), cost);
            }
        }
    }
    best
}

/// Moves the entries that pass to the front, and counts them. It has no branch to mispredict.
fn partition(entries: &mut [Entry], passes: impl Fn(&Entry) -> bool) -> usize {
    let mut count = 0;
    for i in 0..entries.len() {
        let passed = passes(&entries[i]);
        entries.swap(count, i);
        count += usize::from(passed);
    }
    count
}

/// Nodes in depth-first order, in the pieces that threads made.
pub struct Tree {
    pieces: Vec<Vec<Node>>,
}

struct Builder {
    /// The items that a leaf should have.
    leaf: usize,
}

impl Builder {
    fn is_leaf(&self, count: usize) -> bool {
        count < 2 * self.leaf
    }

    /// Divides a part into up to eight children.
    fn children<'a>(&self, whole: Part<'a>, level: usize) -> ArrayVec<Part<'a>, WIDTH> {
        let (mut parts, halve) = (ArrayVec::<_, WIDTH>::from_iter([whole]), level >= HALVING_LEVEL);
        while !parts.is_full() {
            // A part that fits one node is left to fill one, unless all its leaves fit in this.
            let room = parts.remaining_capacity() + 1;
            let priority = |part: &Part| match part.entries.len() {
                count if self.is_leaf(count) => None,
                count if count > WIDTH * self.leaf => {
                    Some((true, if halve { count as f32 } else { part.area }))
                }
                count if count <= room * self.leaf => Some((false, part.area)),
                _ => None,
            };
            let ranked =
                parts.iter().enumerate().filter_map(|(i, part)| Some((priority(part)?, i)));
            let Some((_, chosen)) = ranked.reduce(|a, b| if b.0 > a.0 { b } else { a }) else {
                break;
            };
            let part = parts.swap_remove(chosen);
            if self.leaf == 1 && part.entries.len() <= room {
                let singles = part.entries.chunks_mut(1).zip(part.first..);
                parts.extend(singles.map(|(entries, first)| Part { entries, first, area: 0.0 }));
            } else {
                parts.extend(part.split(halve));
            }
        }
        parts
    }

    /// Appends the nodes of `part`, and returns its box and, if it is a leaf, its word.
    fn grow(&self, part: Part, level: usize, nodes: &mut Vec<Node>) -> (Bounds, Option<u32>) {
        if self.is_leaf(part.entries.len()) {
            let bounds = part.entries.iter().map(Entry::bounds).fold(Bounds::EMPTY, Bounds::union);
            return (bounds, Some(Node::leaf(part.first, part.entries.len())));
        }
        let (own, mut all) = (nodes.len(), Bounds::EMPTY);
        nodes.push(Node::EMPTY);
        for (slot, child) in self.children(part, level).into_iter().enumerate() {
            let distance = nodes.len() - own;
            let (bounds, leaf) = self.grow(child, level + 1, nodes);
            let below = nodes.len() - own - distance;
            link(&mut nodes[own], slot, bounds, leaf.unwrap_or(Node::inner(distance, below)));
            all = all.union(bounds);
        }
        (all, None)
    }

    fn grow_in_parallel(&self, part: Part, level: usize) -> (Bounds, Option<u32>, Tree) {
        if part.entries.len() < PARALLEL_ITEMS {
            let mut nodes = Vec::new();
            let (bounds, leaf) = self.grow(part, level, &mut nodes);
            nodes.shrink_to_fit();
            return (bounds, leaf, Tree { pieces: vec![nodes] });
        }
        let children = Vec::from_iter(self.children(part, level));
        let grown = children.into_par_iter().map(|child| self.grow_in_parallel(child, level + 1));
        let (bounds, tree) = Tree::over(grown.collect());
        (bounds, None, tree)
    }
}

fn link(node: &mut Node, slot: usize, bounds: Bounds, word: u32) {
    for axis in 0..3 {
        (node.low[axis][slot], node.high[axis][slot]) = (bounds.low[axis], bounds.high[axis]);
    }
    node.children[slot] = word;
}

impl Tree {
    /// Builds the tree and puts `entries` in its order. Leaves hold about `leaf` items, and never
    /// twice as many. They are numbered from `first`.
    pub fn build(entries: &mut [Entry], leaf: usize, first: usize) -> Self {
        assert!(!entries.is_empty() && 2 * leaf - 1 <= LARGEST_LEAF);
        let root = Builder { leaf }.grow_in_parallel(Part { entries, first, area: 0.0 }, 1);
        Self::over(vec![root]).1
    }

    fn over(children: Vec<(Bounds, Option<u32>, Self)>) -> (Bounds, Self) {
        let (mut tree, mut all, mut count) =
            (Self { pieces: vec![vec![Node::EMPTY]] }, Bounds::EMPTY, 1);
        for (slot, (bounds, leaf, child)) in children.into_iter().enumerate() {
            let word = leaf.unwrap_or(Node::inner(count, child.node_count()));
            link(&mut tree.pieces[0][0], slot, bounds, word);
            (all, count) = (all.union(bounds), count + child.node_count());
            tree.pieces.extend(child.pieces);
        }
        (all, tree)
    }

    pub fn node_count(&self) -> usize {
        self.pieces.iter().map(Vec::len).sum()
    }

    /// Puts trees one after another, freeing each piece as it is copied.
    pub fn flatten(trees: Vec<Self>) -> Result<Buffer<f32>> {
        let mut buffer =
            Buffer::zeroed(trees.iter().map(Self::node_count).sum::<usize>() * Node::WORDS)?;
        let mut rest: &mut [Node] = bytemuck::cast_slice_mut(&mut buffer);
        let pieces = trees.into_iter().flat_map(|tree| tree.pieces);
        let places: Vec<_> = pieces
            .map(|piece| (rest.split_off_mut(..piece.len()).expect("it was counted"), piece))
            .collect();
        places.into_par_iter().for_each(|(place, piece)| place.copy_from_slice(&piece));
        Ok(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn depth(nodes: &[Node], at: usize) -> usize {
        let inner = nodes[at].children.iter().filter(|&&child| child as i32 > 0);
        1 + inner.map(|&child| depth(nodes, at + child as usize / Node::WORDS)).max().unwrap_or(0)
    }

    #[test]
    fn lopsided_and_coincident_items_stay_within_the_depth_limit() {
        // Each cluster dwarfs all that are nearer the origin, so every split peels off only one.
        let lopsided = |i: usize| Vec3A::ZERO.with_x(1.08f32.powi((i % 800) as i32 - 450));
        for place in [lopsided, |_| Vec3A::ONE] {
            for leaf in [1, 4] {
                let mut entries: Vec<_> = (0..50_000)
                    .map(|i| Entry::new(i, Bounds::padded(place(i), place(i) + place(i).x)))
                    .collect();
                let words = Tree::flatten(vec![Tree::build(&mut entries, leaf, 0)]).unwrap();
                let nodes: &[Node] = bytemuck::cast_slice(&words);
                assert!(depth(nodes, 0) <= DEEPEST);
                let leaves =
                    nodes.iter().flat_map(|node| node.children).filter(|&child| (child as i32) < 0);
                assert_eq!(leaves.map(|child| (child & 7) + 1).sum::<u32>(), 50_000);
            }
        }
    }
}

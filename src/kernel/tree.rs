//! Walks a bounding volume hierarchy of eight-way nodes, with one stack for the whole packet.
//!
//! The packet is bounded by a *beam*, which is tested against a node's eight children at once. For
//! a packet of one, the beam is the ray and this is ordinary traversal. The beam only skips work:
//! it meets every box that one of its rays meets, so no lane's result depends on its neighbours.

use std::panic::RefUnwindSafe;

use super::ray::{BOX_MARGIN, Ray, Slabs};
use crate::{
    buffer::Buffer,
    lanes::{Eight, Flag, Index, Lanes, Local, Mask, Real, State, Uniform, Vec3},
    when, while_loop,
};

pub const WIDTH: usize = 8;
/// The most items in a leaf.
pub const LARGEST_LEAF: usize = 8;
/// The most levels of nodes; the builder keeps to it, so the stack cannot overflow.
pub const DEEPEST: usize = 20;
const STACK: usize = (WIDTH - 1) * DEEPEST + 2;

/// A node as kernels read it. A tree starts with a node whose first slot is the root.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Node {
    pub low: [[f32; WIDTH]; 3],
    pub high: [[f32; WIDTH]; 3],
    /// What [`Node::inner`] or [`Node::leaf`] gives.
    pub children: [u32; WIDTH],
}

impl Node {
    pub const WORDS: usize = size_of::<Self>() / 4;
    pub const EMPTY: Self =
        Self { low: [[f32::MAX; WIDTH]; 3], high: [[f32::MIN; WIDTH]; 3], children: [0; WIDTH] };

    /// Marks a child node that has no node below it.
    const ONLY_LEAVES: u32 = 1;

    /// A subtree of `count` nodes that starts `distance` nodes further on.
    pub fn inner(distance: usize, count: usize) -> u32 {
        (distance * Self::WORDS) as u32 | if count == 1 { Self::ONLY_LEAVES } else { 0 }
    }

    pub fn leaf(first: usize, count: usize) -> u32 {
        1 << 31 | (first as u32) << 3 | (count as u32 - 1)
    }
}

const HIGH: i32 = 3 * WIDTH as i32;
const CHILDREN: i32 = 6 * WIDTH as i32;

/// The items of one leaf.
#[derive(Clone, Copy)]
pub struct Leaf<L: Lanes> {
    pub first: Index<L>,
    pub count: Index<L>,
    /// The lanes whose own rays reach the leaf's box, and where they enter it. Without
    /// [`Search::NEEDS_OWN_BOX`], all lanes, from 0.
    pub lanes: Mask<L>,
    pub entry: Real<L>,
}

/// What a walk looks for.
pub trait Search<L: Lanes>: RefUnwindSafe {
    type Found: State;

    /// Whether an item's test can err by more than a box's margin. Each lane is then held to the
    /// boxes that it would visit alone.
    const NEEDS_OWN_BOX: bool;

    /// Whether a packet does better to visit one node's leaves as they stand than to sort them.
    const VISITS_ARE_CHEAP: bool = false;

    /// How far each lane still looks; below zero if it has no ray.
    fn reach(found: Self::Found) -> Real<L>;

    /// Must break ties by item number, since the order of leaves depends on the packet.
    fn visit(&self, l: L, leaf: Leaf<L>, found: Self::Found) -> Self::Found;
}

/// A beam along one axis. At distance t it spans [least origin + t·least direction, greatest
/// origin + t·greatest direction], which bounds t once from each face of a slab.
#[derive(Clone, Copy)]
struct Extent<L: Lanes> {
    /// Where in a node each face lies, the nearer one first.
    faces: [Index<L>; 2],
    origins: [Eight<L>; 2],
    slopes: [Eight<L>; 2],
    /// +∞ if the rays go both ways, so that the second face too gives an earliest t; else −∞.
    spread: Eight<L>,
}

impl<L: Lanes<Float = f32>> Extent<L> {
    #[inline(always)]
    fn new(l: L, axis: i32, origins: [Uniform<L>; 2], directions: [Uniform<L>; 2]) -> Self {
        let ([least, greatest], low) = (directions, l.index(axis * WIDTH as i32));
        let (from_below, from_above) =
            ((low, origins[1], greatest), (low + HIGH, origins[0], least));
        let (near, far) =
            greatest.gt(0.0).select((from_below, from_above), (from_above, from_below));
        let is_spread = least.lt(0.0) & greatest.gt(0.0);
        let (early, late) = (l.uniform(1.0 - BOX_MARGIN), l.uniform(1.0 + BOX_MARGIN));
        Self {
            faces: [near.0, far.0],
            origins: [Eight::splat(near.1), Eight::splat(far.1)],
            slopes: [
                Eight::splat(early / near.2),
                Eight::splat(is_spread.select(early, late) / far.2),
            ],
            spread: Eight::splat(
                is_spread.select(l.uniform(f64::INFINITY), l.uniform(f64::NEG_INFINITY)),
            ),
        }
    }

    #[inline(always)]
    fn narrow(
        &self,
        l: L,
        nodes: &Buffer<f32>,
        node: Index<L>,
        (enter, leave): (Eight<L>, Eight<L>),
    ) -> (Eight<L>, Eight<L>) {
        let near = (Eight::load(nodes, node + self.faces[0]) - self.origins[0]) * self.slopes[0];
        let far = (Eight::load(nodes, node + self.faces[1]) - self.origins[1]) * self.slopes[1];
        if l.is_single() {
            (near.max(enter), far.min(leave))
        } else {
            (near.max(far.min(self.spread)).max(enter), far.max(self.spread).min(leave))
        }
    }
}

/// The least and the greatest of `value` in the lanes that have a ray.
#[inline(always)]
fn bounds<L: Lanes>(l: L, has_ray: Mask<L>, value: Real<L>) -> [Uniform<L>; 2] {
    if l.is_single() {
        return [value.least(), value.least()];
    }
    [has_ray.select(value, l.real(1e30)).least(), has_ray.select(value, l.real(-1e30)).greatest()]
}

#[inline(always)]
fn beam<L: Lanes<Float = f32>>(l: L, ray: Ray<L>, has_ray: Mask<L>) -> [Extent<L>; 3] {
    let (o, d) = (ray.origin, ray.slanted());
    let [x, y, z] = [bounds(l, has_ray, o.x), bounds(l, has_ray, o.y), bounds(l, has_ray, o.z)];
    let (low, high) = (Vec3::new(x[0], y[0], z[0]), Vec3::new(x[1], y[1], z[1]));
    let margin = Vec3::splat(high.max(-low).max_element() * (2.0 * BOX_MARGIN));
    let (low, high) = (low - margin, high + margin);
    [
        Extent::new(l, 0, [low.x, high.x], bounds(l, has_ray, d.x)),
        Extent::new(l, 1, [low.y, high.y], bounds(l, has_ray, d.y)),
        Extent::new(l, 2, [low.z, high.z], bounds(l, has_ray, d.z)),
    ]
}

/// Slots still to visit, the nearest on top: where the beam enters, and the slot's address, doubled,
/// plus one if each lane should be asked first.
type Stack<L> = Local<L, (Uniform<L>, Index<L>), STACK>;

/// Pushes the children that the beam meets, and returns the new top.
#[inline(always)]
fn push_children<L: Lanes<Float = f32>>(
    l: L,
    stack: &Stack<L>,
    base: Index<L>,
    node: Index<L>,
    (met, enter): (Index<L>, Eight<L>),
) -> Index<L> {
    // A beam that meets five children is wide, or its rays have parted; few of them may come near.
    let mut beyond_four = met;
    unrolled!(_i in 4 => beyond_four = beyond_four & (beyond_four - 1));
    let first = if l.is_single() { node << 1 } else { (node << 1) + beyond_four.min(1) };
    let (top, _) = while_loop!(l, (base, met), |(_, met)| met.gt(0), |(top, met)| {
        let slot = met.lowest_bit();
        let entry = (enter.pick(slot), first + (slot << 1));
        stack.set(top, entry);
        while_loop!(l, top, |place| stack.get((place - 1).max(base)).0.lt(entry.0), |place| {
            stack.set(place, stack.get(place - 1));
            stack.set(place - 1, entry);
            place - 1
        });
        (top + 1, met & (met - 1))
    });
    top
}

#[inline(always)]
fn own_span<L: Lanes<Float = f32>>(
    nodes: &Buffer<f32>,
    slot: Index<L>,
    slabs: &Slabs<L>,
    reach: Real<L>,
) -> (Mask<L>, Real<L>) {
    let low = Vec3::new(nodes.at(slot), nodes.at(slot + 8), nodes.at(slot + 16));
    let high =
        Vec3::new(nodes.at(slot + HIGH), nodes.at(slot + (HIGH + 8)), nodes.at(slot + (HIGH + 16)));
    let (enter, leave) = slabs.span(low, high, reach);
    (enter.le(leave), enter)
}

/// Visits the leaf in `slot`, if any lane reaches it.
#[inline(always)]
fn visit<L: Lanes<Float = f32>, S: Search<L>>(
    l: L,
    nodes: &Buffer<f32>,
    slot: Index<L>,
    slabs: &Slabs<L>,
    search: &S,
    found: S::Found,
) -> S::Found {
    let word = nodes.at(slot + CHILDREN).to_bits();
    let (lanes, entry) = match S::NEEDS_OWN_BOX {
        true => own_span(nodes, slot, slabs, S::reach(found)),
        false => (l.mask(true), l.real(0.0)),
    };
    let leaf = Leaf { first: (word << 1) >> 4, count: (word & 7) + 1, lanes, entry };
    when!(l, lanes.any(), found, |_| search.visit(l, leaf, found))
}

/// Visits, roughly from near to far, the leaves that `ray` may reach in the tree at word `root`.
#[inline(always)]
pub fn walk<L: Lanes<Float = f32>, S: Search<L>>(
    l: L,
    nodes: &Buffer<f32>,
    root: Index<L>,
    ray: Ray<L>,
    search: &S,
    found: S::Found,
) -> S::Found {
    l.comment("Walk a tree.");
    let (slabs, beam) = (ray.slabs(), beam(l, ray, S::reach(found).ge(0.0)));
    let zero = l.uniform(0.0);
    let takes_leaves_together = S::VISITS_ARE_CHEAP && !l.is_single();
    let stack: Stack<L> = l.local((zero, root));
    stack.set(l.index(0), (zero, root << 1));

    let start = (l.index(1), S::reach(found).greatest(), found);
    let (.., found) = while_loop!(l, start, |(top, ..)| top.gt(0), |(top, reach, found)| {
        let top = top - 1;
        let (enter, entry) = stack.get(top);
        when!(l, enter.le(reach), (top, reach, found), |(top, reach, found)| {
            let slot = entry >> 1;
            let child = nodes.at(slot + CHILDREN).to_bits();
            let is_leaf = child.lt(0);
            let is_doubtful: Flag<L> = (entry & 1).gt(0) & !(is_leaf & l.flag(S::NEEDS_OWN_BOX));
            let is_wanted = when!(l, is_doubtful, l.flag(true), |_| own_span(
                nodes,
                slot,
                &slabs,
                S::reach(found)
            )
            .0
            .any());

            // Bit i of `leaves` stands for slot `first` + i.
            let next = (top, slot, (is_wanted & is_leaf).select(l.index(1), l.index(0)));
            let (top, first, leaves) = when!(l, is_wanted & !is_leaf, next, |(top, ..)| {
                let node = (slot & -(WIDTH as i32)) + (child & !Node::ONLY_LEAVES as i32);
                let mut span = (Eight::splat(zero), Eight::splat(reach));
                unrolled!(axis in 3 => span = beam[axis].narrow(l, nodes, node, span));
                let met = span.0.at_most(span.1);
                let is_sorted =
                    (child & Node::ONLY_LEAVES as i32).equals(0) | l.flag(!takes_leaves_together);
                when!(l, is_sorted, (top, node, met), |_| {
                    (push_children(l, &stack, top, node, (met, span.0)), node, l.index(0))
                })
            });
            let has_leaves = if takes_leaves_together { leaves.gt(0) } else { is_wanted & is_leaf };
            let (reach, found) = when!(l, has_leaves, (reach, found), |_| {
                let found = if takes_leaves_together {
                    while_loop!(
                        l,
                        (leaves, found),
                        |(leaves, _)| leaves.gt(0),
                        |(leaves, found)| {
                            let slot = first + leaves.lowest_bit();
                            (leaves & (leaves - 1), visit(l, nodes, slot, &slabs, search, found))
                        }
                    )
                    .1
                } else {
                    visit(l, nodes, slot, &slabs, search, found)
                };
                (S::reach(found).greatest(), found)
            });
            (top, reach, found)
        })
    });
    found
}

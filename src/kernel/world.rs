//! A scene's geometry: what a ray hits, and what the surface is like there.

use std::f64::consts::{PI, TAU};

use super::{
    march::Solid,
    mesh::{Meshes, Sight, Triangle},
    placement::{LocalRay, PLACEMENT_WORDS, Placement, local_reach},
    ray::{BOX_MARGIN, Hit, RETIRED, Ray},
    sdf::Tapes,
    sphere::Approach,
    tree::{Leaf, Search, walk},
};
use crate::{
    buffer::Buffer,
    lanes::{Flag, Index, Int, Lanes, Packetwide, Real, Uniform, Vec3, state},
    outline, repeat, switch, when,
};

/// A kind of object, with what its record's `shape` holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The radius.
    Sphere,
    /// The word at which its tree starts.
    Mesh,
    /// The word at which its header starts.
    Solid,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Sphere, Self::Mesh, Self::Solid];
}

/// An object as kernels read it. Integers are stored as their bits.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct ObjectRecord {
    pub kind: f32,
    pub shape: f32,
    pub flags: f32,
    pub material: f32,
    pub shininess: f32,
    /// The size of the numbers in its test, in world units; rounding errors scale with it.
    pub magnitude: f32,
    pub placement: [f32; PLACEMENT_WORDS],
}

/// The placement does more than translate.
pub const IS_TURNED: usize = 1;
pub const HAS_NORMALS: usize = 2;
pub const HAS_IMAGE: usize = 4;

#[derive(Clone, Copy)]
struct Object<L: Lanes> {
    kind: Index<L>,
    shape: Uniform<L>,
    flags: Index<L>,
    material: Index<L>,
    shininess: Uniform<L>,
    magnitude: Uniform<L>,
    placement: Placement<Packetwide<L>>,
}

impl<L: Lanes<Float = f32>> Object<L> {
    #[inline(always)]
    fn load(objects: &Buffer<f32>, number: Index<L>) -> Self {
        let first = number * (size_of::<ObjectRecord>() / 4) as i32;
        let [kind, shape, flags, material, shininess, magnitude] = objects.record(first);
        let placement = Placement::new(objects.record(first + 6));
        Self { kind: kind.to_bits(), shape, flags: flags.to_bits(), material: material.to_bits(), shininess, magnitude, placement }
    }

    #[inline(always)]
    fn has(self, flag: usize) -> Flag<L> {
        (self.flags & flag as i32).gt(0)
    }

    #[inline(always)]
    fn localise(self, l: L, ray: Ray<L>) -> LocalRay<L> {
        let moved = Ray { origin: ray.origin - self.placement.position.in_each_lane(), ..ray };
        when!(l, self.has(IS_TURNED), (moved, l.real(1.0)), |_| self.placement.in_each_lane().ray(ray))
    }
}

/// A hit, ready to be lit.
#[derive(Clone, Copy)]
pub struct Surface<L: Lanes> {
    /// Of unit length, and turned towards the ray.
    pub normal: Vec3<L>,
    /// Just far enough off the surface that rays from it do not meet the surface again.
    pub point: Vec3<L>,
    pub uv: [Real<L>; 2],
    pub material: Int<L>,
    pub shininess: Real<L>,
}

state!(Surface<L: Lanes> { normal, point, uv, material, shininess });

/// A hit in its object's space.
#[derive(Clone, Copy)]
struct Patch<L: Lanes> {
    /// Perpendicular to the surface; for a solid, the gradient of its distance.
    face: Vec3<L>,
    /// The normal to shade with.
    normal: Vec3<L>,
    /// By how much a solid's distance must grow before a new ray can start.
    clearance: Real<L>,
    uv: [Real<L>; 2],
}

state!(Patch<L: Lanes> { face, normal, clearance, uv });

pub struct World {
    pub objects: Buffer<f32>,
    pub count: usize,
    /// With one object in each leaf. A few objects are tested in turn instead.
    pub tree: Option<Buffer<f32>>,
    /// Which kinds there are, so that the others are not recorded.
    pub kinds: [bool; 3],
    pub meshes: Meshes,
    /// Three vectors for each triangle, if any mesh needs them: normals, and (u, v, 0).
    pub normals: Buffer<f32>,
    pub coordinates: Buffer<f32>,
    pub has_images: bool,
    pub tapes: Tapes,
}

/// Runs `$body` once for each distinct value of `$keys` among `$lanes`, with that value packet-wide
/// and the lanes that have it. It is how per-lane choices become packet-wide ones.
macro_rules! for_each_distinct {
    ($l:expr, $keys:expr, $lanes:expr, $state:expr, |$key:ident, $own:ident, $before:pat_param| $body:expr) => {
        $crate::while_loop!(
            $l,
            ($lanes.select($keys, $l.int(i32::MAX)), $state),
            |(left, _)| left.lt(i32::MAX).any(),
            |(left, $before)| {
                let $key = left.least();
                let $own = left.equals($key);
                ($own.select($l.int(i32::MAX), left), $body)
            }
        )
        .1
    };
}

pub(super) use for_each_distinct;

struct NearestObject<'a, L: Lanes> {
    world: &'a World,
    ray: &'a Ray<L>,
    any_will_do: Flag<L>,
}

impl<L: Lanes<Float = f32>> Search<L> for NearestObject<'_, L> {
    type Found = Hit<L>;
    const NEEDS_OWN_BOX: bool = true;

    #[inline(always)]
    fn reach(hit: Hit<L>) -> Real<L> {
        hit.t
    }

    #[inline(always)]
    fn visit(&self, l: L, leaf: Leaf<L>, nearest: Hit<L>) -> Hit<L> {
        outline!(l, || {
            let (world, object) = (self.world, Object::load(&self.world.objects, leaf.first));
            let (ray, unit) = object.localise(l, *self.ray);
            let reach = leaf.lanes.select(local_reach(nearest.t, unit), l.real(RETIRED));
            let nothing = (l.mask(false), reach, l.int(0));
            let (is_met, t, triangle) = switch!(l, object.kind, Kind::ALL.len(), nothing, |case, nothing| {
                match Kind::ALL[case] {
                    _ if !world.kinds[case] => nothing,
                    Kind::Sphere => {
                        let t = Approach::new(-ray.origin, l.real(object.shape * object.shape), ray.direction).distance();
                        (t.gt(0.0) & t.le(reach), t, nothing.2)
                    }
                    Kind::Mesh => outline!(l, || world.meshes.meet(l, object.shape.to_bits(), ray, reach, Some(self.any_will_do))),
                    Kind::Solid => {
                        let (is_met, t) = Solid::load(&world.tapes, object.shape.to_bits()).meet(l, &world.tapes, ray, reach);
                        (is_met, t, nothing.2)
                    }
                }
            });
            let t = self.any_will_do.in_each_lane().select(l.real(RETIRED), (t * unit).max(leaf.entry));
            let hit = Hit { t, object: l.int(leaf.first), triangle };
            (is_met & hit.beats(nearest)).select(hit, nearest)
        })
    }
}

#[inline(always)]
fn facing<L: Lanes>(normal: Vec3<L>, direction: Vec3<L>) -> (Vec3<L>, Real<L>) {
    let length = normal.length();
    let scale = 1.0 / length;
    let turned = normal * normal.dot(direction).gt(0.0).select(-scale, scale);
    // On a crease, or where a mesh's normals cancel, any direction is as good as another.
    (length.gt(1e-18) & length.lt(1e18)).select((turned, scale), (-direction, length.like(1.0)))
}

impl World {
    /// The nearest hit within `reach`; with `any_will_do`, just whether there is one.
    #[inline(always)]
    pub fn trace<L: Lanes<Float = f32>>(&self, l: L, ray: &Ray<L>, reach: Real<L>, any_will_do: bool) -> Hit<L> {
        let search = NearestObject { world: self, ray, any_will_do: l.flag(any_will_do) };
        let none = Hit::none_within(l, reach);
        match &self.tree {
            Some(nodes) => outline!(l, || walk(l, nodes, l.index(0), *ray, &search, none)),
            None => repeat!(l, l.int_arg("object_count", self.count as i32), none, |first, hit| {
                search.visit(l, Leaf { first, count: l.index(1), lanes: hit.t.ge(0.0), entry: l.real(0.0) }, hit)
            }),
        }
    }

    #[inline(always)]
    fn on_sphere<L: Lanes<Float = f32>>(&self, l: L, object: Object<L>, p: Vec3<L>, blank: Patch<L>) -> Patch<L> {
        if !self.has_images {
            return blank;
        }
        let uv = when!(l, object.has(HAS_IMAGE), blank.uv, |_| {
            let from_pole = p.x.fma(p.x, p.z * p.z).sqrt().atan2(p.y);
            [p.z.atan2(p.x).fma(-1.0 / TAU, 0.5), from_pole.fma(-1.0 / PI, 1.0)]
        });
        Patch { uv, ..blank }
    }

    #[inline(always)]
    fn on_mesh<L: Lanes<Float = f32>>(&self, l: L, object: Object<L>, ray: Ray<L>, number: Int<L>, blank: Patch<L>) -> Patch<L> {
        let triangle = Triangle::load(&self.meshes.triangles, number);
        let face = triangle.normal();
        // A tiny triangle's area, squared, is below what `f32` holds.
        let face = face * (1.0 / face.abs().max_element());
        let flat = Patch { face, normal: face, ..blank };
        if self.normals.is_empty() && self.coordinates.is_empty() {
            return flat;
        }
        when!(l, object.has(HAS_NORMALS | HAS_IMAGE), flat, |flat| {
            let areas = Sight::new(l, ray).areas(triangle);
            let weights = areas * (1.0 / (areas.x + areas.y + areas.z));
            let normal = when!(l, object.has(HAS_NORMALS), face, |_| Triangle::load(&self.normals, number).mix(weights));
            let uv = when!(l, object.has(HAS_IMAGE), face, |_| Triangle::load(&self.coordinates, number).mix(weights));
            Patch { normal, uv: [uv.x, uv.y], ..flat }
        })
    }

    /// The surface at `hit`. Lanes without a hit get arbitrary finite values.
    #[inline(always)]
    pub fn surface<L: Lanes<Float = f32>>(&self, l: L, ray: &Ray<L>, hit: Hit<L>) -> Surface<L> {
        l.comment("Find the normal, object by object.");
        let zero = l.real(0.0);
        let blank = Surface { normal: ray.direction, point: ray.origin, uv: [zero, zero], material: l.int(0), shininess: zero };
        for_each_distinct!(l, hit.object, hit.exists(), blank, |number, own, others| {
            let object = Object::load(&self.objects, number);
            let (local, unit) = object.localise(l, *ray);
            let p = local.at(hit.t / unit);
            let blank = Patch { face: p, normal: p, clearance: zero, uv: [zero, zero] };
            let patch = switch!(l, object.kind, Kind::ALL.len(), blank, |case, blank| match Kind::ALL[case] {
                _ if !self.kinds[case] => blank,
                Kind::Sphere => self.on_sphere(l, object, p, blank),
                Kind::Mesh => outline!(l, || self.on_mesh(l, object, local, hit.triangle, blank)),
                Kind::Solid => {
                    let solid = Solid::load(&self.tapes, object.shape.to_bits());
                    let (distance, face) = outline!(l, || self.tapes.evaluate::<L, true>(l, solid.tape, p));
                    Patch { face, normal: face, clearance: solid.nearness(p).fma(3.0, -distance).max(0.0), ..blank }
                }
            });
            let placement = object.placement.in_each_lane();
            let face = when!(l, object.has(IS_TURNED), patch.face, |face| placement.normal(face));
            let (face, per_distance) = facing(face, ray.direction);
            let normal = when!(l, object.has(HAS_NORMALS), face, |_| facing(placement.normal(patch.normal), ray.direction).0);
            let rounding = (ray.origin.abs().max_element() + hit.t + object.magnitude) * (BOX_MARGIN / 2.0);
            let point = face.fma(patch.clearance.fma(per_distance, rounding), ray.at(hit.t));
            let surface = Surface { normal, point, uv: patch.uv, material: l.int(object.material), shininess: l.real(object.shininess) };
            own.select(surface, others)
        })
    }
}

//! A scene's geometry: what a ray hits, and what the surface is like there.

use std::f64::consts::{PI, TAU};

use super::{
    distinct::for_each_distinct,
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
    lanes::{Flag, Index, Int, Lanes, Mask, Packetwide, Real, Uniform, Vec3, state},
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
    /// The size of the numbers in its test, in world units; rounding errors scale with it.
    pub magnitude: f32,
    pub placement: [f32; PLACEMENT_WORDS],
}

/// The placement does more than translate.
pub const IS_TURNED: usize = 1;
pub const HAS_NORMALS: usize = 2;

#[derive(Clone, Copy)]
struct Object<L: Lanes> {
    kind: Index<L>,
    shape: Uniform<L>,
    flags: Index<L>,
    material: Index<L>,
    magnitude: Uniform<L>,
    placement: Placement<Packetwide<L>>,
}

impl<L: Lanes<Float = f32>> Object<L> {
    #[inline(always)]
    fn load(objects: &Buffer<f32>, number: Index<L>) -> Self {
        let first = number * (size_of::<ObjectRecord>() / 4) as i32;
        let [kind, shape, flags, material, magnitude] = objects.record(first);
        let placement = Placement::new(objects.record(first + 5));
        Self {
            kind: kind.to_bits(),
            shape,
            flags: flags.to_bits(),
            material: material.to_bits(),
            magnitude,
            placement,
        }
    }

    #[inline(always)]
    fn has(self, flag: usize) -> Flag<L> {
        (self.flags & flag as i32).gt(0)
    }

    #[inline(always)]
    fn localise(self, l: L, ray: Ray<L>) -> LocalRay<L> {
        let moved = Ray { origin: ray.origin - self.placement.position.in_each_lane(), ..ray };
        when!(l, self.has(IS_TURNED), (moved, l.real(1.0)), |_| self
            .placement
            .in_each_lane()
            .ray(ray))
    }
}

/// A hit, ready to be lit.
#[derive(Clone, Copy)]
pub struct Surface<L: Lanes> {
    /// Of unit length, and turned towards the ray.
    pub normal: Vec3<L>,
    /// Just far enough off the surface that rays from it do not meet the surface again.
    pub point: Vec3<L>,
    pub material: Int<L>,
}

state!(Surface<L: Lanes> { normal, point, material });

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
    pub tapes: Tapes,
}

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
            let (is_met, t, triangle) =
                switch!(l, object.kind, Kind::ALL.len(), nothing, |case, nothing| {
                    match Kind::ALL[case] {
                        _ if !world.kinds[case] => nothing,
                        Kind::Sphere => {
                            let t = Approach::new(
                                -ray.origin,
                                l.real(object.shape * object.shape),
                                ray.direction,
                            )
                            .distance();
                            (t.gt(0.0) & t.le(reach), t, nothing.2)
                        }
                        Kind::Mesh => outline!(l, move || world.meshes.meet(
                            l,
                            object.shape.to_bits(),
                            ray,
                            reach,
                            Some(self.any_will_do)
                        )),
                        Kind::Solid => {
                            let (is_met, t) = Solid::load(&world.tapes, object.shape.to_bits())
                                .meet(l, &world.tapes, ray, reach);
                            (is_met, t, nothing.2)
                        }
                    }
                });
            let t =
                self.any_will_do.in_each_lane().select(l.real(RETIRED), (t * unit).max(leaf.entry));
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
    pub fn trace<L: Lanes<Float = f32>>(
        &self,
        l: L,
        ray: &Ray<L>,
        reach: Real<L>,
        any_will_do: bool,
    ) -> Hit<L> {
        let search = NearestObject { world: self, ray, any_will_do: l.flag(any_will_do) };
        let none = Hit::none_within(l, reach);
        match &self.tree {
            Some(nodes) => outline!(l, || walk(l, nodes, l.index(0), *ray, &search, none)),
            None => repeat!(l, l.int_arg("object_count", self.count as i32), none, |first, hit| {
                search.visit(
                    l,
                    Leaf { first, count: l.index(1), lanes: hit.t.ge(0.0), entry: l.real(0.0) },
                    hit,
                )
            }),
        }
    }

    /// What `attributes` holds for the corners of triangle `number`, mixed for where `ray` meets it.
    #[inline(always)]
    fn interpolate<L: Lanes<Float = f32>>(
        &self,
        l: L,
        attributes: &Buffer<f32>,
        ray: Ray<L>,
        number: Int<L>,
    ) -> Vec3<L> {
        outline!(l, move || {
            let areas = Sight::new(l, ray).areas(Triangle::load(&self.meshes.triangles, number));
            Triangle::load(attributes, number).mix(areas * (1.0 / (areas.x + areas.y + areas.z)))
        })
    }

    /// The surface at `hit`. Lanes without a hit get arbitrary values.
    #[inline(always)]
    pub fn surface<L: Lanes<Float = f32>>(&self, l: L, ray: &Ray<L>, hit: Hit<L>) -> Surface<L> {
        l.comment("Find the normal, object by object.");
        let (zero, blank) =
            (l.real(0.0), Surface { normal: ray.direction, point: ray.origin, material: l.int(0) });
        for_each_distinct!(l, hit.object, hit.exists(), blank, |number, _| {
            let object = Object::load(&self.objects, number);
            let (local, unit) = object.localise(l, *ray);
            let p = local.at(when!(l, object.has(IS_TURNED), hit.t, |t| t / unit));
            // The clearance is by how much a solid's distance must grow before a new ray can start.
            let (face, clearance) =
                switch!(l, object.kind, Kind::ALL.len(), (p, zero), |case, on_sphere| {
                    match Kind::ALL[case] {
                        Kind::Mesh if self.kinds[case] => {
                            let face =
                                Triangle::load(&self.meshes.triangles, hit.triangle).normal();
                            // A tiny triangle's area, squared, is below what `f32` holds.
                            (face * (1.0 / face.abs().max_element()), zero)
                        }
                        Kind::Solid if self.kinds[case] => {
                            let solid = Solid::load(&self.tapes, object.shape.to_bits());
                            let (distance, gradient) = solid.field(l, &self.tapes, p);
                            (gradient, solid.nearness(p).fma(3.0, -distance).max(0.0))
                        }
                        _ => on_sphere,
                    }
                });
            let placement = object.placement.in_each_lane();
            let (face, per_distance) = facing(
                when!(l, object.has(IS_TURNED), face, |face| placement.normal(face)),
                ray.direction,
            );
            let rounding =
                (ray.origin.abs().max_element() + hit.t + object.magnitude) * (BOX_MARGIN / 2.0);
            let point = face.fma(clearance.fma(per_distance, rounding), ray.at(hit.t));
            let mut normal = face;
            if !self.normals.is_empty() {
                normal = when!(l, object.has(HAS_NORMALS), face, |_| {
                    facing(
                        placement.normal(self.interpolate(l, &self.normals, local, hit.triangle)),
                        ray.direction,
                    )
                    .0
                });
            }
            Surface { normal, point, material: l.int(object.material) }
        })
    }

    /// The texture coordinates at `hit`, in `lanes`, which are all on spheres or meshes that have them.
    #[inline(always)]
    pub fn uv<L: Lanes<Float = f32>>(
        &self,
        l: L,
        ray: &Ray<L>,
        hit: Hit<L>,
        lanes: Mask<L>,
    ) -> [Real<L>; 2] {
        let zero = [l.real(0.0); 2];
        for_each_distinct!(l, hit.object, lanes, zero, |number, _| {
            let object = Object::load(&self.objects, number);
            let (local, unit) = object.localise(l, *ray);
            switch!(l, object.kind, Kind::ALL.len(), zero, |case, _| match Kind::ALL[case] {
                Kind::Sphere if self.kinds[case] => {
                    let p = local.at(when!(l, object.has(IS_TURNED), hit.t, |t| t / unit));
                    let from_pole = p.x.fma(p.x, p.z * p.z).sqrt().atan2(p.y);
                    [p.z.atan2(p.x).fma(-1.0 / TAU, 0.5), from_pole.fma(-1.0 / PI, 1.0)]
                }
                Kind::Mesh if !self.coordinates.is_empty() => {
                    let uv = self.interpolate(l, &self.coordinates, local, hit.triangle);
                    [uv.x, uv.y]
                }
                _ => zero,
            })
        })
    }
}

//! `spheres`: every ray against every sphere. Bound by multiply-add throughput.
//!
//! Seen from the eye, a sphere fills a cone. In the camera's axes the ray (a, b, 1) lies inside it
//! if a·x + b·y + z > ‖(a, b, 1)‖, where (x, y, z) is the cone's axis over the cosine of its half
//! angle. That is two multiply-adds a test, of which a column of pixels shares one.

use glam::{DVec3, DVec4};

use super::{
    camera::{Camera, Pose},
    shade::View,
    sphere::Approach,
};
use crate::{
    buffer::Buffer,
    error::Result,
    lanes::{
        Index, Lanes, Real, Uniform, Vec3,
        packet::Packet,
        work::{Item, Kernel},
    },
    repeat, when,
};

/// Spheres per branch.
const GROUP: usize = 16;
/// Widens each cone by more than rounding can narrow it, so that no hit is lost.
const CONE_MARGIN: f64 = 2e-6;

pub struct Spheres {
    camera: Camera,
    view: View,
    /// Per sphere, its centre relative to the eye, and its radius squared.
    spheres: Buffer<f32>,
    cones: Buffer<f32>,
    groups: i32,
}

impl Spheres {
    /// Each sphere is its centre and its radius.
    pub fn new(pose: Pose, view: View, all: impl ExactSizeIterator<Item = DVec4>) -> Result<Self> {
        let groups = all.len().div_ceil(GROUP);
        let mut spheres = Buffer::zeroed(4 * GROUP * groups)?.named("spheres");
        let mut cones = Buffer::zeroed(3 * GROUP * groups)?.named("cones");
        let axes = pose.axes();
        for ((sphere, record), cone) in all.zip(spheres.chunks_mut(4)).zip(cones.chunks_mut(3)) {
            let (centre, radius) =
                (sphere.truncate().as_vec3() - pose.eye.as_vec3(), sphere.w as f32);
            record.copy_from_slice(&centre.extend(radius * radius).to_array());
            let centre = centre.as_dvec3();
            let tangent = (centre.length_squared() - sphere.w * sphere.w).sqrt()
                - CONE_MARGIN * centre.length();
            let axis = DVec3::from(axes.map(|axis| axis.dot(centre))) / tangent;
            // From inside a sphere, every ray meets it.
            let axis = if tangent > 0.0 { axis } else { DVec3::Z * 1e30 };
            cone.copy_from_slice(&axis.as_vec3().to_array());
        }
        Ok(Self { camera: Camera::new(pose), view, spheres, cones, groups: groups as i32 })
    }

    #[inline(always)]
    fn alignment<L: Lanes<Float = f32>>(
        cone: [Uniform<L>; 3],
        across: Real<L>,
        up: Real<L>,
    ) -> Real<L> {
        up.fma(cone[1], across.fma(cone[0], cone[2]))
    }

    #[inline(always)]
    fn cone<L: Lanes<Float = f32>>(&self, sphere: Index<L>) -> [Uniform<L>; 3] {
        self.cones.record(sphere * 3)
    }
}

impl Kernel for Spheres {
    type Output = f32;
    const PACKET: Packet = Packet::square(6).gpu_pixels(4);

    #[inline(always)]
    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Real<L> {
        let screen = self.camera.screen(l, item);
        let (reach, direction) = (screen.reach(), self.camera.direction(l, screen));
        let nothing = (l.real(f64::INFINITY), Vec3::splat(l.real(0.0)));

        let (t, centre) = repeat!(
            l,
            l.int_arg("groups", self.groups),
            nothing,
            |group, nearest| {
                let first = group * GROUP as i32;
                // Positive reals are ordered as their bits are, and integers have more pipes to use.
                let mut best = l.int(0);
                unrolled!(quarter in GROUP / 4 => {
                    let cones: [_; 12] = self.cones.record((first + 4 * quarter as i32) * 3);
                    let (cones, _) = cones.as_chunks::<3>();
                    unrolled!(i in 4 => best = best.max(Self::alignment(cones[i], screen.across, screen.up).to_bits()));
                });
                when!(l, best.gt(reach.to_bits()).any(), nearest, |nearest| {
                    l.comment("Some ray is in some cone of this group: find which, and how far.");
                    repeat!(l, GROUP as i32, nearest, |i, nearest| {
                        let is_inside =
                            Self::alignment(self.cone(first + i), screen.across, screen.up)
                                .gt(reach);
                        when!(l, is_inside.any(), nearest, |nearest| {
                            let [x, y, z, radius_squared] = self.spheres.record((first + i) * 4);
                            let centre = Vec3::new(x, y, z).in_each_lane();
                            let t =
                                Approach::new(centre, l.real(radius_squared), direction).distance();
                            (is_inside & t.gt(0.0) & t.lt(nearest.0)).select((t, centre), nearest)
                        })
                    })
                })
            }
        );

        when!(l, t.lt(f64::INFINITY), l.real(0.0), |_| self.view.of_hit(
            l,
            t,
            direction.fma(t, -centre)
        ))
    }
}

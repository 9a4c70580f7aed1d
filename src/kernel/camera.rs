//! A pinhole camera.

use glam::DVec3;

use crate::lanes::{Lanes, Packetwide, Real, Vec3, work::Item};

/// Where the camera is and what it sees, as the user gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub eye: DVec3,
    pub look_at: DVec3,
    pub up: DVec3,
    /// The vertical field of view, in degrees.
    pub fov: f64,
}

impl Pose {
    pub const fn new(eye: [f64; 3], look_at: [f64; 3], fov: f64) -> Self {
        Self { eye: DVec3::from_array(eye), look_at: DVec3::from_array(look_at), up: DVec3::Y, fov }
    }

    /// The same pose, with another `up` if the camera looks along it: −z, as on a map.
    pub fn upright(self) -> Self {
        let forward = (self.look_at - self.eye).normalize();
        let is_usable = |up: &DVec3| forward.cross(up.normalize()).length() > 1e-9;
        Self { up: [self.up, DVec3::NEG_Z].into_iter().find(is_usable).unwrap_or(DVec3::Y), ..self }
    }

    /// Right, up and forward, each of unit length.
    pub fn axes(self) -> [DVec3; 3] {
        let forward = (self.look_at - self.eye).normalize();
        let right = forward.cross(self.up).normalize();
        [right, right.cross(forward), forward]
    }

    /// Half the height of the picture, one unit in front of the eye.
    pub fn half_height(self) -> f64 {
        (self.fov.to_radians() / 2.0).tan()
    }
}

/// A pose as kernel arguments.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    eye: [f32; 3],
    axes: [[f32; 3]; 3],
    half_height: f32,
}

/// Three host values as kernel arguments.
macro_rules! vector_arg {
    ($l:expr, $name:literal, $values:expr) => {{
        let [x, y, z] = $values;
        $crate::lanes::Vec3::new(
            $l.arg(concat!($name, "_x"), x),
            $l.arg(concat!($name, "_y"), y),
            $l.arg(concat!($name, "_z"), z),
        )
    }};
}

pub(super) use vector_arg;

/// A point on the plane one unit in front of the eye, along the camera's right and up.
#[derive(Clone, Copy)]
pub struct Screen<L: Lanes> {
    pub across: Real<L>,
    pub up: Real<L>,
}

impl<L: Lanes> Screen<L> {
    /// The distance from the eye.
    #[inline(always)]
    pub fn reach(self) -> Real<L> {
        self.up.fma(self.up, self.across.fma(self.across, 1.0)).sqrt_in_range()
    }
}

impl Camera {
    pub fn new(pose: Pose) -> Self {
        Self {
            eye: pose.eye.as_vec3().into(),
            axes: pose.axes().map(|axis| axis.as_vec3().into()),
            half_height: pose.half_height() as f32,
        }
    }

    #[inline(always)]
    pub fn eye<L: Lanes<Float = f32>>(&self, l: L) -> Vec3<Packetwide<L>> {
        vector_arg!(l, "eye", self.eye)
    }

    /// The point that lies `right` and `down` pixels from the centre of the item's pixel.
    #[inline(always)]
    pub fn screen_at<L: Lanes<Float = f32>>(
        &self,
        l: L,
        item: Item<L>,
        offset: Option<(Real<L>, Real<L>)>,
    ) -> Screen<L> {
        let half_pixel = l.arg("half_height", self.half_height) / item.height.to_real();
        // Whole half-pixels first, so that the centre of the picture is exactly zero.
        let across = (item.x + item.x - (item.width - 1)).to_real();
        let up = (l.int(item.height - 1) - item.y - item.y).to_real();
        let (across, up) = match offset {
            Some((right, down)) => (right.fma(2.0, across), down.fma(-2.0, up)),
            None => (across, up),
        };
        Screen { across: across * half_pixel, up: up * half_pixel }
    }

    #[inline(always)]
    pub fn screen<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Screen<L> {
        self.screen_at(l, item, None)
    }

    /// The unit vector from the eye through `point`.
    #[inline(always)]
    pub fn direction<L: Lanes<Float = f32>>(&self, l: L, point: Screen<L>) -> Vec3<L> {
        let right = vector_arg!(l, "right", self.axes[0]).in_each_lane();
        let up = vector_arg!(l, "up", self.axes[1]).in_each_lane();
        let forward = vector_arg!(l, "forward", self.axes[2]).in_each_lane();
        up.fma(point.up, right.fma(point.across, forward)) * (1.0 / point.reach())
    }
}

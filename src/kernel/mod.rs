//! The built-in kernels, and the geometry that they share.

pub mod camera;
pub mod cube;
pub mod disc;
pub mod lattice;
pub mod shade;
pub mod sphere;
pub mod spheres;

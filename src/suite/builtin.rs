//! The list of built-in benchmarks.

use std::sync::Arc;

use glam::DAffine3;
use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use super::{Benchmark, Setup, scene};
use crate::{
    error::Result,
    kernel::{
        camera::Camera,
        cube::Cube,
        disc::Disc,
        lattice::{self, Lattice},
        spheres::Spheres,
    },
    scene::{
        field::{Field, POSE, torus},
        layout::Layout,
    },
    verify::oracle,
};

pub fn all() -> Vec<Benchmark> {
    vec![
        Benchmark::new("disc", |_| Ok(Disc))
            .checked_by(|s| Ok(oracle::disc(s.size)))
            .about("one sphere of light: stores and launch cost"),
        spheres().about("every ray against every sphere: multiply-add throughput"),
        Benchmark::new("cube", |_| Ok(Cube))
            .checked_by(|s| Ok(oracle::cube(s.size)))
            .about("15 marching steps in f64: dependent chains"),
        lattice().about("sphere tracing through endless boxes: divergence"),
        swarm().about("many spheres in a tree: traversal and memory latency"),
        tori().about("instances of a mesh: two-level traversal and triangles"),
        scene::from_text("hybrid", include_str!("../../scenes/hybrid.toml"))
            .about("spheres and marched shapes with shadows and mirrors"),
    ]
}

fn lattice() -> Benchmark {
    let benchmark = Benchmark::new("lattice", |s| {
        Ok(Lattice { camera: Camera::new(s.pose(lattice::POSE)?), view: s.view })
    });
    Benchmark {
        has_camera: true,
        ..benchmark.checked_by(|s| Ok(oracle::lattice(s.pose(lattice::POSE)?, s.size)))
    }
}

fn field(setup: &Setup) -> Field {
    Field::new(setup.count, setup.seed)
}

fn plot_centres(setup: &Setup) -> Result<Layout> {
    let (layout, field) = (Layout::new(setup.pose(POSE)?, setup.size), field(setup));
    (0..field.count)
        .into_par_iter()
        .for_each(|item| layout.add_centre(field.sphere(item).truncate(), field.count));
    Ok(layout)
}

fn of_spheres(benchmark: Benchmark) -> Benchmark {
    let benchmark = benchmark.checked_by(|s| Ok(oracle::spheres(field(s), s.pose(POSE)?, s.size)));
    Benchmark {
        has_camera: true,
        item_bytes: 100,
        record_bytes: 16,
        plot: Some(Arc::new(plot_centres)),
        ..benchmark
    }
}

fn spheres() -> Benchmark {
    let make = |setup: &Setup| {
        let field = field(setup);
        Spheres::new(setup.pose(POSE)?, setup.view, (0..field.count).map(|item| field.sphere(item)))
    };
    of_spheres(Benchmark::new("spheres", make).items(256))
}

fn swarm() -> Benchmark {
    Benchmark {
        has_tree: true,
        ..of_spheres(
            Benchmark::new("swarm", |s| field(s).swarm(s.pose(POSE)?, s.view)).items(100_000),
        )
    }
}

fn tori() -> Benchmark {
    let plot = |setup: &Setup| {
        let (layout, field, mesh) =
            (Layout::new(setup.pose(POSE)?, setup.size), field(setup), torus());
        layout.add_instances(field.count, |item| -> (DAffine3, _) {
            (field.transform(item), &mesh.positions[..])
        });
        Ok(layout)
    };
    let benchmark = Benchmark::new("tori", |s| field(s).tori(s.pose(POSE)?, s.view)).items(256);
    let benchmark = benchmark.checked_by(|s| Ok(oracle::tori(field(s), s.pose(POSE)?, s.size)));
    Benchmark {
        has_camera: true,
        has_tree: true,
        item_bytes: 170,
        record_bytes: 48,
        plot: Some(Arc::new(plot)),
        ..benchmark
    }
}

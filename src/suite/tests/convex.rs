//! The march along tangents: it must find what short steps find, in far fewer.

use glam::{DAffine3, DVec3};

use crate::{
    Benchmark,
    scene::{
        description::{Object, Scene, Shape, Viewpoint},
        sdf::Sdf,
    },
    suite::scene::from_scene,
    testing::{CPU_QUEUES, OPENCL, Random, census, scene, sized, values, verified},
};

/// One shape off its cell's centre, which may be thin or overlap its copies, along any of the axes.
fn random_repeat(random: &mut Random, unit: f64) -> Object {
    let mut size = || unit * [0.02, 0.2, 0.4, 0.7][random.below(4)] * random.between(0.8, 1.0);
    let (a, b, c) = (size(), size(), size());
    let shape = match random.below(3) {
        0 => Sdf::Sphere { radius: a.max(b) },
        1 => Sdf::Box { half: DVec3::new(a, b, c) },
        _ => Sdf::Cylinder { radius: a, half_height: b },
    };
    let transform = DAffine3::from_translation(random.point(3.0 * unit));
    let of = Box::new(Sdf::Moved { transform, factor: 1.0, of: Box::new(shape) });
    let axes = 1 + random.below(7);
    let period =
        [1, 2, 4].map(|axis| if axes & axis == 0 { 0.0 } else { random.between(1.0, 3.0) });
    Object {
        shape: Shape::Sdf(Box::new(Sdf::Repeat { period: DVec3::from(period) * unit, of })),
        material: 0,
        transform: DAffine3::from_rotation_x(random.below(2) as f64),
    }
}

fn random_scene(seed: u64, objects: usize) -> Benchmark {
    let (mut random, unit) = (Random::new(seed), [1.0, 1e-3, 1e3][seed as usize % 3]);
    let camera = Viewpoint {
        eye: Some(DVec3::new(-5.0, 6.0, 7.0) * unit),
        look_at: Some(DVec3::ZERO),
        far: Some(25.0 * unit),
        ..Viewpoint::default()
    };
    let objects = (0..objects).map(|_| random_repeat(&mut random, unit)).collect();
    from_scene(&format!("seed {seed}"), Scene { camera, objects, ..Scene::default() })
}

#[test]
fn random_repeats_agree_with_the_oracle_and_across_back_ends() {
    let seen = (0..90).filter(|&seed| {
        values(&verified(&random_scene(seed, 1), sized(67, 45), &*CPU_QUEUES))
            .iter()
            .any(|&value| value > 0.0)
    });
    assert!(seen.count() > 75);
    for objects in [2, 9] {
        verified(&random_scene(3, objects), sized(67, 45), CPU_QUEUES.iter().chain(&*OPENCL));
    }
}

#[test]
fn rays_that_graze_a_face_take_no_more_work_than_steep_ones() {
    let work = |height: f64| {
        let camera = format!("[camera]\neye = [0, {height}, 9]\nlook_at = [0, 0, 0]\nfov = 0.5\n");
        // Turned about its axis, the cylinder does not touch its bounds where the rays meet it.
        let log = "[[object]]\nsdf.cylinder = { radius = 1, half_height = 50 }\n\
                   transform = [{ rotate = { axis = [0, 1, 0], degrees = 45 } }, \
                   { rotate = { axis = [1, 0, 0], degrees = 90 } }, { translate = [0, -1, 0] }]";
        census(&scene(&(camera + log)), sized(16, 16)).per_pixel.own()
    };
    let (grazing, steep) = (work(0.3), work(9.0));
    assert!(grazing < 1.5 * steep, "{grazing} against {steep}");
}

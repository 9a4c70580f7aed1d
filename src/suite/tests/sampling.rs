//! More and fewer rays than one for each pixel.

use crate::{
    Benchmark,
    suite::Options,
    testing::{CPU_QUEUES, all_queues, drawn, scene, sized, values, verified},
};

const STILL_LIFE: &str = "
background = [0.5, 0.6, 0.9]
camera = { eye = [2, 2, 6], look_at = [0, 0.6, 0], fov = 35 }
material.red = { diffuse = [0.9, 0.1, 0.1], specular = 0.5 }
object = [
    { sdf.box.half = [3, 0.1, 2] },
    { sphere = { center = [-1, 0.9, 0], radius = 0.8 }, material = 'red' },
    { sdf.torus = { major = 0.6, minor = 0.1 }, transform = [{ rotate = { axis = [1, 0, 1], degrees = 70 } }, { translate = [1.2, 0.9, 0] }] },
]";

fn sampled(options: Options, rays: f64, adaptive: bool) -> Options {
    Options { samples: Some(rays), adaptive, ..options }
}

#[test]
fn each_way_of_sampling_is_the_same_everywhere_and_reports_its_rays() {
    let benchmark = scene(STILL_LIFE);
    for (rays, adaptive, cast) in [
        (4.0, false, 9600),
        (2.5, false, 6000),
        (4.0, true, 9600),
        (12.0, true, 28_788),
        (0.1, false, 234),
    ] {
        let options = sampled(sized(60, 40), rays, adaptive);
        verified(&benchmark, options, all_queues());
        let found = (benchmark.build)(&benchmark.setup(options, Benchmark::SIZE).unwrap())
            .unwrap()
            .rays()
            .unwrap();
        assert!(
            found <= (rays * 2400.0) as u64 && found.abs_diff(cast) <= 24,
            "{rays} per pixel came to {found}"
        );
        for (width, height) in [(1, 1), (9, 1), (3, 17)] {
            verified(&benchmark, sampled(sized(width, height), rays, adaptive), &*CPU_QUEUES);
        }
    }
}

#[test]
fn adaptive_sampling_at_least_halves_the_error() {
    let benchmark = scene(STILL_LIFE);
    let [truth, even, adaptive] =
        [(1024.0, false), (4.0, false), (4.0, true)].map(|(rays, adaptive)| {
            values(&drawn(&benchmark, sampled(sized(192, 128), rays, adaptive)))
        });
    let error = |picture: &[f64]| {
        picture.iter().zip(&truth).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
    };
    assert!(error(&adaptive) < error(&even) / 2.0, "{} against {}", error(&adaptive), error(&even));
}

#[test]
fn adaptive_sampling_loses_no_line_half_a_pixel_wide() {
    // A pixel is one unit wide where the line lies.
    let fov = 2.0 * (16.0f64 / 1000.0).atan().to_degrees();
    for degrees in [0.0f64, 90.0, 45.0, -45.0, 26.57, -26.57, 63.43, 14.04, 18.43, 3.0] {
        for shift in (0..8).map(|eighth| f64::from(eighth) / 8.0) {
            let benchmark = scene(&format!(
                "ambient = 1\ncamera = {{ eye = [0, 0, 1000], look_at = [0, 0, 0], fov = {fov} }}\nlight = [{{ direction = [0, 1, 0], intensity = 0 }}]\n\
                 [[object]]\nsdf.box.half = [12, 0.25, 0.01]\ntransform = [{{ translate = [0, {shift}, 0] }}, {{ rotate = {{ axis = [0, 0, 1], degrees = {degrees} }} }}]"
            ));
            let [truth, found] = [(256.0, false), (4.0, true)].map(|(rays, adaptive)| {
                values(&drawn(&benchmark, sampled(sized(32, 32), rays, adaptive)))
            });
            let on_line: Vec<_> = truth.iter().zip(found).filter(|pixel| *pixel.0 > 0.24).collect();
            assert!(on_line.len() >= 12);
            for (truth, found) in on_line {
                assert!(found > truth / 4.0, "at {degrees}°, {shift} across: {found} of {truth}");
            }
        }
    }
}

#[test]
fn a_preview_keeps_its_samples_and_stays_between_them() {
    let benchmark = scene(STILL_LIFE);
    let [full, preview] = [1.0, 1.0 / 9.0].map(|rays| {
        values(&drawn(
            &benchmark,
            sampled(sized(90, 60), rays + 1e-9 * f64::from(rays < 1.0), false),
        ))
    });
    for (x, y) in (1..87).flat_map(|x| (1..57).map(move |y| (x, y))) {
        let corner = (y - (y + 2) % 3) * 90 + x - (x + 2) % 3;
        let around = [0, 3, 270, 273].map(|offset| full[corner + offset]);
        let (least, most) = if corner == y * 90 + x {
            (around[0], around[0])
        } else {
            (around.into_iter().fold(9.0, f64::min), around.into_iter().fold(0.0, f64::max))
        };
        assert!((least - 1e-6..=most + 1e-6).contains(&preview[y * 90 + x]), "({x}, {y})");
    }
}

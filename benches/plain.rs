//! `cargo bench --bench plain`: what the trait costs. It times `serial` and one small launch beside
//! the same work done without raymark's queue and types.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use glam::Vec3;
use raymark::{
    Backend, Buffer, Item, Kernel, Queue, Range, Suite,
    lanes::{Lanes, Real},
};

const SIZE: Range = Range::new(1280, 720);
const ROUNDS: usize = 9;

fn each_pixel<T>(picture: &mut [T], value: impl Fn(f32, f32) -> T) {
    for (y, row) in picture.chunks_mut(black_box(SIZE.width)).enumerate() {
        row.iter_mut().enumerate().for_each(|(x, pixel)| *pixel = value(x as i32 as f32, y as f32));
    }
}

fn camera(eye: Vec3, look_at: Vec3, fov: f32) -> impl Fn(f32, f32) -> Vec3 {
    let (forward, k) =
        ((look_at - eye).normalize(), (fov / 2.0).to_radians().tan() / SIZE.height as f32);
    let right = forward.cross(Vec3::Y).normalize();
    let up = right.cross(forward);
    move |x, y| {
        (forward
            + k * ((2.0 * x + 1.0 - SIZE.width as f32) * right
                + (SIZE.height as f32 - 2.0 * y - 1.0) * up))
            .normalize()
    }
}

fn lit(normal: Vec3) -> f32 {
    0.1 + 0.9 * normal.normalize().dot(Vec3::new(0.48, 0.8, -0.36)).max(0.0)
}

fn disc(picture: &mut [f32]) {
    each_pixel(picture, |x, y| {
        let (dy, dz) =
            (x * (2000.0 / SIZE.width as f32) - 1000.0, y * (2000.0 / SIZE.height as f32) - 1000.0);
        f32::from((5e6 + 1000.0 * dy).powi(2) - (1e6 + dy * dy + dz * dz) * 25.75e6 >= 0.0)
    });
}

fn spheres(picture: &mut [f32]) {
    use rand_xoshiro::rand_core::{Rng, SeedableRng};
    let (eye, mut random) = (Vec3::new(1.3, 0.9, -1.9), rand_xoshiro::SplitMix64::seed_from_u64(1));
    let sphere = |_| {
        let u = [(); 6].map(|()| (random.next_u64() >> 40) as f32 / (1 << 24) as f32);
        let (centre, radius) =
            (2.0 * Vec3::from_slice(&u) - 1.0 - eye, 0.3 * (1.0 + u[3]) / 256f32.cbrt());
        (centre, centre.length_squared() - radius * radius)
    };
    let (spheres, ray): (Vec<_>, _) =
        ((0..256).map(sphere).collect(), camera(eye, Vec3::ZERO, 45.0));
    each_pixel(picture, |x, y| {
        let (direction, mut nearest) = (ray(x, y), (f32::INFINITY, None));
        for &(centre, power) in &spheres {
            let along = centre.dot(direction);
            if along * along > power && along - (along * along - power).sqrt() < nearest.0 {
                nearest = (along - (along * along - power).sqrt(), Some(centre));
            }
        }
        nearest.1.map_or(0.0, |centre| lit(nearest.0 * direction - centre))
    });
}

fn cube(picture: &mut [f64]) {
    each_pixel(picture, |x, y| {
        let (column, row) = (
            9.5 + (f64::from(x) + 0.5) * (79.0 / SIZE.width as f64),
            4.5 + (f64::from(y) + 0.5) * (33.0 / SIZE.height as f64),
        );
        let e = glam::dvec3(
            -0.9049 + 0.0065 * column + 0.0057 * row,
            -0.1487 - 0.0171 * row,
            0.6713 + 0.0045 * column - 0.0081 * row,
        );
        let (direction, mut t, mut steps) = (e * (2.0 / (1.0 + e.dot(e))), 0.0, (0.0, 0.0));
        for _ in 0..15 {
            let p = glam::dvec3(0.7, 0.7, -1.1) + t * direction;
            let (cube, sphere) = (p.abs().max_element() - 0.3, 0.28 - 1.78 * p.dot(p));
            steps = (steps.1, if cube > sphere { cube } else { sphere });
            t += steps.1;
        }
        if steps.0 == 0.0 { 0.0 } else { (steps.1 / steps.0).clamp(0.0, 1.0) }
    });
}

fn lattice(picture: &mut [f32]) {
    let (eye, cell) =
        (Vec3::new(0.5, 4.0, -0.5), |x: f32| x - 3.0 * (x * (1.0 / 3.0)).floor() - 1.5);
    let distance = |p: Vec3| {
        let gaps = Vec3::new(cell(p.x), p.y, cell(p.z)).abs() - 1.0;
        gaps.max_element().min(0.0) + gaps.max(Vec3::ZERO).length()
    };
    let ray = camera(eye, Vec3::new(8.0, 0.0, 12.0), 60.0);
    each_pixel(picture, |x, y| {
        let (direction, mut t) = (ray(x, y), 0.0);
        for _ in 0..128 {
            match distance(eye + t * direction) {
                step if step < 0.001 || t > 100.0 => break,
                step => t += step,
            }
        }
        let corners =
            [[1.0, -1.0, -1.0], [-1.0, -1.0, 1.0], [-1.0, 1.0, -1.0], [1.0; 3]].map(Vec3::from);
        if t > 100.0 {
            0.0
        } else {
            lit(corners.iter().map(|&k| k * distance(eye + t * direction + 0.01 * k)).sum())
        }
    });
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn compare<T: Copy + Default>(name: &str, plain: fn(&mut [T])) -> raymark::Result<()> {
    let (benchmark, queue, mut picture) = (
        Suite::built_in().get(name)?,
        Queue::new(Backend::Serial)?,
        vec![T::default(); SIZE.items()],
    );
    let (mut ours, mut theirs) = (Duration::MAX, Duration::MAX);
    for _ in 0..ROUNDS {
        ours = ours.min(benchmark.time(&queue, SIZE)?.elapsed);
        theirs = theirs.min(timed(|| plain(black_box(&mut picture))));
    }
    println!(
        "{name:8} serial {ours:>9.2?}, plain loop {theirs:>9.2?}, ratio {:.2}",
        ours.as_secs_f64() / theirs.as_secs_f64()
    );
    Ok(())
}

struct Ramp;

impl Kernel for Ramp {
    type Output = f32;

    #[inline(always)]
    fn run<L: Lanes<Float = f32>>(&self, _: L, item: Item<L>) -> Real<L> {
        item.x.to_real() + item.y.to_real()
    }
}

fn main() -> raymark::Result<()> {
    compare("disc", disc)?;
    compare("spheres", spheres)?;
    compare("cube", cube)?;
    compare("lattice", lattice)?;

    let (queue, mut output, mut best) =
        (Queue::new(Backend::Simd)?, Buffer::zeroed(64 * 64)?, Duration::MAX);
    for _ in 0..10_000 {
        best =
            best.min(timed(|| drop(black_box(queue.parallel_for([64, 64], &Ramp, &mut output)))));
    }
    println!("one 64x64 parallel_for of one addition on simd: {best:.2?}");
    Ok(())
}

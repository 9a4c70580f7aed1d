//! scratch
use raymark::{kernel::*, *};
fn t<K: Kernel>(name: &str, k: &K) {
    let a: Vec<String> = std::env::args().skip(1).collect();
    if !a.is_empty() && !a.iter().any(|x| x == name) { return; }
    let r = Range::new(1920, 1080);
    let mut reference = None;
    for b in [Backend::Serial, Backend::RayonSimd, Backend::OpenCl] {
        let q = Queue::new(b).unwrap();
        let mut out = Buffer::zeroed(r.items() * K::Output::CHANNELS).unwrap();
        let mut l = q.prepare(r, k, &mut out).unwrap();
        let mut v = vec![]; let s = std::time::Instant::now();
        while s.elapsed().as_secs_f64() < 0.7 { v.push(l.run().unwrap().elapsed); }
        v.sort(); l.download().unwrap();
        let o: Vec<f64> = l.output().iter().map(|&x| x.into()).collect();
        let same = *reference.get_or_insert(o.clone()) == o;
        println!("{name} {b} {:?} min {:?} same {same} mean {:.4} build {:?}", v[v.len() / 2], v[0], o.iter().sum::<f64>() / o.len() as f64, l.preparation().build);
    }
}
fn main() {
    use rand_xoshiro::rand_core::{Rng, SeedableRng};
    let field = |n: usize| { let mut g = rand_xoshiro::SplitMix64::seed_from_u64(1);
        (0..n).map(move |_| { let u: [f64; 6] = std::array::from_fn(|_| (g.next_u64() >> 11) as f64 / (1u64 << 53) as f64);
        glam::DVec4::new(2. * u[0] - 1., 2. * u[1] - 1., 2. * u[2] - 1., 0.3 * (1. + u[3]) / (n as f64).cbrt()) }) };
    let pose = camera::Pose::new([1.3, 0.9, -1.9], [0.; 3], 45.);
    t("disc", &disc::Disc);
    t("cube", &cube::Cube);
    t("spheres", &spheres::Spheres::new(pose, Default::default(), field(256)).unwrap());
    t("lattice", &lattice::Lattice { camera: camera::Camera::new(lattice::POSE), view: Default::default() });
}

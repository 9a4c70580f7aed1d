//! scratch
use raymark::{kernel::*, *};
fn t<K: Kernel>(name: &str, k: &K) {
    let a: Vec<String> = std::env::args().skip(1).collect();
    if !a.is_empty() && !a.iter().any(|x| x == name) { return; }
    let r = Range::new(1920, 1080);
    let mut reference = None;
    for b in std::env::var("B").unwrap_or("serial,rayon-simd,opencl".into()).split(",").map(|b| b.parse::<Backend>().unwrap()) {
        let q = Queue::new(b).unwrap();
        let mut out = Buffer::zeroed(r.items() * K::Output::CHANNELS).unwrap();
        let mut l = q.prepare(r, k, &mut out).unwrap();
        let mut v = vec![]; let s = std::time::Instant::now();
        while s.elapsed().as_secs_f64() < 0.7 { v.push(l.run().unwrap().elapsed); }
        v.sort(); l.download().unwrap();
        let o: Vec<f64> = l.output().iter().map(|&x| x.into()).collect();
        if let Ok(p) = std::env::var("PNG") { image::RgbImage::from_fn(1920, 1080, |x, y| image::Rgb([0, 1, 2].map(|c| (o[(y as usize * K::Output::CHANNELS + c % K::Output::CHANNELS) * 1920 + x as usize].powf(1. / 2.2) * 255.) as u8))).save(p).unwrap(); }
        let same = *reference.get_or_insert(o.clone()) == o;
        println!("{name} {b} {:?} min {:?} same {same} mean {:.4} build {:?}", v[v.len() / 2], v[0], o.iter().sum::<f64>() / o.len() as f64, l.preparation().build);
    }
}
fn main() {
    use raymark::scene::{field::*, *};
    let on = |n: &str| std::env::args().len() == 1 || std::env::args().any(|a| a == n);
    let v = Default::default();
    let n: usize = std::env::var("N").map_or(100000, |n| n.parse().unwrap());
    if on("swarm") { let s = std::time::Instant::now(); let k = Field::new(n, 1).swarm(POSE, v).unwrap(); println!("build {:?} nodes {}", s.elapsed(), k.nodes.len() / 56); t("swarm", &k); }
    if on("tori") { t("tori", &Field::new(256, 1).tori(POSE, v).unwrap()); }
    if on("lattice") { t("lattice", &lattice::Lattice { camera: camera::Camera::new(lattice::POSE), view: v }); }
    for a in std::env::args().filter(|a| a.contains('.')) {
        let s = file::load(a.as_ref()).unwrap();
        let f = s.framing(Range::new(1920, 1080), None, None).unwrap();
        t(&a, &kernel::scene::SceneKernel { stage: s.stage(&f, v).unwrap().0.into(), rays: sampling::Rays::Centre });
    }
}

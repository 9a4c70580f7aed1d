//! The roofline: each kernel's rate against its operations per byte stored, under the device's limits.

use super::{
    Heading, Plot,
    axis::Axis,
    colour,
    lines::{Lines, Series},
    sheet::{INK, Pen},
};
use crate::report::{
    peak::{Peak, Standing},
    results::Run,
    survey::{Group, Survey, grouped},
    units::number,
};

/// Markers come in so many shapes.
const MOST_KERNELS: usize = 14;

/// Operations per byte, and GFLOP/s.
fn point(run: &Run) -> Option<(f64, f64)> {
    let work = run.details.work?;
    let flops = work.census.per_pixel.flops();
    (flops > 0.0).then_some((
        flops / work.bytes_per_pixel as f64,
        flops * run.case.size().items() as f64 / run.time()?.median / 1e9,
    ))
}

fn chart(
    survey: &Survey,
    machine: usize,
    peak: &Peak,
    groups: &[&Group],
) -> Option<(Heading, Plot)> {
    let is_shown = |run: &&Run| {
        peak.covers(&run.target)
            && matches!(peak.standing(run), Some(Standing::Share(..)))
            && point(run).is_some()
    };
    let runs = groups
        .iter()
        .filter(|group| group.machine == machine)
        .flat_map(|group| &group.runs)
        .copied()
        .filter(is_shown);
    let mut kernels = grouped(runs, |run| &run.case.kernel);
    kernels.truncate(MOST_KERNELS);
    let runs = || kernels.iter().flatten().copied();
    let bandwidth = runs().filter_map(|run| peak.bandwidth(run)).reduce(f64::max)? / 1e9;
    let has_double = runs().any(|run| run.details.work.is_some_and(|work| work.is_f64));
    let roofs = [("f32", Some(peak.f32), 0), ("f64", peak.f64.filter(|_| has_double), 6)];
    let roofs: Vec<_> = roofs
        .into_iter()
        .filter_map(|(name, rates, dash)| Some((name, rates?.most_flops() / 1e9, dash)))
        .collect();

    let ridges = roofs.iter().flat_map(|roof| [0.3, 2.0].map(|factor| factor * roof.1 / bandwidth));
    let x = Axis::log(
        "floating-point operations per byte stored",
        runs().filter_map(point).map(|point| point.0).chain(ridges),
    );
    let (left, right) = (10f64.powf(x.range.start), 10f64.powf(x.range.end));
    let (mut series, mut legend) = (Vec::new(), Vec::new());
    for &(name, flops, dash) in &roofs {
        let pen = Pen { colour: INK, marker: None, line: Some(dash) };
        series.push(Series {
            pen,
            points: vec![(left, left * bandwidth), (flops / bandwidth, flops), (right, flops)],
            notes: Vec::new(),
        });
        legend.push((pen, format!("{name}: {} GFLOP/s", number(flops))));
    }
    let backends = grouped(runs().map(|run| run.target.backend), |&backend| backend);
    legend.extend(backends.iter().map(|same| {
        (Pen { colour: colour(same[0]), marker: None, line: Some(0) }, same[0].to_string())
    }));
    for (marker, runs) in kernels.iter().enumerate() {
        let pen = Pen { colour: INK, marker: Some(marker), line: None };
        legend.push((pen, runs[0].case.kernel.clone()));
        for same in grouped(runs, |run| run.target.backend) {
            let best = same.iter().filter_map(|run| point(run)).max_by(|a, b| a.1.total_cmp(&b.1));
            series.push(Series {
                pen: Pen { colour: colour(same[0].target.backend), ..pen },
                points: Vec::from_iter(best),
                notes: Vec::new(),
            });
        }
    }
    let y =
        Axis::log("GFLOP/s", series.iter().flat_map(|series| &series.points).map(|point| point.1));
    let name = survey.on_machine(machine, peak.name());
    let details = format!(
        "stores at {} GB/s; the roof includes separate add pipes; log axes",
        number(bandwidth)
    );
    Some((
        Heading::new(survey, format!("roofline {name}"), format!("Roofline: {name}"), &details),
        Plot::Lines(Lines { x, y, series, legend }),
    ))
}

pub fn all(survey: &Survey) -> Vec<(Heading, Plot)> {
    let groups = survey.main_cases().concat();
    let peaks = survey
        .files
        .iter()
        .enumerate()
        .flat_map(|(machine, results)| results.peaks.iter().map(move |peak| (machine, peak)));
    peaks
        .filter_map(|(machine, peak)| chart(survey, machine, peak, &groups))
        .take(super::MOST)
        .collect()
}

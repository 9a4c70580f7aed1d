//! The SVG charts, and the only code that uses plotters.

mod axis;
mod bars;
mod comparisons;
mod lines;
mod roofline;
mod sheet;
mod sweeps;

use std::{collections::HashSet, fs, io::Read, path::Path};

use plotters::style::RGBColor;

use self::{bars::Bars, lines::Lines};
use super::{survey::Survey, units};
use crate::{
    backend::Backend,
    error::{Error, Result},
};

/// The most charts of one kind.
const MOST: usize = 24;
/// How a chart that raymark drew starts.
const SIGNATURE: &str = "<svg class=\"raymark\"";

pub struct Chart {
    pub file: String,
    pub title: String,
    pub svg: String,
}

/// Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
fn colour(backend: Backend) -> RGBColor {
    match backend {
        Backend::Serial => RGBColor(120, 120, 120),
        Backend::Rayon => RGBColor(230, 159, 0),
        Backend::Simd => RGBColor(86, 180, 233),
        Backend::RayonSimd => RGBColor(0, 114, 178),
        Backend::OpenCl => RGBColor(0, 158, 115),
    }
}

struct Heading {
    /// Of the file, before it is made safe and unique.
    name: String,
    title: String,
    subtitle: String,
}

impl Heading {
    /// `details` follow the machine's name, where there is only one.
    fn new(survey: &Survey, name: String, title: String, details: &str) -> Self {
        let machine = if survey.has_many_machines() { "" } else { &survey.labels[0] };
        Self {
            name,
            title,
            subtitle: [machine, details]
                .into_iter()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join("; "),
        }
    }
}

enum Plot {
    Bars(Bars),
    Lines(Lines),
}

pub fn all(survey: &Survey) -> Result<Vec<Chart>> {
    let kinds = [
        comparisons::speed_ups(survey),
        comparisons::throughput(survey),
        sweeps::by_size(survey),
        sweeps::by_count(survey),
        sweeps::by_threads(survey),
        comparisons::instruction_sets(survey),
        comparisons::phases(survey),
        roofline::all(survey),
    ];
    let mut taken = HashSet::new();
    let chart = |(heading, plot): (Heading, Plot)| {
        let svg = match plot {
            Plot::Bars(bars) => bars.draw(&heading),
            Plot::Lines(lines) => lines.draw(&heading),
        };
        let svg = svg.map_err(|cause| {
            Error::Failed(format!("cannot draw the chart \"{}\": {cause}", heading.title))
        })?;
        let name = units::slug(&heading.name);
        let mut files = (1..).map(|number| {
            if number == 1 { format!("{name}.svg") } else { format!("{name}-{number}.svg") }
        });
        let file =
            files.find(|file| taken.insert(file.clone())).expect("the numbers never run out");
        Ok(Chart {
            file,
            title: units::plain(&heading.title),
            svg: svg.replacen("<svg", SIGNATURE, 1),
        })
    };
    kinds.into_iter().flat_map(|kind| kind.into_iter().take(MOST)).map(chart).collect()
}

/// Removes the charts that raymark drew for earlier results, which would pass for these.
pub fn remove_others(folder: &Path, current: &[Chart]) {
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let is_other = path.extension().is_some_and(|extension| extension == "svg")
            && !current.iter().any(|chart| path.ends_with(&chart.file));
        let mut start = [0; SIGNATURE.len()];
        if is_other
            && fs::File::open(&path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && start == SIGNATURE.as_bytes()
        {
            // One that cannot be removed is no reason to lose the run.
            let _ = fs::remove_file(path);
        }
    }
}

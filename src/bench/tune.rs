//! Searches for the fastest shape of launch for each kernel on each OpenCL device.

use std::{path::Path, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    job::Timing,
    plan::{Plan, Seat},
    trial::{Context, Trial},
    watch::{self, Progress},
};
use crate::{
    backend::opencl::Tuning,
    error::{Error, Result},
    lanes::packet::MOST_VECTORS,
    report::results::{self, Failure, Run},
};

const FORMAT: u64 = 1;
const ROUND_SECONDS: f64 = 0.1;
/// The rounds in which the best few and the default meet again. A single one picks winners by luck.
const FINAL_ROUNDS: usize = 5;
const FINALISTS: usize = 3;

#[derive(Debug, Serialize, Deserialize)]
pub struct Tunings {
    format: u64,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub kernel: String,
    pub device: String,
    /// The size that it was tuned at.
    pub size: String,
    pub tuning: Tuning,
    pub seconds: f64,
    pub default_seconds: f64,
    #[serde(default)]
    pub candidates: Vec<Candidate>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Candidate {
    pub tuning: Tuning,
    pub seconds: Option<f64>,
    pub failure: Option<Failure>,
    pub reason: Option<String>,
}

impl Tunings {
    pub fn read(path: &Path) -> Result<Self> {
        let tunings: Self = results::read_versioned(path, "tuning", FORMAT)?;
        tunings
            .entries
            .iter()
            .try_for_each(|entry| entry.tuning.checked().map(drop))
            .map_err(|cause| Error::reading(path, cause))?;
        Ok(tunings)
    }

    /// What `path` holds already, if it exists.
    pub fn read_or_start(path: &Path) -> Result<Self> {
        if path.exists() {
            Self::read(path)
        } else {
            Ok(Self { format: FORMAT, entries: Vec::new() })
        }
    }

    pub fn put(&mut self, entry: Entry) {
        self.entries.retain(|old| {
            (&old.kernel, &old.device, &old.size) != (&entry.kernel, &entry.device, &entry.size)
        });
        self.entries.push(entry);
    }

    /// Gives each OpenCL row the entry for its kernel and device, and its size if there is one.
    /// Returns how many rows got one.
    pub fn apply(&self, plan: &mut Plan) -> usize {
        let mut count = 0;
        for planned in &mut plan.cases {
            for seat in &mut planned.seats {
                let matching = self.entries.iter().filter(|entry| {
                    entry.kernel == planned.case.kernel
                        && Some(&entry.device) == seat.target.device.as_ref()
                });
                seat.selector.tuning = matching
                    .max_by_key(|entry| entry.size == planned.case.size().to_string())
                    .map(|entry| entry.tuning);
                count += usize::from(seat.selector.tuning.is_some());
            }
        }
        count
    }
}

/// Each stage varies one thing about the best so far.
const STAGES: [fn(Tuning) -> Vec<Tuning>; 3] = [
    |best| [1, 2, 3, 4, 6, 8].map(|vectors| Tuning { vectors, ..best }).to_vec(),
    |best| {
        let pixels = best.lanes * best.vectors;
        let near = Tuning::WIDTHS.into_iter().filter(|&lanes| {
            lanes == 1 || (best.lanes / 2..=(2 * best.lanes).max(4)).contains(&lanes)
        });
        near.map(|lanes| Tuning {
            lanes,
            vectors: if lanes == 1 { 1 } else { (pixels / lanes).clamp(1, MOST_VECTORS) },
            ..best
        })
        .collect()
    },
    |best| {
        let groups: &[_] = if best.lanes == 1 {
            &[[8, 4], [8, 8], [8, 16], [16, 16], [32, 4], [256, 1]]
        } else {
            &[[1, 1], [4, 1], [4, 4], [16, 1], [64, 1]]
        };
        groups.iter().map(|&group| Tuning { group, ..best }).collect()
    },
];

struct Search<'a> {
    trial: &'a mut Trial,
    context: &'a Context<'a>,
    /// The default first.
    tried: Vec<(Tuning, usize)>,
}

impl Search<'_> {
    fn run(&self, row: usize) -> Option<Run> {
        self.trial.records[row].run(&self.trial.planned, self.trial.reference.as_ref())
    }

    fn seconds(&self, row: usize) -> Option<f64> {
        Some(self.run(row)?.time()?.median)
    }

    fn ranked(&self, candidates: &[(Tuning, usize)]) -> Vec<(Tuning, usize)> {
        let mut timed: Vec<_> = candidates
            .iter()
            .filter_map(|&candidate| Some((candidate, self.seconds(candidate.1)?)))
            .collect();
        timed.sort_by(|a, b| a.1.total_cmp(&b.1));
        timed.into_iter().map(|(candidate, _)| candidate).collect()
    }

    fn entry(mut self) -> Result<Option<Entry>> {
        let (default, seat) = (self.tried[0], self.trial.records[self.tried[0].1].seat.clone());
        for stage in STAGES {
            for tuning in stage(self.ranked(&self.tried)[0].0) {
                if self.tried.iter().all(|tried| tried.0 != tuning) {
                    let mut seat: Seat = seat.clone();
                    seat.selector.tuning = Some(tuning);
                    let row = self.trial.add(seat);
                    self.trial.round([row], self.context)?;
                    self.tried.push((tuning, row));
                }
            }
        }
        let mut finalists: Vec<_> =
            self.ranked(&self.tried[1..]).into_iter().take(FINALISTS).collect();
        finalists.insert(0, default);
        for _ in 0..FINAL_ROUNDS {
            self.trial.round(finalists.iter().map(|finalist| finalist.1), self.context)?;
        }
        let candidate = |&(tuning, row): &(Tuning, usize)| {
            let run = self.run(row)?;
            Some(Candidate {
                tuning,
                seconds: self.seconds(row),
                failure: run.failure(),
                reason: run.details.reason,
            })
        };
        let entry = || {
            let (tuning, row) = *self.ranked(&finalists).first()?;
            Some(Entry {
                kernel: self.trial.planned.case.kernel.clone(),
                device: seat.target.device?,
                size: self.trial.planned.case.size().to_string(),
                tuning,
                seconds: self.seconds(row)?,
                default_seconds: self.seconds(default.1)?,
                candidates: self.tried.iter().filter_map(candidate).collect(),
            })
        };
        Ok(entry().filter(|_| !watch::is_interrupted()))
    }
}

/// Hands each entry to `found` as it is finished, and returns the default rows that failed.
pub fn search(
    plan: Plan,
    timeout: Option<Duration>,
    mut found: impl FnMut(Entry) -> Result<()>,
) -> Result<Vec<Run>> {
    let progress = Progress::of(plan.cases.iter().map(|planned| planned.seats.len()).sum());
    let context = Context {
        timing: &Timing::Brief(ROUND_SECONDS),
        timeout,
        progress: &progress,
        save_difference: &|_, _| None,
    };
    let mut failed = Vec::new();
    for mut trial in plan.cases.into_iter().map(Trial::new) {
        for row in 0..trial.records.len() {
            progress.step(&format!("{} on {}", trial.planned.case, trial.records[row].seat.target));
            trial.round([row], &context)?;
            if let Some(default) = trial.records[row].rounds.first().and_then(|round| round.tuning)
            {
                Search { trial: &mut trial, context: &context, tried: vec![(default, row)] }
                    .entry()?
                    .map_or(Ok(()), &mut found)?;
            }
            failed.extend(trial.records[row].run(&trial.planned, None));
        }
    }
    Ok(failed)
}

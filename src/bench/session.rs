//! A whole run: every case, round after round, with the results saved as they grow.

use std::{
    cell::{OnceCell, RefCell},
    collections::HashSet,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use super::{
    child::{Silence, Worker},
    cluster,
    job::{Job, Message, Timing},
    machine,
    plan::{Plan, Seat},
    record::Record,
    trial::{Context, PATIENCE, Trial},
    watch::{self, Progress},
};
use crate::{
    backend::{Backend, Selector},
    error::{Error, Result},
    report::{
        estimate::FEWEST_VALUES,
        folder::{Folder, write_atomically},
        peak::{self, Peak, Standing},
        results::{self, FORMAT, Results},
        survey::grouped,
        units,
    },
};

/// With nine, the interval is from the second to the eighth, so one bad round does not move it.
const ROUNDS: usize = 9;
/// A run that has taken this long stops as soon as it has enough rounds for an interval.
const ENOUGH_TIME: Duration = Duration::from_secs(60);
const SAVE_INTERVAL: Duration = Duration::from_millis(500);

pub struct Settings {
    pub timing: Timing,
    /// Without it, from six to nine, as time allows.
    pub rounds: Option<usize>,
    pub timeout: Option<Duration>,
    pub label: Option<String>,
    pub folder: Option<PathBuf>,
}

pub struct Finished {
    pub results: Results,
    /// Where files were written, if any were.
    pub folder: Option<Folder>,
    pub was_refused: bool,
}

/// The output folder. A run that only verifies makes it when it has something to put there.
struct Output<'a> {
    named: Option<&'a Path>,
    folder: OnceCell<Folder>,
    differences: RefCell<HashSet<String>>,
}

impl Output<'_> {
    fn path(&self) -> Result<&Path> {
        if self.folder.get().is_none() {
            let _ = self.folder.set(cluster::output_folder(self.named)?);
        }
        Ok(&self.folder.get().expect("it was just set").path)
    }

    fn save_difference(&self, name: &str, png: &[u8]) -> Result<String> {
        let mut names = (1..).map(|number| {
            format!(
                "difference-{}{}.png",
                units::slug(name),
                if number > 1 { format!("-{number}") } else { String::new() }
            )
        });
        let file = names
            .find(|file| self.differences.borrow_mut().insert(file.clone()))
            .expect("the numbers never run out");
        write_atomically(&self.path()?.join(&file), |out| out.write_all(png)).map(|()| file)
    }
}

struct Session<'a> {
    trials: Vec<Trial>,
    results: Results,
    context: Context<'a>,
}

/// Keeps the rows that criterion's filter matches.
fn filter(trials: &mut Vec<Trial>, timing: &Timing) -> Result<()> {
    let progress = Progress::hidden();
    let mut worker = Worker::start(&Job::List(names(trials)), timing, None, &progress)?;
    if let Err(Silence::Lost(_, reason)) = worker.next(None) {
        return Err(Error::Failed(format!("criterion could not list the benchmarks: {reason}")));
    }
    for Trial { records, planned, .. } in trials.iter_mut() {
        records.retain(|record| {
            worker.output.contains(&format!("{}: benchmark", record.name(planned)))
        });
    }
    trials.retain(|trial| !trial.records.is_empty());
    Ok(())
}

fn names(trials: &[Trial]) -> Vec<String> {
    trials
        .iter()
        .flat_map(|trial| trial.records.iter().map(|record| record.name(&trial.planned)))
        .collect()
}

/// Each row's name for criterion.
pub fn row_names(plan: Plan) -> Vec<String> {
    names(&plan.cases.into_iter().map(Trial::new).collect::<Vec<_>>())
}

pub fn run(plan: Plan, settings: &Settings) -> Result<Finished> {
    let is_timed = settings.timing != Timing::None;
    let mut trials: Vec<_> = plan.cases.into_iter().map(Trial::new).collect();
    if matches!(settings.timing, Timing::Criterion(_)) {
        filter(&mut trials, &settings.timing)?;
    }
    let output = Output {
        named: settings.folder.as_deref(),
        folder: OnceCell::new(),
        differences: RefCell::default(),
    };
    if (is_timed && !trials.is_empty()) || output.named.is_some() {
        output.path()?;
    }
    let rounds = settings.rounds.unwrap_or(ROUNDS);
    let progress = if matches!(settings.timing, Timing::Criterion(_)) {
        Progress::hidden()
    } else {
        Progress::of(rounds * trials.len())
    };
    let save_difference = |name: &str, png: &[u8]| {
        output
            .save_difference(name, png)
            .inspect_err(|error| progress.say(format_args!("warning: {error}")))
            .ok()
    };
    let machine = machine::describe(settings.label.as_deref(), &plan.drivers.inventory.devices);
    let results = Results {
        format: FORMAT,
        created: cluster::now(),
        partial: true,
        machine,
        runs: Vec::new(),
        peaks: Vec::new(),
        pictures: Default::default(),
    };
    let context = Context {
        timing: &settings.timing,
        timeout: settings.timeout,
        progress: &progress,
        save_difference: &save_difference,
    };
    let mut session = Session { trials, results, context };

    let save = |results: &Results| match is_timed && !results.runs.is_empty() {
        true => results::write_json(&output.path()?.join(results::FILE_NAME), results),
        false => Ok(()),
    };
    let outcome = session.rounds(rounds, settings.rounds.is_none(), &save);
    session.results.partial = outcome.is_err() || watch::is_interrupted();
    session.collect();
    let Session { trials, results, .. } = session;
    save(&results).map_err(|error| rescue(&results, &error))?;
    outcome?;
    Ok(Finished {
        results,
        folder: output.folder.into_inner(),
        was_refused: trials.iter().any(|trial| trial.was_refused),
    })
}

/// Finished rows are not lost with a full disk: they go to the temporary folder, if that has room.
fn rescue(results: &Results, error: &Error) -> Error {
    let spare = Folder::fresh(&std::env::temp_dir(), "raymark-results").and_then(|folder| {
        let path = folder.path.join(results::FILE_NAME);
        results::write_json(&path, results).map(|()| path)
    });
    spare.map_or(error.clone(), |path| {
        Error::Failed(format!("{error}; the rows finished so far are in {}", path.display()))
    })
}

impl Session<'_> {
    fn collect(&mut self) {
        let is_timed = *self.context.timing != Timing::None;
        let runs = self.trials.iter().flat_map(Trial::runs);
        self.results.runs =
            runs.filter(|run| !(is_timed && run.verified && run.seconds.is_none())).collect();
        let mut by_size: Vec<_> = self.trials.iter().collect();
        by_size.sort_by_key(|trial| trial.planned.case.size().items());
        let picture = |trial: &&Trial| {
            Some((trial.planned.case.kernel.clone(), trial.reference.as_ref()?.thumbnail.clone()?))
        };
        self.results.pictures = by_size.iter().filter_map(picture).collect();
    }

    fn rounds(
        &mut self,
        rounds: usize,
        may_stop_early: bool,
        save: &dyn Fn(&Results) -> Result<()>,
    ) -> Result<()> {
        let (start, mut last_save) = (Instant::now(), None::<Instant>);
        for round in 0..rounds {
            if may_stop_early && round >= FEWEST_VALUES && start.elapsed() > ENOUGH_TIME {
                break;
            }
            for index in 0..self.trials.len() {
                let trial = &mut self.trials[index];
                self.context.progress.step(&format!("round {}: {}", round + 1, trial.planned.case));
                let mut order: Vec<_> = (0..trial.records.len()).collect();
                if round % 2 == 1 {
                    order.reverse();
                }
                trial.round(order, &self.context)?;
                if watch::is_interrupted() {
                    return Ok(());
                }
                if last_save.is_none_or(|last| last.elapsed() > SAVE_INTERVAL) {
                    self.collect();
                    save(&self.results)?;
                    last_save = Some(Instant::now());
                }
            }
            // Early and late, so that one slow spell cannot lower a peak.
            if round == 0 && rounds > 1 {
                self.measure_peaks(|_| true)?;
            }
        }
        self.measure_peaks(|_| true)?;
        for _ in 0..2 {
            self.collect();
            let Results { runs, peaks, .. } = &self.results;
            let above: Vec<_> = runs
                .iter()
                .filter(|run| peak::standing(peaks, run) == Some(Standing::Above))
                .map(|run| run.target.clone())
                .collect();
            self.measure_peaks(|peak| above.iter().any(|target| peak.covers(target)))?;
        }
        Ok(())
    }

    /// Measures the `wanted` peaks of the devices that have timed rows. The same CPU serves each of
    /// its back ends, so `serial` is held against what one core could do.
    fn measure_peaks(&mut self, wanted: impl Fn(&Peak) -> bool) -> Result<()> {
        let is_timed = |record: &&Record| {
            !record.has_failed() && record.rounds.iter().any(|round| !round.samples.is_empty())
        };
        let rows = self.trials.iter().flat_map(|trial| {
            trial.records.iter().filter(is_timed).map(|record| (&record.seat, trial.planned.format))
        });
        for rows in grouped(rows, |(seat, _)| Peak::of(&seat.target).name()) {
            let (Seat { target, selector, address, .. }, blank) =
                (rows[0].0, Peak::of(&rows[0].0.target));
            if watch::is_interrupted() || !wanted(&blank) {
                continue;
            }
            let selector = match blank.threads {
                Some(threads) => Selector::new(Backend::RayonSimd).threads(threads),
                None => Selector { tuning: None, ..selector.clone() },
            };
            let pictures = grouped(rows.iter().map(|row| row.1), |format| format.bytes())
                .iter()
                .map(|same| same[0])
                .collect();
            let drivers = address
                .as_ref()
                .and_then(|address| address.drivers.as_deref())
                .map(|folder| folder.path());
            let mut worker = Worker::start(
                &Job::Peak { selector, pictures },
                &Timing::None,
                drivers,
                self.context.progress,
            )?;
            let cause = match worker.next(Some(self.context.timeout.unwrap_or(PATIENCE))) {
                Ok(Message::Peak(measured)) => {
                    let peaks = &mut self.results.peaks;
                    let place =
                        peaks.iter().position(|peak| peak.covers(target)).unwrap_or(peaks.len());
                    peaks.extend((place == peaks.len()).then_some(blank));
                    peaks[place].raise_to(&measured);
                    continue;
                }
                Ok(Message::Refused(error)) => error.to_string(),
                Err(Silence::Lost(_, reason)) => reason,
                _ => continue,
            };
            self.context.progress.say(format_args!(
                "warning: the peak of {} could not be measured: {cause}",
                blank.name()
            ));
        }
        Ok(())
    }
}

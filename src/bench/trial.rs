//! One case's rows through one round: hands them to workers, and takes down what comes back.

use std::{path::Path, time::Duration};

use super::{
    child::{Silence, Worker},
    job::{Job, Message, Outcome, Reference, Row, Rows, Timing},
    plan::{PlannedCase, Seat},
    record::Record,
    watch::{self, Progress},
};
use crate::{
    backend::Backend,
    error::{Error, Result},
    report::results::{Failure, Run},
    verify::Mismatch,
};

/// A row may be silent for this long, plus so many of `serial`'s frames.
pub const PATIENCE: Duration = Duration::from_secs(60);
const PATIENCE_IN_FRAMES: f64 = 30.0;

/// What a round needs from its surroundings.
pub struct Context<'a> {
    pub timing: &'a Timing,
    pub timeout: Option<Duration>,
    pub progress: &'a Progress,
    /// Saves a difference picture under about this name, and returns its file's name.
    pub save_difference: &'a dyn Fn(&str, &[u8]) -> Option<String>,
}

pub struct Trial {
    pub planned: PlannedCase,
    pub records: Vec<Record>,
    pub reference: Option<Reference>,
    /// Whether a device turned the case down as too large for it.
    pub was_refused: bool,
}

impl Trial {
    pub fn new(mut planned: PlannedCase) -> Self {
        let records = planned.seats.drain(..).map(Record::new).collect();
        Self { planned, records, reference: None, was_refused: false }
    }

    pub fn runs(&self) -> impl Iterator<Item = Run> {
        self.records.iter().filter_map(|record| record.run(&self.planned, self.reference.as_ref()))
    }

    pub fn add(&mut self, seat: Seat) -> usize {
        self.records.push(Record::new(seat));
        self.records.len() - 1
    }

    /// Gives a turn to each of these rows that has not failed. The CPU's share a worker, which
    /// saves making the kernel for each; a device has its own.
    pub fn round(
        &mut self,
        rows: impl IntoIterator<Item = usize>,
        context: &Context,
    ) -> Result<()> {
        let rows: Vec<_> =
            rows.into_iter().filter(|&row| !self.records[row].has_failed()).collect();
        let is_cpu = |row: &usize| self.records[*row].seat.target.backend != Backend::OpenCl;
        let mut jobs: Vec<_> =
            rows.chunk_by(|a, b| is_cpu(a) && is_cpu(b)).map(<[usize]>::to_vec).collect();
        // No driver shares a process with the reference.
        if self.reference.is_none() && rows.first().is_some_and(|row| !is_cpu(row)) {
            jobs.insert(0, Vec::new());
        }
        for mut job in jobs {
            loop {
                job.retain(|&row| !self.records[row].has_failed());
                let needs_reference = self.reference.is_none()
                    && self.records.iter().any(|record| !record.has_failed());
                if watch::is_interrupted() || (job.is_empty() && !needs_reference) {
                    break;
                }
                let settled = self.work(&job, context)?;
                job.drain(..settled);
            }
        }
        Ok(())
    }

    /// Runs one worker, and returns how many of `rows` it settled.
    fn work(&mut self, rows: &[usize], context: &Context) -> Result<usize> {
        let row = |&row: &usize| {
            let record = &self.records[row];
            Row {
                name: record.name(&self.planned),
                selector: record.seat.selector.clone(),
                accepted: record.rounds.last().map(|round| round.digest),
            }
        };
        let job = Job::Rows(Box::new(Rows {
            kernel: self.planned.kernel.clone(),
            setup: self.planned.setup,
            serial: self.reference.as_ref().map(|reference| reference.digest),
            rows: rows.iter().map(row).collect(),
            timing: context.timing.clone(),
        }));
        let drivers = rows.first().and_then(|&row| self.records[row].seat.address.clone()?.drivers);
        let mut worker = Worker::start(
            &job,
            context.timing,
            drivers.as_deref().map(AsRef::<Path>::as_ref),
            context.progress,
        )?;

        let mut settled = 0;
        while settled < rows.len() || self.reference.is_none() {
            // Nothing says how long the first serial frame should take.
            let scaled = self.reference.as_ref().map(|reference| {
                PATIENCE + Duration::from_secs_f64(PATIENCE_IN_FRAMES * reference.seconds)
            });
            let patience = scaled.map(|scaled| context.timeout.unwrap_or(scaled));
            match worker.next(patience) {
                Ok(Message::Reference(reference)) => {
                    if let Err(mismatch) = &self.reference.insert(*reference).verdict.clone() {
                        let message = format!(
                            "the kernel itself is wrong, on every back end: {}",
                            mismatch.message
                        );
                        self.reject(
                            0..self.records.len(),
                            "oracle",
                            &Mismatch { message, ..mismatch.clone() },
                            context,
                        );
                        return Ok(rows.len());
                    }
                }
                Ok(Message::Outcome(outcome)) => {
                    let has_passed = self.take(rows[settled], *outcome, context);
                    settled += 1;
                    if !has_passed {
                        break;
                    }
                }
                Ok(Message::Refused(error)) => return Err(error),
                Ok(other) => {
                    return Err(Error::Failed(format!("a worker answered out of turn: {other:?}")));
                }
                Err(Silence::Interrupted) => break,
                Err(Silence::Lost(failure, reason)) if self.reference.is_none() => {
                    let reason = format!("serial could not draw the reference: {reason}");
                    self.records
                        .iter_mut()
                        .filter(|record| !record.has_failed())
                        .for_each(|record| record.fail(failure, &reason));
                    return Ok(rows.len());
                }
                Err(Silence::Lost(failure, reason)) => {
                    self.records[rows[settled]].fail(failure, &reason);
                    return Ok(settled + 1);
                }
            }
        }
        Ok(settled)
    }

    /// Takes down a row's outcome, and says whether it passed.
    fn take(&mut self, row: usize, outcome: Outcome, context: &Context) -> bool {
        let record = &mut self.records[row];
        match outcome {
            Outcome::Passed(round) => {
                record.seat.selector.dialect = round.dialect;
                record.rounds.push(round);
            }
            Outcome::Wrong(mismatch) => {
                let against = record.seat.target.to_string();
                self.reject(row..row + 1, &against, &mismatch, context);
            }
            Outcome::Refused(error) => {
                self.was_refused |= matches!(error, Error::Input(_));
                let failure = match error {
                    Error::Unsupported(_) => Failure::Unsupported,
                    Error::Wrong(_) => Failure::Wrong,
                    Error::Input(_) | Error::Failed(_) => Failure::Error,
                };
                record.fail(failure, &error.to_string());
            }
        }
        !self.records[row].has_failed()
    }

    fn reject(
        &mut self,
        rows: std::ops::Range<usize>,
        what: &str,
        mismatch: &Mismatch,
        context: &Context,
    ) {
        let file = (context.save_difference)(
            &format!("{} {what}", self.planned.case),
            &mismatch.difference,
        );
        for record in self.records[rows].iter_mut().filter(|record| !record.has_failed()) {
            record.fail(Failure::Wrong, &mismatch.message);
            record.difference.clone_from(&file);
        }
    }
}

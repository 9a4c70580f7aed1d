//! Finds machines that are slower than others of their kind.

use super::{
    results::{Interval, Run},
    survey::{Survey, grouped},
    units::percent,
};

/// By how much a machine must be slower over all its rows, or in one row.
const OVERALL: f64 = 1.15;
const IN_ONE_ROW: f64 = 1.3;

/// Machines are alike if they have the same CPU. Each row is held against the same row of the
/// middle one; of an even number, the faster of the two in the middle.
pub fn stragglers(survey: &Survey) -> Vec<String> {
    let rows = survey
        .groups
        .iter()
        .flat_map(|group| group.timed().map(|(run, time)| (group.machine, run, time)));
    let kind = |machine: usize| {
        (&survey.files[machine].machine.cpu, survey.files[machine].machine.debug_build)
    };
    let mut ratios: Vec<Vec<(&Run, Interval)>> = vec![Vec::new(); survey.files.len()];
    for mut alike in grouped(rows, |&(machine, run, _)| (kind(machine), &run.case, &run.target)) {
        if alike.iter().any(|row| row.0 != alike[0].0) {
            alike.sort_by(|a, b| a.2.median.total_cmp(&b.2.median));
            let typical = alike[(alike.len() - 1) / 2].1;
            alike.iter().for_each(|&(machine, run, _)| {
                ratios[machine].extend(run.time_over(typical).map(|ratio| (run, ratio)))
            });
        }
    }
    let finding = |(rows, label): (&Vec<(&Run, Interval)>, &String)| {
        let overall =
            (rows.iter().map(|row| row.1.median.ln()).sum::<f64>() / rows.len() as f64).exp();
        let &(run, worst) = rows
            .iter()
            .filter(|row| row.1.low > 1.0)
            .max_by(|a, b| a.1.median.total_cmp(&b.1.median))?;
        (overall > OVERALL || worst.median > IN_ONE_ROW).then(|| {
            format!(
                "{label} is slower than its like: it takes {} as long over {} row(s), and at worst {} for {} on {}.",
                percent(overall),
                rows.len(),
                percent(worst.median),
                run.case,
                run.target
            )
        })
    };
    ratios.iter().zip(&survey.labels).filter_map(finding).collect()
}

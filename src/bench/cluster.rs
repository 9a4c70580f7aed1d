//! Where a run's files go, also when `mpirun` or `srun` starts many at once.

use std::{
    env,
    path::Path,
    time::{SystemTime, UNIX_EPOCH},
};

use crate::{error::Result, report::folder::Folder};

pub const DEFAULT_PARENT: &str = "results";

/// This process's rank, if a launcher gave it one.
pub fn rank() -> Option<usize> {
    // A batch script has SLURM_PROCID too, but no step.
    let slurm = env::var_os("SLURM_STEP_ID").map(|_| "SLURM_PROCID");
    ["OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK"]
        .into_iter()
        .chain(slurm)
        .find_map(|name| env::var(name).ok()?.parse().ok())
}

/// A name that all ranks of one launch agree on. It is hashed, since launchers put host names in theirs.
fn job_name() -> String {
    let names =
        ["SLURM_JOB_ID", "SLURM_STEP_ID", "PMIX_NAMESPACE", "OMPI_MCA_ess_base_jobid", "PMI_JOBID"];
    let identity = names.map(|name| env::var(name).unwrap_or_default()).join("/");
    format!("job-{:08x}", xxhash_rust::xxh3::xxh3_64(identity.as_bytes()) as u32)
}

/// The time in UTC, to the second.
pub fn now() -> String {
    humantime::format_rfc3339_seconds(SystemTime::now().max(UNIX_EPOCH)).to_string()
}

/// The folder that the user named, or else a new one; for a rank, its own inside that.
pub fn output_folder(named: Option<&Path>) -> Result<Folder> {
    let parent = Path::new(DEFAULT_PARENT);
    match (named, rank().map(|rank| format!("rank-{rank}"))) {
        (Some(folder), None) => Folder::named(folder),
        (Some(folder), Some(rank)) => Folder::named(&folder.join(rank)),
        (None, None) => Folder::fresh(parent, &now().replace(':', "")),
        (None, Some(rank)) => Folder::fresh(&parent.join(job_name()), &rank),
    }
}

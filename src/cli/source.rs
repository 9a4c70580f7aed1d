//! `raymark source`.

use super::{
    arguments::Source,
    output::{Printer, Status},
};
use crate::{
    backend::opencl::Tuning,
    error::Result,
    lanes::record::{Dialect, Style},
    suite::{Benchmark, Options, Suite},
};

pub fn run(suite: &Suite, arguments: &Source, printer: Printer) -> Result<Status> {
    let Tuning { lanes, vectors, .. } =
        Tuning { lanes: arguments.lanes, vectors: arguments.vectors, group: [1, 1] }.checked()?;
    let benchmark = suite.get(&arguments.kernel)?;
    let workload = (benchmark.build)(&benchmark.setup(Options::default(), Benchmark::SIZE)?)?;
    let kernel = workload.main_kernel();
    let source = kernel
        .record(lanes * vectors == 1)?
        .source(Style { geometry: kernel.packet().of(lanes, vectors), dialect: Dialect::Standard });
    printer.print(&serde_json::json!({ "source": source }), || vec![source.trim_end().into()])?;
    Ok(Status::Fine)
}

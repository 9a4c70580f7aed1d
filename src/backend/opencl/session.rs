//! One device's context and queue, with the programs built and the inputs uploaded so far.

use std::{
    collections::HashMap,
    ffi::CString,
    sync::{Arc, Mutex, OnceLock, PoisonError, Weak},
    time::Duration,
};

use ocl::core::{self as cl, CommandQueueProperties, ContextProperties, DeviceId, MemFlags};

use super::{DeviceInfo, Tuning, choose, device, inventory};
use crate::{
    backend::Selector,
    buffer::Contents,
    error::{Error, Result},
    lanes::record::{Dialect, ENTRY_POINT, LONGEST_RECORD},
};

/// A display's watchdog ends a launch after about two seconds.
const LONGEST_GPU_LAUNCH: Duration = Duration::from_millis(200);
pub(super) const NO_EVENTS: Option<&cl::Event> = None;
pub(super) const NO_NEW_EVENT: Option<&mut cl::Event> = None;

pub struct Session {
    pub(super) device: DeviceId,
    pub(super) queue: cl::CommandQueue,
    context: cl::Context,
    pub(crate) info: DeviceInfo,
    pub(super) tuning: Option<Tuning>,
    pub(crate) longest_launch: Option<Duration>,
    pub(crate) dialect: OnceLock<Dialect>,
    programs: Mutex<HashMap<String, cl::Program>>,
    uploaded: Mutex<Vec<(Weak<()>, cl::Mem)>>,
}

impl Session {
    pub fn new(selector: &Selector) -> Result<Self> {
        let devices = &inventory().devices;
        let matching = choose(inventory(), selector.device.as_deref())?;
        let index =
            *matching.iter().find(|&&index| devices[index].kind == "gpu").unwrap_or(&matching[0]);
        let (platform, device) = device::handles(index);
        let context = cl::create_context(
            Some(&ContextProperties::new().platform(platform)),
            &[device],
            None,
            None,
        )?;
        let queue = cl::create_command_queue(
            &context,
            device,
            Some(CommandQueueProperties::new().profiling()),
        )?;
        let info = devices[index].clone();
        Ok(Self {
            device,
            queue,
            context,
            longest_launch: (info.kind == "gpu").then_some(LONGEST_GPU_LAUNCH),
            info,
            tuning: selector.tuning.map(Tuning::checked).transpose()?,
            dialect: selector.dialect.map_or_else(OnceLock::new, OnceLock::from),
            programs: Mutex::default(),
            uploaded: Mutex::default(),
        })
    }

    /// The kernel for `source`, and whether it had to be built.
    pub(super) fn build(&self, source: String) -> Result<(cl::Kernel, bool)> {
        let mut programs = self.programs.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(program) = programs.get(&source) {
            return Ok((cl::create_kernel(program, ENTRY_POINT)?, false));
        }
        let text = |text: &str| CString::new(text).expect("recorded source has no NUL");
        let options = if self.info.rounds_correctly {
            "-w -cl-fp32-correctly-rounded-divide-sqrt"
        } else {
            "-w"
        };
        let program = cl::create_program_with_source(&self.context, &[text(&source)])?;
        cl::build_program(&program, Some(&[self.device]), &text(options), None, None)?;
        // `ocl` calls a failed build with an empty log a success; this is where that one fails.
        let kernel = cl::create_kernel(&program, ENTRY_POINT)?;
        programs.insert(source, program);
        Ok((kernel, true))
    }

    pub(super) fn allocate(&self, flags: MemFlags, bytes: usize) -> Result<cl::Mem> {
        // SAFETY: no host pointer is given, and `bytes` is above zero at every call.
        Ok(unsafe { cl::create_buffer::<_, u8>(&self.context, flags, bytes, None) }?)
    }

    pub(super) fn write(&self, to: &cl::Mem, offset: usize, bytes: &[u8]) -> Result<()> {
        if !bytes.is_empty() {
            // SAFETY: the call blocks, so `bytes` outlives it; the driver checks the range.
            unsafe {
                cl::enqueue_write_buffer(
                    &self.queue,
                    to,
                    true,
                    offset,
                    bytes,
                    NO_EVENTS,
                    NO_NEW_EVENT,
                )
            }?;
        }
        Ok(())
    }

    pub(super) fn read(&self, from: &cl::Mem, offset: usize, bytes: &mut [u8]) -> Result<()> {
        // SAFETY: the call blocks, so `bytes` outlives it; the driver checks the range.
        Ok(unsafe {
            cl::enqueue_read_buffer(&self.queue, from, true, offset, bytes, NO_EVENTS, NO_NEW_EVENT)
        }?)
    }

    /// The device's copy of `contents`. Zeros follow it, for records that start at its very end.
    pub(super) fn upload(
        &self,
        Contents { name, bytes, elements, version }: Contents,
    ) -> Result<cl::Mem> {
        const PADDING: [u8; 8 * LONGEST_RECORD] = [0; _];
        let mut uploaded = self.uploaded.lock().unwrap_or_else(PoisonError::into_inner);
        uploaded.retain(|(version, _)| version.strong_count() > 0);
        let version = Arc::downgrade(version);
        if let Some((_, memory)) = uploaded.iter().find(|(other, _)| other.ptr_eq(&version)) {
            return Ok(memory.clone());
        }
        let most = self
            .info
            .largest_buffer
            .min((bytes.len() / elements.max(1)).max(4) as u64 * i32::MAX as u64);
        if (bytes.len() + PADDING.len()) as u64 > most {
            let (needed, most, device) =
                (bytes.len() / 1_000_000, most / 1_000_000, &self.info.name);
            return Err(Error::Input(format!(
                "the buffer `{name}` takes {needed} MB, and the largest on {device} is {most} MB"
            )));
        }
        let memory = self.allocate(MemFlags::READ_ONLY, bytes.len() + PADDING.len())?;
        self.write(&memory, 0, bytes)?;
        self.write(&memory, bytes.len(), &PADDING)?;
        uploaded.push((version, memory.clone()));
        Ok(memory)
    }
}

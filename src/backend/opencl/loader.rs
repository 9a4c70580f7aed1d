//! Finds the OpenCL library at run time, so that the program starts without one.
//!
//! `ocl` expects the linker to supply the API. The functions below stand in for it and pass each
//! call on. macOS always has the framework, and links it directly.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

/// Whether there is an OpenCL library to call.
pub fn is_present() -> bool {
    #[cfg(not(target_os = "macos"))]
    return forward::LIBRARY.is_some();
    #[cfg(target_os = "macos")]
    return true;
}

/// The `.icd` files that the loader will read, each of which names one driver.
pub fn driver_files() -> Vec<PathBuf> {
    let place = env::var_os("OCL_ICD_VENDORS").filter(|place| !place.is_empty());
    let place = PathBuf::from(place.unwrap_or_else(|| "/etc/OpenCL/vendors".into()));
    let mut files = match fs::read_dir(&place) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        Err(_) => vec![place],
    };
    files.retain(|file| {
        file.is_file() && file.extension().is_some_and(|extension| extension == "icd")
    });
    files.sort();
    files
}

fn can_load(library: &str) -> Result<(), String> {
    // SAFETY: the library is an OpenCL driver, which the loader would itself load, and its
    // initialisers make no demands on the caller. It stays loaded, as drivers expect.
    let loaded = unsafe { libloading::Library::new(library) };
    loaded.map(std::mem::forget).map_err(|error| {
        std::error::Error::source(&error).map_or(error.to_string(), ToString::to_string)
    })
}

/// What is wrong with the machine's drivers, and how to mend it, given the platforms that answered.
pub fn set_up_advice(platforms: &[String]) -> Vec<String> {
    const GET_POCL: &str = "To get PoCL, a driver for any CPU, install your system's package for it \
                            (Debian and Ubuntu: pocl-opencl-icd), or run scripts/setup in raymark's source";
    let mut advice = Vec::new();
    let files = driver_files();
    if !is_present() {
        advice.push(format!("no OpenCL library is installed. {GET_POCL}"));
    } else if platforms.is_empty() {
        advice.push(format!("no OpenCL driver was found. {GET_POCL}"));
    }
    if is_present() && platforms.len() < files.len() {
        advice.extend(files.iter().filter_map(|file| broken_driver(file)));
    }
    if !platforms.iter().any(|name| name.contains("NVIDIA")) && can_load(NVIDIA).is_ok() {
        advice.push(format!(
            "NVIDIA's driver is installed but lists no platform. If no .icd file names it, write \
             `{NVIDIA}` into nvidia.icd in a new folder, and set OCL_ICD_VENDORS to that folder"
        ));
    }
    advice
}

const NVIDIA: &str = "libnvidia-opencl.so.1";

fn broken_driver(file: &Path) -> Option<String> {
    let cause = match fs::read_to_string(file) {
        Ok(text) if text.trim().is_empty() => "the file is empty".into(),
        Ok(text) => can_load(text.trim()).err()?,
        Err(error) => error.to_string(),
    };
    Some(format!("the driver that {} names cannot be loaded: {cause}", file.file_name()?.display()))
}

#[cfg(not(target_os = "macos"))]
mod forward {
    use std::{ffi::c_void, sync::LazyLock};

    use libloading::Library;

    pub static LIBRARY: LazyLock<Option<Library>> = LazyLock::new(open);

    #[cfg(unix)]
    fn open() -> Option<Library> {
        use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_LAZY};
        const RTLD_NEXT: *mut c_void = usize::MAX as _;
        // SAFETY: the loader's initialisers make no demands on the caller. `RTLD_NEXT` is a valid
        // handle for `dlsym`, and a static is never dropped, so it is never closed.
        unsafe {
            std::mem::forget(Library::open(Some("libOpenCL.so.1"), RTLD_LAZY | RTLD_GLOBAL).ok()?);
            // Looking symbols up as the linker would keeps preloaded tools, like Oclgrind, working.
            Some(Library::from_raw(RTLD_NEXT).into())
        }
    }

    #[cfg(windows)]
    fn open() -> Option<Library> {
        // SAFETY: the loader's initialisers make no demands on the caller.
        unsafe { Library::new("OpenCL.dll") }.ok()
    }

    type Pointer = *mut c_void;

    macro_rules! forward {
        ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
            #[unsafe(no_mangle)]
            unsafe extern "system" fn $name($($argument: $type),*) -> $result {
                type Function = unsafe extern "system" fn($($type),*) -> $result;
                static REAL: LazyLock<Function> = LazyLock::new(|| {
                    let library = LIBRARY.as_ref().expect("OpenCL is only called once it has been found");
                    // SAFETY: the signature is the one in the OpenCL 1.2 specification.
                    *unsafe { library.get(stringify!($name)) }.expect("the library lacks part of OpenCL 1.2")
                });
                // SAFETY: the caller's arguments are passed on unchanged.
                unsafe { REAL($($argument),*) }
            }
        )*};
    }

    macro_rules! forward_alike {
        ($($name:ident)* => $arguments:tt) => {
            $(forward! { $name $arguments -> i32; })*
        };
    }

    forward_alike! {
        clRetainContext clRetainCommandQueue clRetainMemObject clRetainProgram clRetainKernel clRetainEvent
        clReleaseContext clReleaseCommandQueue clReleaseMemObject clReleaseProgram clReleaseKernel clReleaseEvent
        clFinish => (object: Pointer)
    }
    forward_alike! {
        clGetPlatformInfo clGetDeviceInfo clGetContextInfo clGetProgramInfo clGetKernelInfo clGetEventProfilingInfo
        => (object: Pointer, name: u32, size: usize, value: Pointer, written: Pointer)
    }
    forward_alike! {
        clGetProgramBuildInfo clGetKernelWorkGroupInfo
        => (object: Pointer, device: Pointer, name: u32, size: usize, value: Pointer, written: Pointer)
    }
    forward_alike! {
        clEnqueueReadBuffer clEnqueueWriteBuffer
        => (queue: Pointer, buffer: Pointer, blocking: u32, offset: usize, size: usize, host: Pointer,
            waits: u32, wait_list: Pointer, event: Pointer)
    }
    forward! {
        clGetPlatformIDs(room: u32, platforms: Pointer, found: Pointer) -> i32;
        clGetDeviceIDs(platform: Pointer, kind: u64, room: u32, devices: Pointer, found: Pointer) -> i32;
        clCreateContext(properties: Pointer, count: u32, devices: Pointer, notify: Pointer, data: Pointer, error: Pointer) -> Pointer;
        clCreateCommandQueue(context: Pointer, device: Pointer, properties: u64, error: Pointer) -> Pointer;
        clCreateBuffer(context: Pointer, flags: u64, size: usize, host: Pointer, error: Pointer) -> Pointer;
        clCreateProgramWithSource(context: Pointer, count: u32, texts: Pointer, lengths: Pointer, error: Pointer) -> Pointer;
        clBuildProgram(program: Pointer, count: u32, devices: Pointer, options: Pointer, notify: Pointer, data: Pointer) -> i32;
        clCreateKernel(program: Pointer, name: Pointer, error: Pointer) -> Pointer;
        clSetKernelArg(kernel: Pointer, index: u32, size: usize, value: Pointer) -> i32;
        clEnqueueNDRangeKernel(queue: Pointer, kernel: Pointer, dimensions: u32, offset: Pointer, global: Pointer,
            local: Pointer, waits: u32, wait_list: Pointer, event: Pointer) -> i32;
        clEnqueueMapBuffer(queue: Pointer, buffer: Pointer, blocking: u32, flags: u64, offset: usize, size: usize,
            waits: u32, wait_list: Pointer, event: Pointer, error: Pointer) -> Pointer;
        clEnqueueUnmapMemObject(queue: Pointer, buffer: Pointer, host: Pointer, waits: u32, wait_list: Pointer, event: Pointer) -> i32;
        clWaitForEvents(count: u32, events: Pointer) -> i32;
    }
}

//! Output folders, and files that are either whole or not there.

use std::{
    fs::{self, File, TryLockError},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use crate::error::{Error, Result};

fn temporary_in(folder: &Path) -> io::Result<tempfile::NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    // The usual permissions, less the umask, in place of a temporary file's private ones.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    // Without the temporary name, which would only puzzle the reader.
    builder.tempfile_in(folder).map_err(|error| error.kind().into())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes beside `path` and then renames, so that a failure leaves what was there before.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let attempt = || {
        // Through a link, the file that it points to is replaced.
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        let write_to = |file: &File| {
            let mut out = BufWriter::new(file);
            write(&mut out).and_then(|()| out.flush())
        };
        // A device or a pipe must stay what it is.
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return write_to(&File::options().write(true).open(path)?);
        }
        let file = temporary_in(folder_of(&path))?;
        write_to(file.as_file())?;
        file.as_file().sync_data()?;
        file.persist(path).map(drop).map_err(|error| error.error)
    };
    attempt().map_err(|cause| Error::writing(path, cause))
}

/// Finds out now, and not after a long run, whether `path` can be written.
pub fn check_writable(path: &Path) -> Result<()> {
    let attempt = || {
        fs::create_dir_all(folder_of(path))?;
        if path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        temporary_in(folder_of(path))?.as_file().write_all(&[0; 4096])
    };
    attempt().map_err(|cause| Error::writing(path, cause))
}

/// A folder that can be written to, and that no other run is using.
pub struct Folder {
    pub path: PathBuf,
    is_new: bool,
    _lock: Option<File>,
}

impl Folder {
    pub fn named(path: &Path) -> Result<Self> {
        let is_new = !path.exists();
        check_writable(&path.join(super::results::FILE_NAME))?;
        // Some systems cannot lock a folder; there, two runs still never mix within one file.
        let lock = File::open(path).ok();
        if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            return Err(Error::Failed(format!(
                "another run is writing to {}; give this one a folder of its own with -o",
                path.display()
            )));
        }
        Ok(Self { path: path.into(), is_new, _lock: lock })
    }

    /// A new folder in `parent`, called `name` or, if that is taken, `name-2` and so on.
    pub fn fresh(parent: &Path, name: &str) -> Result<Self> {
        fs::create_dir_all(parent).map_err(|cause| Error::writing(parent, cause))?;
        let (mut path, mut number) = (parent.join(name), 1);
        loop {
            match fs::create_dir(&path) {
                Ok(()) => {
                    let mut folder = Self::named(&path)?;
                    folder.is_new = true;
                    return Ok(folder);
                }
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                Err(cause) => return Err(Error::writing(&path, cause)),
            }
            path = parent.join(format!("{name}-{number}"));
        }
    }
}

impl Drop for Folder {
    /// A run that wrote nothing leaves nothing: only an empty folder can be removed this way.
    fn drop(&mut self) {
        if self.is_new {
            let _ = fs::remove_dir(&self.path);
        }
    }
}

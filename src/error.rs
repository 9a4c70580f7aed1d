//! The one error type, and the wording that its messages share.

use std::{fmt, path::Path};

use serde::{Deserialize, Serialize};

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, in words meant for the user.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Error {
    /// An argument or a file is wrong, or the job is past a limit.
    Input(String),
    /// The device lacks something that the kernel needs.
    Unsupported(String),
    /// The job was sound but could not be done.
    Failed(String),
    /// A result failed verification.
    Wrong(String),
}

impl Error {
    pub(crate) fn reading(path: &Path, cause: impl fmt::Display) -> Self {
        Self::Input(format!("{}: {cause}", path.display()))
    }

    pub(crate) fn writing(path: &Path, cause: impl fmt::Display) -> Self {
        Self::Failed(format!("cannot write {}: {cause}", path.display()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Input(text) | Self::Unsupported(text) | Self::Failed(text) | Self::Wrong(text)) =
            self;
        f.write_str(text)
    }
}

impl std::error::Error for Error {}

/// Says that `word` is no known `what`, with the likely meant one and the valid choices.
pub(crate) fn unknown(what: &str, word: &str, choices: &[impl AsRef<str>]) -> String {
    const MOST_LISTED: usize = 20;
    let choices: Vec<&str> = choices.iter().map(AsRef::as_ref).collect();
    let likeness =
        |choice: &str| strsim::jaro_winkler(&word.to_lowercase(), &choice.to_lowercase());
    let nearest = choices.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let hint = match nearest {
        None => return format!("unknown {what} `{word}`; there is none to choose from"),
        Some(choice) if likeness(choice) > 0.75 => format!("; did you mean `{choice}`?"),
        Some(_) => ".".to_owned(),
    };
    let more = if choices.len() > MOST_LISTED { ", …" } else { "" };
    let listed = choices[..choices.len().min(MOST_LISTED)].join(", ");
    format!("unknown {what} `{word}`{hint} The choices are: {listed}{more}")
}

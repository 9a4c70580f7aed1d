//! A value in a scene file that knows its file, line and key, so that every complaint names them.

use std::{fmt::Display, ops::RangeInclusive, path::Path};

use glam::DVec3;
use toml::de::{DeTable, DeValue};

use crate::{
    error::{Error, Result, unknown},
    scene::limits,
};

/// A piece of a file.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub path: &'a Path,
    /// The whole file, and where in it the piece starts.
    pub text: &'a str,
    pub start: usize,
}

impl Source<'_> {
    pub fn error(self, offset: usize, message: impl Display) -> Error {
        let before = &self.text.as_bytes()[..(self.start + offset).min(self.text.len())];
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        Error::Input(format!("{}:{line}: {message}", self.path.display()))
    }
}

#[derive(Clone)]
pub struct Value<'a> {
    source: Source<'a>,
    key: String,
    offset: usize,
    value: &'a DeValue<'a>,
}

pub const COORDINATE: RangeInclusive<f64> = -limits::LARGEST_LENGTH..=limits::LARGEST_LENGTH;
pub const LENGTH: RangeInclusive<f64> = limits::SMALLEST_LENGTH..=limits::LARGEST_LENGTH;
pub const LENGTH_OR_ZERO: RangeInclusive<f64> = 0.0..=limits::LARGEST_LENGTH;
pub const COLOUR: RangeInclusive<f64> = 0.0..=limits::BRIGHTEST;

impl<'a> Value<'a> {
    pub fn root(source: Source<'a>, value: &'a DeValue<'a>) -> Self {
        Self { source, key: String::new(), offset: 0, value }
    }

    pub fn error(&self, message: impl Display) -> Error {
        let separator = if self.key.is_empty() { "" } else { ": " };
        self.source.error(self.offset, format_args!("{}{separator}{message}", self.key))
    }

    /// Where it is in the whole file.
    pub fn position(&self) -> usize {
        self.source.start + self.offset
    }

    fn expected(&self, what: &str) -> Error {
        let found = self.value.type_str();
        self.error(format_args!(
            "expected {what}, found {} {found}",
            if found.starts_with(['a', 'i']) { "an" } else { "a" }
        ))
    }

    fn raw_table(&self) -> Result<&'a DeTable<'a>> {
        self.value.as_table().ok_or_else(|| self.expected("a table"))
    }

    /// A table's keys and values, in the file's order.
    pub fn entries(&self) -> Result<Vec<(&'a str, Self)>> {
        let entries = self.raw_table()?.iter().map(|(name, value)| {
            let key =
                if self.key.is_empty() { name.to_string() } else { format!("{}.{name}", self.key) };
            (
                name.get_ref().as_ref(),
                Self {
                    source: self.source,
                    key,
                    offset: name.span().start,
                    value: value.get_ref(),
                },
            )
        });
        Ok(entries.collect())
    }

    /// The values of these keys, in a table that has no others.
    pub fn fields<const N: usize>(&self, keys: [&'static str; N]) -> Result<[Field<'a, '_>; N]> {
        let mut fields = keys.map(|key| Field { table: self, key, value: None });
        for (name, value) in self.entries()? {
            let place = keys
                .iter()
                .position(|&key| key == name)
                .ok_or_else(|| value.error(unknown("key", name, &keys)))?;
            fields[place].value = Some(value);
        }
        Ok(fields)
    }

    /// The only entry of a table, whose key is one of `choices`.
    pub fn choice(&self, what: &str, choices: &[&str]) -> Result<(&'a str, Self)> {
        let mut entries = self.entries()?;
        if let Some((name, value)) = entries.iter().find(|(name, _)| !choices.contains(name)) {
            return Err(value.error(unknown(what, name, choices)));
        }
        match entries.len() {
            1 => Ok(entries.remove(0)),
            count => Err(self.error(format_args!(
                "a {what} has exactly one key, not {count}. The choices are: {}",
                choices.join(", ")
            ))),
        }
    }

    pub fn list(&self) -> Result<Vec<Self>> {
        let items = self.value.as_array().ok_or_else(|| match self.value {
            DeValue::Table(_) if !self.key.contains('.') => self
                .error(format_args!("expected a list; write [[{}]], with two brackets", self.key)),
            _ => self.expected("a list"),
        })?;
        Ok(items
            .iter()
            .map(|item| Self { offset: item.span().start, value: item.get_ref(), ..self.clone() })
            .collect())
    }

    pub fn exactly<const N: usize>(&self, what: &str) -> Result<[Self; N]> {
        let items = self.list().map_err(|_| self.expected(what))?;
        items.try_into().map_err(|items: Vec<_>| {
            self.error(format_args!("expected {what}, found {}", items.len()))
        })
    }

    pub fn text(&self) -> Result<&'a str> {
        self.value.as_str().ok_or_else(|| self.expected("a string"))
    }

    /// Whether the string is the second of two words.
    pub fn either(&self, words: [&str; 2]) -> Result<bool> {
        let word = self.text()?;
        let place = words.iter().position(|known| known.eq_ignore_ascii_case(word));
        place.map(|place| place == 1).ok_or_else(|| self.error(unknown("value", word, &words)))
    }

    pub fn flag(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.expected("true or false"))
    }

    pub fn number(&self, range: RangeInclusive<f64>) -> Result<f64> {
        let number = match self.value {
            DeValue::Integer(whole) => i128::from_str_radix(whole.as_str(), whole.radix())
                .map_or(f64::INFINITY, |whole| whole as f64),
            DeValue::Float(real) => real.as_str().parse().unwrap_or(f64::NAN),
            _ => return Err(self.expected("a number")),
        };
        let plain = |x: f64| {
            if x == 0.0 || (1e-4..1e9).contains(&x.abs()) {
                x.to_string()
            } else {
                format!("{x:e}")
            }
        };
        match number {
            _ if range.contains(&number) => Ok(number),
            _ if !number.is_finite() => {
                Err(self.error(format_args!("must be a finite number, not {number}")))
            }
            _ if number <= 0.0 && *range.start() > 0.0 => {
                Err(self.error(format_args!("must be above zero, not {}", plain(number))))
            }
            _ => Err(self.error(format_args!(
                "{} is outside the limit of {} to {}",
                plain(number),
                plain(*range.start()),
                plain(*range.end())
            ))),
        }
    }

    pub fn whole(&self, range: RangeInclusive<usize>) -> Result<usize> {
        let number = self.number(*range.start() as f64..=*range.end() as f64)?;
        if number.fract() == 0.0 {
            Ok(number as usize)
        } else {
            Err(self.error(format_args!("must be a whole number, not {number}")))
        }
    }

    pub fn three(&self, range: RangeInclusive<f64>) -> Result<DVec3> {
        let [x, y, z] = self.exactly("three numbers")?.map(|item| item.number(range.clone()));
        Ok(DVec3::new(x?, y?, z?))
    }

    /// Three numbers, or one for all three.
    pub fn one_or_three(&self, range: RangeInclusive<f64>) -> Result<DVec3> {
        if self.value.is_array() { self.three(range) } else { self.number(range).map(DVec3::splat) }
    }

    pub fn point(&self) -> Result<DVec3> {
        self.three(COORDINATE)
    }

    pub fn colour(&self) -> Result<DVec3> {
        self.one_or_three(COLOUR)
    }

    pub fn length(&self) -> Result<f64> {
        self.number(LENGTH)
    }

    pub fn direction(&self) -> Result<DVec3> {
        self.point()?.try_normalize().ok_or_else(|| self.error("a direction cannot be zero"))
    }

    /// Factors that may mirror, but not flatten.
    pub fn scale(&self) -> Result<DVec3> {
        let scale = self.one_or_three(COORDINATE)?;
        if scale.abs().min_element() >= limits::SMALLEST_LENGTH {
            Ok(scale)
        } else {
            Err(self.error("a scale cannot be zero"))
        }
    }
}

/// A key that a table may have.
pub struct Field<'a, 't> {
    table: &'t Value<'a>,
    key: &'static str,
    pub value: Option<Value<'a>>,
}

impl<'a> Field<'a, '_> {
    pub fn required(&self) -> Result<&Value<'a>> {
        self.value
            .as_ref()
            .ok_or_else(|| self.table.error(format_args!("the key `{}` is missing", self.key)))
    }

    pub fn read<T>(&self, read: impl FnOnce(&Value<'a>) -> Result<T>) -> Result<Option<T>> {
        self.value.as_ref().map(read).transpose()
    }
}

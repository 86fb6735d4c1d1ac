//! What WebGL refuses. A call that passes here cannot make the driver touch memory that it should not.
//!
//! Where the specification leaves the error open, it is the one that Chromium gives.

mod buffers;
mod draws;
mod feedback;
mod framebuffers;
mod objects;
mod painting;
mod programs;
mod queries;
mod settings;
mod textures;
mod uploads;

use std::ops::RangeInclusive;

pub use draws::{IndexCache, Reach};

use super::command::{Field, Flaw, Region, match_rules};
use super::constants::*;
use super::features::{self, Extension, Features, UNKNOWN_EXTENSION, WEBGL1, WEBGL2};
use super::formats::Kind;
use super::state::Capture;
use super::{Command, Limits, State, Value};
use crate::diagnostic::wording::gl::*;
use crate::diagnostic::{Diagnostic, Text, fill};

pub struct Refusal {
    /// What `getError` reports. It is `NO_ERROR` for a legal call that `Gl` cannot make.
    pub error: u32,
    pub diagnostic: Diagnostic,
}

pub type Verdict<T = ()> = Result<T, Box<Refusal>>;

pub struct Rules<'a> {
    pub state: &'a State,
    pub command: &'a Command,
}

/// Refuses as an invalid operation, with `fix` as the call to add or mend.
fn refuse<T>(diagnostic: Diagnostic, fix: &str) -> Verdict<T> {
    Err(Box::new(Refusal { error: glow::INVALID_OPERATION, diagnostic: diagnostic.with_call(fix) }))
}

fn named(constant: u32) -> Value {
    Value::constant(constant)
}

impl Rules<'_> {
    /// All that the table asks of the call. A draw must also pass the rules in `draws`.
    #[inline]
    #[allow(unused_variables)]
    pub fn check(&self) -> Verdict {
        let needs = self.command.needs();
        if !self.state.has(needs) {
            // Drivers hand out ES 3 when asked for ES 2, so they cannot be left to refuse these.
            return self.lacks(glow::INVALID_OPERATION, needs, format!("`{}`", self.call()));
        }
        match_rules!(self, self.command);
        Ok(())
    }

    fn call(&self) -> &'static str {
        self.command.name()
    }

    fn is_webgl1(&self) -> bool {
        self.state.has(WEBGL1)
    }

    /// Refuses a call that is itself the one to mend.
    #[cold]
    fn fail<T>(&self, error: u32, diagnostic: Diagnostic) -> Verdict<T> {
        Err(Box::new(Refusal { error, diagnostic: diagnostic.with_call(self.call()) }))
    }

    fn wrong<T>(&self, diagnostic: Diagnostic) -> Verdict<T> {
        self.fail(glow::INVALID_OPERATION, diagnostic)
    }

    fn wrong_value<T>(&self, diagnostic: Diagnostic) -> Verdict<T> {
        self.fail(glow::INVALID_VALUE, diagnostic)
    }

    /// The same refusal under another error.
    fn reported_as<T>(error: u32, verdict: Verdict<T>) -> Verdict<T> {
        verdict.map_err(|refusal| match refusal.error {
            glow::NO_ERROR => refusal,
            _ => Box::new(Refusal { error, ..*refusal }),
        })
    }

    /// Refuses what another version or an extension has.
    fn lacks<T>(&self, error: u32, needs: Features, what: impl std::fmt::Display) -> Verdict<T> {
        let version = self.state.canvas.api.feature();
        let extension = Extension::among(needs).find(|extension| extension.versions & version != 0);
        match extension {
            Some(extension) if extension.feature & self.state.limits.extensions == 0 => {
                self.unsupported(what)
            }
            Some(extension) => Self::reported_as(
                error,
                refuse(fill!(NEEDS_EXTENSION, what = what, extension = extension.name), "getExtension"),
            ),
            None if needs & WEBGL2 != 0 => self.fail(error, fill!(NEEDS_ES3, what = what)),
            None => self.fail(error, fill!(ONLY_WEBGL1, what = what)),
        }
    }

    fn unsupported<T>(&self, what: impl std::fmt::Display) -> Verdict<T> {
        self.fail(glow::NO_ERROR, fill!(UNSUPPORTED, call = self.call(), what = what))
    }

    #[inline]
    fn constant(&self, argument: &str, value: u32, group: &'static Group) -> Verdict {
        let needs = group.needs(value);
        if self.state.has(needs) {
            return Ok(());
        }
        let allowed = group.allowed(self.state.features).map(|(_, name)| *name);
        self.unknown(argument, Value::Constant(value, group), needs, allowed.collect())
    }

    /// A parameter's name from any of these groups.
    fn among(&self, parameter: u32, groups: &[&'static Group]) -> Verdict {
        let own = groups.iter().find(|group| group.needs(parameter) != features::NEITHER);
        self.constant("parameter", parameter, own.unwrap_or(&groups[0]))
    }

    /// Refuses a constant that this context does not take here.
    #[cold]
    fn unknown<T>(&self, argument: &str, value: Value, needs: Features, allowed: Vec<&str>) -> Verdict<T> {
        const MOST_LISTED: usize = 24;
        if needs != features::NEITHER {
            return self.lacks(glow::INVALID_ENUM, needs, value);
        }
        if self.state.has(UNKNOWN_EXTENSION)
            && matches!(value, Value::Constant(value, _) if is_of_another_extension(value))
        {
            return self.unsupported(value);
        }
        let more = (allowed.len() > MOST_LISTED).then_some("…");
        let allowed = Text::list(allowed.into_iter().take(MOST_LISTED).chain(more));
        let call = self.call();
        self.fail(
            glow::INVALID_ENUM,
            fill!(INVALID_ENUM, call = call, argument = argument, value = value, allowed = allowed),
        )
    }

    #[inline]
    fn within(&self, argument: &str, value: impl Into<i64>, range: RangeInclusive<i64>) -> Verdict {
        let value = value.into();
        if range.contains(&value) { Ok(()) } else { self.outside(argument, value, range) }
    }

    #[cold]
    fn outside(&self, argument: &str, value: i64, range: RangeInclusive<i64>) -> Verdict {
        let (call, (low, high)) = (self.call(), range.into_inner());
        self.wrong_value(match high < low {
            true => fill!(NONE_TO_PICK, call = call, argument = argument, value = value),
            false => {
                fill!(INVALID_VALUE, call = call, argument = argument, value = value, low = low, high = high)
            }
        })
    }

    #[inline]
    fn not_negative(&self, argument: &str, value: impl Into<i64>) -> Verdict {
        self.within(argument, value, 0..=i32::MAX.into())
    }

    #[inline]
    fn below(&self, argument: &str, index: impl Into<i64>, count: usize) -> Verdict {
        self.within(argument, index, 0..=count as i64 - 1)
    }

    fn size(&self, width: i32, height: i32) -> Verdict {
        self.not_negative("width", width)?;
        self.not_negative("height", height)
    }

    #[inline]
    fn aligned(&self, argument: &str, value: i32, unit: usize) -> Verdict {
        self.not_negative(argument, value)?;
        if (value as usize).is_multiple_of(unit) {
            return Ok(());
        }
        self.wrong(fill!(MISALIGNED, call = self.call(), argument = argument, value = value, unit = unit))
    }

    fn at_least(&self, count: usize, needed: usize) -> Verdict {
        if count >= needed {
            return Ok(());
        }
        self.wrong_value(fill!(SHORT_LIST, call = self.call(), count = count, needed = needed))
    }

    fn affordable(&self, bytes: usize) -> Verdict {
        if bytes > Limits::MAX_BYTES { self.out_of_memory() } else { Ok(()) }
    }

    pub fn out_of_memory<T>(&self) -> Verdict<T> {
        self.fail(glow::OUT_OF_MEMORY, fill!(OUT_OF_MEMORY, call = self.call()))
    }

    fn bound<T>(&self, object: Option<T>, target: u32, bind: &str) -> Verdict<T> {
        let nothing =
            || refuse(fill!(NOTHING_BOUND, call = self.call(), target = named(target), bind = bind), bind);
        object.map_or_else(nothing, Ok)
    }

    fn malformed(&self, flaw: Flaw) -> Verdict {
        match flaw {
            Flaw::NullData => self.wrong_value(fill!(NO_DATA, call = self.call())),
            Flaw::PastTheEnd => self.wrong_value(fill!(PAST_THE_ARRAY, call = self.call())),
            Flaw::PastTheEndOfPixels => self.wrong(fill!(PAST_THE_ARRAY, call = self.call())),
        }
    }
}

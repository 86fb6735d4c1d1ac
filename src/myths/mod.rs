//! Common claims about shaders, each with a test that tries it on this driver.

mod drawing;
mod language;
mod numbers;
mod pipeline;
mod reading;

use serde::Serialize;

pub use reading::Observation;

use crate::diagnostic::{Error, Text, fill};
use drawing::Drawing;
use reading::Reading;

const NO_MYTH: Text =
    Text::new("there is no myth `{id}`; choose from {ids}", "没有编号为 `{id}` 的误区；可选的有 {ids}");

/// What the specifications say of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    False,
    /// They leave it to the driver.
    Depends,
}

pub struct Myth {
    pub id: &'static str,
    pub verdict: Verdict,
    /// The lesson that teaches the truth.
    pub lesson: u8,
    pub claim: Text,
    pub rule: Text,
    drawings: &'static [Drawing],
    reading: Reading,
}

impl Verdict {
    pub fn text(self) -> Text {
        match self {
            Self::False => Text::new("False", "错误"),
            Self::Depends => Text::new("Depends on the driver", "取决于驱动"),
        }
    }
}

impl Myth {
    /// Every myth, in the order of their ids.
    pub fn all() -> Vec<&'static Self> {
        let mut all: Vec<_> =
            [language::MYTHS, numbers::MYTHS, pipeline::MYTHS].into_iter().flatten().collect();
        all.sort_by_key(|myth| myth.id);
        all
    }

    /// Takes `C04`, `c4` or `4`.
    pub fn find(id: &str) -> Result<&'static Self, Error> {
        let number = |id: &str| id.trim_start_matches(['C', 'c']).parse::<u8>().ok();
        let found = Self::all().into_iter().find(|myth| number(myth.id) == number(id));
        found.ok_or_else(|| {
            Error(fill!(NO_MYTH, id = id, ids = Text::list(Self::all().iter().map(|myth| myth.id))))
        })
    }

    /// Runs the test.
    pub fn observe(&self) -> Result<Observation, Error> {
        let drawn = self.drawings.iter().map(Drawing::draw).collect::<Result<Vec<_>, _>>()?;
        Ok(self.reading.observe(drawn))
    }
}

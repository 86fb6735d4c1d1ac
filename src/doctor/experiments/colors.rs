//! What the fragment shader gave, before it was clamped and blended.

use super::Tried;
use super::symptom::{LEAST_BYTE, Symptom, transparent};
use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Error, Severity, Text, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::look::alike;
use crate::doctor::shader::Code;
use crate::doctor::{names, show};
use crate::inspect::{Fragment, Query, Replay, to_bytes};
use crate::language::Stage;
use crate::language::instrument::Mode;

const AT_PIXEL: Text =
    Text::new("at pixel ({x}, {y}) the shader gives {color}", "在像素 ({x}, {y}) 处，着色器输出 {color}");
const STARTS: Text = Text::new("it starts on this line, with {value}", "问题始于这一行：{value}");
const IS_ZERO: Text = Text::new("`{name}` is {value}", "`{name}` 是 {value}");
const INFINITE: Text = Text::new("infinite", "无穷大");
const NAN: Text = Text::new("NaN", "NaN");
const COVERS: Text = Text::new(
    "ruled out: the vertices, culling and the depth test; the draw covers {count} pixels",
    "已排除：顶点、面剔除和深度测试；这次绘制覆盖了 {count} 个像素",
);
const IN_RANGE: Text = Text::new("ruled out: NaN, `discard` and blending", "已排除：NaN、`discard` 和混合");

const MOST_SAMPLES: usize = 4096;

#[derive(Clone, Copy)]
struct Sample {
    x: u32,
    y: u32,
    color: [f32; 4],
}

pub struct Output {
    /// Pixels, with those that were discarded.
    pub covered: usize,
    /// Of the pixels that were given a colour.
    samples: Vec<Sample>,
}

impl Sample {
    fn brightest(self) -> f32 {
        self.color[0].max(self.color[1]).max(self.color[2])
    }

    fn darkest(self) -> f32 {
        self.color[0].min(self.color[1]).min(self.color[2])
    }

    fn evidence(self) -> Text {
        fill!(AT_PIXEL, x = self.x, y = self.y, color = show::numbers(&self.color))
    }
}

impl Output {
    pub fn of(replay: &mut Replay, drawn: &Drawn) -> Result<Self, Error> {
        let output = replay.fragments(drawn.index, Mode::Output, &[])?;
        let colored = || {
            output.pixels.iter().zip(0..).filter_map(|(fragment, index)| match *fragment {
                Fragment::Color(color) => {
                    Some(Sample { x: index % output.width, y: index / output.width, color })
                }
                _ => None,
            })
        };
        let covered =
            output.pixels.iter().filter(|fragment| !matches!(fragment, Fragment::Uncovered)).count();
        // An odd step does not fall into line with the rows.
        let step = (colored().count() / MOST_SAMPLES) | 1;
        Ok(Self { covered, samples: colored().step_by(step).collect() })
    }

    /// The share of samples that pass the test, and the one in the middle of them.
    fn those(&self, test: impl Fn(Sample) -> bool) -> Option<(f32, Sample)> {
        let passing: Vec<Sample> = self.samples.iter().copied().filter(|sample| test(*sample)).collect();
        Some((passing.len() as f32 / self.samples.len() as f32, *passing.get(passing.len() / 2)?))
    }

    fn at_least(&self, share: f32, test: impl Fn(Sample) -> bool) -> Option<Sample> {
        self.those(test).filter(|(found, _)| *found >= share).map(|(_, sample)| sample)
    }

    pub fn cause(&self, case: &Case, replay: &mut Replay, drawn: &Drawn, symptom: Symptom) -> Tried {
        let Some(code) = drawn.shader(Stage::Fragment) else { return Ok(None) };
        if self.samples.is_empty() {
            let discard = code.discard().filter(|_| symptom == Symptom::Blank);
            return Ok(discard.map(|span| fill!(ALL_DISCARDED, count = self.covered).at(code.place(span))));
        }
        if let Some(found) = self.not_finite(replay, drawn, symptom) {
            return Ok(Some(found));
        }
        // A framebuffer may hold any numbers.
        let found = drawn
            .target()
            .is_none()
            .then(|| self.too_low(case, drawn, symptom).or_else(|| self.too_high(drawn, symptom)))
            .flatten();
        Ok(found.map(|(found, sample)| found.at(code.result()).with_evidence(sample.evidence())))
    }

    fn not_finite(&self, replay: &mut Replay, drawn: &Drawn, symptom: Symptom) -> Option<Diagnostic> {
        let nan = self
            .those(|sample| sample.color.iter().any(|number| number.is_nan()))
            .filter(|(share, _)| *share >= 0.02);
        let infinite = self.those(|sample| sample.color.iter().any(|number| number.is_infinite()));
        let (share, sample) =
            nan.or(infinite.filter(|(share, _)| *share >= 0.9 && symptom != Symptom::Patchy))?;
        let value = if nan.is_some() { NAN } else { INFINITE };
        let found = fill!(COLOR_NOT_FINITE, value = value, share = show::percent(share))
            .with_evidence(sample.evidence());
        let mut found = found.at(drawn.shader(Stage::Fragment)?.result());
        let probe = replay.probe(&Query { draw: Some(drawn.index), ..Query::at(sample.x, sample.y) }).ok();
        let first = probe
            .as_ref()
            .and_then(|probe| probe.first_nan().filter(|_| nan.is_some()).or(probe.first_infinity()));
        if let Some(entry) = first.filter(|entry| entry.place.is_some()) {
            found = found.at(entry.place.clone()).with_evidence(fill!(STARTS, value = entry.describe()));
        }
        let line = found.place.as_ref().map(|place| place.line_text.clone()).unwrap_or_default();
        for (uniform, _, numbers) in drawn.uniforms().filter(|(uniform, ..)| line.contains(&uniform.name)) {
            if let Some(numbers) = numbers.filter(|numbers| numbers.contains(&0.0) && !uniform.is_sampler()) {
                found =
                    found.with_evidence(fill!(IS_ZERO, name = uniform.name, value = show::numbers(&numbers)));
            }
        }
        Some(found)
    }

    /// The least and the greatest of any colour channel.
    fn range(&self) -> (f32, f32) {
        let samples = self.samples.iter();
        samples.fold((f32::MAX, f32::MIN), |(least, most), sample| {
            (least.min(sample.darkest()), most.max(sample.brightest()))
        })
    }

    /// Whether it is above 0 somewhere, and nowhere enough to see.
    pub fn is_faint(&self) -> bool {
        let (_, most) = self.range();
        most > 0.0 && most < 2.0 / 255.0
    }

    /// Why the picture is dark or clear.
    fn too_low(&self, case: &Case, drawn: &Drawn, symptom: Symptom) -> Option<(Diagnostic, Sample)> {
        let (least, most) = self.range();
        let unseen = || self.at_least(1.0, |sample| sample.color[3] <= 0.0);
        match symptom {
            Symptom::Transparent => {
                Some((transparent(drawn)?, self.at_least(0.5, |sample| sample.color[3] < 0.002)?))
            }
            Symptom::Blank if drawn.is_enabled(glow::BLEND) && most > 0.0 => {
                Some((fill!(BLENDED_AWAY), unseen()?))
            }
            // One dark shape among others may be meant.
            Symptom::Blank | Symptom::Black
                if most <= 0.0 && (symptom == Symptom::Blank || case.draws().count() == 1) =>
            {
                let sample = self.at_least(0.5, |sample| sample.darkest() < -0.01)?;
                // A wave may be below 0 at every moment that is tried.
                let waves = drawn.uniforms().any(|(uniform, ..)| names::is_progress(&uniform.name));
                let severity = if waves { Severity::Note } else { Severity::Warning };
                Some((Diagnostic { severity, ..fill!(COLOR_NEGATIVE, least = show::number(least)) }, sample))
            }
            Symptom::Blank if self.is_faint() && !case.builds_on_passes(drawn) => Some((
                fill!(COLOR_TINY, most = show::number(most)),
                self.those(|sample| sample.brightest() == most)?.1,
            )),
            _ => None,
        }
    }

    /// Why the picture is saturated.
    fn too_high(&self, drawn: &Drawn, symptom: Symptom) -> Option<(Diagnostic, Sample)> {
        let (least, most) = self.range();
        let lit = self.those(|sample| sample.brightest() > 0.0).map_or(1.0, |(share, _)| share);
        let glaring = || self.at_least(0.75 * lit, |sample| sample.brightest() >= 8.0);
        let (width, height) = drawn.state.target_size();
        let pixel_sized = [width, height].iter().any(|side| (most / *side as f32 - 1.0).abs() < 0.02);
        let reads_pixels = || drawn.shader(Stage::Fragment).is_some_and(|code| code.uses("gl_FragCoord"));
        let differs = |sample: Sample| sample.color[..3] != self.samples[0].color[..3];
        let is_whole = |sample: Sample| sample.color[..3].iter().all(|number| number.fract() == 0.0);
        match symptom {
            Symptom::Bytes if most <= 256.0 && least >= 0.0 => {
                Some((fill!(COLOR_IN_BYTES, most = show::number(most)), glaring()?))
            }
            // A distance in pixels that runs through 0 draws an edge, and is sound.
            Symptom::Pixels | Symptom::Flat
                if reads_pixels() && least >= 0.0 && (symptom == Symptom::Pixels || pixel_sized) =>
            {
                Some((fill!(COLOR_IN_PIXELS, most = show::number(most)), glaring()?))
            }
            Symptom::Flat
                if (LEAST_BYTE..=255.0).contains(&most) && least >= 0.0 && self.those(differs).is_none() =>
            {
                Some((fill!(COLOR_IN_BYTES, most = show::number(most)), self.at_least(1.0, is_whole)?))
            }
            Symptom::Flat
                if reads_pixels() && (0.0..=1.0).contains(&most) && -least >= width.min(height) as f32 =>
            {
                Some((
                    fill!(COUNTS_PIXELS, name = "gl_FragCoord"),
                    self.at_least(0.99, |sample| sample.darkest() < 0.0)?,
                ))
            }
            Symptom::Flat if most > 1.01 => {
                // Light may add up to more than white, but not to this much in every part of the picture.
                let is_wild = self.at_least(0.9, |sample| sample.brightest() > 256.0).is_some();
                let severity = if is_wild || (pixel_sized && reads_pixels()) {
                    Severity::Warning
                } else {
                    Severity::Note
                };
                Some((
                    Diagnostic { severity, ..fill!(COLOR_CLAMPED, most = show::number(most)) },
                    self.those(differs)?.1,
                ))
            }
            _ => None,
        }
    }

    /// A shape that leaves some of the canvas free, in the colour of the rest.
    pub fn like_background(&self, case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
        let look = case
            .look
            .as_ref()
            .filter(|look| drawn.target().is_none() && self.covered < look.picture.pixels().len())?;
        let sample = self.at_least(1.0, |sample| alike(to_bytes(sample.color), look.background))?;
        let found = fill!(LIKE_BACKGROUND, count = self.covered, color = show::color(look.background));
        Some(found.at(drawn.shader(Stage::Fragment)?.result()).with_evidence(sample.evidence()))
    }

    pub fn ruled_out(&self) -> Vec<Text> {
        let Some((_, sample)) = self.those(|_| true) else { return Vec::new() };
        vec![fill!(COVERS, count = self.covered), IN_RANGE, sample.evidence()]
    }
}

//! Where a picture of one colour is lost: follows the colour back, line by line, to a value that varies.

use std::time::{Duration, Instant};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::doctor::case::Drawn;
use crate::doctor::flow::{self, Flow, Holder, Read, Write};
use crate::doctor::look::in_corner;
use crate::doctor::shader::{self, Code};
use crate::doctor::{names, show};
use crate::gl::{Compiled, Setting};
use crate::inspect::{Fragment, Replay};
use crate::language::Stage;
use crate::language::glsl::{Expr, Span, Storage, Variable};
use crate::language::instrument::{Mode, Site, SiteKind, instrument};

const IS: Text = Text::new("`{name}` is {value} at every pixel", "在每个像素上，`{name}` 都是 {value}");
const RUNS: Text = Text::new("`{name}` runs from {low} to {high}", "`{name}` 的范围是 {low} 到 {high}");
const THE_TEST: Text = Text::new("this test decides", "由这个条件决定");
const STARTS_AT_ZERO: Text = Text::new("`{name}` gets its 0 here", "`{name}` 的 0 来自这里");

/// Each value costs a compile and a draw.
const MOST_VALUES: usize = 32;
const BUDGET: Duration = Duration::from_secs(2);

/// A line that is meant for pixels holds numbers larger than this.
const LARGEST_FACTOR: f64 = 8.0;

/// The lowest and the highest of each component over the picture.
#[derive(Clone)]
struct Spread {
    low: Vec<f32>,
    high: Vec<f32>,
}

/// What is known of a value. It is unknown for a struct, a matrix or an array, and once time is up.
#[derive(Clone)]
enum Seen {
    Unknown,
    NeverGiven,
    Same(Spread),
    Varies(Spread),
}

struct Search<'a, 'r> {
    replay: &'a mut Replay<'r>,
    drawn: &'a Drawn,
    code: &'a Compiled,
    flow: &'a Flow<'a>,
    sites: Vec<Site>,
    assumed: Vec<Setting>,
    seen: FxHashMap<Vec<usize>, Seen>,
    followed: FxHashSet<*const Write<'a>>,
    started: Instant,
}

/// The line at which the draw's colour stops depending on the pixel.
pub fn lost(replay: &mut Replay, drawn: &Drawn) -> Option<Diagnostic> {
    let code = drawn.shader(Stage::Fragment)?;
    let color = Read::at_end(Holder::Variable(code.result_write()?.children().next()?.root_variable()?));
    let flow = &Flow::of(&code.analysis.tree);
    let sites = instrument(&code.source, &code.analysis, &Mode::Trace).sites;
    let ((seen, followed), assumed) = (Default::default(), assumed(drawn, code));
    let mut search =
        Search { replay, drawn, code, flow, sites, assumed, seen, followed, started: Instant::now() };
    matches!(search.value(color), Seen::Same(_)).then(|| search.explain(color))?
}

/// A driver that can tell that the colour is flat drops the uniforms, and then they are never set.
fn is_dropped(drawn: &Drawn, variable: &Variable) -> bool {
    variable.storage == Storage::Uniform
        && drawn.uniforms().all(|(uniform, ..)| uniform.name != *variable.name)
}

/// The resolution is the one dropped uniform whose value can be told.
fn assumed(drawn: &Drawn, code: &Compiled) -> Vec<Setting> {
    let (width, height) = drawn.state.target_size();
    let dropped = code.variables().iter().filter(|variable| is_dropped(drawn, variable));
    let setting = |variable: &Variable| {
        let size = [width, height, 1].into_iter().take(variable.ty.base.components());
        Setting { name: variable.name.to_string(), values: size.map(f64::from).collect() }
    };
    dropped.filter(|variable| names::is_resolution(&variable.name)).map(setting).collect()
}

impl Spread {
    fn is_zero(&self) -> bool {
        self.high.iter().take(3).all(|number| *number == 0.0)
    }
}

impl<'a> Search<'a, '_> {
    /// Why a value is the same at every pixel.
    fn explain(&mut self, read: Read) -> Option<Diagnostic> {
        let mut never_runs = None;
        for write in self.flow.behind(read).rev() {
            if self.is_spent() {
                break;
            }
            if !self.followed.insert(write) {
                continue;
            }
            match self.at_sites(&[write.site]) {
                Seen::NeverGiven if write.line.is_some() => never_runs = never_runs.or(Some(write)),
                Seen::Same(value) => {
                    let found = self.follow(&write.reads).or_else(|| self.blame(write, &value));
                    if found.is_some() {
                        return found;
                    }
                    if write.guard.is_none() && write.line.is_some() && never_runs.is_none() {
                        return self.replaced(write, &value);
                    }
                }
                _ => {}
            }
        }
        never_runs.map(|write| self.never_runs(write))
    }

    fn follow(&mut self, reads: &[Read]) -> Option<Diagnostic> {
        reads
            .iter()
            .find_map(|read| matches!(self.value(*read), Seen::Same(_)).then(|| self.explain(*read))?)
    }

    /// The line is at fault if it reads something that varies, and gives something that does not.
    fn blame(&mut self, write: &Write, value: &Spread) -> Option<Diagnostic> {
        let tree = &self.code.analysis.tree;
        let is_lacking = |read: &Read| matches!(read.holder, Holder::Variable(id) if is_dropped(self.drawn, &tree[id]) && !names::is_resolution(&tree[id].name));
        let line = write.line.filter(|_| !write.reads.iter().any(is_lacking))?;
        let operands = self.operands(&write.reads);
        operands.iter().find(|(_, seen)| matches!(seen, Seen::Varies(_)))?;
        let zero = operands.iter().find_map(|(read, seen)| {
            let (Holder::Variable(id), Seen::Same(factor)) = (read.holder, seen) else { return None };
            let start = self.flow.behind(*read).next().filter(|start| start.reads.is_empty())?;
            (factor.is_zero() && write.multiplies_by(id)).then_some((&tree[id].name, start))
        });
        let found = match zero.filter(|_| value.is_zero()) {
            Some((name, start)) => fill!(TIMES_ZERO, name = name)
                .with_related(self.code.place(start.site), fill!(STARTS_AT_ZERO, name = name)),
            None => self.in_pixels(line, &operands).unwrap_or_else(|| {
                fill!(VALUE_LOST, name = self.name(write.holder), value = show::numbers(&value.low))
            }),
        };
        Some(self.with_values(found.at(self.code.place(line.span)), &operands))
    }

    fn replaced(&mut self, write: &Write, value: &Spread) -> Option<Diagnostic> {
        let before = Read { holder: write.holder, at: write.site.start };
        let Holder::Variable(_) = write.holder else { return None };
        let earlier = self.operands(&[before]);
        matches!(earlier[0].1, Seen::Varies(_)).then(|| {
            let found =
                fill!(VALUE_REPLACED, name = self.name(write.holder), value = show::numbers(&value.low));
            self.with_values(found.at(self.code.place(write.site)), &earlier)
        })
    }

    fn never_runs(&mut self, write: &Write) -> Diagnostic {
        let found = fill!(NEVER_RUNS).at(self.code.place(write.site));
        let Some(guard) = write.guard else { return found };
        let reads = flow::reads(guard, guard.span.start);
        self.follow(&reads).unwrap_or_else(|| {
            let (operands, test) = (self.operands(&reads), self.code.place(guard.span));
            let found = match self.in_pixels(guard, &operands) {
                Some(found) => found.at(test),
                None => found.with_related(test, THE_TEST),
            };
            self.with_values(found, &operands)
        })
    }

    /// The line sets a value of the picture's own size against fractions.
    fn in_pixels(&self, line: &Expr, operands: &[(Read, Seen)]) -> Option<Diagnostic> {
        let (width, height) = self.drawn.state.target_size();
        let sizes = 0.4 * width.min(height) as f32..=(width + height) as f32;
        let (mut counted, mut numbers) = (None, Vec::new());
        line.walk(&mut |part| numbers.extend(shader::constant(part).into_iter().flatten()));
        for (read, seen) in operands {
            match seen {
                Seen::Varies(Spread { low, high })
                    if sizes.contains(&high[0]) && low[0] < LARGEST_FACTOR as f32 =>
                {
                    counted = Some(read.holder);
                }
                Seen::Same(value) => numbers.extend(value.low.iter().copied().map(f64::from)),
                _ => {}
            }
        }
        let are_fractions = numbers.iter().all(|number| number.abs() <= LARGEST_FACTOR)
            && numbers.iter().any(|number| number.fract() != 0.0);
        let counted = counted.filter(|_| are_fractions && self.code.uses("gl_FragCoord"))?;
        Some(fill!(COUNTS_PIXELS, name = self.name(counted)))
    }

    fn with_values(&self, found: Diagnostic, operands: &[(Read, Seen)]) -> Diagnostic {
        let evidence = operands.iter().filter_map(|(read, seen)| {
            let name = self.name(read.holder);
            match seen {
                // Its depth and w would only distract.
                Seen::Varies(Spread { low, high }) if name == "gl_FragCoord" => Some(fill!(
                    RUNS,
                    name = "gl_FragCoord.xy",
                    low = show::numbers(&low[..2]),
                    high = show::numbers(&high[..2])
                )),
                Seen::Same(value) => Some(fill!(IS, name = name, value = show::numbers(&value.low))),
                Seen::Varies(Spread { low, high }) => {
                    Some(fill!(RUNS, name = name, low = show::numbers(low), high = show::numbers(high)))
                }
                _ => None,
            }
        });
        evidence.take(4).fold(found, Diagnostic::with_evidence)
    }

    fn name(&self, holder: Holder) -> String {
        let tree = &self.code.analysis.tree;
        match holder {
            Holder::Variable(id) => tree[id].name.to_string(),
            Holder::Result(id) => format!("{}(…)", tree[id].name),
        }
    }

    fn operands(&mut self, reads: &[Read]) -> Vec<(Read, Seen)> {
        reads.iter().map(|read| (*read, self.value(*read))).collect()
    }

    fn value(&mut self, read: Read) -> Seen {
        let mut spans: Vec<Span> = self.flow.behind(read).map(|write| write.site).collect();
        if let Holder::Variable(id) = read.holder {
            let variable = &self.code.analysis.tree[id];
            let is_given = variable.storage == Storage::Uniform && !is_dropped(self.drawn, variable);
            spans.extend((is_given || variable.storage == Storage::VaryingIn).then_some(variable.span));
        }
        self.at_sites(&spans)
    }

    fn is_spent(&self) -> bool {
        self.seen.len() >= MOST_VALUES || self.started.elapsed() > BUDGET
    }

    /// The last value that any of these sites gives, at each pixel.
    fn at_sites(&mut self, spans: &[Span]) -> Seen {
        let (mut chosen, mut rows) = (Vec::new(), 0);
        for (index, site) in self.sites.iter().enumerate().filter(|(_, site)| spans.contains(&site.span)) {
            match &site.kind {
                SiteKind::Value { name, shape, .. } if shape.vectors == 1 && !name.contains(['.', '[']) => {
                    chosen.push(index);
                    rows = shape.rows;
                }
                SiteKind::Value { .. } => return Seen::Unknown,
                _ => {}
            }
        }
        if let Some(seen) = self.seen.get(&chosen) {
            return seen.clone();
        }
        if chosen.is_empty() || self.is_spent() {
            return Seen::Unknown;
        }
        let seen = self.measure(&chosen, rows);
        self.seen.insert(chosen, seen.clone());
        seen
    }

    fn measure(&mut self, sites: &[usize], rows: usize) -> Seen {
        let Ok(values) = self.replay.fragments(self.drawn.index, Mode::Show(sites.to_vec()), &self.assumed)
        else {
            return Seen::Unknown;
        };
        let mut spread: Option<Spread> = None;
        for (fragment, index) in values.pixels.iter().zip(0..) {
            let Fragment::Color(value) = fragment else { continue };
            if in_corner(index % values.width, index / values.width) {
                continue;
            }
            let Spread { low, high } = spread
                .get_or_insert_with(|| Spread { low: value[..rows].to_vec(), high: value[..rows].to_vec() });
            for row in 0..rows {
                (low[row], high[row]) = (low[row].min(value[row]), high[row].max(value[row]));
            }
        }
        match spread {
            None => Seen::NeverGiven,
            Some(spread) if spread.low.iter().zip(&spread.high).any(|(low, high)| low < high) => {
                Seen::Varies(spread)
            }
            Some(spread) => Seen::Same(spread),
        }
    }
}

/// A colour is worked out for each pixel, and nothing reads it.
pub fn unread(drawn: &Drawn) -> Option<Diagnostic> {
    let code = drawn.shader(Stage::Fragment)?;
    let tree = &code.analysis.tree;
    let flow = Flow::of(tree);
    let result = code.result_write()?.span;
    let main = flow.writes.iter().find(|write| result.contains(write.site))?.function;
    flow.writes.iter().rev().filter(|write| write.function == main && !write.reads.is_empty()).find_map(
        |write| {
            let Holder::Variable(id) = write.holder else { return None };
            let variable = &tree[id];
            // The place of the pixel is the one thing that a blank template computes.
            let is_idle = variable.storage == Storage::Local
                && variable.reads == 0
                && tree.components(variable.ty) != 2;
            let place = code.place(write.site).filter(|_| is_idle)?;
            Some(fill!(VALUE_UNREAD, name = variable.name).at(place))
        },
    )
}

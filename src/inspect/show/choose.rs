//! Works out which assignments a name stands for.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::diagnostic::{Error, Place, Text, fill, nearest};
use crate::gl::Compiled;
use crate::language::glsl::ItemKind;
use crate::language::instrument::{Mode, Role, Shape, Site, SiteKind, instrument};

const NOTHING_DRAWN: Text = Text::new(
    "cannot show `{name}`: no fragment shader ran; `glessons run` says why",
    "无法显示 `{name}`：没有运行任何片元着色器；`glessons run` 会说明原因",
);
const MISSPELT: Text =
    Text::new("cannot show `{name}`: did you mean `{near}`?", "无法显示 `{name}`：你是想写 `{near}` 吗？");
const UNKNOWN: Text = Text::new(
    "cannot show `{name}`: the fragment shader sets no scalar or vector of that name; choose from {known}",
    "无法显示 `{name}`：片元着色器里没有给这个名字的标量或向量赋值；可选的有 {known}",
);
const WRONG_LINE: Text = Text::new(
    "cannot show `{name}` at line {line}: it is set on lines {lines}",
    "无法显示第 {line} 行的 `{name}`：给它赋值的是第 {lines} 行",
);

/// The most names that an error lists.
const NAMES_LISTED: usize = 30;

#[derive(Clone)]
pub struct Chosen {
    /// As asked for, without a line.
    pub name: String,
    pub ty: String,
    pub sites: Vec<usize>,
    /// The components to draw.
    pub picks: Vec<usize>,
    /// The last assignment in the source.
    pub place: Option<Place>,
    pub other_lines: Vec<u32>,
}

/// A site that sets a scalar or a vector.
struct Candidate<'a> {
    site: usize,
    name: &'a str,
    shape: &'a Shape,
    place: Option<Place>,
    /// The function that it is in, as an index of the tree's items.
    function: Option<usize>,
}

pub struct Chooser<'a> {
    name: &'a str,
    line: Option<u32>,
    chosen: Vec<(Arc<Compiled>, Option<Chosen>)>,
    known: BTreeSet<String>,
    lines: BTreeSet<u32>,
}

impl<'a> Chooser<'a> {
    pub fn new(request: &'a str) -> Self {
        let with_line =
            request.rsplit_once(':').and_then(|(name, line)| Some((name, Some(line.parse().ok()?))));
        let (name, line) = with_line.unwrap_or((request, None));
        Self { name, line, chosen: Vec::new(), known: BTreeSet::new(), lines: BTreeSet::new() }
    }

    pub fn choose(&mut self, shader: &Arc<Compiled>) -> Option<Chosen> {
        if let Some((_, chosen)) = self.chosen.iter().find(|(known, _)| Arc::ptr_eq(known, shader)) {
            return chosen.clone();
        }
        let sites = instrument(&shader.source, &shader.analysis, &Mode::Trace).sites;
        let candidates = candidates(shader, &sites);
        self.known.extend(candidates.iter().map(|candidate| candidate.name.to_owned()));
        let chosen = self.among(shader, &candidates);
        self.chosen.push((shader.clone(), chosen.clone()));
        chosen
    }

    fn among(&mut self, shader: &Compiled, candidates: &[Candidate]) -> Option<Chosen> {
        let is_whole = candidates.iter().any(|candidate| candidate.name == self.name);
        let (name, swizzle) = if is_whole { (self.name, "xyzw") } else { self.name.rsplit_once('.')? };
        let picks =
            swizzle.chars().map(|letter| ["xyzw", "rgba", "stpq"].iter().find_map(|set| set.find(letter)));
        let mut picks: Vec<usize> =
            picks.collect::<Option<_>>().filter(|_| (1..=4).contains(&swizzle.len()))?;
        let fits = |shape: &Shape| is_whole || picks.iter().all(|pick| *pick < shape.rows);
        let named: Vec<&Candidate> =
            candidates.iter().filter(|each| each.name == name && fits(each.shape)).collect();
        let line = |candidate: &Candidate| candidate.place.as_ref().map(|place| place.line);
        let lines: BTreeSet<u32> = named.iter().filter_map(|candidate| line(candidate)).collect();
        self.lines.extend(&lines);

        // Unless a line is given, a global is meant, or else the variable in the last function that has one.
        let on_line = |candidate: &&&Candidate| self.line.is_none() || line(candidate) == self.line;
        let last = named.iter().filter(on_line).max_by_key(|candidate| candidate.function)?;
        let variables = &shader.analysis.tree.variables;
        let is_global =
            variables.iter().any(|variable| &*variable.name == name && outlives_calls(variable.storage));
        let same = named.iter().filter(on_line).filter(|candidate| {
            candidate.shape.ty == last.shape.ty && (is_global || candidate.function == last.function)
        });
        picks.retain(|pick| *pick < last.shape.rows);
        Some(Chosen {
            name: self.name.to_owned(),
            ty: last.shape.ty.clone(),
            sites: same.map(|candidate| candidate.site).collect(),
            picks,
            place: last.place.clone(),
            other_lines: lines
                .into_iter()
                .filter(|other| self.line.is_none() && Some(*other) != line(last))
                .collect(),
        })
    }

    pub fn not_found(&self) -> Error {
        let (name, known) = (self.name, || self.known.iter().map(String::as_str));
        Error(match (self.line.filter(|_| !self.lines.is_empty()), nearest(name, known())) {
            _ if self.chosen.is_empty() => fill!(NOTHING_DRAWN, name = name),
            (Some(line), _) => {
                fill!(WRONG_LINE, name = name, line = line, lines = Text::list(self.lines.iter()))
            }
            (None, Some(near)) if name.len() > 1 => fill!(MISSPELT, name = name, near = near),
            (None, _) => fill!(UNKNOWN, name = name, known = Text::list(known().take(NAMES_LISTED))),
        })
    }
}

fn outlives_calls(storage: crate::language::glsl::Storage) -> bool {
    use crate::language::glsl::Storage::{FragmentOutput, Global};
    matches!(storage, Global | FragmentOutput)
}

fn candidates<'a>(shader: &Compiled, sites: &'a [Site]) -> Vec<Candidate<'a>> {
    let items = &shader.analysis.tree.items;
    let candidate = |(site, Site { span, kind }): (usize, &'a Site)| {
        let SiteKind::Value { role, name, shape } = kind else { return None };
        let item = items.partition_point(|item| item.span.end <= span.start);
        let in_function = items.get(item).is_some_and(|item| matches!(item.kind, ItemKind::Function(_)));
        let (place, function) = (shader.source.place(span.range()), in_function.then_some(item));
        (*role != Role::Tested && shape.vectors == 1).then_some(Candidate {
            site,
            name,
            shape,
            place,
            function,
        })
    };
    sites.iter().enumerate().filter_map(candidate).collect()
}

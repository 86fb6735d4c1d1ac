//! `glessons check`.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::{Common, Status};
use crate::diagnostic::{Diagnostic, Error, Lang, Severity, Text, fill};
use crate::gl::Api;
use crate::language::glsl::{self, Analysis};
use crate::language::{Source, Stage, files, lint, wgsl};
use crate::terminal;

const STDIN: &str = "-";
const NO_SHADERS: Text = Text::new(
    "{path} has no shaders: looked for .vert, .vs, .vsh, .frag, .fs, .fsh, .glsl and .wgsl files",
    "{path} 中没有着色器：已查找 .vert、.vs、.vsh、.frag、.fs、.fsh、.glsl 和 .wgsl 文件",
);
const UNREADABLE: Text = Text::new("cannot search {path}: {cause}", "无法搜索 {path}：{cause}");
const NO_INPUT: Text = Text::new(
    "name a file or a folder to check, or pipe a shader in",
    "请给出要检查的文件或文件夹，或通过管道传入着色器",
);
const SUMMARY: Text = Text::new(
    "{accepted} of {files} accepted; errors: {errors}, warnings: {warnings}\n",
    "{files} 个文件中 {accepted} 个通过；错误：{errors}，警告：{warnings}\n",
);

/// Give a browser's verdict on shaders, and explain each error
#[derive(clap::Args)]
#[command(after_help = "Examples:
  glessons check mine.frag
  glessons check mine.vert mine.frag
  glessons check shaders/ --json")]
pub struct Args {
    /// Files and folders; `a.vert` and `a.frag` are also linked [default: standard input, which is `-`]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Judge as this API would [default: each file's own dialect]
    #[arg(long, ignore_case = true)]
    api: Option<Api>,
}

struct Input {
    path: PathBuf,
    /// It was found in a folder, and not named by the user.
    found: bool,
}

struct Verdict {
    file: String,
    /// None for a file that had no partner to link with, or did not compile.
    linked: Option<bool>,
    diagnostics: Vec<Diagnostic>,
}

/// A verdict, with what linking needs.
struct Checked {
    order: usize,
    verdict: Verdict,
    compiled: Option<(Analysis, Source)>,
}

pub(super) fn execute(args: Args, common: Common) -> Result<Status, Error> {
    let inputs = gather(args.paths)?;
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (order, input) in inputs.iter().enumerate() {
        groups.entry(stem(&input.path)).or_default().push((order, input));
    }
    let groups: Vec<_> = groups.into_values().collect();
    let check = |group: &Vec<_>| check_group(group, args.api);
    // Starting threads takes longer than checking a few shaders.
    let checked: Vec<_> = if groups.len() < 8 {
        groups.iter().map(check).collect()
    } else {
        groups.par_iter().map(check).collect()
    };
    let mut verdicts: Vec<_> =
        checked.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect();
    verdicts.sort_by_key(|(order, _)| *order);
    let verdicts: Vec<Verdict> = verdicts.into_iter().map(|(_, verdict)| verdict).collect();
    if common.json {
        let files: Vec<_> = verdicts.iter().map(|verdict| verdict.to_json(common.lang)).collect();
        terminal::print_json(&serde_json::json!({ "files": files }));
    } else {
        terminal::print(&render(&verdicts, common.lang));
    }
    Ok(Status::at_fault_if(!verdicts.iter().all(Verdict::accepted)))
}

fn gather(mut paths: Vec<PathBuf>) -> Result<Vec<Input>, Error> {
    if paths.is_empty() {
        if std::io::IsTerminal::is_terminal(&std::io::stdin()) {
            return Err(Error(NO_INPUT));
        }
        paths.push(STDIN.into());
    }
    let mut inputs = Vec::new();
    for path in paths {
        if path.is_dir() {
            inputs.extend(shaders_in(&path)?.into_iter().map(|path| Input { path, found: true }));
        } else {
            inputs.push(Input { path, found: false });
        }
    }
    let mut seen = HashSet::new();
    inputs.retain(|input| seen.insert(without_dot(&input.path).to_owned()));
    Ok(inputs)
}

fn shaders_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let is_visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut shaders = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_visible) {
        let entry = entry.map_err(|cause| fill!(UNREADABLE, path = folder.display(), cause = cause))?;
        if files::is_shader(entry.path()) && (entry.file_type().is_file() || entry.path().is_file()) {
            shaders.push(entry.into_path());
        }
    }
    if shaders.is_empty() { Err(fill!(NO_SHADERS, path = folder.display()).into()) } else { Ok(shaders) }
}

fn without_dot(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
}

/// What the two files of a pair have in common: `a` for `a.vert` and for `a.frag.glsl`.
fn stem(path: &Path) -> PathBuf {
    let stem = without_dot(path).with_extension("");
    if files::stage_of(&stem).is_some() { stem.with_extension("") } else { stem }
}

fn check_group(group: &[(usize, &Input)], api: Option<Api>) -> Result<Vec<(usize, Verdict)>, Error> {
    let mut checked = Vec::new();
    for (order, input) in group {
        checked.extend(check_file(*order, input, api)?);
    }
    let of_stage = |stage: Stage| {
        checked.iter().enumerate().find_map(|(index, file)| {
            let (analysis, source) =
                file.compiled.as_ref().filter(|(analysis, _)| analysis.stage == stage)?;
            Some((index, (analysis, source)))
        })
    };
    if let (Some((vertex, first)), Some((fragment, second))) =
        (of_stage(Stage::Vertex), of_stage(Stage::Fragment))
    {
        let findings = glsl::link(first, second);
        for index in [vertex, fragment] {
            checked[index].verdict.linked = Some(!findings.iter().any(Diagnostic::is_error));
        }
        for finding in findings.into_iter().rev() {
            let in_vertex =
                finding.place.as_ref().is_some_and(|place| place.file == checked[vertex].verdict.file);
            checked[if in_vertex { vertex } else { fragment }].verdict.diagnostics.insert(0, finding);
        }
    }
    Ok(checked.into_iter().map(|file| (file.order, file.verdict)).collect())
}

/// Gives nothing for a file in a folder that is only there to be included.
fn check_file(
    order: usize,
    Input { path, found }: &Input,
    api: Option<Api>,
) -> Result<Option<Checked>, Error> {
    let files::Loaded { source, errors, .. } = if path == Path::new(STDIN) {
        files::assemble(files::read_stream("<stdin>", std::io::stdin().lock())?, None)
    } else {
        files::load(path, None)?
    };
    let (file, text) = (source.path().to_owned(), source.text());
    let (mut diagnostics, compiled) = match files::stage_of(path) {
        _ if !errors.is_empty() => (errors, None),
        None if files::is_wgsl(path) || glsl::looks_like_wgsl(text) => (wgsl::check(&source), None),
        None if *found && !glsl::mentions(text, "main") => return Ok(None),
        stage => {
            let stage = stage.unwrap_or_else(|| glsl::guess_stage(text));
            let analysis =
                glsl::analyze(&source, stage, api.map_or_else(|| glsl::dialect_of(text), Api::dialect));
            let diagnostics = [analysis.diagnostics.clone(), lint::check(&source, &analysis)].concat();
            (diagnostics, analysis.accepted().then_some((analysis, source)))
        }
    };
    diagnostics.retain(|diagnostic| diagnostic.is_error() || diagnostic.place.is_some());
    Ok(Some(Checked { order, verdict: Verdict { file, linked: None, diagnostics }, compiled }))
}

impl Verdict {
    fn accepted(&self) -> bool {
        !self.diagnostics.iter().any(Diagnostic::is_error)
    }

    fn to_json(&self, lang: Lang) -> serde_json::Value {
        let diagnostics: Vec<_> =
            self.diagnostics.iter().map(|diagnostic| diagnostic.to_json(lang)).collect();
        serde_json::json!({ "file": self.file, "accepted": self.accepted(), "linked": self.linked, "diagnostics": diagnostics })
    }
}

fn render(verdicts: &[Verdict], lang: Lang) -> String {
    let count = |severity: Severity| {
        verdicts
            .iter()
            .flat_map(|verdict| &verdict.diagnostics)
            .filter(|found| found.severity == severity)
            .count()
    };
    let accepted = verdicts.iter().filter(|verdict| verdict.accepted()).count();
    let (errors, warnings) = (count(Severity::Error), count(Severity::Warning));
    let summary =
        fill!(SUMMARY, accepted = accepted, files = verdicts.len(), errors = errors, warnings = warnings);
    let findings = verdicts.iter().map(|verdict| terminal::diagnostics::render(&verdict.diagnostics, lang));
    findings.collect::<String>() + summary.get(lang)
}

//! `glessons check`.

mod gather;
mod pairs;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::json;

use super::{Common, Status};
use crate::diagnostic::wording::files::UNREADABLE;
use crate::diagnostic::{Diagnostic, Error, Lang, Severity, Text, ToText, fill};
use crate::gl::Api;
use crate::language::glsl::{self, Analysis};
use crate::language::{Source, Stage, files, lint, wgsl};
use crate::terminal;
use gather::{Input, Origin, gather};

const STDIN: &str = "-";
const NO_INPUT: Text = Text::new(
    "name a file or a folder to check, or pipe a shader in",
    "请给出要检查的文件或文件夹，或通过管道传入着色器",
);
const SUMMARY: Text = Text::new(
    "{accepted} of {files} accepted; errors: {errors}, warnings: {warnings}\n",
    "{files} 个文件中 {accepted} 个通过；错误：{errors}，警告：{warnings}\n",
);

const SKIPPED: Text = Text::new("skipped {file}: {reason}\n", "已跳过 {file}：{reason}\n");
const NO_MAIN: Text =
    Text::new("it has no `main`, and no shader here includes it", "它没有 `main`，这里也没有着色器包含它");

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
    /// Leave out the warnings and notes with this code
    #[arg(long = "allow", value_name = "CODE", value_delimiter = ',')]
    allowed: Vec<String>,
    #[command(flatten)]
    reading: files::Reading,
}

#[derive(Default)]
struct Verdict {
    file: String,
    /// None for a file that had no partner to link with, or did not compile.
    linked: Option<bool>,
    diagnostics: Vec<Diagnostic>,
    includes: Vec<PathBuf>,
    /// It has no `main`, so it is left out if it was checked as part of another file.
    may_be_included: bool,
    unreadable: Option<Error>,
    /// Why it was passed over.
    skipped: Option<Text>,
}

/// A verdict, with what linking needs.
struct Checked {
    order: usize,
    verdict: Verdict,
    compiled: Option<Compiled>,
}

type Compiled = (Analysis, Source);

pub(super) fn execute(args: Args, common: Common) -> Result<Status, Error> {
    if args.paths.is_empty() && std::io::IsTerminal::is_terminal(&std::io::stdin()) {
        return Err(Error(NO_INPUT));
    }
    let inputs = gather(if args.paths.is_empty() { vec![STDIN.into()] } else { args.paths });
    let groups = pairs::group(&inputs);
    let check = |group: &Vec<_>| check_group(group, args.api, &args.reading);
    // Starting threads takes longer than checking a few shaders.
    let checked: Vec<_> = if groups.len() < 8 {
        groups.iter().map(check).collect()
    } else {
        // With room from the start, no thread maps a stack of its own for each shader.
        let pool = rayon::ThreadPoolBuilder::new().stack_size(super::STACK_BYTES).build();
        pool.map_err(|cause| Error(cause.to_text()))?.install(|| groups.par_iter().map(check).collect())
    };
    let mut verdicts: Vec<_> = checked.into_iter().flatten().collect();
    verdicts.sort_by_key(|(order, _)| *order);
    let mut verdicts: Vec<Verdict> = verdicts.into_iter().map(|(_, verdict)| verdict).collect();
    leave_out_includes(&mut verdicts);
    for verdict in &mut verdicts {
        // A browser's verdict is not the user's to waive.
        verdict.diagnostics.retain(|found| found.is_error() || !found.is_allowed(&args.allowed));
    }
    let (skipped, verdicts): (Vec<_>, Vec<_>) = verdicts.into_iter().partition(|file| file.skipped.is_some());
    if let [Verdict { unreadable: Some(error), .. }] = &verdicts[..] {
        return Err(error.clone());
    }
    let skipped = skipped.iter().filter_map(|verdict| Some((&verdict.file, verdict.skipped.as_ref()?)));
    if common.json {
        let files: Vec<_> = verdicts.iter().map(|verdict| verdict.to_json(common.lang)).collect();
        let skipped: Vec<_> = skipped
            .map(|(file, reason)| json!({ "file": file, "reason": reason.get(common.lang) }))
            .collect();
        terminal::print_json(&json!({ "files": files, "skipped": skipped }));
    } else {
        let line = |(file, reason): (&String, &Text)| {
            let file = file.replace(char::is_control, "\u{fffd}");
            fill!(SKIPPED, file = file, reason = reason).get(common.lang).to_owned()
        };
        terminal::print(&(skipped.map(line).collect::<String>() + &render(&verdicts, common.lang)));
    }
    if verdicts.iter().any(|verdict| verdict.unreadable.is_some()) {
        return Ok(Status::Unreadable);
    }
    Ok(Status::at_fault_if(!verdicts.iter().all(Verdict::accepted)))
}

fn leave_out_includes(verdicts: &mut Vec<Verdict>) {
    if verdicts.iter().any(|verdict| verdict.may_be_included) {
        let includes: HashSet<_> = verdicts.iter().flat_map(|verdict| &verdict.includes).collect();
        let included: HashSet<_> = includes.into_iter().flat_map(|path| path.canonicalize()).collect();
        let is_included =
            |file: &str| Path::new(file).canonicalize().is_ok_and(|real| included.contains(&real));
        verdicts.retain(|verdict| !(verdict.may_be_included && is_included(&verdict.file)));
    }
}

fn check_group(
    group: &[(usize, &Input)],
    api: Option<Api>,
    reading: &files::Reading,
) -> Vec<(usize, Verdict)> {
    let check = |&(order, input): &(usize, &Input)| {
        let (verdict, compiled) = check_file(input, api, reading).unwrap_or_else(|error| {
            let diagnostics = vec![fill!(UNREADABLE, cause = error.0)];
            (Verdict { diagnostics, unreadable: Some(error), ..Verdict::on(&input.path) }, None)
        });
        Checked { order, verdict, compiled }
    };
    let mut checked: Vec<_> = group.iter().map(check).collect();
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
    checked.into_iter().map(|file| (file.order, file.verdict)).collect()
}

fn check_file(
    Input { path, origin }: &Input,
    api: Option<Api>,
    reading: &files::Reading,
) -> Result<(Verdict, Option<Compiled>), Error> {
    let skipped = |reason| Verdict { skipped: Some(reason), ..Verdict::on(path) };
    let files::Loaded { source, errors, files: mut includes } = match origin {
        Origin::Skipped(reason) => return Ok((skipped(reason.clone()), None)),
        Origin::Unsearchable(error) => return Err(error.clone()),
        _ if path == Path::new(STDIN) => {
            files::assemble(files::Original::read_stdin()?.source, None, reading)
        }
        _ => files::load_with(path, &files::Unsaved::new(), reading)?,
    };
    let (file, text) = (source.path().to_owned(), source.text());
    let may_be_included =
        matches!(origin, Origin::Found) && files::stage_of(path).is_none() && !glsl::mentions(text, "main");
    // One that writes a stage's result is more likely a shader with its `main` misspelt.
    let is_library =
        || may_be_included && !["gl_FragColor", "gl_Position"].iter().any(|word| glsl::mentions(text, word));
    let (mut diagnostics, compiled) = match files::stage_of(path) {
        _ if !errors.is_empty() => (errors, None),
        None if files::is_wgsl(path) || glsl::looks_like_wgsl(text) => (wgsl::check(&source), None),
        None if is_library() => return Ok((Verdict { may_be_included, ..skipped(NO_MAIN) }, None)),
        stage => {
            let stage = stage.unwrap_or_else(|| glsl::guess_stage(text));
            let source = reading.lift(source, stage);
            let dialect = api.map_or_else(|| glsl::dialect_of(source.text()), Api::dialect);
            let analysis = glsl::analyze(&source, stage, dialect);
            let diagnostics = [analysis.diagnostics.clone(), lint::check(&source, &analysis)].concat();
            (diagnostics, analysis.accepted().then_some((analysis, source)))
        }
    };
    diagnostics.retain(|diagnostic| diagnostic.is_error() || diagnostic.place.is_some());
    includes.remove(0);
    Ok((Verdict { file, diagnostics, includes, may_be_included, ..Verdict::default() }, compiled))
}

impl Verdict {
    fn on(path: &Path) -> Self {
        Self { file: path.to_string_lossy().into(), ..Self::default() }
    }

    fn accepted(&self) -> bool {
        !self.diagnostics.iter().any(Diagnostic::is_error)
    }

    fn to_json(&self, lang: Lang) -> serde_json::Value {
        let diagnostics: Vec<_> =
            self.diagnostics.iter().map(|diagnostic| diagnostic.to_json(lang)).collect();
        json!({ "file": self.file, "accepted": self.accepted(), "linked": self.linked, "diagnostics": diagnostics })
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

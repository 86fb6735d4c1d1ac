//! `glessons convert`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use super::{Common, Status};
use crate::diagnostic::{Error, Text, fill};
use crate::language::files::Original;
use crate::language::rewrite::{self, Converted};
use crate::language::{Dialect, Source, Stage, files, glsl, wgsl};
use crate::{save, terminal};

const OR_IN_PLACE: Text = Text::new("{refusal}, or use --in-place", "{refusal}，或者使用 --in-place");
const NOT_IN_PLACE: Text = Text::new(
    "{path} cannot be converted in place, because the result would not be that file alone; use --out",
    "{path} 不能就地转换，因为结果不只包含这一个文件的内容；请使用 --out",
);

const SHADER: save::Kind = save::Kind {
    noun: Text::new("a GLSL shader", " GLSL 着色器"),
    extensions: &["vert", "vs", "vsh", "frag", "fs", "fsh", "glsl"],
    recognises: |head| {
        let source = files::read_stream("", head).unwrap_or_else(|_| Source::new("", ""));
        let text = source.text();
        glsl::analyze(&source, glsl::guess_stage(text), glsl::dialect_of(text)).accepted()
    },
};

/// Rewrite a shader in the other dialect, keeping its comments, macros and layout
#[derive(clap::Args)]
#[command(after_help = "Examples:
  glessons convert waves.frag --to 300
  glessons convert waves.frag --to 100 --out waves-webgl1.frag")]
pub struct Args {
    /// A shader, or - for standard input. Of a WGSL file, its fragment shader
    file: PathBuf,
    /// GLSL ES 1.00 or 3.00
    #[arg(long)]
    to: Version,
    /// Write the result here, not to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace the file itself
    #[arg(long, conflicts_with = "out")]
    in_place: bool,
    #[command(flatten)]
    reading: files::Reading,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Version {
    #[value(name = "100")]
    Es100,
    #[value(name = "300")]
    Es300,
}

pub(super) fn execute(args: Args, common: Common) -> Result<Status, Error> {
    let is_stdin = args.file == Path::new("-");
    let original = if is_stdin { Original::read_stdin()? } else { Original::read(&args.file)? };
    let loaded = files::assemble(original.source.clone(), None, &args.reading);
    let is_wgsl = files::is_wgsl(&args.file);
    if args.in_place && (is_stdin || is_wgsl || loaded.source.text() != original.source.text()) {
        return Err(Error(fill!(NOT_IN_PLACE, path = args.file.display())));
    }
    if let Some(out) = &args.out {
        let is_itself =
            || out.canonicalize().ok().is_some_and(|out| args.file.canonicalize().ok() == Some(out));
        save::check(out, &SHADER).map_err(|Error(refusal)| {
            if is_itself() { fill!(OR_IN_PLACE, refusal = refusal) } else { refusal }
        })?;
    }

    let to = if matches!(args.to, Version::Es100) { Dialect::Es100 } else { Dialect::Es300 };
    let refused = |diagnostics| Converted { source: None, diagnostics };
    let Converted { source, diagnostics } = if !loaded.errors.is_empty() {
        refused(loaded.errors)
    } else if is_wgsl {
        let translated = wgsl::translate(&loaded.source);
        translated.map_or_else(
            |error| refused(vec![*error]),
            |glsl| rewrite::convert(&glsl.fragment, Stage::Fragment, to),
        )
    } else {
        let stage = files::stage_of(&args.file).unwrap_or_else(|| glsl::guess_stage(loaded.source.text()));
        rewrite::convert(&args.reading.lift(loaded.source, stage), stage, to)
    };

    let text = source.as_ref().map(|source| source.text());
    if let Some(source) = &source {
        let bytes = || if is_wgsl { Ok(source.text().into()) } else { original.restyle(source) };
        match &args.out {
            Some(out) => save::write(out, bytes()?)?,
            None if args.in_place => save::replace_input(&args.file, bytes()?)?,
            None if common.json => {}
            // Neither a terminal nor the next program in a pipe would expect UTF-16.
            None if std::io::stdout().is_terminal() || original.is_utf16() => terminal::print(source.text()),
            None => terminal::print_bytes(&bytes()?),
        }
    }
    if common.json {
        let diagnostics: Vec<_> =
            diagnostics.iter().map(|diagnostic| diagnostic.to_json(common.lang)).collect();
        terminal::print_json(&serde_json::json!({ "source": text, "diagnostics": diagnostics }));
    } else {
        terminal::eprint(&terminal::diagnostics::render(&diagnostics, common.lang));
    }
    Ok(Status::at_fault_if(text.is_none()))
}

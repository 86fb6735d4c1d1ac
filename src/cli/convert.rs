//! `glessons convert`.

use std::path::{Path, PathBuf};

use super::{Common, Status};
use crate::diagnostic::{Error, Text, fill};
use crate::language::rewrite::{self, Converted};
use crate::language::{Dialect, Stage, files, glsl, wgsl};
use crate::{save, terminal};

const IS_THE_INPUT: Text = Text::new(
    "{path} is being converted, so it was not overwritten; choose another --out, or use --in-place",
    "{path} 正是要转换的文件，因此没有覆盖它；请换一个 --out，或者使用 --in-place",
);
const NOT_IN_PLACE: Text = Text::new(
    "{path} cannot be converted in place, because the result would not be that file alone; use --out",
    "{path} 不能就地转换，因为结果不只包含这一个文件的内容；请使用 --out",
);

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
    let written =
        if is_stdin { files::read_stream("<stdin>", std::io::stdin())? } else { files::read(&args.file)? };
    let loaded = files::assemble(written.clone(), None);
    let is_wgsl = files::is_wgsl(&args.file);
    if args.in_place && (is_stdin || is_wgsl || loaded.source.text() != written.text()) {
        return Err(Error(fill!(NOT_IN_PLACE, path = args.file.display())));
    }
    let is_input = |out: &&PathBuf| {
        out.canonicalize().is_ok_and(|out| {
            loaded.files.iter().any(|file| file.canonicalize().is_ok_and(|file| file == out))
        })
    };
    if let Some(out) = args.out.as_ref().filter(is_input) {
        return Err(Error(fill!(IS_THE_INPUT, path = out.display())));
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
        rewrite::convert(&loaded.source, stage, to)
    };

    let text = source.as_ref().map(|source| source.text());
    let out = if args.in_place { Some(&args.file) } else { args.out.as_ref() };
    if let Some((out, text)) = out.zip(text) {
        save::write(out, text)?;
    }
    if common.json {
        let diagnostics: Vec<_> =
            diagnostics.iter().map(|diagnostic| diagnostic.to_json(common.lang)).collect();
        terminal::print_json(&serde_json::json!({ "source": text, "diagnostics": diagnostics }));
    } else {
        terminal::print(text.filter(|_| out.is_none()).unwrap_or_default());
        terminal::eprint(&terminal::diagnostics::render(&diagnostics, common.lang));
    }
    Ok(Status::at_fault_if(text.is_none()))
}

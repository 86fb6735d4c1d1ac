//! Paragraphs that stand for code, a picture, a contrast or a diagnosis.

use pulldown_cmark::{Event, Tag};

use super::model::{Block, Include};
use super::{Files, inline, is_step_id, path, region};
use crate::diagnostic::{Text, fill};

const NO_FILE: Text = Text::new("there is no file {file} to include", "找不到要引用的文件 {file}");
const NO_STEP: Text =
    Text::new("`{target}` should name a step, such as 10.2", "`{target}` 应当是步骤编号，例如 10.2");

/// A step and how to run it, written `10.1?time=1.5&skip=useProgram`.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub step: String,
    /// Options of `glessons run`, without their dashes, each with its value.
    pub options: Vec<(String, String)>,
}

impl Run {
    fn parse(target: &str) -> Result<Self, Text> {
        let (step, query) = target.split_once('?').unwrap_or((target, ""));
        let options =
            query.split_terminator('&').map(|option| option.split_once('=').unwrap_or((option, "")));
        let options = options.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        is_step_id(step)
            .then(|| Self { step: step.to_owned(), options })
            .ok_or(fill!(NO_STEP, target = target))
    }

    /// The command that repeats this run.
    pub fn command(&self) -> String {
        let options = self.options.iter().map(|(name, value)| format!(" --{name} {value}"));
        format!("glessons run {}{}", self.step, options.collect::<String>())
    }
}

/// The block that a paragraph of `page` stands for, unless it is ordinary text.
pub(super) fn parse(paragraph: &[Event], page: &str, files: Files) -> Result<Option<Block>, Text> {
    let [Event::Start(tag), inner @ .., Event::End(_)] = paragraph else { return Ok(None) };
    if inner.contains(&Event::End(tag.to_end())) {
        return Ok(None);
    }
    Ok(Some(match (tag, inner) {
        (Tag::Image { dest_url, .. }, _) => {
            let caption = inline::spans(inner, page);
            match Run::parse(dest_url) {
                Ok(run) => Block::Picture { run, caption },
                Err(_) => Block::Image { path: path::resolve(page, dest_url).0, caption },
            }
        }
        (Tag::Link { dest_url, title, .. }, [Event::Text(word)]) => match &**word {
            "include" => Block::Include(include(page, dest_url, &**title == "fixed", files)?),
            "contrast" => Block::Contrast(Run::parse(dest_url)?.step),
            "diagnosis" => Block::Diagnosis(Run::parse(dest_url)?),
            _ => return Ok(None),
        },
        _ => return Ok(None),
    }))
}

fn include(page: &str, target: &str, fixed: bool, files: Files) -> Result<Include, Text> {
    let (file, name) = path::resolve(page, target);
    let text = files(&file).ok_or_else(|| fill!(NO_FILE, file = file))?;
    let twin = file.strip_prefix("glsl/es100/").filter(|_| !fixed).map(|rest| format!("glsl/es300/{rest}"));
    let es300 = twin.and_then(|twin| Some(region::excerpt(&twin, files(&twin)?, name)));
    Ok(Include { written: region::excerpt(&file, text, name)?, es300: es300.transpose()? })
}

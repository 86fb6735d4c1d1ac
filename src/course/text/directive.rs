//! Paragraphs that stand for code, a picture, a contrast or a diagnosis.

use pulldown_cmark::{Event, Tag};

use super::model::{Block, Include};
use super::run::Run;
use super::{Files, inline, is_step_id, path, region};
use crate::diagnostic::{Text, fill};

const NO_FILE: Text = Text::new("there is no file {file} to include", "找不到要引用的文件 {file}");

/// The block that a paragraph of `page` stands for, unless it is ordinary text.
pub(super) fn parse(paragraph: &[Event], page: &str, files: Files) -> Result<Option<Block>, Text> {
    let [Event::Start(tag), inner @ .., Event::End(_)] = paragraph else { return Ok(None) };
    if inner.contains(&Event::End(tag.to_end())) {
        return Ok(None);
    }
    Ok(Some(match (tag, inner) {
        (Tag::Image { dest_url, .. }, _) => {
            let caption = inline::spans(inner, page);
            if dest_url.split('?').next().is_some_and(is_step_id) {
                Block::Picture { run: Run::parse(dest_url)?, caption }
            } else {
                Block::Image { path: path::resolve(page, dest_url).0, caption }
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

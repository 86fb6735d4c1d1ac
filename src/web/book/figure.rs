//! A picture that the reader's browser draws.

use super::blocks::for_each_api;
use super::layout::Layout;
use super::scenes::Scenes;
use super::words;
use crate::course::text::Run;
use crate::diagnostic::Error;
use crate::gl::{Api, Precision};
use crate::web::html::escape;

/// `caption` is HTML.
pub fn html(run: &Run, caption: &str, layout: &Layout, scenes: &mut Scenes) -> Result<String, Error> {
    let (plan, frame) = run.plan(Api::WebGl1)?;
    let (width, height, [x, y]) = (frame.width, frame.height, frame.mouse);
    let (gles3, _) = scenes.scene(run, Api::Gles3)?;
    let (webgl1, mut notes) = scenes.scene(run, Api::WebGl1)?;
    let time = run.time.map(|time| format!(" data-time=\"{time}\"")).unwrap_or_default();
    let mut still = String::new();
    if plan.precision == Precision::Driver {
        still = format!("<img src=\"{}{}\" alt=\"\">", layout.root, scenes.still(run)?);
        notes.push(words::BY_DRIVER);
    }
    let notes: String = notes.iter().map(|note| format!("<small>{}</small>", layout.say(note))).collect();
    let command = for_each_api(|api| Ok(format!("<code>{}</code>", escape(&run.command(api)))))?;
    // A tiny picture is about its pixels, so they are shown large and sharp.
    let class = if width <= 400 { "scene coarse" } else { "scene" };
    Ok(format!(
        r#"<figure class="{class}" data-webgl1="{webgl1}" data-gles3="{gles3}" data-x="{x}" data-y="{y}"{time}>
<div class="stage"><canvas width="{width}" height="{height}" role="img"></canvas>{still}<pre class="log" role="status"></pre></div>
<figcaption><div>{caption}{notes}</div>{command}</figcaption>
</figure>"#
    ))
}

/// What the scripts add to a figure.
pub fn templates(layout: &Layout) -> String {
    let [play, time, edit, reset, shader, from_wgsl, no_context] = [
        words::PLAY,
        words::TIME,
        words::EDIT,
        words::RESET,
        words::SHADER,
        words::FROM_WGSL,
        words::NO_CONTEXT,
    ]
    .map(|text| layout.say(&text));
    format!(
        r#"<template id="controls" data-no-context="{no_context}"><div class="controls">
<button class="play" aria-label="{play}" title="{play}"></button>
<input class="time" type="range" max="20" step="0.01" aria-label="{time}"><output></output>
<button class="reset">{reset}</button><button class="edit" aria-expanded="false">{edit}</button>
</div></template>
<template id="editor"><div class="editor"><div class="tabs"></div><p class="translated">{from_wgsl}</p>
<div class="sheet"><div><pre aria-hidden="true"></pre><textarea aria-label="{shader}" wrap="off" spellcheck="false" autocapitalize="off" autocorrect="off"></textarea></div></div>
</div></template>
"#
    )
}

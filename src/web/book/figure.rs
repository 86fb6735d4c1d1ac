//! A picture that the reader's browser draws.

use maud::{Markup, html};

use super::layout::{Layout, for_each_api};
use super::scenes::Scenes;
use super::words;
use crate::course::text::Run;
use crate::diagnostic::{Error, fill};
use crate::gl::{Api, Precision};

pub fn html(run: &Run, caption: Markup, layout: &Layout, scenes: &mut Scenes) -> Result<Markup, Error> {
    figure(run, caption, false, layout, scenes)
}

/// For shaders that do not build as the course has them. It has only a log to show, until they are mended.
pub fn unbuilt(run: &Run, layout: &Layout, scenes: &mut Scenes) -> Result<Markup, Error> {
    figure(run, html! {}, true, layout, scenes)
}

/// A figure that unfolds with its editor open. There is none where a browser could not do what the text asks.
pub fn folded_editor(run: &Run, layout: &Layout, scenes: &mut Scenes) -> Result<Markup, Error> {
    let (plan, _) = run.plan(Api::WebGl1, layout.lang)?;
    if plan.precision == Precision::Driver || plan.shaders.is_some_and(|shaders| shaders.wgsl.is_some()) {
        return Ok(html! {});
    }
    Ok(html! {
        details.try {
            summary {
                (layout.say(&fill!(words::EDIT_HERE, step = run.step)))
                @if let Some(api) = run.api { " · " (api_name(api)) }
            }
            (html(run, html! {}, layout, scenes)?)
        }
    })
}

fn figure(
    run: &Run,
    caption: Markup,
    is_unbuilt: bool,
    layout: &Layout,
    scenes: &mut Scenes,
) -> Result<Markup, Error> {
    let (plan, frame) = run.plan(Api::WebGl1, layout.lang)?;
    let gles3 = scenes.scene(run, Api::Gles3)?;
    let webgl1 = scenes.scene(run, Api::WebGl1)?;
    let still = (plan.precision == Precision::Driver).then(|| scenes.still(run)).transpose()?;
    // A tiny picture is about its pixels, so they are shown large and sharp.
    let is_coarse = frame.width <= 400;
    Ok(html! {
        figure.scene.coarse[is_coarse].unbuilt[is_unbuilt] data-webgl1=(webgl1) data-gles3=(gles3)
            data-x=(frame.mouse[0]) data-y=(frame.mouse[1]) data-time=[run.time] {
            div.stage {
                canvas width=(frame.width) height=(frame.height) role="img" {}
                @if let Some(still) = &still { img src={ (layout.root) (still) } alt=""; }
                pre.log role="status" {}
            }
            figcaption {
                div {
                    (caption)
                    @if still.is_some() { small { (layout.say(&words::BY_DRIVER)) } }
                    (one_api(run, layout))
                }
                (for_each_api(|api| Ok(html! { code { (run.command(api)) } }))?)
            }
        }
    })
}

/// For a run that ignores the switch: says so, while the switch is on the other API.
pub fn one_api(run: &Run, layout: &Layout) -> Markup {
    let (api, note) = match (run.api, &run.step.apis()[..]) {
        (_, [only]) => (*only, words::ONE_FORM),
        (Some(api), _) => (api, words::ONE_API),
        _ => return html! {},
    };
    let other = if api == Api::WebGl1 { Api::Gles3 } else { Api::WebGl1 };
    html! { small class=(other.name()) { (layout.say(&fill!(note, api = api_name(api)))) } }
}

pub fn api_name(api: Api) -> &'static str {
    match api {
        Api::WebGl1 => "WebGL1",
        Api::Gles3 => "WebGL2",
    }
}

/// What the scripts add to a figure.
pub fn templates(layout: &Layout) -> Markup {
    let lang = layout.lang;
    html! {
        template #controls data-no-context=(words::NO_CONTEXT.get(lang)) data-lost=(words::LOST.get(lang))
            data-linking=(words::LINKING.get(lang)) {
            div.controls {
                button.play aria-label=(words::PLAY.get(lang)) title=(words::PLAY.get(lang)) {}
                input.time type="range" max="20" step="0.01" autocomplete="off" aria-label=(words::TIME.get(lang));
                output {}
                button.retry { (layout.say(&words::RETRY)) }
                button.restore { (layout.say(&words::RESTORE)) }
                button.reset { (layout.say(&words::RESET)) }
                button.edit aria-expanded="false" { (layout.say(&words::EDIT)) }
            }
        }
        template #editor {
            div.editor {
                div.tabs {}
                p.translated { (layout.say(&words::FROM_WGSL)) }
                p.unsaved { (layout.say(&words::UNSAVED)) }
                div.sheet { div {
                    pre aria-hidden="true" {}
                    textarea aria-label=(words::SHADER.get(lang)) wrap="off" spellcheck="false" autocomplete="off"
                        autocapitalize="off" autocorrect="off" {}
                } }
            }
        }
    }
}

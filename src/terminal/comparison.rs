//! One subject under both APIs: sources, calls, pictures and findings.

use super::contrast::{Columns, api_title};
use super::layout::{Layout, beside, ended, spaced};
use super::sources::{self};
use super::styled::Styled;
use super::theme::{PLAIN, STRONG};
use super::{picture, report};
use crate::course::contrast::Contrast;
use crate::diagnostic::{Text, fill};
use crate::gl::TracedCall;
use crate::picture::{Difference, Picture};
use crate::runner::{Plan, Report};

const SHADERS: Text = Text::new("Shaders", "着色器");
const CALLS: Text = Text::new("Calls", "调用");
const PICTURES: Text = Text::new("Pictures", "画面");
const DIFFERENCE: Text = Text::new("Difference", "差异");
const FINDINGS: Text = Text::new("Diagnostics under {api}", "{api} 下的诊断");
const SAME_CALLS: Text = Text::new(
    "Both make the same {count} calls, with the same arguments apart from the shaders' text.",
    "两者的 {count} 次调用完全相同，只有着色器的源码不同。",
);
const OTHER_CALLS: Text = Text::new(
    "WebGL1 makes {webgl1} calls and GLES3 makes {gles3}. These differ, each numbered by its turn:",
    "WebGL1 调用了 {webgl1} 次，GLES3 调用了 {gles3} 次。以下调用不同，编号是调用的次序：",
);
const SAME_PIXELS: Text =
    Text::new("The pictures are the same in all {total} pixels.", "两幅画面的 {total} 个像素完全相同。");
const OTHER_PIXELS: Text = Text::new(
    "{count} of {total} pixels differ, by at most {most} out of 255.",
    "{total} 个像素中有 {count} 个不同，最大相差 {most}（满值 255）。",
);
const NOT_BUILT: Text = Text::new(
    "Under {api} nothing is drawn: the shaders do not build.",
    "{api} 下着色器构建失败，没有画面。",
);

/// What came of running a subject under one API.
pub struct Side {
    pub picture: Option<Picture>,
    pub report: Report,
    pub calls: Vec<TracedCall>,
}

/// There is a side for each plan, and a difference when two of them drew.
pub fn render(plans: &[Plan], sides: &[Side], difference: Option<Difference>, layout: Layout) -> String {
    let mut blocks = vec![layout.heading(&SHADERS), sources::lines(plans, false, layout)];
    if let [webgl1, gles3] = sides {
        blocks.extend([layout.heading(&CALLS), calls(&webgl1.calls, &gles3.calls, layout)]);
    }
    blocks.extend([layout.heading(&PICTURES), pictures(plans, sides, difference, layout)]);
    for (plan, side) in plans.iter().zip(sides) {
        let findings = report::render_findings(&side.report, layout.lang);
        if !findings.is_empty() {
            blocks.extend([
                layout.heading(&fill!(FINDINGS, api = api_title(plan.api))),
                layout.rewrapped(&findings),
            ]);
        }
    }
    ended(spaced(blocks))
}

fn calls(webgl1: &[TracedCall], gles3: &[TracedCall], layout: Layout) -> Vec<String> {
    let contrast = Contrast::of_calls(webgl1, gles3);
    if contrast.rows.is_empty() {
        return layout.say(&fill!(SAME_CALLS, count = webgl1.len()), PLAIN);
    }
    let counts = layout.say(&fill!(OTHER_CALLS, webgl1 = webgl1.len(), gles3 = gles3.len()), PLAIN);
    spaced([counts, Columns::new(layout).lines(&contrast, ["", ""], false)])
}

fn pictures(plans: &[Plan], sides: &[Side], difference: Option<Difference>, layout: Layout) -> Vec<String> {
    let (mut panels, mut verdicts) = (Vec::new(), Vec::new());
    for (plan, side) in plans.iter().zip(sides) {
        match &side.picture {
            Some(picture) => panels.push((api_title(plan.api), picture)),
            None => verdicts.extend(layout.say(&fill!(NOT_BUILT, api = api_title(plan.api)), PLAIN)),
        }
    }
    let (map, map_title) = (&mut None, DIFFERENCE);
    if let (&[(_, old), (_, new)], Some(Difference { differing_pixels, max_difference })) =
        (&panels[..], difference)
    {
        let verdict = if differing_pixels == 0 { SAME_PIXELS } else { OTHER_PIXELS };
        let verdict =
            fill!(verdict, count = differing_pixels, total = old.pixels().len(), most = max_difference);
        verdicts.extend(layout.say(&verdict, STRONG));
        if differing_pixels > 0 {
            panels.push((map_title.get(layout.lang), map.insert(old.difference_map(new))));
        }
    }
    let screen = layout.screen;
    let width = (screen.columns / panels.len().max(1)).min(60);
    let panel = |(title, drawn): (&str, &Picture)| {
        let title = Styled::new(title, STRONG).to_string();
        [vec![title], picture::lines(drawn, width - 1, (screen.rows - 6).min(22), screen.colors)].concat()
    };
    spaced([beside(&panels.into_iter().map(panel).collect::<Vec<_>>(), width), verdicts])
}

//! The keyboard shortcuts: one table serves both obeying and listing them.

use egui::{Grid, Key, KeyboardShortcut, Modifiers, RichText, Ui};

use super::workspace::{ApiChoice, Tab, Workspace};
use crate::diagnostic::{Lang, Text};
use crate::gl::Api;
use crate::studio::steps::Move;
use crate::studio::theme;
use crate::studio::work::Dialog;

type Action = fn(&mut Workspace);

/// Keys that belong together, and what they are for.
struct Shortcut(Modifiers, &'static [(Key, Action)], Text);

const PLAIN: Modifiers = Modifiers::NONE;

static SHORTCUTS: [Shortcut; 18] = [
    Shortcut(
        PLAIN,
        &[
            (Key::ArrowLeft, |workspace| go(workspace, Move::PreviousStep)),
            (Key::ArrowRight, |workspace| go(workspace, Move::NextStep)),
        ],
        Text::new("Previous or next step", "上一步、下一步"),
    ),
    Shortcut(
        PLAIN,
        &[
            (Key::ArrowUp, |workspace| go(workspace, Move::PreviousLesson)),
            (Key::ArrowDown, |workspace| go(workspace, Move::NextLesson)),
        ],
        Text::new("Previous or next lesson", "上一课、下一课"),
    ),
    Shortcut(
        PLAIN,
        &[
            (Key::PageUp, |workspace| workspace.pages -= 1.0),
            (Key::PageDown, |workspace| workspace.pages += 1.0),
        ],
        Text::new("Scroll the text", "翻动课文"),
    ),
    Shortcut(
        PLAIN,
        &[(Key::C, |workspace| workspace.shows_contents ^= true)],
        Text::new("Show or hide the contents", "显示或隐藏目录"),
    ),
    Shortcut(PLAIN, &[(Key::A, next_api)], Text::new("WebGL1, GLES3 or both", "WebGL1、GLES3 或并排对照")),
    Shortcut(
        PLAIN,
        &[(Key::L, |workspace| {
            workspace.set_lang(if workspace.lang == Lang::En { Lang::Zh } else { Lang::En })
        })],
        Text::new("English or Chinese", "切换中英文"),
    ),
    Shortcut(
        PLAIN,
        &[
            (Key::Num1, |workspace| workspace.tab = Tab::Shaders),
            (Key::Num2, |workspace| workspace.tab = Tab::Rust),
            (Key::Num3, |workspace| workspace.tab = Tab::JavaScript),
            (Key::Num4, |workspace| workspace.tab = Tab::Calls),
            (Key::Num5, |workspace| workspace.tab = Tab::Uniforms),
        ],
        Text::new("Shaders, Rust, JS, calls, uniforms", "着色器、Rust、JS、调用、Uniform"),
    ),
    Shortcut(
        PLAIN,
        &[(Key::E, edit)],
        Text::new("Edit the shader, or the open JS tab", "编辑着色器，或已打开的 JS"),
    ),
    Shortcut(Modifiers::COMMAND, &[(Key::S, Workspace::save)], Text::new("Save the edits", "保存修改")),
    Shortcut(
        PLAIN,
        &[(Key::Space, |workspace| workspace.player.set_running(!workspace.player.is_running()))],
        Text::new("Pause or play", "暂停或播放"),
    ),
    Shortcut(
        PLAIN,
        &[
            (Key::Comma, |workspace| workspace.player.step(-1)),
            (Key::Period, |workspace| workspace.player.step(1)),
        ],
        Text::new("One frame back or on", "后退或前进一帧"),
    ),
    Shortcut(
        PLAIN,
        &[(Key::R, |workspace| workspace.player.rewind())],
        Text::new("Back to time 0", "回到第 0 秒"),
    ),
    Shortcut(PLAIN, &[(Key::M, |workspace| workspace.magnifies ^= true)], Text::new("Magnifier", "放大镜")),
    Shortcut(
        PLAIN,
        &[(Key::F, |workspace| workspace.fills ^= true)],
        Text::new("Draw at the panel's size", "按面板大小绘制"),
    ),
    Shortcut(PLAIN, &[(Key::P, Workspace::save_picture)], Text::new("Save the picture", "保存画面")),
    Shortcut(
        PLAIN,
        &[(Key::F1, show_list), (Key::Questionmark, show_list)],
        Text::new("This list", "显示本表"),
    ),
    Shortcut(
        PLAIN,
        &[(Key::Escape, back_out)],
        Text::new("Stop editing or probing, then quit", "结束编辑或探查；再按则退出"),
    ),
    Shortcut(Modifiers::COMMAND, &[(Key::Q, |workspace| workspace.work.close())], Text::new("Quit", "退出")),
];

/// While someone types, plain keys are text. While the pointer is over the picture, the scene may take some.
pub fn obey(ui: &Ui, workspace: &mut Workspace, is_typing: bool) {
    let is_playing = std::mem::take(&mut workspace.is_pointed_at) && !is_typing;
    let name = |key: &Key| format!("{key:?}").replace("Num", "");
    let is_taken = |workspace: &Workspace, key: &Key| is_playing && workspace.player.takes_key(&name(key));
    let held =
        ui.input(|input| input.keys_down.iter().filter(|key| is_taken(workspace, key)).map(name).collect());
    workspace.player.hold(held);
    for Shortcut(modifiers, keys, _) in &SHORTCUTS[..] {
        for (key, action) in *keys {
            if *modifiers == PLAIN && (is_typing || is_taken(workspace, key)) {
                continue;
            }
            for _ in 0..ui.input_mut(|input| input.count_and_consume_key(*modifiers, *key)) {
                action(workspace);
            }
        }
    }
}

fn list(ui: &mut Ui, lang: Lang) {
    Grid::new("shortcuts").spacing([16.0, 6.0]).show(ui, |ui| {
        let (left, right) = SHORTCUTS.split_at(SHORTCUTS.len() / 2);
        for pair in left.iter().zip(right) {
            for Shortcut(modifiers, keys, purpose) in [pair.0, pair.1] {
                let name = |(key, _): &(Key, Action)| match key {
                    Key::Comma | Key::Period | Key::Questionmark => key.symbol_or_name().to_owned(),
                    _ => ui.format_shortcut(&KeyboardShortcut::new(*modifiers, *key)),
                };
                let names = keys.iter().map(name).collect::<Vec<_>>().join(" ");
                ui.label(RichText::new(names).monospace().color(theme::ACCENT));
                ui.label(purpose.get(lang));
            }
            ui.end_row();
        }
    });
}

fn go(workspace: &mut Workspace, way: Move) {
    if let Some(step) = workspace.destination(way) {
        workspace.go(step);
    }
}

fn edit(workspace: &mut Workspace) {
    if workspace.tab != Tab::JavaScript || workspace.script.is_none() {
        workspace.tab = Tab::Shaders;
    }
    workspace.starts_editing = true;
}

fn next_api(workspace: &mut Workspace) {
    workspace.choose(match workspace.api() {
        _ if workspace.shows_both() => ApiChoice::One(Api::WebGl1),
        Api::WebGl1 => ApiChoice::One(Api::Gles3),
        Api::Gles3 => ApiChoice::Both,
    });
}

pub fn show_list(workspace: &mut Workspace) {
    workspace.work.dialog = Some(Dialog::Shortcuts(list));
}

fn back_out(workspace: &mut Workspace) {
    if workspace.player.focus().is_some() { workspace.player.set_focus(None) } else { workspace.work.close() }
}

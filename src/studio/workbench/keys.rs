//! The keyboard shortcuts: one table serves both obeying and listing them.

use egui::{Grid, Key, KeyboardShortcut, Modifiers, RichText, Ui};

use super::desk::{ApiChoice, Desk, Tab};
use crate::diagnostic::{Lang, Text};
use crate::gl::Api;
use crate::studio::steps::Move;
use crate::studio::theme;
use crate::studio::work::Dialog;

type Action = fn(&mut Desk);

/// Keys that belong together, and what they are for.
struct Shortcut(Modifiers, &'static [(Key, Action)], Text);

const PLAIN: Modifiers = Modifiers::NONE;

static SHORTCUTS: [Shortcut; 18] = [
    Shortcut(
        PLAIN,
        &[
            (Key::ArrowLeft, |desk| go(desk, Move::PreviousStep)),
            (Key::ArrowRight, |desk| go(desk, Move::NextStep)),
        ],
        Text::new("Previous or next step", "上一步、下一步"),
    ),
    Shortcut(
        PLAIN,
        &[
            (Key::ArrowUp, |desk| go(desk, Move::PreviousLesson)),
            (Key::ArrowDown, |desk| go(desk, Move::NextLesson)),
        ],
        Text::new("Previous or next lesson", "上一课、下一课"),
    ),
    Shortcut(
        PLAIN,
        &[(Key::PageUp, |desk| desk.pages -= 1.0), (Key::PageDown, |desk| desk.pages += 1.0)],
        Text::new("Scroll the text", "翻动课文"),
    ),
    Shortcut(
        PLAIN,
        &[(Key::C, |desk| desk.shows_contents ^= true)],
        Text::new("Show or hide the contents", "显示或隐藏目录"),
    ),
    Shortcut(PLAIN, &[(Key::A, next_api)], Text::new("WebGL1, GLES3 or both", "WebGL1、GLES3 或并排对照")),
    Shortcut(
        PLAIN,
        &[(Key::L, |desk| desk.set_lang(if desk.lang == Lang::En { Lang::Zh } else { Lang::En }))],
        Text::new("English or Chinese", "切换中英文"),
    ),
    Shortcut(
        PLAIN,
        &[
            (Key::Num1, |desk| desk.tab = Tab::Shaders),
            (Key::Num2, |desk| desk.tab = Tab::Rust),
            (Key::Num3, |desk| desk.tab = Tab::JavaScript),
            (Key::Num4, |desk| desk.tab = Tab::Calls),
            (Key::Num5, |desk| desk.tab = Tab::Uniforms),
        ],
        Text::new("Shaders, Rust, JS, calls, uniforms", "着色器、Rust、JS、调用、Uniform"),
    ),
    Shortcut(
        PLAIN,
        &[(Key::E, edit)],
        Text::new("Edit the shader, or the open JS tab", "编辑着色器，或已打开的 JS"),
    ),
    Shortcut(Modifiers::COMMAND, &[(Key::S, Desk::save)], Text::new("Save the edits", "保存修改")),
    Shortcut(
        PLAIN,
        &[(Key::Space, |desk| desk.player.set_running(!desk.player.is_running()))],
        Text::new("Pause or play", "暂停或播放"),
    ),
    Shortcut(
        PLAIN,
        &[(Key::Comma, |desk| desk.player.step(-1)), (Key::Period, |desk| desk.player.step(1))],
        Text::new("One frame back or on", "后退或前进一帧"),
    ),
    Shortcut(PLAIN, &[(Key::R, |desk| desk.player.rewind())], Text::new("Back to time 0", "回到第 0 秒")),
    Shortcut(PLAIN, &[(Key::M, |desk| desk.magnifies ^= true)], Text::new("Magnifier", "放大镜")),
    Shortcut(
        PLAIN,
        &[(Key::F, |desk| desk.fills ^= true)],
        Text::new("Draw at the panel's size", "按面板大小绘制"),
    ),
    Shortcut(PLAIN, &[(Key::P, Desk::save_picture)], Text::new("Save the picture", "保存画面")),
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
    Shortcut(Modifiers::COMMAND, &[(Key::Q, |desk| desk.work.close())], Text::new("Quit", "退出")),
];

/// While someone types, plain keys are text. While the pointer is over the picture, the scene may take some.
pub fn obey(ui: &Ui, desk: &mut Desk, is_typing: bool) {
    let is_playing = std::mem::take(&mut desk.is_pointed_at) && !is_typing;
    let name = |key: &Key| format!("{key:?}").replace("Num", "");
    let is_taken = |desk: &Desk, key: &Key| is_playing && desk.player.takes_key(&name(key));
    let held = ui.input(|input| input.keys_down.iter().filter(|key| is_taken(desk, key)).map(name).collect());
    desk.player.hold(held);
    for Shortcut(modifiers, keys, _) in &SHORTCUTS[..] {
        for (key, action) in *keys {
            if *modifiers == PLAIN && (is_typing || is_taken(desk, key)) {
                continue;
            }
            for _ in 0..ui.input_mut(|input| input.count_and_consume_key(*modifiers, *key)) {
                action(desk);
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

fn go(desk: &mut Desk, way: Move) {
    if let Some(step) = desk.destination(way) {
        desk.go(step);
    }
}

fn edit(desk: &mut Desk) {
    if desk.tab != Tab::JavaScript || desk.script.is_none() {
        desk.tab = Tab::Shaders;
    }
    desk.starts_editing = true;
}

fn next_api(desk: &mut Desk) {
    desk.choose(match desk.api() {
        _ if desk.shows_both() => ApiChoice::One(Api::WebGl1),
        Api::WebGl1 => ApiChoice::One(Api::Gles3),
        Api::Gles3 => ApiChoice::Both,
    });
}

pub fn show_list(desk: &mut Desk) {
    desk.work.dialog = Some(Dialog::Shortcuts(list));
}

fn back_out(desk: &mut Desk) {
    if desk.player.focus().is_some() { desk.player.set_focus(None) } else { desk.work.close() }
}

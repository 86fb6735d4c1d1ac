//! The picture itself, and the pointer over it.

use egui::emath::GuiRounding;
use egui::{
    Align2, Color32, CursorIcon, Frame, Pos2, Rect, Response, Sense, Stroke, TextureId, Ui, UiBuilder, Vec2,
    pos2, vec2,
};

use crate::diagnostic::{Text, fill};
use crate::gl::{Api, Canvas};
use crate::scene::Step;
use crate::studio::drawing::Focus;
use crate::studio::theme;
use crate::studio::widgets::{api_title, loupe};
use crate::studio::workbench::workspace::{ApiChoice, Tab, Workspace};

const NOTHING_DRAWN: Text = Text::new("Nothing is drawn", "没有画面");
const STALE: Text = Text::new("The last good picture", "上一幅正常的画面");
const UP_TO: Text = Text::new("Just after {call}", "{call} 执行之后");
const SAME: Text = Text::new("Every pixel is the same", "每个像素都相同");
const DIFFERENT: Text = Text::new(
    "{count} pixels differ, by at most {most} out of 255",
    "{count} 个像素不同，最大相差 {most}（满值 255）",
);

const MARGIN: f32 = 10.0;
/// Between two pictures side by side.
const GAP: f32 = 10.0;

pub fn show(ui: &mut Ui, workspace: &mut Workspace, texture: TextureId) {
    let (panel, scale) = (ui.available_rect_before_wrap(), ui.pixels_per_point());
    let room = panel.shrink(MARGIN);
    let rooms = match room.split_left_right_at_fraction(0.5) {
        (left, right) if workspace.shows_both() => {
            vec![left.with_max_x(left.max.x - GAP / 2.0), right.with_min_x(right.min.x + GAP / 2.0)]
        }
        _ => vec![room],
    };
    let pixels = |side: f32| ((side * scale) as u32).clamp(1, Canvas::MAX_SIDE);
    let own = workspace.size.unwrap_or(workspace.step().map_or(Step::DEFAULT_SIZE, |id| id.step().size));
    let (width, height) =
        if workspace.fills { (pixels(rooms[0].width()), pixels(rooms[0].height())) } else { own };
    let (width, height) = if workspace.subject.is_played() {
        workspace.player.shown.picture.as_ref().map_or(own, |picture| (picture.width(), picture.height()))
    } else {
        workspace.player.resize((width, height));
        // A script may give its canvas a size of its own.
        let sized = workspace
            .player
            .shown
            .picture
            .as_ref()
            .filter(|_| workspace.subject.is_script() && !workspace.shows_both());
        sized.map_or((width, height), |picture| (picture.width(), picture.height()))
    };

    let size = vec2(width as f32, height as f32);
    for (index, room) in rooms.iter().enumerate() {
        let place = Place { rect: fit(size, *room, scale, workspace.size.is_some()), size };
        // A picture's alpha is left out, as in a saved one: egui adds its colours to this black.
        ui.painter()
            .add(egui::epaint::RectShape::filled(place.rect, 0, Color32::BLACK).with_round_to_pixels(true));
        let (from, to) = (index as f32 / rooms.len() as f32, (index + 1) as f32 / rooms.len() as f32);
        if workspace.player.shown.visible().is_some() {
            ui.painter().image(
                texture,
                place.rect,
                Rect::from_min_max(pos2(from, 1.0), pos2(to, 0.0)),
                Color32::WHITE,
            );
        }
        let response =
            ui.allocate_rect(place.rect, Sense::CLICK | Sense::DRAG).on_hover_cursor(CursorIcon::Crosshair);
        point(ui, workspace, &place, &response, index, panel);
        if workspace.shows_both() {
            badge(ui, place.rect.left_top(), Align2::LEFT_TOP, api_title(Api::ALL[index]), theme::BRIGHT);
        } else if let Some(pixel) = super::probe::pixel(workspace) {
            let centre = place.on_screen(pixel);
            ui.painter().circle_stroke(centre, 7.0, Stroke::new(3.5, Color32::BLACK));
            ui.painter().circle_stroke(centre, 7.0, Stroke::new(1.5, Color32::WHITE));
        }
    }
    if let Some((words, color)) = status(workspace) {
        badge(ui, panel.center_bottom(), Align2::CENTER_BOTTOM, words.get(workspace.lang), color);
    }
}

/// Where a picture of `size` pixels is on the screen.
struct Place {
    rect: Rect,
    size: Vec2,
}

impl Place {
    fn pixel_at(&self, pointer: Pos2) -> (u32, u32) {
        let pixel = ((pointer - self.rect.min) * (self.size / self.rect.size()) + Vec2::splat(0.01)).floor();
        let pixel = pixel.clamp(Vec2::ZERO, self.size - Vec2::ONE);
        (pixel.x as u32, (self.size.y - 1.0 - pixel.y) as u32)
    }

    fn on_screen(&self, (x, y): (u32, u32)) -> Pos2 {
        self.rect.lerp_inside(vec2(x as f32 + 0.5, self.size.y - y as f32 - 0.5) / self.size)
    }
}

/// Smaller only for lack of room. Unless the user chose the size, larger by a whole number or the display's scale.
fn fit(size: Vec2, room: Rect, scale: f32, is_sized: bool) -> Rect {
    let most = (room.size() * scale / size).min_elem().max(0.01);
    let zoom = most.min(if is_sized { 1.0 } else { most.floor().max(scale).max(1.0) });
    let size = (size * zoom).round() / scale;
    Rect::from_min_size((room.center() - size / 2.0).round_to_pixels(scale), size)
}

/// Moves the scene's mouse, probes a clicked pixel or with Shift a vertex, and magnifies the one under the pointer.
fn point(
    ui: &mut Ui,
    workspace: &mut Workspace,
    place: &Place,
    response: &Response,
    side: usize,
    panel: Rect,
) {
    let Some(pointer) = response.interact_pointer_pos().or(response.hover_pos()) else { return };
    let (x, y) = place.pixel_at(pointer);
    workspace.is_pointed_at = true;
    let is_pressed = response.is_pointer_button_down_on() && ui.input(|input| input.pointer.primary_down());
    workspace.player.point([x as f32 + 0.5, y as f32 + 0.5], is_pressed);
    if response.clicked() && workspace.player.shown.picture.is_some() {
        if workspace.shows_both() {
            workspace.choose(ApiChoice::One(Api::ALL[side]));
        }
        let is_for_vertex = ui.input(|input| input.modifiers.shift);
        workspace.player.set_focus(Some(if is_for_vertex {
            Focus::Vertex(x, y)
        } else {
            Focus::Pixel(x, y)
        }));
        workspace.tab = Tab::Shaders;
        ui.request_repaint();
    }
    let in_picture = (x + side as u32 * place.size.x as u32, y);
    let picture = workspace
        .player
        .shown
        .visible()
        .filter(|picture| in_picture.0 < picture.width() && y < picture.height());
    if let Some(picture) = picture.filter(|_| workspace.magnifies) {
        let corner = if pointer.x < panel.center().x { Align2::RIGHT_TOP } else { Align2::LEFT_TOP };
        let rect =
            corner.align_size_within_rect(vec2(loupe::SIDE + 16.0, loupe::SIDE + 80.0), panel.shrink(MARGIN));
        let layer = egui::LayerId::new(egui::Order::Middle, ui.unique_id());
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).layer_id(layer));
        Frame::popup(ui.style()).inner_margin(7).show(ui, |ui| {
            loupe::show(ui, picture, in_picture);
            loupe::reading(ui, (x, y), picture.pixel(in_picture.0, y));
        });
    }
}

fn status(workspace: &Workspace) -> Option<(Text, Color32)> {
    let shown = &workspace.player.shown;
    Some(match (workspace.selected_call(), shown.difference) {
        _ if shown.is_stale => (STALE, theme::YELLOW),
        _ if shown.picture.is_none() && (shown.report.has_errors() || shown.fault.is_some()) => {
            (NOTHING_DRAWN, theme::RED)
        }
        (Some(call), _) => (fill!(UP_TO, call = call.name), theme::ACCENT),
        (_, Some((0, _))) => (SAME, theme::GREEN),
        (_, Some((count, most))) => (fill!(DIFFERENT, count = count, most = most), theme::YELLOW),
        _ => return None,
    })
}

fn badge(ui: &Ui, at: Pos2, anchor: Align2, words: &str, color: Color32) {
    let galley = ui.painter().layout_no_wrap(words.to_owned(), theme::SMALL, color);
    let rect = anchor.anchor_size(at, galley.size() + vec2(30.0, 20.0)).shrink(6.0);
    ui.painter().rect_filled(rect, 5, theme::PANEL);
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, color);
}

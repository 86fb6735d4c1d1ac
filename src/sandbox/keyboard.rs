//! Shadertoy's keyboard: a column for each key code, and rows for held, just pressed, and toggled.

use glow::*;

use super::images;
use crate::gl::{Gl, Texture};
use crate::javascript::Arithmetic;
use crate::scene::Frame;

/// The `--set` name for the codes of the keys that are held.
pub const KEYS: &str = "keys";

const CODES: usize = 256;

const NAMED: [(&str, u8); 8] = [
    ("Backspace", 8),
    ("Tab", 9),
    ("Enter", 13),
    ("Space", 32),
    ("ArrowLeft", 37),
    ("ArrowUp", 38),
    ("ArrowRight", 39),
    ("ArrowDown", 40),
];

/// The same, for an exported page.
pub fn arithmetic() -> Arithmetic {
    const FILE: &str = include_str!("keyboard.js");
    Arithmetic::of_step("shadertoy", FILE, vec![FILE])
}

pub struct Keyboard {
    pub texture: Texture,
    rows: [[u8; CODES]; 3],
}

impl Keyboard {
    pub const SIZE: [f64; 2] = [CODES as f64, 3.0];

    pub fn new(gl: &Gl) -> Result<Self, String> {
        let texture = images::create(gl, TEXTURE_2D, CLAMP_TO_EDGE)?;
        let zeros = PixelUnpackData::Slice(None);
        gl.tex_image_2d(TEXTURE_2D, 0, R8 as i32, CODES as i32, 3, 0, RED, UNSIGNED_BYTE, zeros);
        Ok(Self { texture, rows: [[0; CODES]; 3] })
    }

    pub fn update(&mut self, gl: &Gl, frame: &Frame) {
        let set = frame.settings.iter().rfind(|setting| setting.name == KEYS);
        let code_of = |key: &String| match key.as_bytes() {
            [letter] => Some(*letter),
            _ => NAMED.iter().find(|(name, _)| name == key).map(|(_, code)| *code),
        };
        let set = set.into_iter().flat_map(|set| &set.values).map(|code| *code as u8);
        let codes: Vec<u8> = frame.keys.iter().filter_map(code_of).chain(set).collect();
        let [held, pressed, toggled] = &mut self.rows;
        for code in 0..CODES {
            let now = if codes.contains(&(code as u8)) { 255 } else { 0 };
            pressed[code] = now & !held[code];
            toggled[code] ^= pressed[code];
            held[code] = now;
        }
        gl.bind_texture(TEXTURE_2D, Some(self.texture));
        let texels = PixelUnpackData::Slice(Some(self.rows.as_flattened()));
        gl.tex_sub_image_2d(TEXTURE_2D, 0, 0, 0, CODES as i32, 3, RED, UNSIGNED_BYTE, texels);
    }
}

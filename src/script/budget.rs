//! Caps the memory that a script holds through GL's objects, which the engine's own limit does not see.

use rustc_hash::FxHashMap;

use crate::gl::js::JsValue;
use crate::gl::state::Image;
use crate::gl::{Object, ObjectKind, State};

/// In bytes.
pub const MOST_HELD: usize = 512 << 20;
/// What an empty object is taken to cost. A program's machine code is far larger than the rest.
const OBJECT: usize = 4 << 10;
const PROGRAM: usize = 256 << 10;

/// How a method changes what is held.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cost {
    Nothing,
    Creates,
    Deletes,
    Text,
    Buffer,
    Image,
}

#[derive(Default)]
pub struct Budget {
    objects: FxHashMap<Object, usize>,
    of_objects: usize,
    /// Never less than the truth, so that the buffers need to be added up only when it looks too much.
    of_buffers: usize,
    of_images: usize,
}

impl Cost {
    pub fn of(method: &str) -> Self {
        let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| method.starts_with(prefix));
        match method {
            "shaderSource" => Self::Text,
            "bufferData" => Self::Buffer,
            _ if starts(&["create", "fenceSync"]) => Self::Creates,
            _ if starts(&["delete"]) => Self::Deletes,
            _ if starts(&[
                "texImage",
                "texStorage",
                "copyTexImage",
                "renderbufferStorage",
                "generateMipmap",
            ]) =>
            {
                Self::Image
            }
            _ => Self::Nothing,
        }
    }
}

impl Budget {
    /// Counts a call that has been made, and says whether the script is still within its means.
    pub fn spend(&mut self, cost: Cost, arguments: &[JsValue], answer: &JsValue, state: &State) -> bool {
        match (cost, arguments, answer) {
            (Cost::Creates, _, JsValue::Object(object)) => {
                self.hold(*object, if object.kind == ObjectKind::Program { PROGRAM } else { OBJECT })
            }
            (Cost::Deletes, [JsValue::Object(object), ..], _) => {
                self.of_objects -= self.objects.remove(object).unwrap_or(0)
            }
            (Cost::Text, [JsValue::Object(shader), text, ..], _) => {
                self.hold(*shader, OBJECT + text.to_js_string().len())
            }
            (Cost::Buffer, [_, data, ..], _) => {
                let size =
                    if let JsValue::View(_, bytes) = data { bytes.len() } else { data.to_number() as usize };
                self.of_buffers += size.min(MOST_HELD);
            }
            (Cost::Image, ..) => self.of_images = image_bytes(state),
            _ => {}
        }
        if self.total() > MOST_HELD {
            let buffers = state.vertices.buffers.values().filter_map(|buffer| buffer.data.as_ref());
            (self.of_buffers, self.of_images) = (buffers.map(|data| data.len()).sum(), image_bytes(state));
        }
        self.total() <= MOST_HELD
    }

    fn total(&self) -> usize {
        self.of_objects + self.of_buffers + self.of_images
    }

    fn hold(&mut self, object: Object, bytes: usize) {
        self.of_objects += bytes;
        self.of_objects -= self.objects.insert(object, bytes).unwrap_or(0);
    }
}

fn image_bytes(state: &State) -> usize {
    let bytes = |image: &Image| {
        let bits: usize = image.format.bits.iter().map(|bits| usize::from(*bits)).sum();
        let sides = [image.width, image.height, image.depth, image.samples].map(|side| side.max(1) as usize);
        sides.iter().product::<usize>() * bits.div_ceil(8).max(1)
    };
    let textures = state.images.textures.values().flat_map(|texture| texture.images.values());
    let renderbuffers = state.images.renderbuffers.values().filter_map(|buffer| buffer.image.as_ref());
    textures.chain(renderbuffers).map(bytes).sum()
}

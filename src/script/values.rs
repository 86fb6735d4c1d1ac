//! The engine's values as `Gl` takes them, and its answers as the engine's.

use std::sync::Arc;

use rquickjs::{Array, ArrayBuffer, Ctx, Exception, Function, IntoJs, Object, Result, Value};

use crate::gl::js::{JsImage, JsValue, ViewKind};
use crate::gl::{Object as Handle, ObjectKind};

/// Of a plain array that is passed to a call. One may claim any length while holding nothing.
const LONGEST_ARRAY: f64 = (1 << 22) as f64;

const VIEWS: [(&str, ViewKind); 11] = [
    ("Float32Array", ViewKind::Float32),
    ("Uint8Array", ViewKind::Uint8),
    ("Uint16Array", ViewKind::Uint16),
    ("Uint32Array", ViewKind::Uint32),
    ("Int8Array", ViewKind::Int8),
    ("Int16Array", ViewKind::Int16),
    ("Int32Array", ViewKind::Int32),
    ("Uint8ClampedArray", ViewKind::Uint8Clamped),
    ("Float64Array", ViewKind::Float64),
    ("DataView", ViewKind::DataView),
    ("ArrayBuffer", ViewKind::ArrayBuffer),
];

/// One of the functions that `world/` keeps for us.
pub fn helper<'js>(ctx: &Ctx<'js>, name: &str) -> Result<Function<'js>> {
    ctx.globals().get::<_, Object>("__glessons")?.get(name)
}

pub fn read(value: &Value) -> Result<JsValue> {
    read_at(value, 0)
}

fn read_at(value: &Value, depth: u8) -> Result<JsValue> {
    if let Some(number) = value.as_number() {
        return Ok(JsValue::Number(number));
    }
    let Some(object) = value.as_object() else {
        return Ok(match (value.as_bool(), value.as_string()) {
            (Some(truth), _) => JsValue::Bool(truth),
            // In a list it stands for a number, and a million copies of a long one would fill the memory.
            (_, Some(text)) if depth > 0 => {
                let text = text.to_string()?;
                JsValue::String(text[..text.floor_char_boundary(64)].into())
            }
            (_, Some(text)) => JsValue::String(text.to_string()?.into()),
            _ if value.is_null() => JsValue::Null,
            _ if value.is_undefined() => JsValue::Undefined,
            _ => JsValue::Other(value.type_name().into()),
        });
    };
    if depth > 0 {
        return Ok(JsValue::Other(if value.is_array() { "Array" } else { "Object" }.into()));
    }
    if value.is_array() {
        let length: f64 = object.get("length")?;
        if length > LONGEST_ARRAY {
            return Err(Exception::throw_range(value.ctx(), "the array is too long: use a typed array"));
        }
        let items = (0..length as u32).map(|index| read_at(&object.get(index)?, depth + 1));
        return items.collect::<Result<_>>().map(JsValue::Array);
    }
    if let Some(code) = object.get::<_, Value>("__handle")?.as_number() {
        let kind = ObjectKind::ALL[code as usize % ObjectKind::ALL.len()];
        return Ok(JsValue::Object(Handle { kind, id: (code as usize / ObjectKind::ALL.len()) as u32 }));
    }
    if let Some(bytes) = object.as_typed_array::<f32>().map(|floats| copy(floats.as_raw())) {
        return Ok(JsValue::View(ViewKind::Float32, bytes));
    }
    // Its class, and for bytes or an image their buffer and two numbers.
    let parts: Array = helper(value.ctx(), "describe")?.call((value.clone(),))?;
    let class: String = parts.get(0)?;
    let Some(buffer) = ArrayBuffer::from_value(parts.get(1)?) else {
        return Ok(JsValue::Other(class.into()));
    };
    let (first, second): (usize, usize) = (parts.get(2)?, parts.get(3)?);
    Ok(match VIEWS.iter().find(|(name, _)| *name == class) {
        Some((_, kind)) => JsValue::View(*kind, part(&buffer, first, second - second % kind.element_size())),
        None if class == "HTMLImageElement" => JsValue::Image(Arc::new(JsImage {
            width: first as u32,
            height: second as u32,
            rgba: copy(buffer.as_raw()).to_vec(),
            is_bitmap: false,
        })),
        None => JsValue::Other(class.into()),
    })
}

#[allow(unsafe_code)]
fn with_bytes<T>(bytes: Option<std::ptr::NonNull<[u8]>>, look: impl FnOnce(&[u8]) -> T) -> T {
    // SAFETY: the engine has just given the pointer, the caller holds its buffer, and no script runs meanwhile.
    look(bytes.map_or(&[], |bytes| unsafe { bytes.as_ref() }))
}

fn copy(bytes: Option<std::ptr::NonNull<[u8]>>) -> Arc<[u8]> {
    with_bytes(bytes, |bytes| bytes.into())
}

fn part(buffer: &ArrayBuffer, start: usize, length: usize) -> Arc<[u8]> {
    with_bytes(buffer.as_raw(), |bytes| {
        bytes.get(start..start.saturating_add(length)).unwrap_or_default().into()
    })
}

pub fn give<'js>(ctx: &Ctx<'js>, value: JsValue) -> Result<Value<'js>> {
    match value {
        JsValue::Undefined => Ok(Value::new_undefined(ctx.clone())),
        JsValue::Bool(truth) => truth.into_js(ctx),
        JsValue::Number(number) => Ok(Value::new_number(ctx.clone(), number)),
        JsValue::String(text) => (&*text).into_js(ctx),
        JsValue::Array(items) => {
            items.into_iter().map(|item| give(ctx, item)).collect::<Result<Vec<_>>>()?.into_js(ctx)
        }
        JsValue::View(kind, bytes) => {
            let class = VIEWS.iter().find(|(_, known)| *known == kind).map_or("Uint8Array", |(name, _)| name);
            helper(ctx, "view")?.call((class, ArrayBuffer::new_copy(ctx.clone(), &bytes)?))
        }
        JsValue::Object(Handle { kind, id }) => {
            let code = id as usize * ObjectKind::ALL.len() + kind as usize;
            helper(ctx, "handle")?.call((kind.class(), code as f64))
        }
        JsValue::Record(parts) => {
            let record = Object::new(ctx.clone())?;
            parts.into_iter().try_for_each(|(name, part)| record.set(name, give(ctx, part)?))?;
            Ok(record.into_value())
        }
        JsValue::Null | JsValue::Foreign(_) | JsValue::Image(_) | JsValue::Other(_) => {
            Ok(Value::new_null(ctx.clone()))
        }
    }
}

//! From a method's name to the way in which its arguments make a command.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::JsValue;
use super::arguments::{Arguments, Failure, Number, Read};
use crate::gl::command::{Draw, Flaw, each_signature};
use crate::gl::features::EXTENSIONS;
use crate::gl::object::*;
use crate::gl::{Command, Form, Pixels, Scalar, Setter, Words};

type Reader = Box<dyn Fn(&mut Arguments) -> Read<Command> + Send + Sync>;

#[derive(Default)]
pub struct Methods(pub FxHashMap<&'static str, &'static Reader>);

/// The name as the table has it, and its reader.
pub fn method(name: &str) -> Option<(&'static str, &'static Reader)> {
    all().0.get_key_value(name).map(|(name, reader)| (*name, *reader))
}

pub fn all() -> &'static Methods {
    static METHODS: OnceLock<Methods> = OnceLock::new();
    METHODS.get_or_init(Methods::all)
}

impl Methods {
    fn add(
        &mut self,
        name: &'static str,
        read: impl Fn(&mut Arguments) -> Read<Command> + Send + Sync + 'static,
    ) {
        let reader: Reader = Box::new(read);
        self.0.insert(name, Box::leak(Box::new(reader)));
    }

    /// The table's reader still takes the calls that `read` passes over.
    fn overload(&mut self, name: &'static str, read: fn(&mut Arguments) -> Option<Read<Command>>) {
        let usual = self.0[name];
        self.add(name, move |arguments| read(arguments).unwrap_or_else(|| usual(arguments)));
    }

    #[allow(unused_variables)]
    fn all() -> Self {
        let mut methods = Self::default();
        macro_rules! bind {
            ($name:literal $variant:ident $method:tt [$($made:ident: $made_ty:ty)?] [$($field:ident: $ty:ty $(as $how:ident)?),*]) => {
                methods.add($name, |arguments| {
                    Ok(Command::$variant { $($made: Handle::numbered(0),)? $($field: bind!(@read arguments $($how)?)?),* })
                });
            };
            (@read $arguments:ident) => { $arguments.read() };
            (@read $arguments:ident $how:ident) => { $arguments.$how() };
            ($by_hand:block $($rest:tt)*) => {};
        }
        each_signature!(bind);
        methods.add_families();
        methods.add("bufferData", buffer_data);
        methods.overload("texImage2D", |arguments| is_short(arguments, 6).then(|| whole_image(arguments)));
        methods.overload("texSubImage2D", |arguments| is_short(arguments, 7).then(|| image_at(arguments)));
        methods.overload("readPixels", |arguments| {
            let is_offset =
                !matches!(arguments.values.get(6)?, JsValue::Null | JsValue::Undefined | JsValue::View(..));
            (arguments.is_webgl2 && is_offset).then(|| read_to_buffer(arguments))
        });
        for (alias, name) in EXTENSIONS.iter().flat_map(|extension| extension.methods) {
            methods.0.insert(alias, methods.0[name]);
        }
        methods
    }

    fn add_families(&mut self) {
        for kind in ObjectKind::ALL.into_iter().filter(|kind| *kind != ObjectKind::UniformLocation) {
            if !self.0.contains_key(kind.create_call()) {
                self.add(kind.create_call(), move |_| Ok(Command::Create { object: Object { kind, id: 0 } }));
            }
            self.add(kind.delete_call(), move |arguments| {
                Ok(Command::Delete { object: arguments.object(kind, true)? })
            });
            self.add(kind.is_call(), move |arguments| {
                Ok(Command::Is { object: arguments.object(kind, true)? })
            });
        }
        Setter::all().for_each(|setter| self.add(setter.name(), move |arguments| uniform(setter, arguments)));
        let floats = (1..=4).map(|size| (Scalar::Float, size));
        for (scalar, size) in floats.chain([(Scalar::Int, 4), (Scalar::Uint, 4)]) {
            self.add(scalar.attribute_list_call(size), move |arguments| {
                Ok(Command::VertexAttribList {
                    index: arguments.read()?,
                    scalar,
                    size,
                    words: words(scalar, None, arguments)?,
                })
            });
        }
        for (names, is_instanced) in Draw::MULTI_CALLS.into_iter().zip([false, true]) {
            for (name, is_indexed) in names.into_iter().zip([false, true]) {
                self.add(name, move |arguments| multi_draw(is_indexed, is_instanced, arguments));
            }
        }
        let compressed = [
            ("compressedTexImage2D", 2),
            ("compressedTexImage3D", 2),
            ("compressedTexSubImage2D", 6),
            ("compressedTexSubImage3D", 8),
        ];
        for (call, place) in compressed {
            self.add(call, move |arguments| {
                arguments.position = place;
                Ok(Command::Compressed { call, format: arguments.read()? })
            });
        }
    }
}

/// So many arguments, or with `None` one list.
fn words(scalar: Scalar, count: Option<u8>, arguments: &mut Arguments) -> Read<Words> {
    fn of<T: Number>(count: Option<u8>, arguments: &mut Arguments) -> Read<Words> {
        match count {
            Some(count) => (0..count).map(|_| arguments.number::<T>().map(bytemuck::cast)).collect(),
            None => Ok(Words::from_slice(bytemuck::cast_slice(&arguments.list::<T>()?))),
        }
    }
    match scalar {
        Scalar::Int => of::<i32>(count, arguments),
        Scalar::Uint => of::<u32>(count, arguments),
        _ => of::<f32>(count, arguments),
    }
}

fn uniform(mut setter: Setter, arguments: &mut Arguments) -> Read<Command> {
    let location: Option<UniformLocation> = arguments.read()?;
    if let Form::Matrix { transpose, .. } = &mut setter.form {
        *transpose = arguments.read()?;
    }
    let words = match words(setter.scalar, (setter.form == Form::Numbers).then_some(setter.size), arguments) {
        // WebGL looks no further than a null location.
        Err(Failure::Flaw(_)) if location.is_none() => Words::new(),
        words => words?,
    };
    Ok(Command::Uniform { location, setter, words })
}

fn buffer_data(arguments: &mut Arguments) -> Read<Command> {
    let target = arguments.read()?;
    match arguments.peek() {
        Some(JsValue::View(..)) => {
            Ok(Command::BufferData { target, data: arguments.data(1)?, usage: arguments.read()? })
        }
        _ if arguments.is_webgl2 && arguments.values.len() > 3 => {
            arguments.data(1).and(Err(Failure::Flaw(Flaw::NullData)))
        }
        _ if arguments.is_null() => arguments.read::<u32>().and(Err(Failure::Flaw(Flaw::NullData))),
        // A plain array lands here too, as a size of NaN.
        _ => Ok(Command::BufferDataSize { target, size: arguments.wide()?, usage: arguments.read()? }),
    }
}

/// Whether it is the form that takes its size from an image. Between the two forms' counts, a call throws.
fn is_short(arguments: &Arguments, count: usize) -> bool {
    arguments.values.len() == count
}

fn whole_image(arguments: &mut Arguments) -> Read<Command> {
    let (target, level, internal_format) = (arguments.read()?, arguments.read()?, arguments.read()?);
    let (format, data_type, image) = (arguments.read()?, arguments.read()?, arguments.image()?);
    let (width, height, pixels) = (image.width as i32, image.height as i32, Pixels::Image(image));
    Ok(Command::TexImage2D {
        target,
        level,
        internal_format,
        width,
        height,
        border: 0,
        format,
        data_type,
        pixels,
    })
}

fn image_at(arguments: &mut Arguments) -> Read<Command> {
    let (target, level, x, y) = (arguments.read()?, arguments.read()?, arguments.read()?, arguments.read()?);
    let (format, data_type, image) = (arguments.read()?, arguments.read()?, arguments.image()?);
    let (width, height, pixels) = (image.width as i32, image.height as i32, Pixels::Image(image));
    Ok(Command::TexSubImage2D { target, level, x, y, width, height, format, data_type, pixels })
}

fn read_to_buffer(arguments: &mut Arguments) -> Read<Command> {
    let (x, y, width, height) = (arguments.read()?, arguments.read()?, arguments.read()?, arguments.read()?);
    let (format, data_type, offset) = (arguments.read()?, arguments.read()?, arguments.wide()?);
    Ok(Command::ReadPixelsToBuffer { x, y, width, height, format, data_type, offset })
}

fn multi_draw(is_indexed: bool, is_instanced: bool, arguments: &mut Arguments) -> Read<Command> {
    let list =
        |arguments: &mut Arguments| Ok((arguments.numbers::<i32>()?, arguments.read::<u32>()? as usize));
    let (mode, first) = (arguments.read()?, list(arguments)?);
    let index_type = is_indexed.then(|| arguments.read()).transpose()?;
    let second = list(arguments)?;
    let instances = is_instanced.then(|| list(arguments)).transpose()?;
    let count = usize::try_from(arguments.read::<i32>()?).map_err(|_| Failure::Flaw(Flaw::PastTheEnd))?;
    let (starts, counts) = if is_indexed { (second, first) } else { (first, second) };
    let draw = |index: usize| {
        let at = |(numbers, offset): &(Vec<i32>, usize)| numbers.get(offset + index).copied();
        let instances = instances.as_ref().map_or(Some(1), at)?;
        Some(Draw { mode, start: at(&starts)?, count: at(&counts)?, index_type, instances })
    };
    let draws = (0..count).map(draw).collect::<Option<_>>().ok_or(Failure::Flaw(Flaw::PastTheEndOfPixels))?;
    Ok(Command::MultiDraw { mode, index_type, is_instanced, draws })
}

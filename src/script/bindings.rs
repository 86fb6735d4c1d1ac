//! The functions that the world of a script is built on.

use std::rc::Rc;

use rquickjs::{ArrayBuffer, Ctx, Function, IntoJs, Object, Result, Value};

use super::calls;
use super::host::Host;
use crate::diagnostic::wording::script::{FILE_UNUSABLE, NEEDS_PAGE};
use crate::diagnostic::{Text, fill};
use crate::gl::ObjectKind;
use crate::page::words;
use crate::picture::Picture;

/// The `host` of `world/host.d.ts`.
pub fn functions<'js>(ctx: &Ctx<'js>, host: &Rc<Host>) -> Result<Object<'js>> {
    let object = Object::new(ctx.clone())?;
    macro_rules! define {
        ($($name:literal: |$host:ident, $ctx:ident $(, $argument:ident: $ty:ty)*| $body:expr;)*) => {$({
            let $host = host.clone();
            object.set($name, Function::new(ctx.clone(), move |$ctx: Ctx<'js> $(, $argument: $ty)*| $body)?)?;
        })*};
    }
    define! {
        "open": |host, ctx, kind: String, options: Object<'js>, width: u32, height: u32| {
            calls::open(&host, &ctx, &kind, &options, (width, height))
        };
        "resize": |host, ctx, width: u32, height: u32| calls::resize(&host, &ctx, width, height);
        "member": |host, ctx, name: String| calls::member(&host, &ctx, &name);
        "lacks": |host, _ctx, name: String| host.findings.borrow_mut().note_lacking(&name);
        "startFrame": |host, _ctx| host.drawing.borrow_mut().start_frame();
        "say": |host, _ctx, line: String| host.findings.borrow_mut().say(&line);
        "needsPage": |host, ctx, what: String| {
            let finding = fill!(NEEDS_PAGE, what = words(&what)).at(host.place(&ctx));
            host.findings.borrow_mut().cause(finding);
        };
        "bytes": |host, ctx, asked: String| {
            host.fetch(&ctx, &asked).map(|found| ArrayBuffer::new_copy(ctx.clone(), &found.bytes)).transpose()
        };
        "text": |host, ctx, asked: String| {
            let found = host.fetch(&ctx, &asked)?;
            host.findings.borrow_mut().add_text(&found.name, &found.text());
            Some(found.text())
        };
        "image": |host, ctx, asked: String| image(&host, &ctx, &asked);
    }
    object.set("classes", ObjectKind::ALL.map(ObjectKind::class).to_vec())?;
    object.set("extensionMethods", Function::new(ctx.clone(), calls::extension_methods)?)?;
    Ok(object)
}

/// Its pixels are kept by the script, so they count towards its memory.
fn image<'js>(host: &Host, ctx: &Ctx<'js>, asked: &str) -> Result<Value<'js>> {
    let unusable =
        |cause: Text| host.blame(ctx, fill!(FILE_UNUSABLE, name = words(asked), cause = cause), asked);
    let picture =
        host.fetch(ctx, asked).and_then(|found| Picture::decode(&found.bytes).map_err(unusable).ok());
    let Some(picture) = picture else { return Ok(Value::new_undefined(ctx.clone())) };
    let from_top: Vec<u8> = picture.rows_from_top().flat_map(|row| row.as_flattened()).copied().collect();
    let image = Object::new(ctx.clone())?;
    image.set("width", picture.width())?;
    image.set("height", picture.height())?;
    image.set("pixels", ArrayBuffer::new_copy(ctx.clone(), from_top)?)?;
    image.into_js(ctx)
}

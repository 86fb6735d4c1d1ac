//! A script's context: opening it, making its calls, and telling where its frames begin.

use std::rc::Rc;
use std::sync::Arc;

use rquickjs::convert::Coerced;
use rquickjs::function::Rest;
use rquickjs::{ArrayBuffer, Ctx, Exception, Function, IntoJs, Object, Result, Value};
use smallvec::SmallVec;

use super::budget::{Cost, MOST_HELD};
use super::host::Host;
use super::values;
use crate::diagnostic::wording::page::UNKNOWN_CONTEXT;
use crate::diagnostic::wording::script::{HOLDS_TOO_MUCH, NO_WEBGL2};
use crate::diagnostic::{Lang, fill};
use crate::gl::features::Extension;
use crate::gl::js::{JsCall, JsValue, TypeError};
use crate::gl::{Api, Canvas, Command, constants};
use crate::page::words;

/// Gives the version of the context that was opened, or 0.
pub fn open(host: &Host, ctx: &Ctx, kind: &str, options: &Object, (width, height): (u32, u32)) -> Result<u8> {
    let refuse = |finding: crate::diagnostic::Diagnostic| {
        let finding = finding.at(host.site(ctx, "getContext").place()).with_call("getContext");
        host.findings.borrow_mut().refused_context = Some(finding);
        Ok(0)
    };
    let api = match (kind, host.program.api) {
        ("webgl" | "experimental-webgl", only) => only.unwrap_or(Api::WebGl1),
        ("webgl2", Some(Api::WebGl1)) => return refuse(fill!(NO_WEBGL2)),
        ("webgl2", _) => Api::Gles3,
        _ => return refuse(fill!(UNKNOWN_CONTEXT, name = words(kind))),
    };
    let option = |name: &str, usual: bool| -> Result<bool> {
        let given: Value = options.get(name)?;
        Ok(if given.is_undefined() { usual } else { given.get::<Coerced<bool>>()?.0 })
    };
    let canvas = Canvas {
        antialias: option("antialias", true)?,
        preserve_drawing_buffer: option("preserveDrawingBuffer", false)?,
        alpha: option("alpha", true)?,
        premultiplied_alpha: option("premultipliedAlpha", true)?,
        depth: option("depth", true)?,
        stencil: option("stencil", false)?,
        ..Canvas::new(api, side(width), side(height))
    };
    match (host.options.open)(canvas) {
        Ok(gl) => host.drawing.borrow_mut().gl = Some(Rc::new(gl)),
        Err(error) => {
            host.failure.replace(Some(error));
            return Ok(0);
        }
    }
    Ok(if api == Api::WebGl1 { 1 } else { 2 })
}

fn side(pixels: u32) -> u32 {
    pixels.clamp(1, Canvas::MAX_SIDE)
}

pub fn resize(host: &Host, ctx: &Ctx, width: u32, height: u32) {
    let site = host.site(ctx, "");
    let mut drawing = host.drawing.borrow_mut();
    if let Some(gl) = drawing.gl.clone() {
        drawing.before_call(&gl, false, false);
        gl.submit_at(Command::Resize { width: side(width), height: side(height) }, site);
    }
}

/// The constant or the method with this name, if WebGL or an extension has one.
pub fn member<'js>(host: &Rc<Host>, ctx: &Ctx<'js>, name: &str) -> Result<Value<'js>> {
    if let Some(method) = JsCall::named(name) {
        let is_draw = ["drawArrays", "drawElements", "drawRange", "multiDraw"]
            .iter()
            .any(|draw| name.starts_with(draw));
        let paints =
            is_draw || name == "clear" || name == "blitFramebuffer" || name.starts_with("clearBuffer");
        let (host, method) = (host.clone(), Method { method, cost: Cost::of(name), paints, is_draw });
        let function =
            move |ctx: Ctx<'js>, Rest(arguments): Rest<Value<'js>>| method.call(&host, &ctx, &arguments);
        return Function::new(ctx.clone(), function)?.with_name(name)?.into_js(ctx);
    }
    let numbered = |prefix: &str, first: u32, count: u32| {
        Some(first + name.strip_prefix(prefix)?.parse::<u32>().ok().filter(|number| *number < count)?)
    };
    let constant = constants::all().find(|(_, known)| *known == name).map(|(value, _)| *value);
    let constant = constant
        .or_else(|| numbered("TEXTURE", glow::TEXTURE0, 32))
        .or_else(|| numbered("COLOR_ATTACHMENT", glow::COLOR_ATTACHMENT0, 16));
    constant.map(f64::from).or((name == "TIMEOUT_IGNORED").then_some(-1.0)).into_js(ctx)
}

pub fn extension_methods(name: String) -> Vec<&'static str> {
    Extension::named(&name).iter().flat_map(|extension| extension.methods).map(|(own, _)| *own).collect()
}

#[derive(Clone, Copy)]
struct Method {
    method: JsCall,
    cost: Cost,
    paints: bool,
    is_draw: bool,
}

impl Method {
    fn call<'js>(self, host: &Host, ctx: &Ctx<'js>, given: &[Value<'js>]) -> Result<Value<'js>> {
        let (name, gl) = (self.method.name(), host.drawing.borrow().gl.clone());
        let arguments =
            given.iter().take(16).map(values::read).collect::<Result<SmallVec<[JsValue; 6]>>>()?;
        let site = host.site(ctx, name);
        if host.must_stop() {
            host.stop(host.too_slow().at(site.place()));
        }
        let Some(gl) = gl.filter(|_| !host.has_stopped()) else {
            return Err(Exception::throw_internal(ctx, "the script has been stopped"));
        };
        if let (Cost::Text, [_, JsValue::String(text), ..]) = (self.cost, &arguments[..]) {
            let placed = || Arc::new(host.findings.borrow_mut().shader(text, site.place()));
            gl.name_source(host.provided(text).unwrap_or_else(placed));
        }
        host.drawing.borrow_mut().before_call(&gl, self.paints, self.is_draw);
        let answer = gl.call_js(self.method, &arguments, site.clone()).map_err(|TypeError(why)| {
            let message = why.message.get(Lang::En).to_owned();
            host.findings.borrow_mut().thrown_by_webgl = Some(*why);
            Exception::throw_type(ctx, &message)
        })?;
        if self.cost != Cost::Nothing
            && !host.drawing.borrow_mut().budget.spend(self.cost, &arguments, &answer, &gl.state())
        {
            host.stop(fill!(HOLDS_TOO_MUCH, limit = MOST_HELD >> 20).at(site.place()).with_call(name));
        }
        match (name, answer) {
            ("readPixels" | "getBufferSubData", JsValue::View(_, bytes)) => {
                let filled = arguments.iter().rposition(|argument| matches!(argument, JsValue::View(..)));
                let bytes = ArrayBuffer::new_copy(ctx.clone(), &bytes)?;
                values::helper(ctx, "fill")?.call((filled.map(|place| given[place].clone()), bytes))
            }
            (_, answer) => values::give(ctx, answer),
        }
    }
}

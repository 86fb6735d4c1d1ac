//! The engine, within its limits: it loads a script's modules and runs its tasks.

use std::collections::BTreeMap;
use std::rc::Rc;

use rquickjs::context::EvalOptions;
use rquickjs::convert::Coerced;
use rquickjs::function::IntoArgs;
use rquickjs::loader::{ImportAttributes, Loader, Resolver};
use rquickjs::module::Declared;
use rquickjs::{Context, Ctx, Error, Function, Module, Result, Runtime, Value, qjs};
use url::Url;

use super::bindings;
use super::host::Host;
use super::values::helper;
use crate::diagnostic::fill;
use crate::diagnostic::wording::script::{NEEDS_PAGE, OUT_OF_MEMORY, TOO_DEEP};
use crate::page::words;

/// In bytes.
const MOST_MEMORY: usize = 512 << 20;
const MOST_STACK: usize = 2 << 20;
/// What the GL calls and the shader compiler may need beyond that.
const SPARE_STACK: usize = 2 << 20;

/// Timers, frames, dates and random numbers. It needs nothing of ours, so an exported page can use it too.
pub const CLOCK: &str = concat!(
    include_str!("world/global.js"),
    include_str!("../page/recorder/time.js"),
    include_str!("world/clock.js")
);
const WORLD: [&str; 7] = [
    "(host) => { 'use strict';",
    CLOCK,
    include_str!("world/document.js"),
    include_str!("world/webgl.js"),
    include_str!("world/files.js"),
    include_str!("world/helpers.js"),
    "}",
];

pub struct Engine {
    context: Context,
    host: Rc<Host>,
}

impl Engine {
    pub fn new(host: &Rc<Host>, size: (i32, i32), started: f64) -> Result<Self> {
        let runtime = Runtime::new()?;
        runtime.set_memory_limit(MOST_MEMORY);
        runtime.set_max_stack_size(MOST_STACK);
        let modules = Modules { host: host.clone(), known: Rc::default() };
        runtime.set_loader(modules.clone(), modules);
        let watched = host.clone();
        runtime.set_interrupt_handler(Some(Box::new(move || watched.must_stop())));
        runtime.set_host_promise_rejection_tracker(Some(Box::new(|ctx, promise, reason, is_handled| {
            let track = helper(&ctx, "trackRejection");
            let _ = track.and_then(|track| track.call::<_, ()>((promise, reason, is_handled)));
        })));
        let engine = Self { context: Context::full(&runtime)?, host: host.clone() };
        engine.enter(|ctx| {
            let functions = bindings::functions(&ctx, host)?;
            functions.set("size", vec![size.0, size.1])?;
            functions.set("started", started * 1000.0)?;
            ctx.eval::<Function, _>(WORLD.concat())?.call::<_, ()>((functions,))
        })?;
        Ok(engine)
    }

    #[allow(unsafe_code)]
    fn enter<T>(&self, work: impl for<'js> FnOnce(Ctx<'js>) -> T) -> T {
        stacker::maybe_grow(MOST_STACK + SPARE_STACK, 2 * (MOST_STACK + SPARE_STACK), || {
            self.context.with(|ctx| {
                // SAFETY: the context is alive and ours. The engine measures its depth from here.
                unsafe { qjs::JS_UpdateStackTop(qjs::JS_GetRuntime(ctx.as_raw().as_ptr())) };
                work(ctx)
            })
        })
    }

    /// Runs the script's top level: as a module if it needs to be one.
    pub fn run_main(&self) {
        let main = &self.host.program.main;
        self.enter(|ctx| {
            let (name, text) = (main.path().replace('\0', ""), main.text());
            let is_plain =
                || helper(&ctx, "isPlain").and_then(|is_plain| is_plain.call((text,))).unwrap_or(true);
            let is_module = name.to_lowercase().ends_with(".mjs")
                || ["import", "export", "await"].iter().any(|word| text.contains(word)) && !is_plain();
            let mut bundle = self.host.bundle.borrow_mut();
            (bundle.is_module, bundle.scripts) = (is_module, vec![(name.clone(), text.to_owned())]);
            drop(bundle);
            let ran = if is_module {
                Module::evaluate(ctx.clone(), name, text).map(drop)
            } else {
                let mut options = EvalOptions::default();
                (options.strict, options.filename) = (false, Some(name));
                ctx.eval_with_options::<Value, _>(text, options).map(drop)
            };
            self.finish_task(&ctx, ran);
        });
    }

    /// Asks one of the world's helpers.
    pub fn ask(&self, question: &str) -> bool {
        self.enter(|ctx| helper(&ctx, question).and_then(|helper| helper.call(())).unwrap_or(false))
    }

    /// Runs each task that this generator of the world's yields.
    pub fn run(&self, generator: &str, arguments: impl for<'js> IntoArgs<'js>) {
        self.enter(|ctx| {
            let tasks = helper(&ctx, generator).and_then(|generator| generator.call::<_, Value>(arguments));
            let Ok(tasks) = tasks else { return self.finish_task(&ctx, tasks.map(drop)) };
            while !self.host.has_stopped() {
                let ran = helper(&ctx, "runNext").and_then(|run| run.call::<_, bool>((tasks.clone(),)));
                if matches!(ran, Ok(false)) {
                    break;
                }
                self.finish_task(&ctx, ran.map(drop));
            }
        });
    }

    /// Lets the task's promises settle, and reports what nothing caught.
    fn finish_task(&self, ctx: &Ctx, ran: Result<()>) {
        let report = |result: Result<()>| match result {
            Ok(()) => {}
            Err(Error::Exception) => self.report(ctx.catch()),
            Err(_) => self.host.stop(fill!(OUT_OF_MEMORY, limit = MOST_MEMORY >> 20)),
        };
        report(ran);
        while !self.host.has_stopped()
            && let Err(error) = ctx.drain_jobs()
        {
            report(error.into_value(ctx).map(|thrown| self.report(thrown)));
        }
        if !self.host.has_stopped() {
            let rejected = helper(ctx, "takeRejections").and_then(|take| take.call::<_, Vec<Value>>(()));
            report(rejected.map(|reasons| reasons.into_iter().for_each(|reason| self.report(reason))));
        }
        if self.host.must_stop() {
            self.host.stop(self.host.too_slow());
        }
    }

    fn report(&self, thrown: Value) {
        let stack = thrown.as_object().and_then(|error| error.get::<_, String>("stack").ok());
        let message = thrown.get::<Coerced<String>>().map(|words| words.0).unwrap_or_default();
        let (host, stack) = (&self.host, stack.unwrap_or_default());
        let place = host.findings.borrow().thrown_at(&stack);
        let thrower = (message == "null").then(|| host.findings.borrow().null_thrower()).flatten();
        match &*message {
            _ if host.must_stop() => host.stop(host.too_slow().at(place)),
            "null" if thrower.is_some() => host.findings.borrow_mut().uncaught(&message, thrower),
            // With no memory left for an error, the engine throws null.
            "InternalError: out of memory" | "InternalError: string too long" | "null" => {
                host.stop(fill!(OUT_OF_MEMORY, limit = MOST_MEMORY >> 20).at(place))
            }
            "RangeError: Maximum call stack size exceeded" => host.stop(fill!(TOO_DEEP).at(place)),
            _ => host.findings.borrow_mut().uncaught(&message, place),
        }
    }
}

#[derive(Clone)]
struct Modules {
    host: Rc<Host>,
    /// Each one's address and text, by name.
    known: Rc<std::cell::RefCell<BTreeMap<String, (Url, String)>>>,
}

impl Resolver for Modules {
    fn resolve<'js>(
        &mut self,
        ctx: &Ctx<'js>,
        base: &str,
        asked: &str,
        _: Option<ImportAttributes<'js>>,
    ) -> Result<String> {
        let host = &self.host;
        if !asked.starts_with(['.', '/']) && !asked.contains("://") {
            host.blame(ctx, fill!(NEEDS_PAGE, what = format!("import \"{}\"", words(asked))), asked);
            return Err(Error::new_resolving(base, asked));
        }
        let from = self
            .known
            .borrow()
            .get(base)
            .map_or_else(|| host.program.address(), |(address, _)| address.clone());
        let found = host.read(ctx, &from, asked).ok_or_else(|| Error::new_resolving(base, asked))?;
        let is_main = found.address == host.program.address();
        let name = if is_main { host.program.main.path().to_owned() } else { found.name.clone() };
        self.known.borrow_mut().insert(name.clone(), (found.address.clone(), found.text()));
        if host.options.keeps_files {
            host.bundle.borrow_mut().imports.push([base, asked, &name].map(str::to_owned));
        }
        Ok(name)
    }
}

impl Loader for Modules {
    fn load<'js>(
        &mut self,
        ctx: &Ctx<'js>,
        name: &str,
        _: Option<ImportAttributes<'js>>,
    ) -> Result<Module<'js, Declared>> {
        let text = self.known.borrow_mut().get_mut(name).map(|(_, text)| std::mem::take(text));
        let text = crate::language::Source::new(name, &text.unwrap_or_default()).text().to_owned();
        self.host.findings.borrow_mut().add_text(name, &text);
        let is_json = name.to_lowercase().ends_with(".json");
        let text = if is_json {
            format!("export default JSON.parse({});", serde_json::Value::from(text))
        } else {
            text
        };
        self.host.bundle.borrow_mut().scripts.push((name.to_owned(), text.clone()));
        Module::declare(ctx.clone(), name, text)
    }
}

//! A user's own script as one HTML file, with the modules and the files that it reads.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use maud::{PreEscaped, html};
use serde_json::json;

use crate::course::comments;
use crate::diagnostic::Lang;
use crate::language::highlight::Syntax;
use crate::runner::Bundle;
use crate::scene::Frame;
use crate::script::CLOCK;
use crate::web::html::document;

const STYLE: &str = "body { margin: 0; } canvas { display: block; } #log { position: fixed; top: 0; margin: 0; color: #c00; }";

pub struct Carrier<'a> {
    pub title: &'a str,
    pub lang: Lang,
    pub bundle: &'a Bundle,
    /// `None` follows the window.
    pub size: Option<(u32, u32)>,
    pub frozen_at: Option<f32>,
}

impl Carrier<'_> {
    pub fn html(&self) -> String {
        let Bundle { is_module, scripts, imports, files } = self.bundle;
        // A module in a `data:` address has no folder, so each is known by a bare name.
        let key =
            |name: &str| format!("carried/{}", scripts.iter().position(|(own, _)| own == name).unwrap_or(0));
        let with_keys = |(name, text): &(String, String)| {
            let own = imports.iter().filter(|[by, ..]| by == name);
            let quoted = own.flat_map(|[_, asked, found]| {
                ['"', '\'', '`'].map(|quote| (format!("{quote}{asked}{quote}"), key(found)))
            });
            quoted.fold(text.clone(), |text, (asked, key)| text.replace(&asked, &format!("\"{key}\"")))
        };
        let as_address = |script| address("text/javascript;charset=utf-8", with_keys(script).as_bytes());
        let modules: BTreeMap<_, _> =
            scripts.iter().skip(1).map(|script| (key(&script.0), as_address(script))).collect();
        let carried = |(name, bytes): (&String, &std::sync::Arc<[u8]>)| {
            (name.clone(), address(mime_guess::from_path(name).first_raw().unwrap_or("text/plain"), bytes))
        };
        let settings = json!({
            "size": self.size,
            "frozenAt": self.frozen_at,
            "started": Frame::new(1, 1).started * 1000.0,
            "files": files.iter().map(carried).collect::<BTreeMap<_, _>>(),
        });
        let shim = comments::translate(include_str!("carried.js"), Syntax::JavaScript, self.lang);
        let shim = format!(
            "const CARRIED = {};\nCARRIED.takeClock = (host) => {{\n{CLOCK}return tick;\n}};\n\n{shim}",
            in_script(&settings)
        );
        let (main, kind) = (with_keys(&scripts[0]), is_module.then_some("module"));
        // Text that could end its element goes into an address instead.
        let is_safe = !["</script", "<!--"].iter().any(|mark| main.to_lowercase().contains(mark));
        let body = html! {
            canvas {} "\n"
            pre #log role="alert" {} "\n"
            @if !modules.is_empty() { script type="importmap" { (PreEscaped(in_script(&json!({ "imports": modules })))) } "\n" }
            script { "\n" (PreEscaped(shim)) } "\n"
            @if is_safe { script type=[kind] { "\n" (PreEscaped(main)) "\n" } } @else { script type=[kind] src=(as_address(&scripts[0])) {} } "\n"
        };
        document(self.lang, self.title, html! { style { (STYLE) } }, body)
    }
}

fn address(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", STANDARD.encode(bytes))
}

fn in_script(value: &serde_json::Value) -> String {
    value.to_string().replace('<', "\\u003c")
}

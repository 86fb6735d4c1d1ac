//! A project as the site exports it, or as its API gives it.

use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use super::{CHANNELS, Channel, ChannelInput, Project, Role, Tab, media};
use crate::diagnostic::wording::tools::TAB_LEFT_OUT;
use crate::diagnostic::{Error, Text, fill};
use crate::language::Source;
use crate::language::files::{Loader, shadertoy, supply};

const NOT_A_PROJECT: Text = Text::new(
    "{path} is not a Shadertoy project as the site exports one: {cause}",
    "{path} 不是 Shadertoy 网站导出的项目：{cause}",
);
const NO_IMAGE: Text = Text::new("it has no image tab", "它没有 Image 页");
const NOT_ONE: Text = Text::new(
    "it holds {count} shaders; save one of them alone",
    "它包含 {count} 个着色器；请单独保存其中一个",
);
const TOO_MANY: Text = Text::new("it has more tabs than the site allows", "它的页数超过了网站允许的数量");

const MOST_TABS: usize = 8;

#[derive(Deserialize)]
struct Shader {
    renderpass: Vec<Pass>,
}

#[derive(Deserialize)]
struct Pass {
    #[serde(rename = "type")]
    kind: String,
    #[serde(default)]
    name: String,
    code: String,
    #[serde(default)]
    inputs: Vec<Value>,
    #[serde(default)]
    outputs: Vec<Value>,
}

pub(super) fn load(path: &Path, loader: Loader) -> Result<Project, Error> {
    let text = loader.read(path)?;
    let mut passes =
        passes(text.text()).map_err(|cause| fill!(NOT_A_PROJECT, path = path.display(), cause = cause))?;
    // Early projects name no tabs.
    for (pass, number) in passes.iter_mut().zip(1..).filter(|(pass, _)| pass.name.is_empty()) {
        pass.name = if pass.kind == "image" { "Image".to_owned() } else { format!("{} {number}", pass.kind) };
    }
    passes.sort_by_key(|pass| (pass.kind == "image", pass.kind == "cubemap", pass.name.chars().last()));
    let mut project = Project { files: vec![path.to_owned()], ..Project::default() };
    let common = passes.iter().find(|pass| pass.kind == "common");
    for pass in &passes {
        let role = match pass.kind.as_str() {
            "image" => Role::Image,
            "buffer" => Role::Buffer,
            "cubemap" => Role::Cube,
            "common" => continue,
            _ => {
                project.findings.push(fill!(TAB_LEFT_OUT, name = pass.name));
                continue;
            }
        };
        let name = |pass: &Pass| format!("{}#{}", text.path(), pass.name);
        let mut whole = Source::empty(name(pass));
        for part in common.into_iter().chain([pass]).map(|part| Source::new(name(part), &part.code)) {
            part.text()
                .split('\n')
                .zip(1..)
                .for_each(|(line, number)| whole.push_line(line, part.origin(number)));
        }
        let whole = supply(&whole, &[(0, &loader.reading.defines(""))]);
        let mut channels: [Option<Channel>; CHANNELS] = Default::default();
        for input in &pass.inputs {
            if let Some(slot) = input["channel"].as_u64().and_then(|number| channels.get_mut(number as usize))
            {
                *slot = Some(channel(input, &passes, path));
            }
        }
        let source = shadertoy::complete(whole, role, &mut project.findings);
        project.tabs.push(Tab { name: pass.name.clone(), role, source, channels });
    }
    Ok(project)
}

fn passes(text: &str) -> Result<Vec<Pass>, Text> {
    let whole: Value = serde_json::from_str(text).map_err(|cause| cause.to_string())?;
    let shader = match whole.get("shaders").unwrap_or(&whole) {
        Value::Array(all) if all.len() == 1 => &all[0],
        Value::Array(all) => return Err(fill!(NOT_ONE, count = all.len())),
        one => one,
    };
    let shader =
        Shader::deserialize(shader.get("Shader").unwrap_or(shader)).map_err(|cause| cause.to_string())?;
    match shader.renderpass.iter().filter(|pass| pass.kind == "image").count() {
        0 => Err(NO_IMAGE),
        1 if shader.renderpass.len() <= MOST_TABS => Ok(shader.renderpass),
        _ => Err(TOO_MANY),
    }
}

fn channel(input: &Value, passes: &[Pass], path: &Path) -> Channel {
    // The export and the API have different names for these.
    let either =
        |names: [&str; 2]| names.into_iter().find_map(|name| input[name].as_str()).unwrap_or_default();
    let (kind, address) = (either(["type", "ctype"]), either(["filepath", "src"]));
    let is_source =
        |pass: &&Pass| pass.kind == kind && pass.outputs.iter().any(|output| output["id"] == input["id"]);
    let wired = match passes.iter().find(is_source) {
        Some(pass) => ChannelInput::Tab(pass.name.clone()),
        None if kind == "keyboard" => ChannelInput::Keyboard,
        None => {
            let file = Path::new(address).file_name().unwrap_or_default();
            media(path.with_file_name(file), if address.is_empty() { kind } else { address })
        }
    };
    let (mut channel, sampler) = (Channel::of(wired), &input["sampler"]);
    ["filter", "wrap"]
        .iter()
        .filter_map(|name| sampler[name].as_str())
        .for_each(|it| channel.sampling.set(it));
    channel.sampling.is_upright = sampler["vflip"] != "false" && sampler["vflip"] != false;
    channel
}

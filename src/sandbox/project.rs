//! A Shadertoy project as passes, with each of their channels wired.

use std::sync::Arc;

use super::images::{self, Images, TextureFile};
use super::keyboard::{self, KEYS};
use super::targets::{Extent, Holds};
use super::{Inputs, analyzed, plan_scene, refused, vertex};
use crate::diagnostic::wording::source::TEXTURE_NOT_GIVEN;
use crate::diagnostic::wording::tools::MEDIA_STOOD_IN;
use crate::diagnostic::{Diagnostic, Error, Text, fill};
use crate::gl::Api;
use crate::language::Stage;
use crate::language::files::Role;
use crate::language::files::project::{Channel, ChannelInput, Project, Sampling};
use crate::picture::Picture;
use crate::runner::Plan;
use crate::scene::Shaders;

const NEEDS_GLES3: Text = Text::new(
    "a Shadertoy project needs WebGL2's float buffers; leave out `--api webgl1`",
    "Shadertoy 项目需要 WebGL2 的浮点缓冲区；请去掉 `--api webgl1`",
);
const UNNAMED: Text = Text::new("an image that the project does not name", "一张项目没有指明的图片");
const NAMED: Text = Text::new("`{name}`", " `{name}`");

/// The side of the cube map tab's faces, as on the site.
const CUBE_SIDE: i32 = 1024;

/// What one sampler of one program reads.
pub struct Wire {
    /// An index into the passes, or their number for the main program.
    pub program: usize,
    pub sampler: String,
    pub from: Origin,
    pub sampling: Sampling,
}

pub enum Origin {
    /// What a program drew, numbered likewise.
    Program(usize),
    Keyboard,
    Picture(Arc<Picture>),
}

pub fn plan(project: Project, api: Option<Api>, textures: &[TextureFile]) -> Result<Plan, Error> {
    let Project { tabs, mut findings, files } = project;
    if api == Some(Api::WebGl1) {
        return Err(NEEDS_GLES3.into());
    }
    if findings.iter().any(Diagnostic::is_error) {
        findings.dedup();
        return Ok(Plan { files, ..refused(findings, api) });
    }
    let analyses: Vec<_> =
        tabs.iter().map(|tab| analyzed(tab.source.clone().into(), Stage::Fragment)).collect();
    let given: Images = images::assign(&analyses, textures, Images::new(), &[], &mut findings)?;
    findings.retain(|finding| finding.code != TEXTURE_NOT_GIVEN.code);
    let (mut inputs, mut programs, mut noise) = (Inputs::default(), Vec::new(), None);
    for (program, (tab, (fragment, analysis))) in tabs.iter().zip(&analyses).enumerate() {
        for (number, channel) in tab.channels.iter().enumerate() {
            let sampler = format!("iChannel{number}");
            let mut used = analysis.tree.variables.iter().filter(|variable| variable.is_used());
            let Some(variable) = used.find(|variable| *variable.name == sampler) else { continue };
            let Channel { input, sampling } =
                channel.clone().unwrap_or(Channel::of(ChannelInput::Missing(String::new())));
            let from = match (input, given.iter().find(|(name, _)| *name == sampler)) {
                (ChannelInput::Tab(name), _) => {
                    Origin::Program(tabs.iter().position(|tab| tab.name == name).unwrap_or(program))
                }
                (ChannelInput::Keyboard, _) => Origin::Keyboard,
                (_, Some((_, picture))) => Origin::Picture(picture.clone()),
                (ChannelInput::Image(path), None) => Origin::Picture(images::read(&path)?),
                (ChannelInput::Missing(name), None) => {
                    let media = if name.is_empty() { UNNAMED } else { fill!(NAMED, name = name) };
                    let note = fill!(MEDIA_STOOD_IN, name = sampler, media = media)
                        .at(fragment.place(variable.span.range()));
                    findings.extend(Some(note).filter(|note| !findings.contains(note)));
                    Origin::Picture(noise.get_or_insert_with(|| Arc::new(stand_in())).clone())
                }
            };
            inputs.wires.push(Wire { program, sampler, from, sampling });
        }
        let vertex = vertex::default(fragment, analysis, vertex::Axes::default(), &mut findings).into();
        programs.push((
            tab.name.clone(),
            Shaders { vertex, fragment: fragment.clone(), wgsl: None, passes: Vec::new() },
        ));
        inputs.targets.push(match tab.role {
            Role::Cube => (Holds::Cube, Extent::Fixed(CUBE_SIDE, CUBE_SIDE)),
            Role::Image | Role::Buffer => (Holds::Floats, Extent::WHOLE),
        });
    }
    let shaders = programs.pop().map(|(_, image)| Shaders { passes: programs, ..image });
    let has_keys = inputs.wires.iter().any(|wire| matches!(wire.from, Origin::Keyboard));
    let mut plan = Plan { findings, files, takes_keys: has_keys, ..plan_scene(inputs, shaders, Api::Gles3) };
    if has_keys {
        plan.settings.push(KEYS.to_owned());
        plan.arithmetic = keyboard::arithmetic();
    }
    Ok(plan)
}

/// Noise, since that is what most shaders want of the site's textures.
fn stand_in() -> Picture {
    Picture::from_fn(256, 256, |x, y| {
        let mixed = |word: u32| (word ^ word >> 15).wrapping_mul(0x2c1b_3c6d);
        let [red, green, blue, _] = (mixed(mixed(mixed(y << 8 | x))) >> 8).to_le_bytes();
        [red, green, blue, 255]
    })
}

//! A draw that works in the first frame only, because the frame goes on to change what it counted on.

use super::suspicion;
use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::mend::{Mend, switch};
use crate::doctor::show;
use crate::gl::{Command, State};

const CHANGED: Text = Text::new("changed here, and not changed back", "在这里改动，之后没有改回去");
const SETTING: Text = Text::new("the setting of `{name}`", " `{name}` 设置");
const VALUE: Text = Text::new("the value of `{name}`", " `{name}` 的值");
const DATA: Text = Text::new("the data of `{name}`", " `{name}` 的数据");

/// Something that a draw depends on, and whether the end of the frame leaves it otherwise.
struct Input {
    slot: Slot,
    what: Text,
    differs: bool,
}

fn setting<T: PartialEq>(
    name: &'static str,
    drawn: &Drawn,
    end: &State,
    read: impl Fn(&State) -> T,
) -> Input {
    Input {
        slot: Slot::Setting(name),
        what: fill!(SETTING, name = name),
        differs: read(&drawn.state) != read(end),
    }
}

/// The call that puts a switch or its setting back as this draw had it.
fn restoring(slot: Slot, drawn: &Drawn) -> Option<Command> {
    let pipeline = &drawn.state.pipeline;
    let [source, destination, source_alpha, destination_alpha] = pipeline.blend_factors;
    Some(match slot {
        Slot::Switch(capability) => switch(capability, drawn.is_enabled(capability)),
        Slot::Setting("blendFunc") => {
            Command::BlendFuncSeparate { source, destination, source_alpha, destination_alpha }
        }
        Slot::Setting("depthFunc") => Command::DepthFunc { comparison: pipeline.depth_func },
        Slot::Setting("depthMask") => Command::DepthMask { write: pipeline.depth_mask },
        Slot::Setting("cullFace") => Command::CullFace { face: pipeline.cull_face },
        _ => return None,
    })
}

fn find(case: &Case, inputs: impl Fn(&Drawn, &State) -> Vec<Input>) -> Option<Diagnostic> {
    let frame = case.first_frame.clone();
    if case.draws_in(frame.clone()).is_empty() {
        return None;
    }
    case.kept.iter().filter(|drawn| frame.contains(&drawn.index)).find_map(|drawn| {
        inputs(drawn, &case.end).into_iter().filter(|input| input.differs).find_map(
            |Input { slot, what, .. }| {
                let changed =
                    *case.log.within(slot, frame.clone()).first().filter(|first| **first > drawn.index)?;
                // A value set after the last draw is there for the next frame.
                let used = !case.draws_in(changed..frame.end).is_empty() || matches!(slot, Slot::Switch(_));
                let call = match case.command(changed) {
                    Command::Enable { .. } => "disable",
                    Command::Disable { .. } => "enable",
                    command => command.name(),
                };
                // A value that differs from frame to frame is being carried forward on purpose.
                let again = case.log.within(slot, case.frame.clone()).first();
                let every_frame = again.is_some_and(|again| case.command(*again) == case.command(changed));
                (used && every_frame).then_some(())?;
                let found = fill!(LEFT_OVER, what = what, call = call).at(case.place(drawn.index));
                let found = found.with_related(case.place(changed), CHANGED).with_call(call);
                match (
                    restoring(slot, drawn),
                    case.draws().find(|later| {
                        later.index > drawn.index
                            && later.index >= frame.end
                            && case.calls[later.index].site == case.calls[drawn.index].site
                    }),
                ) {
                    (Some(restore), Some(later)) => {
                        Mend::of(case).before(later.index, [restore]).effect().proves(found)
                    }
                    // These often make no difference, and only a later frame could show one.
                    (Some(_), None) => Some(suspicion(found)),
                    (None, _) => Some(found),
                }
            },
        )
    })
}

pub fn routing(case: &Case) -> Option<Diagnostic> {
    find(case, |drawn, end| {
        vec![
            setting("bindFramebuffer", drawn, end, |state| state.images.framebuffer),
            setting("useProgram", drawn, end, |state| state.programs.current),
            setting("bindVertexArray", drawn, end, |state| state.vertices.vertex_array),
        ]
    })
}

pub fn inputs(case: &Case) -> Option<Diagnostic> {
    find(case, |drawn, end| {
        let mut inputs = vec![setting("viewport", drawn, end, |state| state.pipeline.viewport)];
        for (uniform, slot, _) in drawn.uniforms() {
            let Slot::Uniform(program, index) = slot else { continue };
            let read = |state: &State| state.programs.programs.get(&program)?.values.get(index).cloned();
            inputs.push(Input {
                slot,
                what: fill!(VALUE, name = uniform.name),
                differs: read(&drawn.state) != read(end),
            });
        }
        for input in
            drawn.buffer_inputs().filter(|_| drawn.state.vertices.vertex_array == end.vertices.vertex_array)
        {
            let differs =
                end.vertices.layout.attributes[input.location as usize].pointer != Some(input.pointer);
            inputs.push(Input {
                slot: drawn.pointer_slot(input.location),
                what: fill!(DATA, name = input.attribute.name),
                differs,
            });
        }
        // A texture that is drawn into may be left bound for the next frame to build on.
        for sampled in drawn.state.sampled().filter(|_| drawn.target().is_none()) {
            let differs = end.images.bound(sampled.unit, sampled.target) != sampled.texture;
            let slot = Slot::Unit(sampled.unit, sampled.target);
            inputs.push(Input { slot, what: fill!(DATA, name = sampled.uniform), differs });
        }
        inputs
    })
}

pub fn switches(case: &Case) -> Option<Diagnostic> {
    find(case, |drawn, end| {
        let switch = |switch| Input {
            slot: Slot::Switch(switch),
            what: fill!(SETTING, name = show::constant(switch)),
            differs: drawn.is_enabled(switch) != end.pipeline.is_enabled(switch),
        };
        let mut inputs = Vec::from(
            [glow::BLEND, glow::DEPTH_TEST, glow::CULL_FACE, glow::SCISSOR_TEST, glow::STENCIL_TEST]
                .map(switch),
        );
        if drawn.is_enabled(glow::BLEND) {
            inputs.push(setting("blendFunc", drawn, end, |state| state.pipeline.blend_factors));
        }
        if drawn.is_enabled(glow::DEPTH_TEST) {
            inputs.push(setting("depthFunc", drawn, end, |state| state.pipeline.depth_func));
            inputs.push(setting("depthMask", drawn, end, |state| state.pipeline.depth_mask));
        }
        if drawn.is_enabled(glow::CULL_FACE) {
            inputs.push(setting("cullFace", drawn, end, |state| state.pipeline.cull_face));
        }
        inputs
    })
}

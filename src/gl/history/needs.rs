//! The earlier calls without which a call would not mean the same.

use crate::gl::command::Command;
use crate::gl::{Object, ObjectKind, Program, Slot, State, Texture};

/// Visits the slots whose last writers the call counts on. `state` is the state before it.
pub fn each_need(command: &Command, slot: Slot, state: &State, visit: &mut impl FnMut(Slot)) {
    command.each_object(|object| {
        visit(Slot::Made(object));
        // The first binding settles what an object is for.
        visit(Slot::Selected(object));
    });
    match *command {
        Command::Restore { .. } => return,
        Command::Delete { object } => {
            // It leaves only the holders that are bound.
            return match object.kind {
                ObjectKind::Buffer => ["bindVertexArray", "bindTransformFeedback"]
                    .map(Slot::Setting)
                    .into_iter()
                    .for_each(visit),
                ObjectKind::Texture | ObjectKind::Renderbuffer => visit(Slot::Setting("bindFramebuffer")),
                _ => {}
            };
        }
        Command::CompileShader { shader } => visit(Slot::Own(shader.into(), "shaderSource")),
        Command::LinkProgram { program } => before_link(program, state, visit),
        Command::UseProgram { program: Some(program) }
        | Command::GetUniformLocation { program, .. }
        | Command::GetAttribLocation { program, .. }
        | Command::UniformBlockBinding { program, .. } => visit(Slot::Own(program.into(), "linkProgram")),
        Command::DrawBuffers { .. } | Command::ReadBuffer { .. } | Command::CopyTexImage2D { .. } => {
            visit(Slot::Setting("bindFramebuffer"));
        }
        Command::BeginTransformFeedback { .. }
        | Command::EndTransformFeedback {}
        | Command::PauseTransformFeedback {}
        | Command::ResumeTransformFeedback {} => {
            ["bindTransformFeedback", "useProgram"].map(Slot::Setting).into_iter().for_each(&mut *visit);
        }
        _ => {}
    }
    selectors(slot, state, visit);
}

fn before_link(program: Program, state: &State, visit: &mut impl FnMut(Slot)) {
    for call in ["attachShader", "bindAttribLocation", "transformFeedbackVaryings"] {
        visit(Slot::Own(program.into(), call));
    }
    let attached = state.programs.programs.get(&program).into_iter().flat_map(|program| &program.attached);
    attached.for_each(|shader| visit(Slot::Own((*shader).into(), "compileShader")));
}

/// The bindings through which a call reached the slot.
fn selectors(slot: Slot, state: &State, visit: &mut impl FnMut(Slot)) {
    match slot {
        Slot::Uniform(..) => visit(Slot::Setting("useProgram")),
        Slot::Unit(..) => visit(Slot::Setting("activeTexture")),
        Slot::CaptureRange(..) => visit(Slot::Setting("bindTransformFeedback")),
        Slot::Indices(_) | Slot::Enabled(..) | Slot::Divisor(..) => visit(Slot::Setting("bindVertexArray")),
        Slot::Pointer(..) => {
            visit(Slot::Setting("bindVertexArray"));
            visit(Slot::Bound(glow::ARRAY_BUFFER));
        }
        Slot::Parameter(texture, _) => of_texture(texture, state, visit),
        Slot::Part(object, ..) | Slot::Patch(object, ..) => of_contents(object, state, visit),
        Slot::Own(object, _) => {
            // That is `generateMipmap`, which reads the images as they were.
            let Some((texture, held)) =
                object.handle().and_then(|texture| Some((texture, state.images.textures.get(&texture)?)))
            else {
                return;
            };
            of_texture(texture, state, visit);
            held.faces().for_each(|face| visit(Slot::Part(object, face, held.first_level())));
        }
        Slot::Setting(_)
        | Slot::Made(_)
        | Slot::Switch(_)
        | Slot::Bound(_)
        | Slot::BlockBinding(..)
        | Slot::Range(_) => {}
        Slot::Filled(_)
        | Slot::Patched(_)
        | Slot::Selected(_)
        | Slot::Read(_)
        | Slot::Painted(_)
        | Slot::Cleared(..) => {}
    }
}

fn of_texture(texture: Texture, state: &State, visit: &mut impl FnMut(Slot)) {
    visit(Slot::Setting("activeTexture"));
    let target = state.images.textures.get(&texture).and_then(|texture| texture.target);
    target.into_iter().for_each(|target| visit(Slot::Unit(state.images.active_unit, target)));
}

fn of_contents(object: Object, state: &State, visit: &mut impl FnMut(Slot)) {
    if let Some(buffer) = object.handle() {
        visit(Slot::Setting("bindVertexArray"));
        state.vertices.targets_of(buffer).for_each(|target| visit(Slot::binding(target, state)));
    } else if let Some(texture) = object.handle() {
        of_texture(texture, state, visit);
        visit(Slot::Setting("pixelStorei"));
        visit(Slot::Bound(glow::PIXEL_UNPACK_BUFFER));
    } else {
        visit(Slot::Setting(if object.kind == ObjectKind::Framebuffer {
            "bindFramebuffer"
        } else {
            "bindRenderbuffer"
        }));
    }
}

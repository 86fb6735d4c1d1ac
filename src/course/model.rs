//! The learner's own model, in a step of the lesson on models.

use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;

use super::StepId;
use crate::diagnostic::wording::files::MODEL_FILE_MISSING;
use crate::diagnostic::{Error, fill};
use crate::language::files;
use crate::lessons::models::{Viewer, from_gltf, from_obj};
use crate::runner::{Plan, Program};
use crate::save;

const MAX_FILE_BYTES: usize = 128 << 20;

pub fn is_model(path: &Path) -> bool {
    save::has_extension(path, &["obj", "gltf", "glb"])
}

/// The step that shows a model when none is named.
pub fn usual_step() -> StepId {
    StepId::find("models.gltf").expect("the course has it")
}

impl StepId {
    pub fn takes_a_model(self) -> bool {
        self.lesson().number == usual_step().lesson().number
    }
}

/// The step's plan, with this model in place of its own.
pub fn swap_in(path: &Path, mut plan: Plan) -> Result<Plan, Error> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let named = RefCell::new(Vec::new());
    // An exported page carries what is read here, so a stranger's model reaches nothing outside its folder.
    let beside = |name: &str| {
        let file = folder.join(name.replace('\\', "/"));
        let read = files::confine(&file, folder)
            .and_then(|()| files::read_bytes(&file, MAX_FILE_BYTES, |bytes| Ok(bytes.to_vec())));
        named.borrow_mut().push((file, read.as_ref().err().cloned()));
        read.map_err(|Error(cause)| cause)
    };
    let load = if save::has_extension(path, &["obj"]) { from_obj::load } else { from_gltf::load };
    let model = files::read_bytes(path, MAX_FILE_BYTES, |bytes| load(bytes, &beside))?;
    plan.files.push(path.to_owned());
    for (file, failure) in named.take() {
        plan.files.push(file);
        plan.findings.extend(failure.map(|Error(cause)| fill!(MODEL_FILE_MISSING, cause = cause)));
    }
    plan.images = model.iter().filter_map(|part| part.image.clone()).collect();
    plan.program = Program::Scene(Arc::new(move |gl, shaders, _| {
        Ok(Box::new(Viewer::<false>::new(gl, shaders, &model)?))
    }));
    Ok(plan)
}

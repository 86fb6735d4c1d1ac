//! What it takes to make a recording's calls again on another `Gl`.

use super::machine::Machine;
use super::pixels::Packing;
use super::{Api, Buffer, Call, Gl, Numbering, Object, Recording, features};
use crate::diagnostic::Error;

impl Gl {
    /// Gives the inputs of the program that is linked next the numbers that they had elsewhere.
    pub(crate) fn link_like(&self, numbering: Numbering) {
        self.0.borrow_mut().numbering = numbering;
    }

    /// An ES 3 context for a replay, which records nothing. Objects made through its methods never clash with
    /// replayed ones.
    pub(crate) fn for_replay(recording: &Recording) -> Result<Self, Error> {
        let limits = recording.limits;
        let gl = Self::start(recording.first_canvas, 3, &limits.listed(), limits.is_script)?;
        gl.spare_recorded_numbers();
        gl.0.borrow_mut().history = None;
        Ok(gl)
    }

    /// In a replay, starts the recording's frame with this number.
    pub(crate) fn replay_frame_start(&self, recording: &Recording, frame: usize) {
        self.0.borrow_mut().begin_frame(recording.wipes_at(frame));
    }

    /// Does a replay's own work under ES 3's rules and with the first pixel-store settings, whatever the
    /// recording's are. The driver has no part in either.
    pub(crate) fn with_es3<T>(&self, work: impl FnOnce() -> T) -> T {
        const TARGETS: [u32; 2] = [glow::PIXEL_PACK_BUFFER, glow::PIXEL_UNPACK_BUFFER];
        let swap = |(api, features, packings, buffers): (Api, u32, [Packing; 2], [Option<Buffer>; 2])| {
            let Machine { state, ready, .. } = &mut *self.0.borrow_mut();
            let own = (
                state.canvas.api,
                state.features,
                [state.images.pack, state.images.unpack],
                TARGETS.map(|target| state.vertices.bound(target)),
            );
            (state.canvas.api, state.features, [state.images.pack, state.images.unpack]) =
                (api, features, packings);
            TARGETS.into_iter().zip(buffers).for_each(|(target, buffer)| state.vertices.bind(target, buffer));
            *ready = None;
            own
        };
        let all = features::WEBGL2 | self.state().limits.extensions & features::MULTI_DRAW;
        let own = swap((Api::Gles3, all, [Packing::FIRST; 2], [None; 2]));
        let done = work();
        swap(own);
        done
    }

    /// From now on the objects that this context numbers never clash with those of a recording.
    pub(crate) fn spare_recorded_numbers(&self) {
        self.0.borrow_mut().reserve_ids(u32::MAX / 2);
    }

    /// Makes a saved call again, or records it again if it was refused.
    ///
    /// A checkpoint lacks calls that have been overwritten, so there a new refusal is no fault of the program.
    pub(crate) fn repeat(&self, call: Call, is_in_checkpoint: bool) {
        let mut machine = self.0.borrow_mut();
        if call.refusal().is_some() {
            return machine.record(call);
        }
        let count = machine.recording.calls.len();
        if !machine.submit(call) && is_in_checkpoint && machine.recording.calls.len() > count {
            machine.recording.calls.pop();
        }
    }

    pub(crate) fn note_used_earlier(&self, objects: &[Object]) {
        self.0.borrow_mut().recording.used_earlier.extend(objects);
    }
}

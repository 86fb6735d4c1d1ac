//! Which calls touched each piece of GL's state.

use std::ops::Range;

use rustc_hash::FxHashMap;

pub(super) use crate::gl::Slot;
use crate::gl::{Command, State, UniformLocation};

/// For each slot, the indices of its calls, in order.
#[derive(Default)]
pub struct Log {
    calls: Vec<Vec<usize>>,
    /// Into `calls`.
    lists: FxHashMap<Slot, usize>,
    /// The same, for most of a long frame's calls, with a key that is quicker to find.
    uniform_lists: FxHashMap<UniformLocation, usize>,
}

impl Log {
    pub fn all(&self, slot: Slot) -> &[usize] {
        self.lists.get(&slot).map_or(&[], |list| &self.calls[*list])
    }

    pub fn has(&self, slot: Slot) -> bool {
        self.lists.contains_key(&slot)
    }

    pub fn within(&self, slot: Slot, calls: Range<usize>) -> &[usize] {
        within(self.all(slot), calls)
    }

    pub fn last_before(&self, slot: Slot, call: usize) -> Option<usize> {
        self.within(slot, 0..call).last().copied()
    }

    /// Every slot that passes the test, the one written first at the front.
    pub fn slots(&self, wanted: impl Fn(Slot) -> bool) -> Vec<(Slot, &[usize])> {
        let lists = self.lists.iter().filter(|(slot, _)| wanted(**slot));
        let mut slots: Vec<_> = lists.map(|(slot, list)| (*slot, &self.calls[*list][..])).collect();
        slots.sort_by_key(|(_, calls)| calls[0]);
        slots
    }

    fn list(&mut self, slot: Slot) -> usize {
        *self.lists.entry(slot).or_insert_with(|| {
            self.calls.push(Vec::new());
            self.calls.len() - 1
        })
    }

    fn add(&mut self, slot: Slot, call: usize) {
        let list = self.list(slot);
        self.calls[list].push(call);
    }

    /// [`Self::write`] for a call that sets this uniform.
    #[inline]
    pub fn write_uniform(
        &mut self,
        call: usize,
        location: UniformLocation,
        command: &Command,
        state: &State,
    ) {
        if let Some(list) = self.uniform_lists.get(&location) {
            self.calls[*list].push(call);
        } else if let Some(slot) = Slot::written(command, state) {
            let list = self.list(slot);
            self.uniform_lists.insert(location, list);
            self.calls[list].push(call);
        }
    }

    /// Notes what a draw uses.
    pub fn draw(&mut self, call: usize, indexed: bool, state: &State) {
        self.add(Slot::Painted(state.images.framebuffer), call);
        state.used_by_draw(indexed).for_each(|object| self.add(Slot::Read(object), call));
        for buffer in state.feedback.bound().buffers().filter(|_| state.feedback.is_on()) {
            self.add(Slot::Patched(buffer.into()), call);
        }
    }

    /// Notes what any other call writes, given the state just before it.
    pub fn write(&mut self, call: usize, command: &Command, state: &State) {
        let images = &state.images;
        if let Some(slot) = Slot::written(command, state) {
            self.add(slot, call);
            match slot {
                Slot::Part(object, ..) => self.add(Slot::Filled(object), call),
                Slot::Patch(object, ..) => self.add(Slot::Patched(object), call),
                Slot::Own(..) => self.add(Slot::Setting(command.name()), call),
                _ => {}
            }
        }
        if let Some(object) = command.selected() {
            self.add(Slot::Selected(object), call);
        }
        let cleared = command.cleared_bits();
        for bit in
            [glow::COLOR_BUFFER_BIT, glow::DEPTH_BUFFER_BIT].into_iter().filter(|bit| cleared & bit != 0)
        {
            self.add(Slot::Cleared(images.framebuffer, bit), call);
        }
        if matches!(command, Command::BlitFramebuffer { .. }) {
            self.add(Slot::Painted(images.framebuffer), call);
            let ends = [images.framebuffer, images.read_framebuffer].into_iter().flatten();
            ends.for_each(|framebuffer| self.add(Slot::Read(framebuffer.into()), call));
        }
    }
}

/// The part of a sorted list of calls that lies in a range.
pub fn within(list: &[usize], calls: Range<usize>) -> &[usize] {
    let rest = &list[list.partition_point(|call| *call < calls.start)..];
    &rest[..rest.partition_point(|call| *call < calls.end)]
}

//! The call that last wrote each part of the state, with the calls that it counted on.

use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::needs::each_need;
use crate::gl::command::{Held, Role};
use crate::gl::data::Pixels;
use crate::gl::driver::Driver;
use crate::gl::{Buffer, Call, Command, Object, Scalar, Site, Slot, State, Texture};

/// Of faults at different lines.
const MOST_FAULTS: usize = 256;
/// A texture that has been patched in more places than this is read back instead.
const MOST_PATCHES: usize = 64;

/// A call lives for as long as a slot or a later call counts on it.
struct Kept {
    order: u64,
    call: Call,
    needs: Vec<Rc<Kept>>,
    /// The deletion or detachment that must be replayed if this call is.
    undone_by: OnceCell<Rc<Kept>>,
}

pub struct Checkpoint {
    state: State,
    count: u64,
    /// By slot, then by [`Command::part`].
    writers: FxHashMap<Slot, FxHashMap<u64, Rc<Kept>>>,
    /// What undoes calls from before the checkpoint.
    undoings: Vec<Rc<Kept>>,
    faults: FxHashMap<(Site, &'static str), Rc<Kept>>,
    /// Buffers and textures whose contents the calls here would not make again. `None` is the canvas.
    stale: FxHashSet<Option<Object>>,
    saved: FxHashSet<Object>,
}

impl Checkpoint {
    pub fn new(state: State) -> Self {
        let (writers, undoings, faults, stale, saved) = Default::default();
        Self { state, count: 0, writers, undoings, faults, stale, saved }
    }

    /// `used` gets the objects that the draws use.
    pub fn absorb(&mut self, calls: &[Call], used: &mut FxHashSet<Object>) {
        // Most of a long frame is draws, and numbers that the next draw replaces.
        let mut set_later = FxHashSet::default();
        let is_replaced = calls.iter().rev().map(|call| match call.command {
            Command::Uniform { location, setter, ref words }
                if setter.scalar == Scalar::Float && call.fault().is_none() =>
            {
                !set_later.insert((location, words.len()))
            }
            _ => false,
        });
        let is_replaced: Vec<bool> = is_replaced.collect();
        let mut has_changed = true;
        for (call, _) in calls.iter().zip(is_replaced.iter().rev()).filter(|(_, is_replaced)| !**is_replaced)
        {
            self.count += 1;
            match call.command.role() {
                _ if call.refusal().is_some() => {}
                Role::Draws if !has_changed => {}
                Role::Draws | Role::Paints => {
                    let draw = call.command.draw();
                    used.extend(
                        draw.into_iter().flat_map(|draw| self.state.used_by_draw(draw.index_type.is_some())),
                    );
                    self.note_painting();
                    has_changed &= draw.is_none();
                }
                Role::Sets | Role::Asks => {
                    self.keep(call);
                    has_changed = true;
                }
            }
            self.keep_if_faulty(call);
            self.state.apply(call);
        }
    }

    fn note_painting(&mut self) {
        let State { images, feedback, .. } = &self.state;
        let attached = images.frame(images.framebuffer).attachments();
        self.stale.extend(attached.map(|(_, attachment)| attachment.object()));
        self.stale.extend(
            feedback.bound().buffers().filter(|_| feedback.is_on()).map(|buffer| Some(buffer.into())),
        );
    }

    fn with_needs(&self, call: &Call, slot: Slot) -> Kept {
        let mut needs = Vec::new();
        each_need(&call.command, slot, &self.state, &mut |slot| {
            needs.extend(self.writers.get(&slot).into_iter().flat_map(FxHashMap::values).cloned());
        });
        Kept { order: self.count, call: call.clone(), needs, undone_by: OnceCell::new() }
    }

    fn keep(&mut self, call: &Call) {
        let (command, part) = (&call.command, call.command.part());
        let Some(slot) = Slot::written(command, &self.state) else { return };
        let mut kept = self.with_needs(call, slot);
        let undone = match *command {
            Command::Delete { object } if self.state.exists(object) => {
                // It is reached only through the call that made the object, and must not keep that alive.
                kept.needs.retain(|need| {
                    need.call.command.made() != Some(object) && need.call.command.selected() != Some(object)
                });
                self.writers.get(&Slot::Made(object)).and_then(|parts| parts.get(&0)).cloned()
            }
            Command::Delete { .. } => return,
            Command::DetachShader { .. } => self.writers.get_mut(&slot).and_then(|parts| parts.remove(&part)),
            _ => return self.write(slot, part, Rc::new(kept)),
        };
        match undone {
            Some(undone) => _ = undone.undone_by.set(Rc::new(kept)),
            None => self.undoings.push(Rc::new(kept)),
        }
    }

    fn write(&mut self, slot: Slot, part: u64, kept: Rc<Kept>) {
        let (command, state) = (&kept.call.command, &self.state);
        let made = command.made().filter(|made| !state.holds(*made)).map(Slot::Made);
        let first_bound = command.selected().filter(|object| !state.was_bound(*object)).map(Slot::Selected);
        let also_bound = match *command {
            Command::BindBufferBase { target, .. } | Command::BindBufferRange { target, .. } => {
                Some(Slot::Bound(target))
            }
            _ => None,
        };
        for slot in [made, first_bound, also_bound].into_iter().flatten() {
            self.writers.entry(slot).or_default().insert(0, kept.clone());
        }
        let parts = self.writers.entry(slot).or_default();
        let is_beyond_calls = match command {
            // The first time that an extension is asked for is the one that later calls count on.
            Command::GetExtension { .. } if parts.contains_key(&part) => return,
            Command::TexImage2D { pixels, .. }
            | Command::TexImage3D { pixels, .. }
            | Command::TexSubImage2D { pixels, .. }
            | Command::TexSubImage3D { pixels, .. } => {
                matches!(pixels, Pixels::Offset(_)) || parts.len() > MOST_PATCHES
            }
            Command::GenerateMipmap { .. } => {
                slot.owner().is_some_and(|texture| self.saved.contains(&texture))
            }
            Command::CopyTexImage2D { .. } => true,
            Command::Restore { .. } => false,
            _ => matches!(slot, Slot::Patch(..)),
        };
        if is_beyond_calls {
            self.stale.insert(slot.owner());
        }
        parts.insert(part, kept);
    }

    fn keep_if_faulty(&mut self, call: &Call) {
        if (call.fault().is_none() && !call.failed_to_build()) || self.faults.len() >= MOST_FAULTS {
            return;
        }
        let key = (call.site.clone(), call.command.name());
        if !self.faults.contains_key(&key) {
            let mut kept = self.with_needs(call, Slot::Setting(key.1));
            if self.faults.is_empty() {
                // The doctor traces the first fault to its cause, which can lie anywhere in the state.
                kept.needs.extend(self.writers.values().flat_map(FxHashMap::values).cloned());
            }
            self.faults.insert(key, Rc::new(kept));
        }
    }

    /// Reads back what is stale, as it is now, and says whether that took the driver.
    pub fn save_contents(&mut self, driver: &Driver, state: &State, with_canvas: bool) -> bool {
        let mut all = Vec::new();
        if !with_canvas {
            self.writers.remove(&Slot::Painted(None));
        }
        for object in
            self.stale.drain().filter(|object| object.map_or(with_canvas, |object| state.exists(object)))
        {
            let Some(object) = object else {
                all.push(Held::Canvas);
                continue;
            };
            all.extend(object.handle().map(|Buffer(id)| Held::Buffer { id }));
            let images = object
                .handle::<Texture>()
                .into_iter()
                .flat_map(|texture| state.images.textures[&texture].images.keys());
            all.extend(images.map(|&(target, level)| Held::Image { id: object.id, target, level }));
            self.saved.insert(object);
        }
        all.sort_unstable();
        for &held in &all {
            let Some(bytes) = driver.contents(state, held) else { continue };
            let call = Call::new(Command::Restore { held, data: bytes.into() }, Site::script([].into()));
            self.count += 1;
            self.keep(&call);
        }
        all.iter()
            .any(|held| !matches!(*held, Held::Buffer { id } if !state.vertices.is_gpu_written(Buffer(id))))
    }

    /// Those that are still needed, in order.
    pub fn calls(&mut self) -> Vec<Call> {
        self.forget_the_overwritten();
        let writers = self.writers.values().flat_map(FxHashMap::values);
        let mut pending: Vec<&Rc<Kept>> = writers.chain(&self.undoings).chain(self.faults.values()).collect();
        let mut reached = FxHashMap::default();
        while let Some(kept) = pending.pop() {
            reached.entry(kept.order).or_insert(&kept.call);
            let next = kept.needs.iter().chain(kept.undone_by.get());
            pending.extend(next.filter(|need| !reached.contains_key(&need.order)));
        }
        let mut calls: Vec<_> = reached.into_iter().collect();
        calls.sort_unstable_by_key(|(order, _)| *order);
        calls.into_iter().map(|(_, call)| call.clone()).collect()
    }

    fn forget_the_overwritten(&mut self) {
        let state = &self.state;
        self.saved.retain(|object| state.holds(*object));
        self.writers.retain(|slot, _| slot.owner().is_none_or(|owner| state.holds(owner)));
        let links = self.writers.iter().filter_map(|(slot, parts)| match *slot {
            Slot::Own(program, "linkProgram") => Some((program, parts.values().next()?.order)),
            _ => None,
        });
        let links: FxHashMap<Object, u64> = links.collect();
        for (slot, parts) in &mut self.writers {
            if let Slot::Uniform(program, _) | Slot::BlockBinding(program, _) = *slot
                && let Some(linked) = links.get(&program.into())
            {
                parts.retain(|_, set| set.order > *linked);
            }
        }
        let definitions = self.writers.iter().filter_map(|(slot, parts)| match *slot {
            Slot::Part(object, target, level) => {
                Some((Slot::Patch(object, target, level), parts.values().next()?.order))
            }
            _ => None,
        });
        let definitions: FxHashMap<Slot, u64> = definitions.collect();
        for (slot, patches) in self.writers.iter_mut().filter(|(slot, _)| matches!(slot, Slot::Patch(..))) {
            let newest = |is_whole: bool| {
                let alike = patches
                    .values()
                    .filter(|patch| matches!(patch.call.command, Command::Restore { .. }) == is_whole);
                alike.map(|patch| patch.order).max().unwrap_or(0)
            };
            // Saved contents hold all the patches before them, but the last of those is still the cause.
            let oldest = newest(true).min(newest(false)).max(definitions.get(slot).copied().unwrap_or(0));
            patches.retain(|_, patch| patch.order >= oldest);
        }
    }
}

//! Queries and fences.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::gl::{Fence, Query};

#[derive(Clone, Debug, Default)]
pub struct Queries {
    /// Settled by the first `beginQuery`.
    pub targets: FxHashMap<Query, Option<u32>>,
    /// The two targets that count samples share the first place.
    counting: [Option<Query>; 2],
    pub(super) fences: FxHashSet<Fence>,
}

fn place(target: u32) -> usize {
    usize::from(target == glow::TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN)
}

impl Queries {
    /// The query that keeps another from beginning on this target.
    pub fn occupant(&self, target: u32) -> Option<Query> {
        self.counting[place(target)]
    }

    pub fn current(&self, target: u32) -> Option<Query> {
        self.occupant(target).filter(|query| self.targets.get(query) == Some(&Some(target)))
    }

    /// The target on which it is counting now.
    pub fn counts_on(&self, query: Query) -> Option<u32> {
        self.targets.get(&query)?.filter(|_| self.counting.contains(&Some(query)))
    }

    pub(super) fn begin(&mut self, target: u32, query: Query) {
        self.targets.insert(query, Some(target));
        self.counting[place(target)] = Some(query);
    }

    pub(super) fn end(&mut self, target: u32) {
        self.counting[place(target)] = None;
    }

    pub(super) fn delete(&mut self, query: Query) {
        self.targets.remove(&query);
        self.counting.iter_mut().for_each(|counting| _ = counting.take_if(|counting| *counting == query));
    }
}

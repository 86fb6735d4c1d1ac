//! The rules for queries and fences.

use super::{Rules, Verdict, named, refuse};
use crate::diagnostic::fill;
use crate::diagnostic::wording::gl::*;
use crate::gl::{Object, Query};

impl Rules<'_> {
    pub(super) fn can_begin(&self, target: u32, query: Query) -> Verdict {
        let queries = &self.state.queries;
        if queries.targets[&query].is_some_and(|first| first != target) {
            return self.wrong(fill!(WRONG_TARGET, object = Object::from(query), target = named(target)));
        }
        queries.occupant(target).map_or(Ok(()), |query| self.still_counting(query))
    }

    pub(super) fn is_counting(&self, target: u32) -> Verdict {
        self.bound(self.state.queries.current(target), target, "beginQuery").map(drop)
    }

    pub(super) fn has_counted(&self, query: Query) -> Verdict {
        if !self.state.was_bound(query.into()) {
            return refuse(
                fill!(NEVER_BOUND, call = self.call(), object = Object::from(query), bind = "beginQuery"),
                "beginQuery",
            );
        }
        self.state.queries.counts_on(query).map_or(Ok(()), |_| self.still_counting(query))
    }

    fn still_counting(&self, query: Query) -> Verdict {
        refuse(fill!(STILL_COUNTING, call = self.call(), query = Object::from(query)), "endQuery")
    }

    /// A page may not wait at all, so that it cannot freeze.
    pub(super) fn client_wait(&self, flags: u32, timeout: i64) -> Verdict {
        let longest = self.state.limits.longest_wait();
        Self::reported_as(glow::INVALID_OPERATION, self.within("timeout", timeout, 0..=longest))?;
        self.within("flags", flags, 0..=glow::SYNC_FLUSH_COMMANDS_BIT.into())
    }
}

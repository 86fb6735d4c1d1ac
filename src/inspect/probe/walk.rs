//! Reads a shader's events in order, jumping over the middle of long loops.

use super::{Entry, Event, Mark, Value};
use crate::inspect::number;
use crate::language::Source;
use crate::language::instrument::{Part, Role, Shape, Site, SiteKind, site_after};

/// A loop of no more turns than this is never cut short.
const FEW_TURNS: u32 = 3;
/// Nor is one of up to this many turns and events.
const SHORT_LOOP: (u32, u32) = (16, 160);
/// Each entry costs a draw, and calls can multiply without any loop.
const MAX_ENTRIES: usize = 10_000;

/// A turn's number, and its first event.
type Turn = (u32, u32);

/// Runs the shader again for four words, given an event and a limit.
type Ask<'a> = &'a dyn Fn(u32, u32, Part) -> [u32; 4];

enum Scope {
    Call,
    /// `kept` holds the turns after the first that are to be read, or is `None` for all.
    Loop {
        count: u32,
        current: u32,
        kept: Option<Vec<Turn>>,
    },
}

struct Walk<'a> {
    ask: Ask<'a>,
    source: &'a Source,
    every_turn: bool,
    next: u32,
    end: u32,
    /// The last turns to begin before any value was infinite or NaN, and before any was NaN. No jump may pass them.
    last_clean: [u32; 2],
    /// The last mark given.
    marked: Option<Mark>,
    scopes: Vec<Scope>,
    entries: Vec<Entry>,
}

pub fn walk(ask: Ask, sites: &[Site], source: &Source, every_turn: bool) -> Vec<Entry> {
    let infinity = f32::INFINITY.to_bits() << 1;
    let [[_, end, finite, _], [_, _, number, _]] =
        [infinity, infinity + 1].map(|limit| ask(0, limit, Part::Rest));
    let (end, last_clean, mut previous) = (end - 1, [finite, number], 0);
    let mut walk = Walk {
        ask,
        source,
        every_turn,
        next: 0,
        end,
        last_clean,
        marked: None,
        scopes: vec![],
        entries: vec![],
    };
    while walk.next < end && walk.entries.len() < MAX_ENTRIES {
        let words = ask(walk.next, end - 1, Part::Event);
        previous = site_after(previous, words[3]);
        let Some(site) = sites.get(previous) else { break };
        walk.step(site, words);
    }
    if walk.next < end {
        walk.entries.push(Entry { place: None, depth: 0, event: Event::Cut, mark: None });
    }
    walk.entries
}

impl Walk<'_> {
    fn step(&mut self, site: &Site, words: [u32; 4]) {
        let event = self.next;
        self.next += 1;
        match &site.kind {
            SiteKind::Value { role, name, shape } => {
                let value = self.value(event, words, *role, name, shape);
                self.push(site, 0, Event::Value(value));
            }
            SiteKind::Call(name) => {
                self.push(site, 0, Event::Call(name.clone()));
                self.scopes.push(Scope::Call);
            }
            // A `return` also leaves the loops that it is in.
            SiteKind::Leave => while matches!(self.scopes.pop(), Some(Scope::Loop { .. })) {},
            SiteKind::Loop => self.enter_loop(site, event, (words[0], words[1])),
            SiteKind::Turn => self.turn(site),
            SiteKind::LoopEnd => drop(self.scopes.pop()),
            SiteKind::Discard => self.push(site, 0, Event::Discard),
        }
    }

    fn push(&mut self, site: &Site, outdent: u32, event: Event) {
        let numbers = if let Event::Value(value) = &event { &value.numbers[..] } else { &[] };
        let mark = match self.marked {
            Some(Mark::FirstNan) => None,
            _ if numbers.iter().any(|number| number.is_nan()) => Some(Mark::FirstNan),
            None if numbers.iter().any(|number| number.is_infinite()) => Some(Mark::FirstInfinity),
            _ => None,
        };
        self.marked = mark.or(self.marked);
        let (place, depth) = (self.source.place(site.span.range()), self.scopes.len() as u32 - outdent);
        self.entries.push(Entry { place, depth, event, mark });
    }

    fn value(&mut self, first: u32, first_words: [u32; 4], role: Role, name: &str, shape: &Shape) -> Value {
        let read = |event: u32, wanted: usize| {
            let mut words =
                if event == first { first_words } else { (self.ask)(event, self.end - 1, Part::Event) };
            if wanted == 4 {
                words[3] = (self.ask)(event, 0, Part::Rest)[0];
            }
            words.into_iter().take(wanted)
        };
        let indices = name.matches("[]").count().min(4);
        let name = read(first, indices).fold(name.to_owned(), |name, index| {
            name.replacen("[]", &format!("[{}]", index.cast_signed()), 1)
        });
        let start = first + u32::from(indices > 0);
        let end = start + shape.vectors as u32;
        let words = (start..end).flat_map(|event| read(event, shape.rows));
        let numbers = words.map(|word| number::decode(shape.scalar, word)).collect();
        self.next = end;
        Value { role, name, ty: shape.ty.clone(), numbers, rows: shape.rows as u32, whole: shape.whole }
    }

    fn enter_loop(&mut self, site: &Site, event: u32, last @ (count, last_start): Turn) {
        if count == 0 {
            self.push(site, 0, Event::Turn { number: 0, count });
        }
        let is_short = count <= FEW_TURNS || (count <= SHORT_LOOP.0 && last_start - event <= SHORT_LOOP.1);
        let kept = (!is_short && !self.every_turn).then(|| {
            let inside = self.last_clean.iter().filter(|turn| (event..last_start).contains(turn));
            let turns = inside.map(|turn| (self.ask)(event, *turn, Part::Event));
            turns.map(|words| (words[0], words[1])).chain([last]).collect()
        });
        self.scopes.push(Scope::Loop { count, current: 0, kept });
    }

    fn turn(&mut self, site: &Site) {
        let Some(Scope::Loop { count, current, kept }) = self.scopes.last_mut() else { return };
        let (count, arrived) = (*count, *current + 1);
        let wanted = kept.iter().flatten().find(|(number, _)| arrived > 1 && *number >= arrived);
        let number = wanted.map_or(arrived, |(number, _)| *number);
        *current = number;
        if let Some((_, start)) = wanted.filter(|_| number > arrived) {
            self.next = (start + 1).clamp(self.next, self.end);
            self.push(site, 1, Event::Skipped(number - arrived));
        }
        self.push(site, 1, Event::Turn { number, count });
    }
}

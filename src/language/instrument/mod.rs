//! Prints a checked shader back as GLSL ES 3.00 that reports what it computes.
//!
//! The driver runs the result into an `RGBA32UI` target, so every value is the driver's own, bit for bit.

mod cut;
mod expressions;
mod globals;
mod harness;
mod hazard;
mod keep;
mod names;
mod reach;
mod sites;
mod statements;
#[cfg(test)]
mod tests;
mod trace;
mod watch;

pub use cut::Cut;
pub use harness::{ASK, CAPTURE_FRAGMENT, CAPTURE_WIDTH, FLAT_FRAGMENT, Marker};
pub use hazard::Hazard;
pub use keep::keep_inputs;
pub use names::interface_name;
pub use sites::{Role, Shape, Site, SiteKind};
pub use trace::{Part, SPREAD, site_after, spread_cell};
pub use watch::{Flag, Page, Point, Watch};

use super::glsl::{Analysis, Extension, Storage, Tree};
use super::{Dialect, Source, turns, with_room};
pub use reach::Reach;

/// What a printed shader is for.
#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    /// A vertex shader that does just what it did.
    Vertex,
    /// A vertex shader that puts each vertex on a pixel of its own, with its position.
    Capture,
    /// A fragment shader that gives its colour unclamped.
    Output,
    /// A fragment shader that numbers the events of its run, and gives the one asked for.
    Trace,
    /// A vertex shader that does the same, on one pixel.
    VertexTrace,
    /// A fragment shader that gives the last value assigned at any of these sites of its trace.
    Show(Vec<usize>),
    /// A fragment shader that is discarded unless the driver ended its loops early. Then it gives a [`Cut`].
    Cut,
    /// A fragment shader that notes what happens at some points, drawn smaller than the picture.
    Watch(Watch),
}

impl Mode {
    fn traces(&self) -> bool {
        matches!(self, Self::Trace | Self::VertexTrace)
    }
}

#[derive(Default)]
pub struct Instrumented {
    pub text: String,
    /// Where events can happen.
    pub sites: Vec<Site>,
    /// Whether it heeds [`Part::spread_from`].
    pub spreads: bool,
}

/// The shader must have been accepted.
pub fn instrument(source: &Source, analysis: &Analysis, mode: &Mode) -> Instrumented {
    let mut printer = Printer {
        source,
        tree: &analysis.tree,
        dialect: analysis.dialect,
        mode,
        reach: Reach::of(&analysis.tree),
        struct_names: names::of_structs(&analysis.tree),
        sites: Vec::new(),
        last_site: None,
        spreads: *mode == Mode::Trace && with_room(|| trace::can_spread(&analysis.tree)),
        temporaries: Vec::new(),
        counters: Vec::new(),
        function: None,
        loops: (*mode == Mode::Cut || *mode == Mode::Capture && turns::may_be_cut(&analysis.tree))
            .then(Vec::new),
        extensions: &analysis.extensions,
    };
    Instrumented { text: with_room(|| printer.shader()), sites: printer.sites, spreads: printer.spreads }
}

/// Whether a fragment shader has a say in which pixels it writes, by discarding or by setting their depth.
pub fn decides_coverage(tree: &Tree) -> bool {
    let reach = Reach::of(tree);
    reach.discards || reach.variables.iter().any(|id| tree[*id].name.starts_with("gl_FragDepth"))
}

struct Printer<'a> {
    source: &'a Source,
    tree: &'a Tree,
    dialect: Dialect,
    mode: &'a Mode,
    reach: Reach,
    struct_names: Vec<String>,
    sites: Vec<Site>,
    /// The site that is sure to have run last, at the point being printed.
    last_site: Option<usize>,
    spreads: bool,
    /// Declarations for the top of the function being printed.
    temporaries: Vec<String>,
    /// The variables of the `for` header being printed. They are reported as each turn starts.
    counters: Vec<super::glsl::VariableId>,
    function: Option<&'a super::glsl::FunctionItem>,
    /// Where each loop starts, when their turns are being counted.
    loops: Option<Vec<u32>>,
    extensions: &'a [Extension],
}

fn is_input(storage: Storage) -> bool {
    matches!(storage, Storage::Uniform | Storage::Attribute | Storage::VaryingIn)
}

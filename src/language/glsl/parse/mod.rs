//! One pass from tokens to the typed tree. GLSL declares before use, so names and types are known as it goes.

mod access;
mod block;
mod braces;
mod call;
mod construct;
mod cursor;
mod declaration;
mod expression;
mod function;
mod habits;
mod interface;
mod loops;
mod mismatch;
mod operation;
mod qualifier;
mod recover;
mod scope;
mod specifier;
mod statement;
mod unknown;
mod whole;

use rustc_hash::FxHashMap;

use super::extension::Extensions;
use super::lexer::Punct;
use super::names::{Names, Symbol};
use super::preprocess::{Kind, Preprocessed, Token};
use super::report::Report;
use super::*;
use crate::diagnostic::wording::glsl::*;

/// A syntax error has been reported, and the statement is given up.
struct Abandoned;

type Parsed<T> = Result<T, Abandoned>;

struct Parser<'a, 'b> {
    tokens: Vec<Token>,
    position: usize,
    /// The positions of names that the language gives: built-in functions, swizzles and layouts.
    given: Vec<usize>,
    target: Target,
    names: Names<'a>,
    report: &'b mut Report<'a>,
    extensions: &'b Extensions,
    tree: Tree,
    scopes: scope::Scopes,
    overloads: FxHashMap<(Symbol, Vec<Type>), function::Declared>,
    fields: FxHashMap<(StructId, Symbol), usize>,
    /// The function whose body this is, and whether it has returned a value yet.
    function: Option<(FunctionId, bool)>,
    /// The statements around this point, outermost first.
    flow: Vec<statement::Flow>,
    /// The counters of the `for` loops around this point, in GLSL ES 1.00.
    counters: Vec<VariableId>,
    in_struct: bool,
    /// How deep the parser itself has recursed.
    nesting: u32,
    /// How deep the tree is at this statement, counted as Chromium counts.
    levels: u32,
    /// Variables that start as `true`, and the loops that each one alone keeps going.
    flags: FxHashMap<VariableId, Vec<Span>>,
    recovery: recover::Recovery,
}

pub(super) fn run<'a>(
    input: &mut Preprocessed,
    target: Target,
    names: Names<'a>,
    report: &mut Report<'a>,
) -> Tree {
    let tokens = std::mem::take(&mut input.tokens);
    let has_version = input.directives.iter().any(|directive| &*directive.name == "version");
    let mut parser = Parser {
        recovery: recover::Recovery::new(&tokens, report.mark(), has_version),
        tokens,
        position: 0,
        given: Vec::new(),
        target,
        names,
        report,
        extensions: &input.extensions,
        tree: Tree::default(),
        scopes: scope::Scopes::new(target.stage),
        overloads: FxHashMap::default(),
        fields: FxHashMap::default(),
        function: None,
        flow: Vec::new(),
        counters: Vec::new(),
        in_struct: false,
        nesting: 0,
        levels: 2,
        flags: FxHashMap::default(),
    };
    while parser.peek() != Kind::End && !parser.report.is_stopped() {
        let start = parser.span();
        if let Some(kind) = parser.recovering(Parser::item) {
            let span = parser.since(start);
            parser.tree.items.push(Item { kind, span });
        }
    }
    parser.check_whole();
    let is_own =
        |token: &Token| matches!(token.kind, Kind::Name(name) if !parser.names.text(name).starts_with("gl_"));
    let mut is_own_name: Vec<bool> = parser.tokens.iter().map(is_own).collect();
    if !parser.report.has_errors() {
        parser.given.iter().for_each(|position| is_own_name[*position] = false);
        parser.tree.is_own_name = is_own_name;
    }
    parser.tree
}

impl Parser<'_, '_> {
    fn item(&mut self) -> Parsed<ItemKind> {
        self.repair_word();
        if self.eat_keyword(Keyword::DefaultPrecision) {
            return self.default_precision().map(ItemKind::Precision);
        }
        if self.skip_redeclaration() {
            return Ok(ItemKind::DefaultLayout(Qualifiers::default()));
        }
        if !self.starts_type() {
            return Err(self.not_an_item());
        }
        let qualifiers = self.qualifiers(qualifier::Site::Variable)?;
        match (self.peek(), self.peek_at(1)) {
            (Kind::Punct(Punct::Semicolon), _) => return self.default_layout(qualifiers),
            (Kind::Name(_), Kind::Punct(Punct::OpenBrace)) if !qualifiers.keywords.is_empty() => {
                return self.uniform_block(qualifiers);
            }
            (Kind::Name(name), _) if qualifiers.find(Keyword::Invariant).is_some() && !self.starts_type() => {
                return self.invariant(&qualifiers, name);
            }
            _ => {}
        }
        let specifier = self.specifier()?;
        if self.at_function_name() {
            return self.function_item(&qualifiers, specifier).map(ItemKind::Function);
        }
        self.declaration(qualifiers, specifier).map(ItemKind::Declaration)
    }

    fn is_es100(&self) -> bool {
        self.target.dialect == Dialect::Es100
    }

    fn error(&mut self, span: Span, diagnostic: Diagnostic) {
        let es300_allows_it =
            ["needs-es300", "loop-form", "loop-bound", "index-not-constant"].contains(&&*diagnostic.code);
        let is_cut_short = self.peek() == Kind::Invalid;
        if !(is_cut_short || (self.recovery.meant_es300 && es300_allows_it)) {
            self.report.add(span, diagnostic);
        }
        if self.report.is_stopped() {
            self.position = self.tokens.len() - 1;
        }
    }

    fn stop(&mut self, span: Span, diagnostic: Diagnostic) -> Abandoned {
        self.report.stop(span, diagnostic);
        self.position = self.tokens.len() - 1;
        Abandoned
    }

    /// In GLSL ES 1.00, reports that only 3.00 has this.
    fn needs_es300(&mut self, span: Span, feature: impl crate::diagnostic::ToText) {
        if self.is_es100() {
            self.error(span, fill!(NEEDS_ES300, feature = feature));
        }
    }

    fn spell(&self, ty: Type) -> String {
        self.tree.type_name(ty)
    }

    fn quote(&self, span: Span) -> String {
        self.report.quote(span)
    }
}

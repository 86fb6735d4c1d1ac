//! The typed tree. It is never more than [`super::limits::NESTING`] levels deep, so recursion over it is safe.

use super::builtin::BuiltIn;
use super::{
    Base, BinaryOp, Function, FunctionId, Keyword, Precision, Span, Storage, Struct, StructId, Type, UnaryOp,
    Value, Variable, VariableId,
};

/// A whole shader.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub items: Vec<Item>,
    pub variables: Vec<Variable>,
    pub functions: Vec<Function>,
    pub structs: Vec<Struct>,
    /// For each token after preprocessing, whether it is a name that the shader's author chose.
    pub is_own_name: Vec<bool>,
    /// The tokens of constant arithmetic that is too long for the tree, or for a driver, and its value.
    pub folded: Vec<(std::ops::Range<usize>, super::Number)>,
}

/// Something at global scope. Its span includes the `;`.
#[derive(Clone, Debug)]
pub struct Item {
    pub kind: ItemKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ItemKind {
    Declaration(Declaration),
    /// `precision mediump float;`
    Precision(Base),
    /// `invariant gl_Position;`
    Invariant,
    /// `uniform Name { ... } instance[2];`
    Block {
        qualifiers: Qualifiers,
        block: StructId,
        instance: Option<VariableId>,
    },
    /// `layout(std140) uniform;`
    DefaultLayout(Qualifiers),
    Function(FunctionItem),
}

/// A function's definition, or its prototype.
#[derive(Clone, Debug)]
pub struct FunctionItem {
    pub function: FunctionId,
    /// The precision of the result, as written or the default then in force.
    pub precision: Option<Precision>,
    pub result: Specifier,
    pub name_span: Span,
    pub parameters: Vec<VariableId>,
    /// A [`StmtKind::Block`]. A prototype has none.
    pub body: Option<Stmt>,
    /// The index of the body's `{` among the tokens.
    pub body_token: usize,
}

/// `uniform highp vec2 a, b[2];`, or with no declarators, `struct S { ... };`.
#[derive(Clone, Debug)]
pub struct Declaration {
    pub qualifiers: Qualifiers,
    pub specifier: Specifier,
    pub declarators: Vec<Declarator>,
    /// The index of the `;` among the tokens. Inside a macro, spans cannot tell tokens apart.
    pub last_token: usize,
}

/// What is written before a type.
#[derive(Clone, Debug, Default)]
pub struct Qualifiers {
    pub storage: Storage,
    /// Only when written.
    pub precision: Option<Precision>,
    pub layout: Layout,
    /// Every keyword, in order. The span of `layout` includes its brackets.
    pub keywords: Vec<(Keyword, Span)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub location: Option<u32>,
    pub std140: bool,
    /// `index = 1`: the second source of a blend.
    pub is_secondary: bool,
    /// `row_major` or `column_major`.
    pub row_major: Option<bool>,
}

/// A type as it is written.
#[derive(Clone, Copy, Debug)]
pub struct Specifier {
    pub ty: Type,
    pub span: Span,
    /// The struct whose definition stands here.
    pub defines: Option<StructId>,
}

/// `b[2] = ...`, from the name to the end of the initialiser.
#[derive(Clone, Debug)]
pub struct Declarator {
    pub variable: VariableId,
    pub initializer: Option<Box<Expr>>,
    pub span: Span,
    pub last_token: usize,
}

/// A statement. Its span includes the `;` or the braces.
#[derive(Clone, Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum StmtKind {
    Empty,
    Block(Vec<Stmt>),
    Declaration(Box<Declaration>),
    Precision,
    Expression(Box<Expr>),
    If { condition: Box<Expr>, then: Box<Stmt>, otherwise: Option<Box<Stmt>> },
    For { init: Box<Stmt>, condition: Option<Condition>, step: Option<Box<Expr>>, body: Box<Stmt> },
    While { condition: Condition, body: Box<Stmt> },
    DoWhile { body: Box<Stmt>, condition: Box<Expr> },
    Switch { selector: Box<Expr>, body: Vec<Stmt> },
    Case(Box<Expr>),
    Default,
    Break,
    Continue,
    Discard,
    Return(Option<Box<Expr>>),
}

/// The test of a loop, which may declare a variable: `while (bool going = value)`.
#[derive(Clone, Debug)]
pub struct Condition {
    pub variable: Option<VariableId>,
    pub value: Box<Expr>,
}

/// An expression. Its span includes any parentheses around it.
#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Type,
    pub span: Span,
    /// Present exactly when this is a constant expression.
    pub value: Option<Value>,
    pub(super) depth: u32,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    /// A scalar, which is in `value`. Constant arithmetic too long for the tree becomes one too.
    Literal,
    Variable(VariableId),
    Unary(UnaryOp, Box<Expr>),
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    /// `target = value`, or with an operator, `target += value`.
    Assign(Option<BinaryOp>, Box<Expr>, Box<Expr>),
    /// `condition ? then : otherwise`
    Ternary(Box<Expr>, Box<Expr>, Box<Expr>),
    Index(Box<Expr>, Box<Expr>),
    /// The field with this index, of a struct or a block.
    Field(Box<Expr>, usize),
    Swizzle(Box<Expr>, Swizzle),
    /// `array.length()`
    Length(Box<Expr>),
    Call {
        callee: Callee,
        name_span: Span,
        arguments: Vec<Expr>,
    },
    /// Something already reported. An accepted shader has none.
    Error,
}

#[derive(Clone, Copy, Debug)]
pub enum Callee {
    Function(FunctionId),
    BuiltIn(&'static BuiltIn),
    /// Of the expression's type.
    Constructor,
}

/// The components that `.xzy` picks, as a slice of indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swizzle {
    pub(super) indices: [u8; 4],
    pub(super) length: u8,
}

impl std::ops::Deref for Swizzle {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.indices[..self.length.into()]
    }
}

impl Qualifiers {
    /// Where this keyword is written.
    pub fn find(&self, keyword: Keyword) -> Option<Span> {
        self.keywords.iter().find(|(written, _)| *written == keyword).map(|(_, span)| *span)
    }
}

impl Tree {
    /// The type as GLSL writes it: `vec3`, `Light[4]`.
    pub fn type_name(&self, ty: Type) -> String {
        let base = self.struct_of(ty).map_or_else(|| ty.base.to_string(), |found| found.name.to_string());
        ty.length.map_or_else(|| base.clone(), |length| format!("{base}[{length}]"))
    }

    /// The struct or block that the type is, or is an array of.
    pub fn struct_of(&self, ty: Type) -> Option<&Struct> {
        if let Base::Struct(id) = ty.base { Some(&self[id]) } else { None }
    }

    /// Whether the type is a sampler or has one inside.
    pub fn holds_sampler(&self, ty: Type) -> bool {
        matches!(ty.base, Base::Sampler(..)) || self.struct_of(ty).is_some_and(|found| found.holds_sampler)
    }

    /// Whether the type is an array or has one inside.
    pub fn holds_array(&self, ty: Type) -> bool {
        ty.is_array() || self.struct_of(ty).is_some_and(|found| found.holds_array)
    }

    /// The number of scalars in a value of this type.
    pub fn components(&self, ty: Type) -> u64 {
        let each = self.struct_of(ty).map_or(ty.base.components() as u64, |found| found.components);
        each.saturating_mul(ty.length.unwrap_or(1).into())
    }

    /// The number of four-component slots that this type takes when nothing shares one.
    pub(super) fn vectors(&self, ty: Type) -> u64 {
        let columns = ty.base.shape().map_or(1, |(columns, _)| columns.into());
        self.struct_of(ty)
            .map_or(columns, |found| found.vectors)
            .saturating_mul(ty.length.unwrap_or(1).into())
    }
}

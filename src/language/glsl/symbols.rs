//! The variables, functions and structs that names resolve to.

use super::{Precision, Span, Tree, Type, Value};

macro_rules! ids {
    ($($id:ident indexes $table:ident of $item:ty;)*) => {$(
        /// An index into the [`Tree`]: `tree[id]`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(pub u32);

        impl std::ops::Index<$id> for Tree {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$table[id.0 as usize]
            }
        }

        impl std::ops::IndexMut<$id> for Tree {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self.$table[id.0 as usize]
            }
        }
    )*};
}

ids! {
    VariableId indexes variables of Variable;
    FunctionId indexes functions of Function;
    StructId indexes structs of Struct;
}

/// Where a variable lives, whichever keyword its dialect has for that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Storage {
    #[default]
    Local,
    Global,
    Const,
    Uniform,
    /// An input of the vertex shader.
    Attribute,
    /// An output of the vertex shader.
    VaryingOut,
    /// An input of the fragment shader.
    VaryingIn,
    FragmentOutput,
    Parameter(Direction),
}

/// How a parameter is passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    In,
    ConstIn,
    Out,
    InOut,
}

impl Direction {
    pub fn writes(self) -> bool {
        matches!(self, Self::Out | Self::InOut)
    }
}

/// A variable or a parameter. A built-in one is listed when the shader names it.
#[derive(Clone, Debug)]
pub struct Variable {
    /// Empty for a parameter with no name.
    pub name: Box<str>,
    pub ty: Type,
    pub storage: Storage,
    /// As written, or the default then in force. None for a bool or a struct.
    pub precision: Option<Precision>,
    /// The name in its declaration; for a built-in variable, where it is first named.
    pub span: Span,
    /// The value of a `const`.
    pub value: Option<Value>,
    pub flat: bool,
    pub invariant: bool,
    pub location: Option<u32>,
    /// An output that is the second source of a blend.
    pub is_secondary: bool,
    /// The block, for a member of a uniform block that has no instance name.
    pub block: Option<StructId>,
    /// The variable of an outer scope that this one hides.
    pub hides: Option<VariableId>,
    /// How many expressions read it, in any function.
    pub reads: u32,
    /// How many expressions write it or a part of it. Its initialiser is not counted.
    pub writes: u32,
}

impl Variable {
    pub(super) fn new(name: &str, ty: Type, storage: Storage, span: Span) -> Self {
        Self {
            name: name.into(),
            ty,
            storage,
            precision: None,
            span,
            value: None,
            flat: false,
            invariant: false,
            location: None,
            is_secondary: false,
            block: None,
            hides: None,
            reads: 0,
            writes: 0,
        }
    }

    pub fn is_built_in(&self) -> bool {
        self.name.starts_with("gl_")
    }

    /// Whether any expression names it: the specification's "static use".
    pub fn is_used(&self) -> bool {
        self.reads + self.writes > 0
    }
}

/// One overload of a function of the shader's own.
#[derive(Clone, Debug)]
pub struct Function {
    pub name: Box<str>,
    pub result: Type,
    /// Those of the definition, or of the prototype when there is none.
    pub parameters: Vec<VariableId>,
    /// The name in the definition, or in the prototype when there is none.
    pub span: Span,
    pub defined: bool,
    /// Each call of a function of the shader's own in its body.
    pub calls: Vec<(FunctionId, Span)>,
}

/// A struct or a uniform block.
#[derive(Clone, Debug)]
pub struct Struct {
    /// Empty for a struct with no name.
    pub name: Box<str>,
    /// The name, or else the `struct` keyword.
    pub span: Span,
    pub fields: Vec<Field>,
    pub is_block: bool,
    /// Whether a field is or holds an array.
    pub holds_array: bool,
    /// Whether a field is or holds a sampler.
    pub holds_sampler: bool,
    pub(super) components: u64,
    pub(super) vectors: u64,
    pub(super) nesting: u32,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: Box<str>,
    pub ty: Type,
    /// As written, or the default then in force.
    pub precision: Option<Precision>,
    /// From the member's own `layout`, in a block.
    pub row_major: Option<bool>,
    /// The name.
    pub span: Span,
    /// The components that come before it.
    pub(super) offset: u64,
}

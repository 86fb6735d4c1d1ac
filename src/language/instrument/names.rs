//! Every name is changed, so none can clash with a word of 3.00, with a hook, or across 1.00's scopes.

use super::{Printer, is_input};
use crate::language::Dialect;
use crate::language::glsl::{Base, ItemKind, Precision, Storage, Struct, Tree, Type, VariableId};

/// What an attribute, uniform or block such as `lights[1].color` is called once instrumented.
pub fn interface_name(name: &str) -> String {
    format!("_u{}", name.replace('.', "._u"))
}

/// A uniform's struct must have one name in both stages, so a global one's comes from the source.
pub fn of_structs(tree: &Tree) -> Vec<String> {
    let plain = |(index, found): (usize, &Struct)| match found.is_block {
        true => interface_name(&found.name),
        false => format!("_L{index}"),
    };
    let mut names: Vec<String> = tree.structs.iter().enumerate().map(plain).collect();
    for item in &tree.items {
        let ItemKind::Declaration(declaration) = &item.kind else { continue };
        let Some(id) = declaration.specifier.defines else { continue };
        match (&*tree[id].name, declaration.declarators.first()) {
            ("", None) => {}
            ("", Some(first)) => names[id.0 as usize] = format!("_A{}", tree[first.variable].name),
            (name, _) => names[id.0 as usize] = format!("_S{name}"),
        }
    }
    names
}

pub fn is_built_in(found: &Struct) -> bool {
    found.name.starts_with("gl_")
}

pub fn field(owner: &Struct, index: usize) -> String {
    let name = &owner.fields[index].name;
    if is_built_in(owner) { name.to_string() } else { interface_name(name) }
}

/// The name that 3.00 has for a built-in function of either dialect.
pub fn built_in_function(name: &str) -> String {
    let rest = name.strip_prefix("texture2D").or_else(|| name.strip_prefix("textureCube"));
    rest.map_or_else(|| name.to_owned(), |rest| format!("texture{}", rest.trim_end_matches("EXT")))
}

impl Printer<'_> {
    /// Whether a built-in variable is replaced by a global. 1.00's `gl_FragCoord` has its own precision.
    pub(super) fn is_stood_in_for(&self, id: VariableId) -> bool {
        match &*self.tree[id].name {
            "gl_FragColor" | "gl_FragData" => true,
            "gl_FragCoord" => self.dialect == Dialect::Es100 || self.is_watching() || self.spreads,
            _ => false,
        }
    }

    pub(super) fn variable(&self, id: VariableId) -> String {
        let variable = &self.tree[id];
        if variable.is_built_in() && !self.is_stood_in_for(id) {
            variable.name.trim_end_matches("EXT").to_owned()
        } else if is_input(variable.storage) || variable.storage == Storage::VaryingOut {
            interface_name(&variable.name)
        } else {
            format!("_v{}", id.0)
        }
    }

    pub(super) fn type_name(&self, ty: Type) -> String {
        let base = match ty.base {
            Base::Struct(id) if is_built_in(&self.tree[id]) => self.tree[id].name.to_string(),
            Base::Struct(id) => self.struct_names[id.0 as usize].clone(),
            // Hooks follow calls in comma expressions, where WebGL2 allows no `void`.
            Base::Void => "bool".to_owned(),
            base => base.to_string(),
        };
        ty.length.map_or_else(|| base.clone(), |length| format!("{base}[{length}]"))
    }

    /// Such as `mediump vec2 name[3]`.
    pub(super) fn typed(&self, precision: Option<Precision>, ty: Type, name: &str) -> String {
        let precision = precision.filter(|_| ty.base.takes_precision()).map_or("", Precision::keyword);
        let length = ty.length.map(|length| format!("[{length}]")).unwrap_or_default();
        format!("{precision} {} {name}{length}", self.type_name(Type::of(ty.base)))
    }

    pub(super) fn declared(&self, id: VariableId) -> String {
        self.typed(self.tree[id].precision, self.tree[id].ty, &self.variable(id))
    }

    /// A new variable of the function being printed.
    pub(super) fn temporary(&mut self, precision: Option<Precision>, ty: Type) -> String {
        let name = format!("_t{}", self.temporaries.len());
        self.temporaries.push(format!("{};\n", self.typed(precision, ty, &name)));
        name
    }
}

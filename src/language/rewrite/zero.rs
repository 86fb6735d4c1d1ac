//! Browsers start every shader variable at zero. Drivers do not, and real shaders rely on it.

use rustc_hash::FxHashMap;

use crate::language::glsl::*;

/// Code that zeroes what has no initialiser.
#[derive(Default)]
pub struct Zeroing {
    /// Text to put after the token with each index.
    pub after: FxHashMap<usize, String>,
    /// Statements to run before `main`.
    pub globals: String,
}

impl Zeroing {
    /// `spell` gives a name as the driver will see it.
    pub fn of(analysis: &Analysis, spell: &dyn Fn(&str) -> String) -> Self {
        let tree = &analysis.tree;
        let statements = |variable: &Variable| statements(tree, &spell(&variable.name), variable.ty, spell);
        let mut zeroing = Self::default();
        for item in &tree.items {
            let ItemKind::Function(FunctionItem { parameters, body: Some(body), body_token, .. }) =
                &item.kind
            else {
                continue;
            };
            let outs = parameters.iter().map(|id| &tree[*id]);
            let outs = outs
                .filter(|each| each.storage == Storage::Parameter(Direction::Out) && !each.name.is_empty());
            outs.for_each(|parameter| zeroing.add(*body_token, &statements(parameter)));
            body.walk(&mut |outer| {
                for inner in outer.children() {
                    let StmtKind::Declaration(declaration) = &inner.kind else { continue };
                    for declarator in declaration.declarators.iter().filter(|each| each.initializer.is_none())
                    {
                        let variable = &tree[declarator.variable];
                        if !variable.ty.is_array() && tree.struct_of(variable.ty).is_none() {
                            zeroing.add(declarator.last_token, &format!("= {}(0)", variable.ty.base));
                        } else if matches!(outer.kind, StmtKind::Block(_) | StmtKind::Switch { .. }) {
                            zeroing.add(declaration.last_token, &statements(variable));
                        }
                    }
                }
            });
        }
        let unset = tree
            .global_declarators()
            .filter(|each| each.initializer.is_none())
            .map(|each| &tree[each.variable]);
        let built_in =
            tree.variables.iter().filter(|each| matches!(&*each.name, "gl_FragColor" | "gl_Position"));
        // An array of colour outputs takes only constant indices, so a loop cannot clear it.
        let needs_it = |each: &&Variable| match each.storage {
            Storage::Global | Storage::VaryingOut => true,
            Storage::FragmentOutput => !each.ty.is_array(),
            _ => false,
        };
        zeroing.globals = unset.chain(built_in).filter(needs_it).map(statements).collect();
        zeroing
    }

    fn add(&mut self, token: usize, text: &str) {
        self.after.entry(token).or_default().push_str(text);
    }
}

fn statements(tree: &Tree, name: &str, ty: Type, spell: &dyn Fn(&str) -> String) -> String {
    /// Nested structs could otherwise make the text far longer than the shader.
    const MOST_COMPONENTS: u64 = 1024;
    if let Some(length) = ty.length.filter(|_| tree.components(ty) <= MOST_COMPONENTS) {
        // A loop would spend some of the turns that llvmpipe allows the shader's own.
        return (0..length)
            .map(|index| statements(tree, &format!("{name}[{index}]"), Type::of(ty.base), spell))
            .collect();
    }
    if let Some(length) = ty.length {
        let index = format!("glessons_i{}", name.len());
        let each = statements(tree, &format!("{name}[{index}]"), Type::of(ty.base), spell);
        return format!("for (int {index} = 0; {index} < {length}; {index}++) {{ {each} }} ");
    }
    match tree.struct_of(ty) {
        Some(_) if tree.components(ty) > MOST_COMPONENTS => String::new(),
        Some(found) => {
            let field =
                |field: &Field| statements(tree, &format!("{name}.{}", spell(&field.name)), field.ty, spell);
            found.fields.iter().map(field).collect()
        }
        None => format!("{name} = {}(0); ", ty.base),
    }
}

//! Imports point one way, as `docs/architecture.md` says.

use std::path::Path;

/// A module may import those in earlier rows.
const LAYERS: &[&[&str]] = &[
    &["generated"],
    &["diagnostic", "exit"],
    &["save", "watch", "context"],
    &["picture", "language", "worker"],
    &["gl"],
    &["inspect"],
    &["doctor", "javascript"],
    &["scene"],
    &["runner", "lessons"],
    &["glrec"],
    &["course", "sandbox", "page"],
    &["script"],
    &["subject", "myths"],
    &["practice"],
    &["terminal", "studio", "web"],
    &["cli"],
    &["lib", "main", "build", "tests"],
];

#[test]
fn imports_point_one_way() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let layer = |name: &str| {
        LAYERS.iter().position(|row| row.contains(&name)).unwrap_or_else(|| panic!("`{name}` has no layer"))
    };
    let files =
        ["src", "lessons"].into_iter().flat_map(|top| walkdir::WalkDir::new(root.join(top))).flatten();
    for file in files.filter(|file| file.path().extension().is_some_and(|extension| extension == "rs")) {
        let inside = file.path().strip_prefix(root.join("src")).unwrap_or(Path::new("lessons"));
        let module = Path::new(inside.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap();
        for rest in std::fs::read_to_string(file.path()).unwrap().split("crate::").skip(1) {
            let path = rest.strip_prefix('{').and_then(|group| group.split('}').next());
            for name in path.unwrap_or(rest).split(',').take(if path.is_some() { usize::MAX } else { 1 }) {
                let name = name.trim().split(|c: char| !c.is_ascii_lowercase()).next().unwrap();
                if name.is_empty() {
                    continue;
                }
                let allowed = if module == "lessons" {
                    ["scene", "gl"].contains(&name)
                } else {
                    layer(name) < layer(module)
                };
                assert!(name == module || allowed, "{} imports `{name}`", file.path().display());
            }
        }
    }
}

#[test]
fn no_two_files_of_one_folder_import_each_other() {
    let imports = |file: &Path, other: &Path| {
        let name = other.file_stem().unwrap().to_str().unwrap();
        let text = std::fs::read_to_string(file).unwrap();
        let mut lines = text.lines().filter_map(|line| line.strip_prefix("use super::"));
        lines.any(|line| {
            let names = line.strip_prefix('{').unwrap_or_else(|| line.split("::").next().unwrap());
            names.split([',', ' ', '}', ';']).any(|word| word == name)
        })
    };
    let all = walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).into_iter().flatten();
    let files: Vec<_> = all
        .map(walkdir::DirEntry::into_path)
        .filter(|path| {
            path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("mod.rs")
        })
        .collect();
    for (one, other) in files.iter().flat_map(|one| files.iter().map(move |other| (one, other))) {
        let are_siblings = one < other && one.parent() == other.parent();
        assert!(!(are_siblings && imports(one, other) && imports(other, one)), "{one:?} and {other:?}");
    }
}

//! Imports between the crate's top-level modules point one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Imports = BTreeMap<String, BTreeSet<String>>;

/// All the code in a file or under a folder, without comments.
fn code_in(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code_in(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).flat_map(|line| [line, "\n"]).collect()
}

fn identifiers(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// `a` for each `prefix::a::…`, and both `a` and `b` for `prefix::{a::…, b}`.
fn names_after<'a>(prefix: &'a str, code: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(prefix).skip(1).flat_map(|rest| {
        let list = rest.strip_prefix('{').and_then(|list| list.split(';').next());
        let paths = list.map_or(vec![rest], |list| list.split(',').collect());
        paths.into_iter().filter_map(|path| identifiers(path).next())
    })
}

fn imports() -> Imports {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let root = code_in(&source.join("lib.rs"));
    let mut home_of = BTreeMap::new();
    for export in root.split("pub use ").skip(1).filter_map(|rest| rest.split(';').next()) {
        let module = identifiers(export).next().unwrap();
        home_of.extend(identifiers(export).map(|name| (name, module)));
    }
    let mut imports = Imports::new();
    for path in fs::read_dir(&source).unwrap().map(|entry| entry.unwrap().path()) {
        let module = path.file_stem().unwrap().to_str().unwrap();
        let code = code_in(&path);
        let used = names_after("crate::", &code).map(|name| home_of.get(name).copied().unwrap_or(name));
        imports.insert(module.into(), used.filter(|&name| name != module).map(String::from).collect());
    }
    imports
}

/// Drops modules that import none of the others, and then those that none imports. Only circles can remain.
fn in_circles(mut imports: Imports) -> Imports {
    loop {
        let before = imports.clone();
        imports.retain(|module, used| {
            used.retain(|name| before.contains_key(name));
            !used.is_empty() && before.values().any(|used| used.contains(module))
        });
        if imports == before {
            return imports;
        }
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    assert_eq!(in_circles(imports()), Imports::new());
}

#[test]
fn counting_cannot_import_a_space_unnoticed() {
    let mut imports = imports();
    imports.get_mut("count").unwrap().insert("space".into());
    assert_eq!(Vec::from_iter(in_circles(imports).into_keys()), ["count", "space", "weight"]);
}

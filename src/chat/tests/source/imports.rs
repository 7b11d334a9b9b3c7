//! Imports go one way: between layers, between features, and between the files of any folder.

use std::collections::{BTreeMap, BTreeSet};

use super::{SourceFile, items, source_files};

type Path = Vec<String>;

/// Within a layer, each of these may use only those listed with it.
const FEATURES: [(&str, &[&str]); 5] = [
    ("notices", &[]),
    ("people", &["notices"]),
    ("games", &["people", "notices"]),
    ("club", &["games", "people", "notices"]),
    ("study", &["games", "people", "notices"]),
];

/// The paths that a path or a `use` tree at the start of these tokens stands for.
fn expand(mut path: Path, mut tokens: &[String]) -> Vec<Path> {
    loop {
        match tokens[0].as_str() {
            "{" => {
                return items(tokens).into_iter().flat_map(|it| expand(path.clone(), it)).collect();
            }
            "crate" => path.clear(),
            "super" => _ = path.pop(),
            "self" => {}
            name => path.push(name.to_owned()),
        }
        match tokens {
            [_, first, second, rest @ ..] if first == ":" && second == ":" => tokens = rest,
            _ => return vec![path],
        }
    }
}

/// Every path in a file that may lead to another.
fn paths(SourceFile { module, tokens }: &SourceFile) -> Vec<Path> {
    let begins = |&at: &usize| match (tokens[at - 1].as_str(), tokens[at].as_str()) {
        ("use", _) => true,
        (":" | "in", "super" | "crate") if tokens[at - 2] == ":" || tokens[at - 2] == "(" => false,
        (_, first) => ["crate", "super"].contains(&first) && tokens[at + 1] == ":",
    };
    (1..tokens.len()).filter(begins).flat_map(|at| expand(module.clone(), &tokens[at..])).collect()
}

/// The module that defines what a path names, through any re-exports.
fn resolve(path: &[String], modules: &BTreeMap<Path, Vec<Path>>) -> Path {
    let depth = (0..=path.len()).rfind(|&depth| modules.contains_key(&path[..depth])).unwrap();
    let (module, Some(name)) = (&path[..depth], path.get(depth)) else { return path.to_vec() };
    let inner = modules[module]
        .iter()
        .filter(|it| modules.contains_key(&it[..it.len() - 1]) && it.len() > depth + 1);
    let exported = inner.filter(|it| it.starts_with(module)).find_map(|used| {
        let (last, from) = used.split_last()?;
        let has_it =
            last == name || last == "*" && modules[from].iter().any(|it| it.last() == Some(name));
        has_it.then(|| resolve(&[from, std::slice::from_ref(name)].concat(), modules))
    });
    exported.unwrap_or(module.to_vec())
}

/// For each folder, which of its files and folders uses which.
fn uses() -> BTreeMap<Path, BTreeSet<(String, String)>> {
    let modules =
        BTreeMap::from_iter(source_files().iter().map(|it| (it.module.clone(), paths(it))));
    let mut uses = BTreeMap::<_, BTreeSet<_>>::new();
    for (user, paths) in &modules {
        for used in paths.iter().map(|path| resolve(path, &modules)) {
            let depth = user.iter().zip(&used).take_while(|(a, b)| a == b).count();
            if let (Some(from), Some(to)) = (user.get(depth), used.get(depth)) {
                uses.entry(user[..depth].to_vec()).or_default().insert((from.clone(), to.clone()));
            }
        }
    }
    uses
}

#[test]
fn no_import_goes_in_a_circle() {
    let mut circles = uses();
    assert!(circles[&vec!["service".to_owned()]].contains(&("club".into(), "games".into())));
    for pairs in circles.values_mut() {
        // A pair that nothing leads to, or that leads nowhere, is in no circle.
        while let Some(pair) = pairs.iter().find(|(from, to)| {
            pairs.iter().all(|it| it.1 != *from) || pairs.iter().all(|it| it.0 != *to)
        }) {
            pairs.remove(&pair.clone());
        }
    }
    circles.retain(|_, pairs| !pairs.is_empty());
    assert!(circles.is_empty(), "{circles:?}");
}

#[test]
fn a_feature_uses_only_those_below_it() {
    let allowed = BTreeMap::from(FEATURES);
    for (folder, pairs) in uses() {
        for (from, to) in pairs.iter().filter(|(_, to)| allowed.contains_key(&**to)) {
            assert!(
                allowed.get(&**from).is_none_or(|it| it.contains(&&**to)),
                "{from} uses {to} in {folder:?}"
            );
        }
    }
}

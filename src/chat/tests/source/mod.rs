//! What holds for all of the source, checked by reading it.

mod imports;
mod strings;

use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A file of `src` that is not a test.
struct SourceFile {
    /// Such as `["play", "games"]`.
    module: Vec<String>,
    /// Without attributes, doc comments and the `tests` module. A string keeps its quotes.
    tokens: Vec<String>,
}

fn source_files() -> Vec<SourceFile> {
    let mut files = Vec::new();
    gather(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut files);
    files
}

fn gather(folder: &Path, parent: &[String], files: &mut Vec<SourceFile>) {
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let module = match path.file_stem().unwrap().to_str().unwrap() {
            "tests" | "main" => continue,
            "mod" | "lib" => parent.to_vec(),
            name => [parent, &[name.to_owned()]].concat(),
        };
        if path.is_dir() {
            gather(&path, &module, files);
        } else {
            let mut tokens = flatten(std::fs::read_to_string(path).unwrap().parse().unwrap());
            let tests = tokens.windows(3).position(|it| it == ["mod", "tests", "{"]);
            tokens.truncate(tests.unwrap_or(tokens.len()));
            files.push(SourceFile { module, tokens });
        }
    }
}

fn flatten(stream: TokenStream) -> Vec<String> {
    let mut tokens = Vec::<String>::new();
    for tree in stream {
        let TokenTree::Group(group) = tree else {
            tokens.push(tree.to_string());
            continue;
        };
        let (open, close) = match group.delimiter() {
            Delimiter::Bracket
                if tokens.iter().rev().find(|it| *it != "!").is_some_and(|it| it == "#") =>
            {
                continue;
            }
            Delimiter::Brace => ("{", "}"),
            _ => ("(", ")"),
        };
        tokens.extend(
            [vec![open.to_owned()], flatten(group.stream()), vec![close.to_owned()]].concat(),
        );
    }
    tokens
}

/// The items, between commas, of the list that these tokens open.
fn items(tokens: &[String]) -> Vec<&[String]> {
    let (mut items, mut start, mut depth) = (Vec::new(), 1, 0);
    for (index, token) in tokens.iter().enumerate() {
        depth += i32::from(token == "(" || token == "{") - i32::from(token == ")" || token == "}");
        if depth == 0 || depth == 1 && token == "," {
            items.extend(Some(&tokens[start..index]).filter(|item| !item.is_empty()));
            start = index + 1;
        }
        if depth == 0 {
            break;
        }
    }
    items
}

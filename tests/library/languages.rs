//! `hivebot languages`.

use std::process::Command;

#[test]
fn each_language_is_listed_with_as_many_ids_as_it_lacks() {
    let output = Command::new(env!("CARGO_BIN_EXE_hivebot")).arg("languages").output().unwrap();
    let listing = String::from_utf8(output.stdout).unwrap();
    assert!(listing.contains("en-US English: complete\n"), "{listing}");
    let mut tags = Vec::new();
    for entry in listing.replace("\n  ", "\t").lines() {
        let (heading, ids) = entry.split_once('\t').unwrap_or((entry, ""));
        let count = heading.split_once(": lacks ").map_or(0, |(_, count)| count.parse().unwrap());
        assert_eq!(ids.split_whitespace().count(), count, "{entry}");
        tags.extend(heading.split(' ').next().map(str::to_owned));
    }
    assert_eq!(tags, ["de", "en-US", "es-ES", "fr", "it", "pl", "pt-BR", "ru"]);
}

//! `hivebot measure`.

use std::path::Path;

use super::run;

#[test]
fn a_series_has_points_for_each_game_and_depends_only_on_its_seed() {
    let series = |level| run(Path::new("."), &["measure", "adapt", level, "2"]);
    let points = series("1").unwrap();
    assert!(points.starts_with("1 ") && points.split(' ').count() == 2, "{points}");
    assert_eq!(series("1").unwrap(), points);
    assert!(series("6").unwrap_err().contains("no such level"));
}

#[test]
fn a_game_between_levels_depends_only_on_its_seed() {
    let game = |seed| run(Path::new("."), &["measure", "game", seed]).unwrap();
    let first = game("1");
    assert!(first.contains("Wins;"), "{first}");
    assert_eq!(game("1"), first);
    assert_ne!(game("2"), first);
}

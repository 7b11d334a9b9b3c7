//! A side that is written in words or as an arrow, in English or Portuguese.

use crate::rules::Direction;

const LEFT: [&str; 8] = ["left", "west", "w", "esquerda", "esquerdo", "oeste", "←", "⬅"];
const RIGHT: [&str; 7] = ["right", "east", "e", "direita", "direito", "leste", "➡"];
const UP: [&str; 9] =
    ["upper", "up", "above", "top", "north", "superior", "acima", "cima", "norte"];
const DOWN: [&str; 9] =
    ["lower", "down", "below", "bottom", "south", "inferior", "abaixo", "baixo", "sul"];
const CORNERS: [(Direction, [&str; 4]); 4] = [
    (Direction::UpperLeft, ["nw", "northwest", "noroeste", "↖"]),
    (Direction::UpperRight, ["ne", "northeast", "nordeste", "↗"]),
    (Direction::LowerLeft, ["sw", "southwest", "sudoeste", "↙"]),
    (Direction::LowerRight, ["se", "southeast", "sudeste", "↘"]),
];
const ON_TOP: [&str; 6] = ["on", "onto", "on top", "atop", "sobre", "em cima"];

/// The side that all of a text names, or `Some(None)` for on top.
pub(super) fn named(text: &str) -> Option<Option<Direction>> {
    let words = words(text);
    let is = |list: &[&str], word: &String| list.contains(&word.as_str());
    match &words[..] {
        _ if is(&ON_TOP, &words.join(" ")) => Some(None),
        [word] if is(&LEFT, word) => Some(Some(Direction::Left)),
        [word] if is(&RIGHT, word) => Some(Some(Direction::Right)),
        [word] => CORNERS.iter().find(|(_, list)| is(list, word)).map(|&(side, _)| Some(side)),
        [first, second] => {
            let has = |list: &[&str]| is(list, first) || is(list, second);
            Some(Some(match (has(&UP), has(&DOWN), has(&LEFT), has(&RIGHT)) {
                (true, _, true, _) => Direction::UpperLeft,
                (true, _, _, true) => Direction::UpperRight,
                (_, true, true, _) => Direction::LowerLeft,
                (_, true, _, true) => Direction::LowerRight,
                _ => return None,
            }))
        }
        _ => None,
    }
}

/// For each word of a text, whether it could be part of a side.
pub(super) fn directions(text: &str) -> impl Iterator<Item = bool> {
    let is_direction = |word: String| {
        let corners = CORNERS.iter().flat_map(|(_, list)| list);
        let mut known = LEFT.iter().chain(&RIGHT).chain(&UP).chain(&DOWN).chain(corners);
        known.any(|&it| it == word) || ["n", "s", "/", "\\"].contains(&word.as_str())
    };
    words(text).into_iter().map(is_direction)
}

fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase();
    // A dash that stands alone may be a mark, so it is kept.
    let parts = text.split(|c: char| c.is_whitespace() || "(),.!?\u{fe0f}".contains(c));
    let words = parts.flat_map(|part| match part.split_once('-') {
        Some((first, second)) if !first.is_empty() && !second.is_empty() => [first, second],
        _ => [part, ""],
    });
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

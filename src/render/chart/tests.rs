use super::*;
use crate::render::reference::{assert_matches_reference, decode};
use crate::rules::ByColor;

const DAY: i64 = 86_400;

fn rating(points: &[(i64, f64)]) -> Vec<u8> {
    let [title, first_label, last_label] =
        ["Joaninha", "2026-03-02", "2026-06-14"].map(String::from);
    RatingChart { title, points: points.to_vec(), first_label, last_label }.png()
}

fn advantage(chances: &[u8], marks: &[usize]) -> Vec<u8> {
    let names = ByColor { white: "Joaninha".to_owned(), black: "Пчела".to_owned() };
    AdvantageChart { names, chances: chances.to_vec(), marks: marks.to_vec() }.png()
}

/// A league in which the higher of two players mostly wins, and some games are yet to be played.
fn crosstable(players: usize, games: usize) -> Vec<u8> {
    let higher_takes = |a: usize, b: usize, game: usize| {
        [Some(2), Some(2), Some(1), Some(2), None, Some(2), Some(0)][(a * 3 + b + game * 2) % 7]
    };
    let mark = |result: &Option<u8>| result.map_or(Mark::Open, Mark::Scored);
    let row = |me: usize| {
        let result = |other: usize, game| match me < other {
            true => higher_takes(me, other, game),
            false => higher_takes(other, me, game).map(|half_points: u8| 2 - half_points),
        };
        let against =
            |other| (0..games).filter(|_| other != me).map(|game| result(other, game)).collect();
        let results: Vec<Vec<_>> = (0..players).map(against).collect();
        CrosstableRow {
            rank: Some(me + 1),
            tie_breaks: (players == 6 && me < 2).then(|| "H2H 1½ · SB 12¾".to_owned()),
            name: ["Joaninha", "Пчела", "Louva-a-deus campeão das três colmeias"][me % 3]
                .to_owned(),
            half_points: results.iter().flatten().flatten().copied().map(u32::from).sum(),
            results: results.iter().map(|games| games.iter().map(mark).collect()).collect(),
        }
    };
    let rows = (0..players).map(row).collect();
    Crosstable { title: "Spring league".to_owned(), total_label: "Points".to_owned(), rows }.png()
}

/// A seeded walk of 2,000 steps between 0 and 100.
fn long_walk() -> impl Iterator<Item = u8> {
    let mut rng = fastrand::Rng::with_seed(8);
    let step = move |level: &u8| Some(level.saturating_add_signed(rng.i8(-4..=4)).min(100));
    std::iter::successors(Some(50), step).take(2_001)
}

#[test]
fn rating_charts_look_like_their_references() {
    let days = [0, 6, 15, 21, 40, 47, 66, 80, 91, 104].map(|day| day * DAY);
    let ratings = [1500.0, 1662.3, 1571.0, 1498.2, 1560.9, 1604.0, 1641.5, 1612.0, 1655.1, 1683.6];
    let season: Vec<_> = days.into_iter().zip(ratings).collect();
    let long: Vec<_> =
        (0..).zip(long_walk().map(|level| 1400.0 + 4.0 * f64::from(level))).collect();
    assert_matches_reference(&rating(&season), "rating");
    assert_matches_reference(&rating(&season[..1]), "rating-of-one");
    assert_matches_reference(&rating(&long), "rating-of-2000");
}

#[test]
fn ratings_are_put_in_order_and_nonsense_is_left_out_or_reined_in() {
    let (early, late) = ((i64::MIN, 1500.0), (i64::MAX, 1600.0));
    assert!(rating(&[late, (0, f64::NAN), early]) == rating(&[early, late]));
    assert!(rating(&[(0, f64::NAN)]) == rating(&[]));
    let extremes = |most: f64| rating(&[(0, most), (0, -most), (0, -most)]);
    assert!(extremes(f64::INFINITY) == extremes(9_999.0));
}

#[test]
fn advantage_charts_look_like_their_references() {
    let game = [
        50, 53, 50, 55, 52, 57, 54, 60, 58, 66, 63, 68, 70, 35, 37, 31, 33, 27, 30, 22, 24, 20, 58,
        44, 75, 78, 74, 85, 88, 97, 96, 100,
    ];
    assert_matches_reference(&advantage(&game, &[13, 22, 23]), "advantage");
    let long: Vec<_> = long_walk().collect();
    assert_matches_reference(&advantage(&long, &[0, 1, 1_000, 1_999, 2_000]), "advantage-of-2000");
}

#[test]
fn chances_and_marks_out_of_range_stay_off_the_graph() {
    assert!(advantage(&[], &[0]) == advantage(&[50], &[]));
    assert!(advantage(&[50, 255], &[1, usize::MAX]) == advantage(&[50, 100], &[1]));
    assert!(advantage(&[50], &[0]) != advantage(&[50], &[]));
}

#[test]
fn crosstables_look_like_their_references() {
    for (players, games) in [(3, 1), (6, 2), (16, 2)] {
        let name = format!("crosstable-{players}x{games}");
        assert_matches_reference(&crosstable(players, games), &name);
    }
}

#[test]
fn no_crosstable_is_so_tall_that_a_chat_app_would_crop_it() {
    for (players, games) in [0, 1, 7, 8, 16].into_iter().flat_map(|n| [(n, 1), (n, 2)]) {
        let (width, height) = decode(&crosstable(players, games)).size;
        assert!(2 * height <= 3 * width, "{players} players, {games} games");
    }
}

#[test]
fn rankings_look_like_their_references_and_none_would_be_cropped() {
    let ranking = |players: u32| {
        let row = |index: u32| RankingRow {
            rank: Some(index as usize + 1).filter(|_| index + 1 < players),
            name: ["Joaninha", "Пчела", "Louva-a-deus campeão das três colmeias"]
                [index as usize % 3]
                .to_owned(),
            half_points: 12 - index * 12 / players,
            buchholz: 53 - index / 2,
            sonneborn_berger: 99 - index,
            results: vec![Mark::Scored(index as u8 % 3), Mark::Bye, Mark::Void, Mark::Open],
        };
        let [title, total_label] = ["Spring league", "Pts"].map(String::from);
        let tie_break_labels = ["Buch.", "SB"].map(String::from);
        Ranking { title, total_label, tie_break_labels, rows: (0..players).map(row).collect() }
            .png()
    };
    for players in [5, 64] {
        assert_matches_reference(&ranking(players), &format!("ranking-{players}"));
    }
    for players in [0, 20, 21, 63] {
        let (width, height) = decode(&ranking(players)).size;
        assert!(2 * height <= 3 * width, "{players} players");
    }
}

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::*;
use crate::rules::Color;

const SWISS: LeagueFormat = LeagueFormat::Swiss { rounds: None };
const ROUND_ROBIN: LeagueFormat = LeagueFormat::RoundRobin { cycles: Cycles::Single, at_once: 2 };

/// Entrant n is the user with id n.
fn open(format: LeagueFormat, entrants: usize) -> League {
    let entrant = |id| Entrant::new(seat(id));
    League {
        id: LeagueId(1),
        venue: Venue::PRIVATE,
        display: DisplaySettings::default(),
        number: LeagueNumber(1),
        table: None,
        organiser: None,
        organiser_left: false,
        settings: LeagueSettings { name: None, terms: Terms::default(), format },
        phase: Phase::Open,
        starts_at: None,
        due: Moment(0),
        waits_until: None,
        entrants: (0..entrants as u64).map(entrant).collect(),
        pairings: Vec::new(),
        game_numbers: HashMap::new(),
        unplayed: HashSet::new(),
    }
}

fn after_results(
    format: LeagueFormat,
    entrants: usize,
    wins: &[(usize, usize)],
    draws: &[(usize, usize)],
) -> League {
    let played = |verdict| {
        move |&(white, black)| Pairing {
            verdict: Some(verdict),
            ..Pairing::new(white, black, None)
        }
    };
    let wins = wins.iter().map(played(Verdict::Won(Color::White)));
    League {
        pairings: wins.chain(draws.iter().map(played(Verdict::Drawn))).collect(),
        ..open(format, entrants)
    }
}

/// The entrants in order, with their ranks.
fn ranked(league: &League) -> Vec<(usize, usize)> {
    league.standings().iter().map(|it| (it.entrant, it.rank)).collect()
}

#[test]
fn head_to_head_comes_before_sonneborn_berger() {
    // 0 and 1 have two points each. 0 beat the stronger opponents, but lost to 1.
    let wins = [(1, 0), (1, 4), (0, 2), (0, 3), (2, 1), (2, 4), (2, 5), (3, 1), (3, 4), (3, 5)];
    assert_eq!(ranked(&after_results(ROUND_ROBIN, 6, &wins, &[]))[2..4], [(1, 3), (0, 4)]);
}

#[test]
fn sonneborn_berger_parts_those_who_drew() {
    // 0 and 1 have a point and a half each, but 1 beat the better opponent.
    let league = after_results(ROUND_ROBIN, 4, &[(0, 3), (1, 2), (2, 3)], &[(0, 1)]);
    assert_eq!(ranked(&league), [(1, 1), (0, 2), (2, 3), (3, 4)]);
}

#[test]
fn a_leader_who_leaves_does_not_win() {
    let mut league = after_results(ROUND_ROBIN, 2, &[(0, 1)], &[]);
    league.entrants[0].attendance = Attendance::Left;
    assert_eq!(ranked(&league), [(1, 1), (0, 2)]);
}

#[test]
fn a_circle_of_wins_shares_first_place() {
    let league = after_results(ROUND_ROBIN, 3, &[(0, 1), (1, 2), (2, 0)], &[]);
    assert_eq!(ranked(&league), [(0, 1), (1, 1), (2, 1)]);
}

#[test]
fn in_a_swiss_buchholz_comes_before_head_to_head() {
    // 0 beat 1, but 1 has met the leader.
    let wins = [(0, 1), (1, 3), (2, 1), (2, 3)];
    assert_eq!(ranked(&after_results(ROUND_ROBIN, 4, &wins, &[]))[1..3], [(0, 2), (1, 3)]);
    assert_eq!(ranked(&after_results(SWISS, 4, &wins, &[]))[1..3], [(1, 2), (0, 3)]);
}

#[test]
fn the_first_round_pairs_the_top_half_by_rating_with_the_bottom_half() {
    let mut league = open(SWISS, 7);
    league.start(&(0..7).map(|id| (UserId(id), 1400.0 + id as f64)).collect(), Moment(0)).unwrap();
    let id = |entrant: usize| league.entrants[entrant].seat.user().unwrap().0;
    assert_eq!(
        Vec::from_iter(league.pairings.iter().map(|it| (id(it.white), id(it.black)))),
        [(6, 3), (2, 5), (4, 1)]
    );
    assert_eq!(league.bye().map(id), Some(0));
}

/// Plays a Swiss to its end, and checks each round as it is paired. In a calm one nobody leaves,
/// and every game has a winner.
fn play_swiss(format: LeagueFormat, entrants: usize, is_calm: bool, random: &mut Rng) -> League {
    let mut league = open(format, entrants);
    let mut before = league.standings();
    league.start(&HashMap::new(), Moment(0)).unwrap();
    while league.phase == Phase::Running {
        check_round(&league, &before);
        if !is_calm && random.bool() {
            _ = league.withdraw(UserId(random.u64(..entrants as u64)));
        }
        let verdicts = [
            Verdict::Won(Color::White),
            Verdict::Won(Color::Black),
            Verdict::Drawn,
            Verdict::Aborted,
        ];
        for pairing in &mut league.pairings {
            pairing.verdict.get_or_insert(verdicts[random.usize(..if is_calm { 2 } else { 4 })]);
        }
        before = league.standings();
        league.go_on(Moment(0)).unwrap();
    }
    league
}

/// `before` are the standings that the round was paired from.
fn check_round(league: &League, before: &[Standing]) {
    let round = league.round().unwrap();
    let staying = Vec::from_iter(
        before.iter().map(|it| it.entrant).filter(|&it| !league.entrants[it].has_left()),
    );
    let pairings = league.pairings.iter().filter(|it| it.round == Some(round));
    let mut placed =
        Vec::from_iter(pairings.flat_map(|it| [it.white, it.black]).chain(league.bye()));
    placed.sort_by_key(|entrant| staying.iter().position(|it| it == entrant));
    assert_eq!(placed, staying, "everyone who stays has one game or the bye");

    let pairs: HashSet<_> =
        league.pairings.iter().map(|it| (it.white.min(it.black), it.white.max(it.black))).collect();
    assert_eq!(pairs.len(), league.pairings.len(), "a pair has met twice");
    for &entrant in &staying {
        let (games, byes) =
            (league.pairings_of(entrant).count(), league.entrants[entrant].bye.iter().count());
        assert_eq!(games + byes, usize::from(round), "a second bye");
    }
    // In a smaller field, who has yet to meet whom can leave no choice.
    if staying.len() <= 2 * usize::from(round) {
        return;
    }
    if let Some(bye) = league.bye() {
        let mut lower = staying.iter().skip_while(|&&it| it != bye);
        assert!(
            lower.all(|&it| league.entrants[it].bye.is_some()),
            "the bye is not from the bottom"
        );
    }
    for &entrant in &staying {
        let colors = Vec::from_iter(league.pairings_of(entrant).map(|(_, color)| color));
        let whites = colors.iter().filter(|&&color| color == Color::White).count();
        assert!(whites.abs_diff(colors.len() - whites) <= 2, "{colors:?}");
        assert!(colors.chunk_by(|a, b| a == b).all(|run| run.len() <= 2), "{colors:?}");
    }
}

#[test]
fn a_swiss_of_any_size_is_paired_fairly_whoever_leaves() {
    let mut random = Rng::with_seed(1);
    for entrants in League::FEWEST..=LeagueFormat::MOST_IN_SWISS {
        let league = play_swiss(SWISS, entrants, false, &mut random);
        let standings = league.standings();
        let staying = standings.iter().filter(|it| !league.entrants[it.entrant].has_left());
        let order = Vec::from_iter(staying.map(|it| (it.half_points, it.first_tie_break)));
        assert!(order.is_sorted_by(|a, b| a >= b), "{order:?}");
        assert!(
            league.round() == league.rounds()
                || order.len() <= 2 * usize::from(league.round().unwrap())
        );

        let points =
            |entrant| standings.iter().find(|it| it.entrant == entrant).unwrap().half_points;
        for Standing { entrant, first_tie_break, .. } in standings.iter().copied() {
            let opponents =
                league.pairings_of(entrant).map(|(pairing, color)| pairing.entrant(!color));
            let all_drawn = u32::from(league.round().unwrap());
            let bye = league.entrants[entrant].bye.map(|_| points(entrant).min(all_drawn));
            assert_eq!(first_tie_break, opponents.map(points).chain(bye).sum::<u32>());
        }
    }
}

#[test]
fn the_usual_rounds_leave_at_most_one_player_who_won_them_all() {
    let mut random = Rng::with_seed(2);
    for (entrants, rounds) in
        [(3, 2), (4, 2), (5, 3), (8, 3), (9, 4), (16, 4), (21, 5), (32, 5), (33, 6), (64, 6)]
    {
        let league = play_swiss(SWISS, entrants, true, &mut random);
        assert_eq!(league.round(), Some(rounds));
        assert!(league.standings()[1].half_points < 2 * u32::from(rounds), "{entrants} players");
    }
}

#[test]
fn a_swiss_with_too_many_rounds_ends_rather_than_repeat_a_pair() {
    let mut random = Rng::with_seed(3);
    for entrants in League::FEWEST..=14 {
        for is_calm in [true, false] {
            let league = play_swiss(
                LeagueFormat::Swiss { rounds: Some(12) },
                entrants,
                is_calm,
                &mut random,
            );
            assert_eq!(league.phase, Phase::Finished);
            assert!(!is_calm || usize::from(league.round().unwrap()) >= entrants / 2);
        }
    }
}

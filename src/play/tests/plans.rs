use super::*;
use crate::rules::Color::{Black, White};

fn save(state: &mut GameState, texts: &str) -> Result<usize, Refusal> {
    state.save_plan(Black, state.info.version, &line(state, texts))
}

#[test]
fn a_foreseen_move_is_answered_and_other_lines_are_dropped() {
    let mut state = under_way(Terms::default());
    save(&mut state, "wQ -wA1;bQ bG1-;wG1 -wQ;bA1 bQ-").unwrap();
    save(&mut state, "wB1 -wA1;bB1 bG1-").unwrap();
    let event = play(&mut state, "wQ -wA1", Moment(0)).unwrap();
    assert_eq!((state.game.moves().len(), event.audience), (4, Audience::One(White)));
    let left: Vec<_> = state.plans.of(Black).map(|plan| plan.moves.clone()).collect();
    assert_eq!(left, [line(&state, "wG1 -wQ;bA1 bQ-")]);
}

#[test]
fn a_line_replaces_those_that_it_contradicts_or_extends() {
    let mut state = under_way(Terms::default());
    assert_eq!(save(&mut state, "wQ -wA1;bQ bG1-"), Ok(0));
    assert_eq!(save(&mut state, "wQ -wA1;bA1 bG1-"), Ok(1));
    assert_eq!(save(&mut state, "wQ -wA1;bA1 bG1-;wG1 -wQ;bQ bA1-"), Ok(0));
    assert_eq!(Vec::from_iter(state.plans.of(Black).map(|plan| plan.moves.len())), [4]);
}

#[test]
fn a_line_needs_an_answer_and_the_opponents_turn() {
    let mut state = under_way(Terms::default());
    assert_eq!(save(&mut state, "wQ -wA1"), Err(Refusal::PlanNeedsAnswer));
    let own = line(&state, "wQ -wA1;bQ bG1-");
    assert_eq!(state.save_plan(White, state.info.version, &own), Err(Refusal::PlanOnOwnTurn));
}

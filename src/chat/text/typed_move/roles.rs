//! The part that each named piece plays: it moves, throws, is copied, or is a landmark.

use std::mem;

use super::Progress;
use super::manner::{Manner, Verb};
use super::pieces::{self, Item, Pattern};
use super::tokens::Token;
use crate::rules::{Bug, Color, Game, Piece};

pub(super) struct Roles {
    /// Blank if no piece is named yet.
    pub mover: Pattern,
    pub manner: Manner,
    /// What is left of the sentence. Each piece in it is a landmark.
    pub rest: Vec<Item>,
}

impl Roles {
    pub fn of(tokens: &[Token], game: &Game, progress: Progress) -> Self {
        let mut items = pieces::grouped(tokens, game.turn());
        let first_bug = (0..items.len()).find_map(|at| bug_at(&items, at));
        let verb = |token: &Token| if let Token::Verb(verb) = *token { Some(verb) } else { None };
        let verbs: Vec<_> = tokens.iter().filter_map(verb).collect();
        let model = take_model(&mut items);
        let throwers = throwers(game, take_thrower(&mut items), &verbs);
        let mut mover = find_mover(&items, game.turn()).and_then(|at| take(&mut items, at));
        if let Some(mover) = &mut mover {
            if progress == Progress::Finished && mover.color.is_some() {
                // "pin your ant with mine"
                mover.bug = mover.bug.or(first_bug);
            }
            if throwers.is_empty() {
                mover.color.get_or_insert(game.turn());
            }
        }
        let manner = Manner { verbs, model, throwers };
        Self { mover: mover.unwrap_or_default(), manner, rest: items }
    }
}

/// The indices of the pieces that no word makes a landmark.
fn subjects(items: &[Item]) -> Vec<usize> {
    let mut subjects = Vec::new();
    let mut is_governed = false;
    for (index, item) in items.iter().enumerate() {
        match item {
            Item::Piece(_) if !is_governed => subjects.push(index),
            Item::Piece(_) | Item::Word(Token::Verb(_) | Token::With | Token::Pause) => {
                is_governed = false;
            }
            Item::Word(Token::And) => {
                is_governed |= index > 0 && bug_at(items, index - 1).is_some();
            }
            Item::Word(Token::Like | Token::Hive) => {}
            Item::Word(_) => is_governed = true,
        }
    }
    subjects
}

/// The first subject, unless that is the opponent's and the next is used on it: "circle your ant with
/// my spider".
fn find_mover(items: &[Item], to_move: Color) -> Option<usize> {
    match subjects(items)[..] {
        [first, second, ..]
            if follows_with(items, second)
                && matches!(&items[first], Item::Piece(it) if it.color == Some(!to_move)) =>
        {
            Some(second)
        }
        ref all => all.first().copied(),
    }
}

/// Removes the "ant" of "mosquito as an ant" or "mosquito with the ant's power".
fn take_model(items: &mut [Item]) -> Option<Bug> {
    let is_like = |at: usize| items.get(at) == Some(&Item::Word(Token::Like));
    let others =
        || (0..items.len()).filter(|&at| bug_at(items, at).is_some_and(|it| it != Bug::Mosquito));
    let model = others()
        .find(|&at| at > 0 && is_like(at - 1))
        .or_else(|| others().find(|&at| is_like(at + 1)))?;
    let subject = subjects(items).into_iter().find(|&at| at != model)?;
    if bug_at(items, subject) != Some(Bug::Mosquito) {
        return None;
    }
    take(items, model)?.bug
}

/// Removes the "pillbug" of "the pillbug moves your ant" or "move your ant with my pillbug".
fn take_thrower(items: &mut [Item]) -> Option<Bug> {
    let subjects = subjects(items);
    let &[first, second, ..] = &subjects[..] else { return None };
    let can_throw = |at| matches!(bug_at(items, at), Some(Bug::Pillbug | Bug::Mosquito));
    let is_tool = |&at: &usize| at > first && follows_with(items, at);
    let acts_on_second = items[first..second].iter().any(|it| {
        matches!(it, Item::Word(Token::Verb(Verb::Throw | Verb::Move | Verb::Put | Verb::Place)))
    });
    let is_used = follows_with(items, first);
    let thrower = match subjects.iter().copied().find(is_tool) {
        Some(tool) => Some(tool).filter(|&at| can_throw(at)),
        None => Some(first).filter(|&at| can_throw(at) && (acts_on_second || is_used)),
    };
    take(items, thrower?)?.bug
}

/// The pieces on the table that are said to throw. Without any, "throw" is a loose word for "play".
fn throwers(game: &Game, named: Option<Bug>, verbs: &[Verb]) -> Vec<Piece> {
    let own = |bug| Piece::first(game.turn(), bug);
    let is_placed = |piece| game.cell_of(piece).is_some();
    match named {
        Some(bug) => vec![own(bug)],
        _ if verbs.contains(&Verb::Throw)
            && Piece::all().any(|it| it.bug() == Bug::Pillbug && is_placed(it)) =>
        {
            [Bug::Pillbug, Bug::Mosquito].map(own).into_iter().filter(|&it| is_placed(it)).collect()
        }
        _ => Vec::new(),
    }
}

fn follows_with(items: &[Item], at: usize) -> bool {
    items[..at].last() == Some(&Item::Word(Token::With))
}

fn bug_at(items: &[Item], at: usize) -> Option<Bug> {
    if let Item::Piece(pattern) = &items[at] { pattern.bug } else { None }
}

/// Takes a piece out. A pause is left in its place, so that the words around it stay apart.
fn take(items: &mut [Item], at: usize) -> Option<Pattern> {
    match mem::replace(&mut items[at], Item::Word(Token::Pause)) {
        Item::Piece(pattern) => Some(pattern),
        Item::Word(_) => None,
    }
}

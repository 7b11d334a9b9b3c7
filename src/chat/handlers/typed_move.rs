//! `/hive move`.

use super::pick;
use crate::chat::control::{Control, Step};
use crate::chat::picker::{self, Choice, Table};
use crate::chat::typing::{self, Reading};
use crate::chat::words::moves;
use crate::chat::{Message, Reply, Result, Style, Visit, markup};
use crate::i18n::t;
use crate::play::Duel;
use crate::rules::Move;

/// Enough of a text to recognise it.
const LONGEST_ECHO: usize = 60;
const MOST_REASONS: usize = 3;

pub(super) async fn answer(visit: &Visit<'_>, duel: Duel, text: &str) -> Result<Reply> {
    let (language, table) = (visit.language, Table::live(visit, duel)?);
    let echo = |id| t!(language, id, text = markup::escape(&markup::cut(text, LONGEST_ECHO)));
    let refusal = match typing::read(&table.game, text) {
        Reading::Legal(mv) => return play(visit, &table, mv).await,
        Reading::Several(meanings) => {
            return Ok(visit.show(picker::question(visit, &table, &meanings).await));
        }
        Reading::NoDestination(piece) => {
            let table = table.after(echo("typed-no-destination"));
            return Ok(visit.show(match piece {
                Some(piece) => picker::destinations(visit, &table, piece).await?,
                None => picker::pieces(visit, &table).await,
            }));
        }
        Reading::Illegal(mut reasons) => {
            reasons.dedup_by_key(|&mut (_, reason)| reason);
            markup::lines(reasons.into_iter().take(MOST_REASONS).map(|(written, reason)| {
                let (notation, reason) = (markup::code(written), moves::illegal(language, reason));
                t!(language, "typed-illegal", notation = notation, reason = reason)
            }))
        }
        Reading::LandmarkNotOnTable => echo("typed-no-landmark"),
        Reading::Unreadable => echo("typed-unreadable"),
    };
    let text = markup::lines([refusal, visit.text("typed-use-picker")]);
    let button = visit.button("button-move", &Control::Pick(table.source, Step::Pieces));
    Ok(visit.show(Message::new(text).with_buttons([button.styled(Style::Primary)])))
}

async fn play(visit: &Visit<'_>, table: &Table, legal: Move) -> Result<Reply> {
    // A move that waited for its game to be chosen may meet a position that its author has not seen.
    let needs_a_look = visit.profile.preferences.confirm_typed_moves
        || visit.press.is_some()
        || picker::warnings(visit.language, table, legal).is_some();
    match Choice::of(legal) {
        Some(choice) if needs_a_look => {
            Ok(visit.show(picker::preview(visit, table, choice).await?))
        }
        _ => pick::play(visit, table.source, legal).await,
    }
}

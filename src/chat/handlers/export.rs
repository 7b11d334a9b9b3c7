//! `/hive export`.

use crate::chat::control::Format;
use crate::chat::words::{game, moves};
use crate::chat::{Answer, File, Message, Reply, Visit, markup};
use crate::i18n::{Language, t};
use crate::notation::{GameResult, Record, game_string, replay_under};
use crate::play::{Duel, Outcome, Victory};
use crate::rules::{ByColor, RuleSet};

pub(super) fn answer(visit: &Visit<'_>, duel: &Duel, format: Format) -> Reply {
    let (language, number) = (visit.language, markup::number(duel.info.number));
    let (extension, content) = match format {
        Format::Uhp => ("txt", format!("{}\n", game_string(&duel.game))),
        Format::Pgn => ("pgn", record(language, duel).pgn()),
    };
    let name = format!("hive-game-{number}.{extension}");
    let file = File { name, bytes: content.into_bytes(), description: None };
    let warning = replay_under(&duel.game, RuleSet::Tournament).err().map(|refused| {
        let (notation, rule) =
            (markup::code(refused.written), moves::rule(language, refused.cause));
        t!(
            language,
            "export-not-tournament",
            number = refused.number,
            notation = notation,
            rule = rule
        )
    });
    let what = t!(language, "export", game = number, format = format.to_string());
    let text = markup::lines([what].into_iter().chain(warning));
    Answer::Private(Message { file: Some(file), ..Message::new(text) }).into()
}

fn record(language: Language, Duel { info, game, .. }: &Duel) -> Record {
    let result = info.outcome.map(|outcome| match (game.ending(), outcome) {
        (Some(ending), _) => GameResult::Board(ending),
        (None, Outcome::Won(winner, Victory::Timeout)) => GameResult::Timeout { winner },
        (None, Outcome::Won(winner, _)) => GameResult::Resignation { winner },
        (None, Outcome::Drawn(_)) => GameResult::Agreement,
        (None, Outcome::Aborted(_)) => GameResult::Aborted,
    });
    Record {
        game: game.clone(),
        rules: Some(info.terms.variant.rules),
        players: ByColor::from_fn(|color| Some(game::plain_name(language, &info.seats[color]))),
        date: Some(info.started_at.utc().date()),
        result,
        remarks: Vec::new(),
    }
}

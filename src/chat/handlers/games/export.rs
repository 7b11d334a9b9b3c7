//! `/hive export`.

use crate::chat::Context;
use crate::chat::protocol::{Answer, File, Format, GameAction, Message, Reply};
use crate::chat::text::{game, markdown, moves};
use crate::chat::views::games::buttons;
use crate::i18n::{Language, t};
use crate::notation::{GameResult, Record, game_string, replay_under};
use crate::play::{GameState, Outcome, Victory};
use crate::rules::{ByColor, RuleSet};

pub fn answer(context: &Context<'_>, state: &GameState, format: Format) -> Reply {
    let (language, number) = (context.language, markdown::number(state.info.number));
    let (extension, content) = match format {
        Format::Uhp => ("txt", format!("{}\n", game_string(&state.game))),
        Format::Pgn => ("pgn", record(language, state).pgn()),
    };
    let name = format!("hive-game-{number}.{extension}");
    let file = File { name, bytes: content.into_bytes(), description: None };
    let warning = replay_under(&state.game, RuleSet::Tournament).err().map(|refused| {
        let (notation, rule) =
            (markdown::code(refused.written), moves::rule(language, refused.cause));
        t!(language, "export-not-tournament", number = refused.number, notation, rule)
    });
    let has_handicap = !state.info.missing.is_empty();
    let what = match format {
        Format::Uhp if has_handicap => t!(language, "export-game-string", game = number),
        _ => t!(language, "export", game = number, format = format.to_string()),
    };
    let handicap =
        has_handicap.then(|| t!(language, "export-handicap", format = format.to_string()));
    let text = markdown::lines([what].into_iter().chain(warning).chain(handicap));
    let pgn = GameAction::Export(Format::Pgn);
    let pgn = buttons::game_button(language, "button-export-pgn", &state.info, pgn);
    let message = Message { file: Some(file), ..Message::new(text) };
    Answer::Private(message.with_buttons((format == Format::Uhp).then_some(pgn))).into()
}

fn record(language: Language, GameState { info, game, .. }: &GameState) -> Record {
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

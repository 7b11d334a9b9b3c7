//! `/hive export`.

use crate::chat::{Answer, File, Message, Reply, Visit, markup};
use crate::i18n::t;
use crate::notation::game_string;
use crate::play::Duel;

pub(super) fn answer(visit: &Visit<'_>, duel: &Duel) -> Reply {
    let number = markup::number(duel.info.number);
    let bytes = format!("{}\n", game_string(&duel.game)).into_bytes();
    let file = File { name: format!("hive-game-{number}.txt"), bytes, description: None };
    let text = t!(visit.language, "export", game = number, format = "uhp");
    Answer::Private(Message { file: Some(file), ..Message::new(text) }).into()
}

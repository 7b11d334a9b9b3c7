//! More: all that a board's own row leaves out.

use crate::chat::control::{Control, Format, Verb};
use crate::chat::words::game::{self, Narrator};
use crate::chat::words::position;
use crate::chat::{Message, Reply, Style, Visit, board, markup};
use crate::play::Duel;

pub(super) fn menu(visit: &Visit<'_>, duel: &Duel) -> Reply {
    let (info, language, now) = (&duel.info, visit.language, visit.service.now());
    let button = |id, verb| board::game_button(language, id, info, verb);
    let narrator = Narrator::new(language, duel, now);
    let text =
        markup::lines([narrator.heading(), game::terms_of(language, info), narrator.status()]);
    let mut message = Message::new(text)
        .with_buttons([
            button("button-board", Verb::Board),
            button("button-describe", Verb::Describe),
            visit.button("button-rules", &Control::Rules),
        ])
        .with_buttons([
            button("button-history", Verb::History),
            button("button-replay", Verb::Replay),
            button("button-export", Verb::Export(Format::Uhp)),
            button("button-export-pgn", Verb::Export(Format::Pgn)),
        ]);
    if let Some(me) = info.color_of(visit.me()).filter(|_| info.outcome.is_none()) {
        let has_plans = duel.plans.of(me).next().is_some();
        let kept_waiting = info.keeps_waiting(visit.me(), now.moment);
        let requests = [
            info.computer().is_none().then(|| button("button-draw", Verb::Draw)),
            duel.last_choice_of(me).is_ok().then(|| button("button-takeback", Verb::Takeback)),
            has_plans.then(|| button("button-plans", Verb::Plans)),
        ];
        let claims = kept_waiting.then(|| board::claim_buttons(language, info));
        // In a row of its own, away from routine presses.
        let resign = button("button-resign", Verb::Resign).styled(Style::Danger);
        message = message
            .with_buttons(requests.into_iter().flatten())
            .with_buttons(claims.into_iter().flatten())
            .with_buttons([resign]);
    }
    visit.show(message)
}

pub(super) fn describe(visit: &Visit<'_>, duel: &Duel) -> Reply {
    let (info, language) = (&duel.info, visit.language);
    let heading = Narrator::new(language, duel, visit.service.now()).heading();
    let text = markup::lines([heading, position::whole(language, &duel.game)]);
    let to_picker = info.waits_for(visit.me()).then(|| board::move_button(language, info));
    let back = board::game_button(language, "button-back", info, Verb::More);
    visit.show(Message::new(text).with_buttons(to_picker.into_iter().chain([back])))
}

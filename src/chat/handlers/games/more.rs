//! More: all that a board's own row leaves out.

use crate::chat::Context;
use crate::chat::protocol::{
    Control, Format, GameAction, GameList, MESSAGE_TEXT, Message, Reply, Style,
};
use crate::chat::text::game::{self, GameText};
use crate::chat::text::{markdown, position};
use crate::chat::views::games::board;
use crate::notation::analysis_link;
use crate::play::GameState;
use crate::rules::Game;

pub fn menu(context: &Context<'_>, state: &GameState) -> Reply {
    let (info, language, now) = (&state.info, context.language, context.service.now());
    let button = |id, action| board::game_button(language, id, info, action);
    let game_text = GameText::new(language, state, now);
    let text =
        markdown::lines([game_text.heading(), game::terms_of(language, info), game_text.status()]);
    let mut message = Message::new(with_link(context, text, &state.game))
        .with_buttons([
            button("button-board", GameAction::Board),
            button("button-describe", GameAction::Describe),
            context.button("button-rules", &Control::Rules),
            context.button("button-my-games", &Control::Inbox(GameList::Running(context.me()), 0)),
            context.button("button-settings", &Control::Settings),
        ])
        .with_buttons([
            button("button-history", GameAction::History),
            button("button-replay", GameAction::Replay),
            button("button-export", GameAction::Export(Format::Uhp)),
            button("button-export-pgn", GameAction::Export(Format::Pgn)),
        ]);
    // In a row of their own, away from routine presses.
    let mut last_row = Vec::new();
    if let Some(me) = info.color_of(context.me()).filter(|_| info.outcome.is_none()) {
        let has_plans = state.plans.of(me).next().is_some();
        let kept_waiting = info.keeps_waiting(context.me(), now.moment);
        let can_take_back = state.last_choice_of(me).is_ok();
        let requests = [
            info.computer().is_none().then(|| button("button-draw", GameAction::Draw)),
            can_take_back.then(|| button("button-takeback", GameAction::Takeback)),
            has_plans.then(|| button("button-plans", GameAction::Plans)),
        ];
        let claims = kept_waiting.then(|| board::claim_buttons(language, info));
        last_row.push(button("button-resign", GameAction::Resign).styled(Style::Danger));
        let offers = board::open_offer_buttons(language, info);
        message = message
            .with_buttons(requests.into_iter().flatten().chain(claims.into_iter().flatten()))
            .with_buttons(offers.filter(|it| it.meant_for == Some(context.me())));
    }
    // Here a player may have no commands at all.
    if info.venue.club.is_none() && info.color_of(context.me()).is_some() {
        last_row.push(context.button("button-forget", &Control::AskToForget));
    }
    context.show(message.with_buttons(last_row))
}

/// Adds a line that opens the game on hivegame.com, if the message has room for it. A link button
/// would take only 512 characters, which is a game of under 40 moves.
fn with_link(context: &Context<'_>, text: String, game: &Game) -> String {
    let label = context.text("open-on-hivegame");
    let with = |url: &str| markdown::lines([text.clone(), markdown::link(&label, url)]);
    let room = MESSAGE_TEXT.saturating_sub(with("").encode_utf16().count());
    let url = analysis_link(game, room).filter(|_| !game.moves().is_empty());
    url.map(|url| with(&url)).unwrap_or(text)
}

pub fn describe(context: &Context<'_>, state: &GameState) -> Reply {
    let (info, language) = (&state.info, context.language);
    let heading = GameText::new(language, state, context.service.now()).heading();
    let text = markdown::lines([heading, position::whole(language, &state.game)]);
    let to_picker = info.waits_for(context.me()).then(|| board::move_button(language, info));
    let back = board::game_button(language, "button-back", info, GameAction::More);
    context.show(Message::new(text).with_buttons(to_picker.into_iter().chain([back])))
}

//! More: what a board's own row leaves out, as far as it fits the moment.

use crate::chat::Context;
use crate::chat::protocol::{
    Button, Control, Format, GameAction, GameList, MESSAGE_TEXT, Message, Reply, Style,
};
use crate::chat::text::game::{self, GameText};
use crate::chat::text::{markdown, position};
use crate::chat::views::games::{buttons, rivalry};
use crate::notation::analysis_link;
use crate::play::{GameState, OfferKind};
use crate::rules::{Color, Game};

pub fn menu(context: &Context<'_>, state: &GameState) -> Reply {
    let (info, language, now) = (&state.info, context.language, context.service.now());
    let button = |id, action| buttons::game_button(language, id, info, action);
    let game_text = GameText::new(language, state, now);
    let (terms, handicap) = (game::terms_of(language, info), game_text.handicap());
    let text = markdown::lines([game_text.heading(), terms, handicap, game_text.status()]);
    let (has_moves, me) = (!state.game.moves().is_empty(), info.color_of(context.me()));
    let playing = me.filter(|_| info.outcome.is_none());
    let of_game = [
        // A public board is still there above this.
        context.pressed_in_private().then(|| button("button-board", GameAction::Board)),
        has_moves.then(|| button("button-describe", GameAction::Describe)),
        has_moves.then(|| button("button-history", GameAction::History)),
        has_moves.then(|| button("button-export", GameAction::Export(Format::Uhp))),
    ];
    // In a chat that the bot is not in, a player may have no commands at all.
    let my_games = Control::Inbox(GameList::Running(context.me()), 0);
    let general = [
        info.outcome.is_none().then(|| context.button("button-rules", &Control::Rules)),
        me.map(|_| context.button("button-my-games", &my_games)),
        Some(context.button("button-settings", &Control::Settings)),
    ];
    let mut message = Message::new(with_link(context, text, &state.game))
        .with_buttons(of_game.into_iter().flatten())
        .with_buttons(general.into_iter().flatten());
    if let Some(me) = playing {
        let offers = buttons::open_offer_buttons(language, info);
        let resign = button("button-resign", GameAction::Resign).styled(Style::Danger);
        message = message
            .with_buttons(requests(context, state, me))
            .with_buttons(offers.filter(|it| it.meant_for == Some(context.me())))
            // In a row of their own, away from routine presses.
            .with_buttons(rivalry::stop_button(language, info).into_iter().chain([resign]));
    }
    context.show(message)
}

/// What a player of a running game can ask for just now.
fn requests(context: &Context<'_>, state: &GameState, me: Color) -> Vec<Button> {
    let (info, language, now) = (&state.info, context.language, context.service.now().moment);
    let button = |id, action| buttons::game_button(language, id, info, action);
    let can_offer = |kind| {
        let is_open = info.offers.open().iter().any(|offer| offer.kind == kind);
        !is_open && state.clone().offer(me, kind, now).is_ok()
    };
    let requests = [
        (state.is_under_way() && can_offer(OfferKind::Draw))
            .then(|| button("button-draw", GameAction::Draw)),
        can_offer(OfferKind::Takeback).then(|| button("button-takeback", GameAction::Takeback)),
        state.plans.of(me).next().map(|_| button("button-plans", GameAction::Plans)),
    ];
    let claims =
        info.keeps_waiting(context.me(), now).then(|| buttons::claim_buttons(language, info));
    requests.into_iter().flatten().chain(claims.into_iter().flatten()).collect()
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
    let to_picker = info.waits_for(context.me()).then(|| buttons::move_button(language, info));
    let back = buttons::game_button(language, "button-back", info, GameAction::More);
    context.show(Message::new(text).with_buttons(to_picker.into_iter().chain([back])))
}

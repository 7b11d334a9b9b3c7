//! Commands and buttons that are about one game: finding it, and doing the action.

use super::games::{challenge, computer, export, more, plan};
use super::study::{analysis, review, viewer};
use super::{pick, typed_move};
use crate::chat::Context;
use crate::chat::protocol::{Control, Entry, GameAction, Menu, Message, Reply, Style};
use crate::chat::text::{flag, game, markdown};
use crate::chat::views::games::{board, buttons};
use crate::chat::views::study::viewed_game::ViewedGame;
use crate::i18n::t;
use crate::play::{Event, GameId, GameInfo, GameState, Moment, OfferKind, Refusal, Version};
use crate::rules::Color;
use crate::service::Result;
use crate::service::games::{GameKey, GameLookup, Need, RematchKind, lookup, series, turns};

pub(super) async fn command(
    context: &Context<'_>,
    key: Option<GameKey>,
    action: GameAction,
) -> Result<Reply> {
    match lookup::find(context.caller(), key, need(&action)).await? {
        GameLookup::One(game) => {
            let state = lookup::open(context.caller(), game).await?;
            Box::pin(act(context, state.info.version, state, action)).await
        }
        GameLookup::Several(games) => Ok(ask_which(context, &games, action)),
    }
}

pub(super) async fn press(
    context: &Context<'_>,
    id: GameId,
    seen: Version,
    action: GameAction,
) -> Result<Reply> {
    Box::pin(act(context, seen, lookup::open(context.caller(), id).await?, action)).await
}

fn need(action: &GameAction) -> Need {
    match action {
        GameAction::Type(_) | GameAction::Move => Need::MyTurn,
        GameAction::Resign | GameAction::Draw | GameAction::Takeback => Need::Running,
        GameAction::Review => Need::Finished,
        _ => Need::Any,
    }
}

fn ask_which(context: &Context<'_>, games: &[GameInfo], action: GameAction) -> Reply {
    let entries =
        games.iter().map(|info| Entry::new(&game::title(context.language, info), info.id));
    let control = Some(Control::WhichGame(action)).filter(Control::fits);
    let control = control.unwrap_or(Control::WhichGame(GameAction::Move));
    let text = t!(context.language, "which-game", count = games.len());
    let menu = Menu::new(context.text("which-game-menu"), &control, entries);
    context.show(Message::new(text).with_menu(menu))
}

async fn act(
    context: &Context<'_>,
    seen: Version,
    state: GameState,
    action: GameAction,
) -> Result<Reply> {
    let offer = |kind| {
        move |state: &mut GameState, me, now| {
            state.info.check_version(seen)?;
            state.offer(me, kind, now)
        }
    };
    let rematch = |kind| Box::pin(challenge::rematch(context, &state, kind));
    match action {
        GameAction::Board => Ok(context.show(board::private(context, &state, String::new()).await)),
        GameAction::Move => open_picker(context, seen, state).await,
        GameAction::Type(text) => typed_move::answer(context, state, &text).await,
        GameAction::Analyse => analysis::open(context, &ViewedGame::of(context, state), None).await,
        GameAction::Plans => plan::list(context, &state, String::new()),
        GameAction::RemovePlan => plan::remove(context, &state).await,
        GameAction::More => Ok(more::menu(context, &state)),
        GameAction::Describe => Ok(more::describe(context, &state)),
        GameAction::Export(format) => Ok(export::answer(context, &state, format)),
        GameAction::History => Ok(context.show(
            viewer::show(context, &ViewedGame::of(context, state), usize::MAX, String::new()).await,
        )),
        GameAction::Replay => viewer::open_replay(context, &ViewedGame::of(context, state)).await,
        GameAction::Review => review::open(context, ViewedGame::of(context, state)).await,
        GameAction::Hint => {
            state.info.check_version(seen)?;
            computer::hint(context, state).await
        }
        GameAction::Rematch => rematch(RematchKind::Same).await,
        GameAction::Series => rematch(RematchKind::Series).await,
        GameAction::HandicapRematch => rematch(RematchKind::Handicap).await,
        GameAction::StopSeries => {
            Ok(context.tell(series::stop(context.caller(), &state.info).await?).await)
        }
        GameAction::Resign => Ok(ask_to_resign(context, &state)?),
        GameAction::ConfirmResign => {
            let resign = |state: &mut GameState, me, _| {
                state.info.check_version(seen)?;
                state.resign(me)
            };
            decide(context, &state, resign).await
        }
        GameAction::Draw => decide(context, &state, offer(OfferKind::Draw)).await,
        GameAction::Takeback => decide(context, &state, offer(OfferKind::Takeback)).await,
        GameAction::Accept(offer) => {
            decide(context, &state, |state, me, now| state.accept(me, offer, now)).await
        }
        GameAction::Decline(offer) => {
            decide(context, &state, |state, me, _| state.decline(me, offer)).await
        }
        GameAction::Claim => {
            decide(context, &state, |state, me, now| state.claim_win(me, seen, now)).await
        }
        GameAction::GiveTime => {
            decide(context, &state, |state, me, now| state.give_time(me, seen, now)).await
        }
    }
}

/// Makes a decision for the asker's side, after which the row that asked for it is spent.
async fn decide(
    context: &Context<'_>,
    state: &GameState,
    decision: impl FnOnce(&mut GameState, Color, Moment) -> Result<Event, Refusal>,
) -> Result<Reply> {
    let change = turns::act(context.caller(), state.into(), decision).await?;
    Ok(context.without_pressed_row(context.tell(change).await))
}

async fn open_picker(context: &Context<'_>, seen: Version, state: GameState) -> Result<Reply> {
    let is_stale = seen != state.info.version;
    if is_stale && state.info.outcome.is_some() {
        return Err(Refusal::Stale(state.info.id).into());
    }
    let lead = if is_stale { context.text("refusal-stale") } else { String::new() };
    pick::open(context, state, lead).await
}

fn ask_to_resign(context: &Context<'_>, state: &GameState) -> Result<Reply, Refusal> {
    let (info, language) = (&state.info, context.language);
    let me = info.color_of(context.me()).ok_or(Refusal::NotAPlayer)?;
    info.check_running()?;
    let (opponent, loses) = (game::name(language, &info.seats[!me]), flag(state.can_be_lost()));
    let text = t!(language, "resign-ask", game = markdown::number(info.number), opponent, loses);
    let confirm = buttons::game_button(language, "button-confirm", info, GameAction::ConfirmResign);
    let keep_playing = context.button("button-keep-playing", &Control::Dismiss);
    Ok(context.show(Message::new(text).with_buttons([confirm.styled(Style::Danger), keep_playing])))
}

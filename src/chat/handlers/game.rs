//! Commands and buttons that are about one game: finding it, and doing the verb.

use super::viewer::{self, Archive};
use super::{challenge, computer, export, more, plan, review, typed_move};
use crate::chat::control::{Control, Verb};
use crate::chat::picker::{self, Table};
use crate::chat::words::{flag, game};
use crate::chat::{Entry, Menu, Message, Reply, Result, Style, Visit, board, markup};
use crate::i18n::t;
use crate::play::{Duel, DuelInfo, Event, GameId, GameNumber, Moment, OfferKind, Refusal, Version};
use crate::rules::Color;
use crate::service::{Found, Need};

pub(super) async fn command(
    visit: &Visit<'_>,
    number: Option<GameNumber>,
    verb: Verb,
) -> Result<Reply> {
    match visit.service.find_game(&visit.actor, number, need(&verb)).await? {
        Found::One(duel) => act(visit, duel.info.version, *duel, verb).await,
        Found::Several(games) => Ok(ask_which(visit, &games, verb)),
    }
}

pub(super) async fn press(
    visit: &Visit<'_>,
    id: GameId,
    seen: Version,
    verb: Verb,
) -> Result<Reply> {
    act(visit, seen, visit.service.duel(&visit.actor, id).await?, verb).await
}

pub(super) async fn chosen(visit: &Visit<'_>, verb: Verb) -> Result<Reply> {
    command(visit, Some(GameNumber(visit.chosen()?)), verb).await
}

fn need(verb: &Verb) -> Need {
    match verb {
        Verb::Type(_) | Verb::Move => Need::MyTurn,
        Verb::Resign | Verb::Draw | Verb::Takeback => Need::Running,
        Verb::Review => Need::Finished,
        _ => Need::Any,
    }
}

fn ask_which(visit: &Visit<'_>, games: &[DuelInfo], verb: Verb) -> Reply {
    let entries =
        games.iter().map(|info| Entry::new(&game::title(visit.language, info), info.number));
    let control = Some(Control::Which(verb)).filter(Control::fits);
    let control = control.unwrap_or(Control::Which(Verb::Move));
    let text = t!(visit.language, "which-game", count = games.len());
    visit.show(Message::new(text).with_menu(Menu::new(
        visit.text("which-game-menu"),
        &control,
        entries,
    )))
}

async fn act(visit: &Visit<'_>, seen: Version, mut duel: Duel, verb: Verb) -> Result<Reply> {
    visit.service.give_shelter(&visit.actor, &mut duel.info).await?;
    let id = duel.info.id;
    let offer = |kind| {
        move |duel: &mut Duel, me, now| {
            duel.info.check_version(seen)?;
            duel.offer(me, kind, now)
        }
    };
    match verb {
        Verb::Board => Ok(visit.show(board::private(visit, &duel, String::new()).await)),
        Verb::Move => open_picker(visit, seen, duel).await,
        Verb::Type(text) => typed_move::answer(visit, duel, &text).await,
        Verb::Plan => plan::open(visit, duel).await,
        Verb::Plans => plan::list(visit, &duel, String::new()),
        Verb::RemovePlan => plan::remove(visit, id).await,
        Verb::More => Ok(more::menu(visit, &duel)),
        Verb::Describe => Ok(more::describe(visit, &duel)),
        Verb::Export(format) => Ok(export::answer(visit, &duel, format)),
        Verb::History => Ok(visit
            .show(viewer::show(visit, &Archive::of(visit, duel), usize::MAX, String::new()).await)),
        Verb::Replay => viewer::replay(visit, Archive::of(visit, duel)).await,
        Verb::Review => review::open(visit, Archive::of(visit, duel)).await,
        Verb::Hint => {
            duel.info.check_version(seen)?;
            computer::hint(visit, duel).await
        }
        Verb::Rematch => challenge::rematch(visit, &duel).await,
        Verb::Resign => Ok(ask_to_resign(visit, &duel)?),
        Verb::ConfirmResign => {
            let resign = |duel: &mut Duel, me, _| {
                duel.info.check_version(seen)?;
                duel.resign(me)
            };
            decide(visit, id, resign).await
        }
        Verb::Draw => decide(visit, id, offer(OfferKind::Draw)).await,
        Verb::Takeback => decide(visit, id, offer(OfferKind::Takeback)).await,
        Verb::Accept(offer) => decide(visit, id, |duel, me, now| duel.accept(me, offer, now)).await,
        Verb::Decline(offer) => decide(visit, id, |duel, me, _| duel.decline(me, offer)).await,
        Verb::Claim => decide(visit, id, |duel, me, now| duel.claim_win(me, seen, now)).await,
        Verb::GiveTime => decide(visit, id, |duel, me, now| duel.give_time(me, seen, now)).await,
    }
}

/// Makes a decision for the visitor's side, after which the row that asked for it is spent.
async fn decide(
    visit: &Visit<'_>,
    game: GameId,
    decision: impl FnOnce(&mut Duel, Color, Moment) -> Result<Event, Refusal>,
) -> Result<Reply> {
    let change = visit.service.act(&visit.actor, game, decision).await?;
    let spends_row = visit.pressed_in_public().is_some();
    Ok(Reply { spends_row, ..visit.tell(change).await })
}

async fn open_picker(visit: &Visit<'_>, seen: Version, duel: Duel) -> Result<Reply> {
    let is_stale = seen != duel.info.version;
    if is_stale && duel.info.outcome.is_some() {
        return Err(Refusal::Stale(duel.info.id).into());
    }
    let lead = if is_stale { visit.text("refusal-stale") } else { String::new() };
    Ok(visit.show(picker::pieces(visit, &Table::live(visit, duel)?.after(lead)).await))
}

fn ask_to_resign(visit: &Visit<'_>, duel: &Duel) -> Result<Reply, Refusal> {
    let (info, language) = (&duel.info, visit.language);
    let me = info.color_of(visit.me()).ok_or(Refusal::NotAPlayer)?;
    info.check_running()?;
    let text = t!(
        language,
        "resign-ask",
        game = markup::number(info.number),
        opponent = game::name(language, &info.seats[!me]),
        loses = flag(duel.can_be_lost()),
    );
    let confirm = board::game_button(language, "button-confirm", info, Verb::ConfirmResign);
    let keep_playing = visit.button("button-keep-playing", &Control::Dismiss);
    Ok(visit.show(Message::new(text).with_buttons([confirm.styled(Style::Danger), keep_playing])))
}

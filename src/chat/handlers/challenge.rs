//! `/hive challenge`, Rematch, and the answers to them.

use super::{computer, import};
use crate::chat::control::Response;
use crate::chat::{
    Account, Answer, Invocation, Message, Reply, Result, Visit, invitation, markup, news,
};
use crate::i18n::{Language, t};
use crate::notation::Record;
use crate::play::{ChallengeId, ColorWish, Duel, PlaceState, Refusal, Seat, rewound};
use crate::rules::{Game, RuleSet};
use crate::service::{Invitation, Proposal};

/// As a position, this word stands for the person's latest import.
const LATEST_IMPORT: &str = "import";

pub(super) async fn command(visit: &Visit<'_>, options: &Invocation) -> Result<Reply> {
    let named = options.person("opponent")?;
    let opponent = match named {
        None | Some((_, Account::ThisBot)) => None,
        Some((person, Account::Human)) => Some(person.clone()),
        Some((_, Account::Outsider)) => return Err(Refusal::ChallengeOutsider.into()),
        Some((_, Account::OtherBot)) => return Err(Refusal::ChallengeBot.into()),
    };
    let terms = options.terms(visit.profile.server.defaults)?;
    let mut proposal = Proposal::new(opponent, options.parsed("color")?.unwrap_or_default(), terms);
    if let Some(text) = options.text("position")? {
        visit.spend_effort()?;
        let position = if text.trim().eq_ignore_ascii_case(LATEST_IMPORT) {
            visit.service.latest_import(&visit.actor).await?.game
        } else {
            match Record::read(text.as_bytes()) {
                Ok(record) => record.game,
                Err(error) => return Ok(import::unreadable(visit, &error)),
            }
        };
        proposal = proposal.starting_from(&position)?;
        if options.text("expansions")?.is_some() && proposal.terms.variant != terms.variant {
            return Err(Refusal::PositionHasOtherBugs.into());
        }
    }
    match named {
        Some((_, Account::ThisBot)) => computer::start(visit, None, proposal).await,
        _ => propose(visit, proposal).await,
    }
}

pub(super) async fn open_to_all(visit: &Visit<'_>) -> Result<Reply> {
    propose(visit, Proposal::new(None, ColorWish::Random, visit.profile.server.defaults)).await
}

/// Invites anyone, under the server's usual rules if the position keeps to them.
pub(super) async fn from_position(visit: &Visit<'_>, position: &Game) -> Result<Reply> {
    let under = |rules| {
        let mut terms = visit.profile.server.defaults;
        terms.variant.rules = rules;
        Proposal::new(None, ColorWish::Random, terms).starting_from(position)
    };
    let usual = under(visit.profile.server.defaults.variant.rules);
    propose(visit, usual.or_else(|_| under(RuleSet::Classic))?).await
}

/// When both players ask for one, the second accepts the first's.
pub(super) async fn rematch(visit: &Visit<'_>, Duel { info, game, .. }: &Duel) -> Result<Reply> {
    let was = info.color_of(visit.me()).ok_or(Refusal::NotAPlayer)?;
    info.outcome.ok_or(Refusal::GameRunning)?;
    let opponent = info.seats[!was].player().map(|player| player.person.clone());
    let opening = rewound(game, info.opening_plies);
    let proposal = Proposal { opponent, color: (!was).into(), terms: info.terms, opening };
    match info.seats[!was] {
        Seat::Taken(_) => {}
        Seat::Computer(level) => {
            return computer::start(visit, Some(level.number()), proposal).await;
        }
        Seat::Former => return Err(Refusal::OpponentGone.into()),
    }
    let open = visit.service.challenges(&visit.actor).await?;
    let asked_by = |color| {
        open.iter().find(|open| {
            Some(open.challenger.person.id) == info.seats[color].user()
                && open.opponent_id() == info.seats[!color].user()
                && (open.color, open.terms) == ((!color).into(), info.terms)
                && open.opening.moves() == proposal.opening.moves()
        })
    };
    if let Some(theirs) = asked_by(!was) {
        let change = visit.service.accept_challenge(&visit.actor, theirs.id, None).await?;
        return Ok(visit.tell(change).await);
    }
    if asked_by(was).is_some() {
        return Err(Refusal::OfferAlreadyOpen.into());
    }
    propose(visit, proposal).await
}

async fn propose(visit: &Visit<'_>, proposal: Proposal) -> Result<Reply> {
    let Invitation { challenge, lease } = visit.service.challenge(&visit.actor, proposal).await?;
    Ok(Answer::Public(invitation::public(visit.chat, &challenge).await, Some(lease)).into())
}

pub(super) async fn respond(
    visit: &Visit<'_>,
    id: ChallengeId,
    response: Response,
) -> Result<Reply> {
    let (service, actor) = (visit.service, &visit.actor);
    let posted = visit.pressed_in_public();
    let reply = match response {
        Response::Show => {
            let challenge = service.open_challenge(actor, id).await?;
            return Ok(
                visit.show(invitation::with_controls(visit.chat, visit.language, &challenge).await)
            );
        }
        Response::Accept => {
            let change = service.accept_challenge(actor, id, posted).await?;
            let info = &change.duel.info;
            // The thread will hang from this very message.
            if posted.is_some() && info.place.state == PlaceState::WantsThread(posted) {
                let language = Language::closest_to(&info.locale);
                let receipt = news::receipt(
                    language,
                    &change.duel,
                    change.event,
                    service.now(),
                    actor.here.channel,
                );
                return Ok(Answer::Replace(receipt).into());
            }
            visit.tell(change).await
        }
        Response::Decline => {
            let Invitation { challenge, lease } = service.decline_challenge(actor, id).await?;
            if !visit.can_answer_in(challenge.place) {
                return Ok(visit.show(Message::new(visit.text("challenge-you-declined"))));
            }
            Answer::Public(invitation::public(visit.chat, &challenge).await, Some(lease)).into()
        }
        Response::Cancel => {
            let challenge = service.cancel_challenge(actor, id).await?;
            let language =
                posted.map_or(visit.language, |_| Language::closest_to(&challenge.locale));
            let text =
                t!(language, "challenge-cancelled", player = markup::name(&actor.person.name));
            return Ok(Answer::Replace(Message::new(text)).into());
        }
    };
    Ok(Reply { spends_row: posted.is_some(), ..reply })
}

//! `/hive challenge`, Rematch, and the answers to them.

use crate::chat::control::{Control, Response};
use crate::chat::words::game;
use crate::chat::{
    Account, Answer, Button, Invocation, Message, Reply, Result, Style, Visit, markup,
};
use crate::i18n::{Language, t};
use crate::play::{
    Challenge, ChallengeId, ColorWish, Duel, Notices, Now, PlaceState, Player, Refusal,
};
use crate::service::{Invitation, Proposal};

pub(super) async fn command(visit: &Visit<'_>, options: &Invocation) -> Result<Reply> {
    let opponent = match options.person("opponent")? {
        None => None,
        Some((person, Account::Human)) => Some(person.clone()),
        Some((_, Account::ThisBot | Account::OtherBot)) => return Err(Refusal::ChallengeBot.into()),
    };
    let color = options.parsed("color")?.unwrap_or_default();
    propose(
        visit,
        Proposal { opponent, color, terms: options.terms(visit.profile.server.defaults)? },
    )
    .await
}

pub(super) async fn open_to_all(visit: &Visit<'_>) -> Result<Reply> {
    let terms = visit.profile.server.defaults;
    propose(visit, Proposal { opponent: None, color: ColorWish::Random, terms }).await
}

/// When both players ask for one, the second accepts the first's.
pub(super) async fn rematch(visit: &Visit<'_>, duel: &Duel) -> Result<Reply> {
    let info = &duel.info;
    let was = info.color_of(visit.me()).ok_or(Refusal::NotAPlayer)?;
    info.outcome.ok_or(Refusal::GameRunning)?;
    let opponent = &info.seats[!was].player().ok_or(Refusal::OpponentGone)?.person;
    let open = visit.service.challenges(&visit.actor).await?;
    let asked_by = |color| {
        open.iter().find(|open| {
            Some(open.challenger.person.id) == info.seats[color].user()
                && open.opponent_id() == info.seats[!color].user()
                && (open.color, open.terms) == ((!color).into(), info.terms)
        })
    };
    if let Some(theirs) = asked_by(!was) {
        let change = visit.service.accept_challenge(&visit.actor, theirs.id, None).await?;
        return Ok(visit.tell(change).await);
    }
    if asked_by(was).is_some() {
        return Err(Refusal::OfferAlreadyOpen.into());
    }
    let proposal =
        Proposal { opponent: Some(opponent.clone()), color: (!was).into(), terms: info.terms };
    propose(visit, proposal).await
}

async fn propose(visit: &Visit<'_>, proposal: Proposal) -> Result<Reply> {
    let Invitation { challenge, lease } = visit.service.challenge(&visit.actor, proposal).await?;
    Ok(Answer::Public(public(&challenge, visit.service.now()), Some(lease)).into())
}

pub(super) async fn respond(
    visit: &Visit<'_>,
    id: ChallengeId,
    response: Response,
) -> Result<Reply> {
    let (service, actor) = (visit.service, &visit.actor);
    let posted = visit.press.filter(|press| !press.private).map(|press| press.message);
    let me = markup::name(&actor.person.name);
    let reply = match response {
        Response::Accept => {
            let change = service.accept_challenge(actor, id, posted).await?;
            let info = &change.duel.info;
            // The thread will hang from this very message.
            if posted.is_some() && info.place.state == PlaceState::WantsThread(posted) {
                let language = Language::closest_to(&info.locale);
                let receipt =
                    crate::chat::news::receipt(language, &change.duel, change.event, service.now());
                return Ok(Answer::Replace(receipt).into());
            }
            visit.tell(change).await
        }
        Response::Decline => {
            let challenge = service.close_challenge(actor, id, Challenge::check_decline).await?;
            let (language, challenger) =
                (Language::closest_to(&challenge.locale), &challenge.challenger);
            let text =
                t!(language, "challenge-declined", player = me, challenger = address(challenger));
            Answer::Public(Message { notifies: notified(challenger), ..Message::new(text) }, None)
                .into()
        }
        Response::Cancel => {
            let challenge = service.close_challenge(actor, id, Challenge::check_cancel).await?;
            let language =
                posted.map_or(visit.language, |_| Language::closest_to(&challenge.locale));
            let text = t!(language, "challenge-cancelled", player = me);
            return Ok(Answer::Replace(Message::new(text)).into());
        }
    };
    Ok(Reply { spends_row: posted.is_some(), ..reply })
}

pub fn public(challenge: &Challenge, now: Now) -> Message {
    let language = Language::closest_to(&challenge.locale);
    let button =
        |id, response| Button::new(language.text(id), &Control::Challenge(challenge.id, response));
    let opponent = challenge.opponent_id();
    let accept = button("button-accept", Response::Accept).styled(Style::Agree).meant_for(opponent);
    let decline = opponent.map(|_| button("button-decline", Response::Decline).meant_for(opponent));
    let cancel =
        button("button-cancel", Response::Cancel).meant_for(Some(challenge.challenger.person.id));
    let notifies = challenge.opponent.iter().flat_map(notified).collect();
    let text = describe(language, challenge, challenge.opponent.as_ref().map(address), now);
    Message { notifies, ..Message::new(text) }
        .with_buttons([Some(accept), decline, Some(cancel)].into_iter().flatten())
}

pub fn direct(challenge: &Challenge, to: &Player, now: Now) -> Message {
    let language = Language::closest_to(&to.locale);
    let text = describe(language, challenge, Some(markup::mention(to.person.id)), now);
    let link = t!(language, "link-challenge", channel = markup::channel(challenge.channel));
    Message::new(markup::lines([text, link]))
}

fn describe(
    language: Language,
    challenge: &Challenge,
    opponent: Option<String>,
    now: Now,
) -> String {
    let challenger = markup::name(&challenge.challenger.person.name);
    markup::lines([
        match opponent {
            Some(opponent) => {
                t!(language, "challenge", challenger = &challenger, opponent = opponent)
            }
            None => t!(language, "challenge-open", challenger = &challenger),
        },
        t!(
            language,
            "challenge-color",
            challenger = &challenger,
            color = challenge.color.to_string()
        ),
        game::terms(language, challenge.terms),
        t!(
            language,
            "challenge-expires",
            time = markup::relative_time(now.wall_time_of(challenge.expires))
        ),
    ])
}

fn notified(player: &Player) -> Vec<crate::play::UserId> {
    Vec::from_iter((player.notices == Notices::Mention).then_some(player.person.id))
}

fn address(player: &Player) -> String {
    match player.notices {
        Notices::Mention => markup::mention(player.person.id),
        Notices::Dm | Notices::None => markup::name(&player.person.name),
    }
}

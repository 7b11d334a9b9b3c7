//! `/hive challenge`, Rematch, and the answers to them.

use super::computer;
use crate::chat::Context;
use crate::chat::protocol::custom_id::Response;
use crate::chat::protocol::{Account, Answer, Invocation, Message, Reply};
use crate::chat::text::{self, markdown};
use crate::chat::views::{challenge, game_event, notice, refusal};
use crate::i18n::{Language, t};
use crate::notation::Record;
use crate::play::{ChallengeId, ColorWish, GameState, PlaceState, Refusal, Venue};
use crate::rules::{Game, RuleSet};
use crate::service::{ChallengeChange, Proposal, Rematch, Result, Subject};

/// As a position, this word stands for the person's latest import.
const LATEST_IMPORT: &str = "import";

pub(super) async fn command(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let named = options.person("opponent")?;
    let opponent = match named {
        None | Some((_, Account::ThisBot)) => None,
        Some((person, Account::Human)) => Some(person.clone()),
        Some((_, Account::Outsider)) => return Err(Refusal::ChallengeOutsider.into()),
        Some((_, Account::OtherBot)) => return Err(Refusal::ChallengeBot.into()),
    };
    let mut proposal = context.proposal(opponent, options.parsed("color")?.unwrap_or_default());
    let terms = options.terms(proposal.terms)?;
    proposal.terms = terms;
    if options.boolean("private")? == Some(true) {
        proposal.venue = Venue::PRIVATE;
    }
    if let Some(text) = options.text("position")? {
        let position = if text.trim().eq_ignore_ascii_case(LATEST_IMPORT) {
            context.service.latest_import(&context.actor).await?.game
        } else {
            let text = text.to_owned();
            match context
                .service
                .run_slow(&context.actor, move || Record::read(text.as_bytes()))
                .await?
            {
                Ok(record) => record.game,
                Err(error) => return Ok(refusal::unreadable(context, &error)),
            }
        };
        proposal = proposal.starting_from(&position)?;
        if options.text("expansions")?.is_some() && proposal.terms.variant != terms.variant {
            return Err(Refusal::PositionHasOtherBugs.into());
        }
    }
    match named {
        Some((_, Account::ThisBot)) => computer::start(context, None, proposal).await,
        _ => propose(context, proposal).await,
    }
}

pub(super) async fn open_to_all(context: &Context<'_>) -> Result<Reply> {
    propose(context, context.proposal(None, ColorWish::Random)).await
}

/// Invites anyone, under the server's usual rules if the position keeps to them.
pub(super) async fn from_position(context: &Context<'_>, position: &Game) -> Result<Reply> {
    let under = |rules| {
        let mut proposal = context.proposal(None, ColorWish::Random);
        proposal.terms.variant.rules = rules;
        proposal.starting_from(position)
    };
    let usual = under(context.profile.server.defaults.variant.rules);
    propose(context, usual.or_else(|_| under(RuleSet::Classic))?).await
}

pub(super) async fn rematch(context: &Context<'_>, state: &GameState) -> Result<Reply> {
    Ok(match context.service.rematch(&context.actor, state).await? {
        Rematch::Offered(change) => announce(context, *change).await?,
        Rematch::Started(change) => context.tell(*change).await,
    })
}

async fn propose(context: &Context<'_>, proposal: Proposal) -> Result<Reply> {
    announce(context, context.service.challenge(&context.actor, proposal).await?).await
}

async fn announce(context: &Context<'_>, change: ChallengeChange) -> Result<Reply> {
    let Some(channel) = change.challenge.venue.channel() else {
        context.service.send_privately(change, context.chat).await?;
        return Ok(context.show(Message::new(context.text("challenge-sent-privately"))));
    };
    Ok(match context.announce(Subject::Challenge(&change.challenge), change.held).await {
        Some(answer) => answer.into(),
        None => context.show(Message::new(t!(
            context.language,
            "challenge-sent",
            channel = markdown::channel(channel)
        ))),
    })
}

pub(super) async fn respond(
    context: &Context<'_>,
    id: ChallengeId,
    response: Response,
) -> Result<Reply> {
    let (service, actor) = (context.service, &context.actor);
    let posted = context.pressed_in_public();
    let reply = match response {
        Response::Show => {
            let challenge = service.open_challenge(actor, id).await?;
            return Ok(context
                .show(challenge::show(context.chat, context.language, &challenge, &[]).await));
        }
        Response::Accept => {
            let change = service.accept_challenge(actor, id, posted).await?;
            let info = &change.state.info;
            // The thread will hang from this very message.
            if posted.is_some()
                && info.venue.place.is_some_and(|it| it.state == PlaceState::WantsThread(posted))
            {
                let language = text::game_language(info);
                let receipt = game_event::receipt(
                    language,
                    &change.state,
                    change.event,
                    service.now(),
                    actor,
                );
                return Ok(Answer::Replace(receipt).into());
            }
            context.tell(change).await
        }
        Response::Decline => {
            let ChallengeChange { challenge, held } = service.decline_challenge(actor, id).await?;
            match context.announce(Subject::Challenge(&challenge), held).await {
                Some(answer) => answer.into(),
                None => context.show(Message::new(context.text("challenge-you-declined"))),
            }
        }
        Response::Cancel => {
            let challenge = service.cancel_challenge(actor, id).await?;
            let language = posted
                .map_or(context.language, |_| notice::language(Subject::Challenge(&challenge)));
            let text = t!(
                language,
                "challenge-cancelled",
                player = markdown::name(actor.person.shown_name())
            );
            return Ok(Answer::Replace(Message::new(text)).into());
        }
    };
    Ok(Reply { spends_row: posted.is_some(), ..reply })
}

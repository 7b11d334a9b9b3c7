//! `/hive challenge`, Rematch, and the answers to them.

use super::computer;
use crate::chat::Context;
use crate::chat::protocol::{Account, Answer, Invocation, Message, PressedEdit, Reply, Response};
use crate::chat::text::markdown;
use crate::chat::views::games::challenge;
use crate::chat::views::{notice, refusal};
use crate::i18n::t;
use crate::play::{
    Analysis, ChallengeId, ColorWish, GameId, GameInfo, GameRef, GameState, HandicapWish, Import,
    Line, LineKind, Refusal, Venue, limits,
};
use crate::rules::Game;
use crate::service::Result;
use crate::service::games::{
    ChallengeChange, GameChange, Proposal, Rematch, RematchKind, challenges, rematch,
};
use crate::service::notices::{ClosedChallenge, Subject};
use crate::service::study::{lines, sharing};

pub async fn command(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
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
    proposal.is_series = options.boolean("series")? == Some(true);
    proposal.handicap = options.parsed("handicap")?.unwrap_or(HandicapWish::NONE);
    if options.boolean("private")? == Some(true) {
        proposal.venue = Venue::PRIVATE;
    }
    if let Some(text) = options.text("position")? {
        let (position, source) = match text.trim().to_lowercase().as_str() {
            Import::NAME => {
                latest::<Import>(context, &proposal, Refusal::NoImport, |it| GameRef::Line(it.id))
                    .await?
            }
            Analysis::NAME => {
                latest::<Analysis>(context, &proposal, Refusal::NoAnalysis, |it| it.kind.subject)
                    .await?
            }
            _ => match context.read_record(text.into()).await? {
                Ok(record) => (record.game, None),
                Err(error) => return Ok(refusal::unreadable(context, &error)),
            },
        };
        proposal = proposal.starting_from(&position, source)?;
        if options.text("expansions")?.is_some() && proposal.terms.variant != terms.variant {
            return Err(Refusal::PositionHasOtherBugs.into());
        }
    }
    match named {
        Some((_, Account::ThisBot)) => computer::start(context, computer::FIRST, proposal).await,
        _ => propose(context, proposal).await,
    }
}

/// The moves and the source of the asker's latest line of a kind, for a proposal to start from.
async fn latest<K: LineKind>(
    context: &Context<'_>,
    proposal: &Proposal,
    missing: Refusal,
    subject: fn(&Line<K>) -> GameRef,
) -> Result<(Game, Option<GameId>)> {
    let line = lines::latest(context.caller()).await?.ok_or(missing)?;
    let studied = lines::studied(context.caller(), subject(&line)).await?;
    if proposal.venue == Venue::PRIVATE {
        sharing::may_send_privately(context.caller(), &studied, &line.game).await?;
    } else {
        sharing::may_publish(context.caller(), &studied, &line.game).await?;
    }
    Ok((line.game, line.source))
}

pub async fn open_to_all(context: &Context<'_>) -> Result<Reply> {
    propose(context, context.proposal(None, ColorWish::Random)).await
}

pub async fn rematch(context: &Context<'_>, state: &GameState, kind: RematchKind) -> Result<Reply> {
    Ok(match rematch::ask(context.caller(), state, kind).await? {
        Rematch::OtherOffer(theirs) => {
            let offer = challenge::show(context.chat, context.language, &theirs, &[]).await;
            context.show(offer.only_for(context.me()))
        }
        Rematch::Offered(change) => announce(context, *change).await?,
        Rematch::Accepted(accepted) => begin(context, *accepted).await.0,
        Rematch::AgainstComputer(change) => computer::begin(context, *change).await,
    })
}

pub async fn propose(context: &Context<'_>, proposal: Proposal) -> Result<Reply> {
    announce(context, challenges::create(context.caller(), proposal).await?).await
}

async fn announce(context: &Context<'_>, change: ChallengeChange) -> Result<Reply> {
    let note =
        || Message::new(t!(context.language, "challenge-silent", limit = limits::PINGS_A_DAY));
    let aside = change.challenge.is_silent.then(note);
    Ok(Reply { aside, ..send(context, change).await? })
}

async fn send(context: &Context<'_>, change: ChallengeChange) -> Result<Reply> {
    let Some(channel) = change.challenge.venue.channel() else {
        context.service.send_now(change.held, context.chat).await;
        challenges::check_delivered(context.service, &change.challenge).await?;
        return Ok(context.show(Message::new(context.text("challenge-sent-privately"))));
    };
    let answer = context.announce(Subject::Challenge(&change.challenge), change.held).await;
    let sent = || t!(context.language, "challenge-sent", channel = markdown::channel(channel));
    Ok(answer.map_or_else(|| context.show(Message::new(sent())), Reply::from))
}

pub async fn respond(context: &Context<'_>, id: ChallengeId, response: Response) -> Result<Reply> {
    let (caller, posted) = (context.caller(), context.pressed_in_public());
    let (reply, closed) = match response {
        Response::Show => {
            let challenge = challenges::open(caller, id).await?;
            return Ok(context
                .show(challenge::show(context.chat, context.language, &challenge, &[]).await));
        }
        Response::Accept => begin(context, challenges::accept(caller, id, posted).await?).await,
        Response::Decline => {
            let (held, answered) = challenges::decline(caller, id).await?;
            let closed = close(context, &answered, None);
            let answer = context.announce(Subject::Challenge(&answered.challenge), held).await;
            (answer.unwrap_or_else(|| Answer::Replace(closed.clone())).into(), closed)
        }
        Response::Cancel => {
            let cancelled = challenges::cancel(caller, id).await?;
            return Ok(Answer::Replace(close(context, &cancelled, None)).into());
        }
    };
    Ok(match reply.answer {
        Answer::Public(..) => Reply { pressed: Some(PressedEdit::Replace(closed.into())), ..reply },
        _ if posted.is_some() => Reply { answer: Answer::Replace(closed), ..reply },
        _ => reply,
    })
}

async fn begin(
    context: &Context<'_>,
    (mut change, answered): (GameChange, ClosedChallenge),
) -> (Reply, Message) {
    context.start_thread(&mut change).await;
    let closed = close(context, &answered, Some(&change.state.info));
    (context.tell(change).await, closed)
}

/// Marks the challenge's other messages, and returns what the pressed one becomes.
fn close(context: &Context<'_>, answered: &ClosedChallenge, game: Option<&GameInfo>) -> Message {
    context.mark_answered(answered, game, context.pressed_in_public());
    let challenge = &answered.challenge;
    let is_in_place = context.pressed_in_public().is_some()
        && challenge.venue.channel() == Some(context.actor.channel);
    let language = if is_in_place {
        notice::language(Subject::Challenge(challenge))
    } else {
        context.language
    };
    challenge::answered(language, challenge, game)
}

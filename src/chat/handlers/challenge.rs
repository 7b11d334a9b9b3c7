//! `/hive challenge`, Rematch, and the answers to them.

use super::computer;
use crate::chat::Context;
use crate::chat::protocol::custom_id::Response;
use crate::chat::protocol::{Account, Answer, Invocation, Message, PressedEdit, Reply};
use crate::chat::text::markdown;
use crate::chat::views::{challenge, notice, refusal};
use crate::i18n::{Language, t};
use crate::notation::{MAX_OPENING_MOVES, Record};
use crate::play::{
    ChallengeId, ColorWish, DraftKind, GameInfo, GameState, MessageId, Original, Refusal, Venue,
    limits,
};
use crate::rules::Game;
use crate::service::{
    Answered, ChallengeChange, Change, Effort, Proposal, Rematch, Result, Subject,
};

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
        let position = if let Some(position) = latest(context, text).await? {
            position
        } else {
            let text = text.to_owned();
            match context
                .service
                .run_slow(&context.actor, Effort::Quick, move || Record::read(text.as_bytes()))
                .await?
            {
                Ok(record) => record.game,
                Err(error) => return Ok(refusal::unreadable(context, &error)),
            }
        };
        if let Some(refusal) = too_long(context, &position) {
            return Ok(refusal);
        }
        proposal = proposal.starting_from(&position)?;
        if options.text("expansions")?.is_some() && proposal.terms.variant != terms.variant {
            return Err(Refusal::PositionHasOtherBugs.into());
        }
    }
    match named {
        Some((_, Account::ThisBot)) => computer::start(context, computer::FIRST, proposal).await,
        _ => propose(context, proposal).await,
    }
}

/// As a position, `import` and `analysis` stand for the person's latest.
async fn latest(context: &Context<'_>, word: &str) -> Result<Option<Game>> {
    let (service, actor) = (context.service, &context.actor);
    let (kind, missing) = match word.trim().to_lowercase().parse() {
        Ok(kind @ DraftKind::Import) => (kind, Refusal::NoImport),
        Ok(kind @ DraftKind::Analysis) => (kind, Refusal::NoAnalysis),
        _ => return Ok(None),
    };
    let draft = service.latest_draft(actor, kind).await?.ok_or(missing)?;
    if kind == DraftKind::Analysis {
        service.check_line(actor, &service.analysed(actor, &draft).await?, &draft).await?;
    }
    Ok(Some(draft.game))
}

pub(super) async fn open_to_all(context: &Context<'_>) -> Result<Reply> {
    propose(context, context.proposal(None, ColorWish::Random)).await
}

/// Invites anyone, which shows the channel the position.
pub(super) async fn from_position(
    context: &Context<'_>,
    original: &Original,
    position: &Game,
) -> Result<Reply> {
    context.service.check_sharing(&context.actor, original)?;
    if let Some(refusal) = too_long(context, position) {
        return Ok(refusal);
    }
    propose(context, context.proposal_from(position)?).await
}

/// The refusal of a position that has too many moves to start a game from.
pub(super) fn too_long(context: &Context<'_>, position: &Game) -> Option<Reply> {
    let text = || t!(context.language, "position-too-long", limit = MAX_OPENING_MOVES);
    (position.moves().len() > MAX_OPENING_MOVES)
        .then(|| Answer::Private(Message::new(text())).into())
}

pub(super) async fn rematch(context: &Context<'_>, state: &GameState) -> Result<Reply> {
    Ok(match context.service.rematch(&context.actor, state).await? {
        Rematch::Offered(change) => announce(context, *change).await?,
        Rematch::Accepted(accepted) => begin(context, *accepted).await.0,
        Rematch::AgainstComputer(change) => computer::begin(context, *change).await,
    })
}

async fn propose(context: &Context<'_>, proposal: Proposal) -> Result<Reply> {
    announce(context, context.service.challenge(&context.actor, proposal).await?).await
}

async fn announce(context: &Context<'_>, change: ChallengeChange) -> Result<Reply> {
    let note =
        || Message::new(t!(context.language, "challenge-silent", limit = limits::PINGS_A_DAY));
    let aside = change.challenge.is_silent.then(note);
    Ok(Reply { aside, ..send(context, change).await? })
}

async fn send(context: &Context<'_>, change: ChallengeChange) -> Result<Reply> {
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
    let (service, actor, posted) = (context.service, &context.actor, context.pressed_in_public());
    let (reply, closed) = match response {
        Response::Show => {
            let challenge = service.open_challenge(actor, id).await?;
            return Ok(context
                .show(challenge::show(context.chat, context.language, &challenge, &[]).await));
        }
        Response::Accept => {
            begin(context, service.accept_challenge(actor, id, posted).await?).await
        }
        Response::Decline => {
            let (held, answered) = service.decline_challenge(actor, id).await?;
            let closed = close(context, &answered, None);
            let answer = context.announce(Subject::Challenge(&answered.challenge), held).await;
            (answer.unwrap_or_else(|| Answer::Replace(closed.clone())).into(), closed)
        }
        Response::Cancel => {
            return Ok(Answer::Replace(close(
                context,
                &service.cancel_challenge(actor, id).await?,
                None,
            ))
            .into());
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
    (mut change, answered): (Change, Answered),
) -> (Reply, Message) {
    context.start_thread(&mut change).await;
    let closed = close(context, &answered, Some(&change.state.info));
    (context.tell(change).await, closed)
}

/// Has the challenge's messages, but for one, say what became of it.
pub(super) fn mark_answered(
    context: &Context<'_>,
    answered: &Answered,
    game: Option<&GameInfo>,
    except: Option<MessageId>,
) {
    for message in answered.messages.iter().filter(|it| Some(it.id) != except) {
        let text =
            challenge::answered(Language::closest_to(&message.language), &answered.challenge, game);
        context.chat.edit_later(message, Some(text));
    }
}

/// Marks the challenge's other messages, and returns what the pressed one becomes.
fn close(context: &Context<'_>, answered: &Answered, game: Option<&GameInfo>) -> Message {
    mark_answered(context, answered, game, context.pressed_in_public());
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

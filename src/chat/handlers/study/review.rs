//! `/hive review`: who stood better, and the moves that decided it.

use std::time::Duration;

use tokio::sync::watch;

use super::{analysis, puzzle};
use crate::chat::Context;
use crate::chat::protocol::{Answer, Message, Reply, Share};
use crate::chat::views::study::review::{self, overview, puzzle_length, working};
use crate::chat::views::study::viewed_game::ViewedGame;
use crate::engine::review::Review;
use crate::play::Refusal;
use crate::service::Result;
use crate::service::study::{ReviewProgress, reviews};

/// Often enough to show life, and well within Discord's limit on edits.
const BETWEEN_UPDATES: Duration = Duration::from_millis(1500);

pub async fn open(context: &Context<'_>, viewed: ViewedGame) -> Result<Reply> {
    let (chat, language) = (context.chat.clone(), context.language);
    let progress = reviews::open(context.caller(), &viewed.studied).await?;
    let share = viewed.share_button(context, Share::Review(viewed.subject));
    let so_far = progress.borrow().clone();
    if let ReviewProgress::Done(review) = so_far {
        return Ok(context.show(overview(&chat, language, &viewed, &review, share).await));
    }
    let first = working(language, &viewed, 0);
    let (messages, later) = watch::channel(first.clone());
    tokio::spawn(async move {
        let last = match follow(progress, |percent| {
            messages.send_replace(working(language, &viewed, percent));
        })
        .await
        {
            Some(review) => overview(&chat, language, &viewed, &review, share).await,
            None => Message::new(language.text("review-failed")),
        };
        messages.send_replace(last);
    });
    Ok(Reply { progress: Some(later), ..Answer::Private(first).into() })
}

/// Passes on the progress now and then, and returns the review unless it fails.
async fn follow(
    mut progress: watch::Receiver<ReviewProgress>,
    tell: impl Fn(u8),
) -> Option<Review> {
    loop {
        let done = progress.wait_for(|progress| matches!(progress, ReviewProgress::Done(_)));
        let has_failed = matches!(tokio::time::timeout(BETWEEN_UPDATES, done).await, Ok(Err(_)));
        match &*progress.borrow() {
            ReviewProgress::Done(review) => return Some(review.clone()),
            ReviewProgress::Percent(_) if has_failed => return None,
            ReviewProgress::Percent(percent) => tell(*percent),
        }
    }
}

pub async fn stored_overview(context: &Context<'_>, viewed: &ViewedGame) -> Result<Message> {
    Ok(overview(context.chat, context.language, viewed, &stored(context, viewed).await?, None)
        .await)
}

pub async fn open_turning_point(
    context: &Context<'_>,
    viewed: &ViewedGame,
    index: usize,
) -> Result<Reply> {
    Ok(context.show(turning_point(context, viewed, index).await?))
}

pub async fn turning_point(
    context: &Context<'_>,
    viewed: &ViewedGame,
    index: usize,
) -> Result<Message> {
    let review = stored(context, viewed).await?;
    let share = viewed.share_button(context, Share::TurningPoint(viewed.subject, index));
    let message =
        review::turning_point(context.chat, context.language, viewed, &review, index, share);
    Ok(message.await.ok_or(Refusal::UnknownButton)?)
}

pub async fn analyse_better_line(
    context: &Context<'_>,
    viewed: ViewedGame,
    index: usize,
) -> Result<Reply> {
    let review = stored(context, &viewed).await?;
    let (point, line) =
        review.turning_points.iter().zip(&review.lines).nth(index).ok_or(Refusal::UnknownButton)?;
    let mut game = viewed.game().rewound(point.ply);
    line.iter().try_for_each(|&mv| game.play_past_repetition(mv)).map_err(Refusal::Illegal)?;
    analysis::open(context, &viewed, Some(game)).await
}

pub async fn practise(context: &Context<'_>, viewed: &ViewedGame, index: usize) -> Result<Reply> {
    let review = stored(context, viewed).await?;
    let point = review.turning_points.get(index).ok_or(Refusal::UnknownButton)?;
    let moves = puzzle_length(point).ok_or(Refusal::UnknownButton)?;
    puzzle::practise(context, viewed.game().rewound(point.ply), moves, viewed.studied.source())
        .await
}

async fn stored(context: &Context<'_>, viewed: &ViewedGame) -> Result<Review> {
    let review = reviews::stored(context.caller(), &viewed.studied).await?;
    Ok(review.ok_or(Refusal::UnknownButton)?)
}

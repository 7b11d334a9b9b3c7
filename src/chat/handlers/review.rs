//! `/hive review`: who stood better, and the moves that decided it.

use std::time::Duration;

use tokio::sync::watch;

use super::club::puzzle;
use crate::chat::protocol::custom_id::{Control, View};
use crate::chat::protocol::{Answer, Button, Message, Reply, Style};
use crate::chat::text::{self, markdown, moves};
use crate::chat::views::board::Picture;
use crate::chat::views::viewed_game::ViewedGame;
use crate::chat::{Chat, Context};
use crate::engine::puzzle::MAX_MOVES;
use crate::engine::review::{Review, Slip, TurningPoint};
use crate::i18n::{Language, t};
use crate::notation::WrittenMove;
use crate::play::{Refusal, mover_of, rewound};
use crate::render::AdvantageChart;
use crate::rules::Color;
use crate::service::{Result, ReviewProgress};

/// Often enough to show life, and well within Discord's limit on edits.
const BETWEEN_UPDATES: Duration = Duration::from_millis(1500);

pub(super) async fn open(context: &Context<'_>, viewed: ViewedGame) -> Result<Reply> {
    let (chat, language) = (context.chat.clone(), context.language);
    let progress = context.service.review(&context.actor, viewed.subject).await?;
    let so_far = progress.borrow().clone();
    if let ReviewProgress::Done(review) = so_far {
        return Ok(context.show(overview(&chat, language, &viewed, &review).await));
    }
    let first = working(language, &viewed, 0);
    let (messages, later) = watch::channel(first.clone());
    tokio::spawn(async move {
        let last = match follow(progress, |percent| {
            messages.send_replace(working(language, &viewed, percent));
        })
        .await
        {
            Some(review) => overview(&chat, language, &viewed, &review).await,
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

async fn stored(context: &Context<'_>, viewed: &ViewedGame) -> Result<Review> {
    let review = context.service.stored_review(&context.actor, viewed.subject).await?;
    Ok(review.ok_or(Refusal::UnknownButton)?)
}

fn working(language: Language, viewed: &ViewedGame, percent: u8) -> Message {
    let tenths = usize::from(percent.min(100) / 10);
    let bar = "▰".repeat(tenths) + &"▱".repeat(10 - tenths);
    Message::new(markdown::lines([
        viewed.heading.clone(),
        t!(language, "review-working", bar = bar, percent = percent),
    ]))
}

async fn overview(
    chat: &Chat,
    language: Language,
    viewed: &ViewedGame,
    review: &Review,
) -> Message {
    let points = &review.turning_points;
    let lines = (1..).zip(points).map(|(number, point): (usize, _)| {
        format!("{number}. {}", explain(language, viewed, review, point))
    });
    let lead = t!(language, "review-lead", count = points.len());
    let text = markdown::lines([viewed.heading.clone(), lead].into_iter().chain(lines));
    let chart = AdvantageChart {
        names: viewed.names.clone(),
        chances: review.chances.clone(),
        marks: points.iter().map(|point| point.ply + 1).collect(),
    };
    let file =
        chat.pictures.png("review", language.text("review-alt-text"), move || chart.png()).await;
    let missed = points.iter().position(|point| puzzle_length(point).is_some());
    Message { file: Some(file), ..Message::new(text) }
        .with_buttons(point_buttons(language, viewed, review, None))
        .with_buttons(missed.map(|index| puzzle_button(language, viewed, index)))
}

/// The position after the better move.
pub(super) async fn turning_point(
    context: &Context<'_>,
    viewed: &ViewedGame,
    index: usize,
) -> Result<Reply> {
    let review = stored(context, viewed).await?;
    let (language, point) =
        (context.language, review.turning_points.get(index).ok_or(Refusal::UnknownButton)?);
    let mut game = rewound(&viewed.game, point.ply);
    let written = WrittenMove::of(&game, point.better);
    let better = t!(
        language,
        "review-better",
        order = moves::order(language, &game, written),
        notation = markdown::code(written)
    );
    game.play_past_repetition(point.better).map_err(Refusal::Illegal)?;
    let text = markdown::lines([
        viewed.heading.clone(),
        explain(language, viewed, &review, point),
        better,
    ]);
    let message =
        Picture::new(language, &game, viewed.names.clone()).with_text(context.chat, text).await;
    let graph = viewed.button(context, "button-graph", View::Review);
    let practice = puzzle_length(point).map(|_| puzzle_button(language, viewed, index));
    let others = point_buttons(language, viewed, &review, Some(index));
    Ok(context.show(message.with_buttons(others).with_buttons([graph].into_iter().chain(practice))))
}

pub(super) async fn practise(
    context: &Context<'_>,
    viewed: &ViewedGame,
    index: usize,
) -> Result<Reply> {
    let review = stored(context, viewed).await?;
    let point = review.turning_points.get(index).ok_or(Refusal::UnknownButton)?;
    let moves = puzzle_length(point).ok_or(Refusal::UnknownButton)?;
    puzzle::practise(context, rewound(&viewed.game, point.ply), moves).await
}

fn puzzle_length(point: &TurningPoint) -> Option<u8> {
    match point.kind {
        Slip::MissedWin { moves } if moves <= MAX_MOVES => Some(moves),
        _ => None,
    }
}

fn explain(
    language: Language,
    viewed: &ViewedGame,
    review: &Review,
    point: &TurningPoint,
) -> String {
    let (mover, before) = (mover_of(point.ply), rewound(&viewed.game, point.ply));
    let played = WrittenMove::of(&before, viewed.game.moves()[point.ply]);
    let chance = |ply: usize| {
        let white = review.chances.get(ply).map_or(50, |&chance| chance.min(100));
        if mover == Color::White { white } else { 100 - white }
    };
    let what = match point.kind {
        Slip::MissedWin { moves } => t!(language, "review-missed-win", moves = moves),
        Slip::AllowedWin { moves } => t!(language, "review-allowed-win", moves = moves),
        Slip::LostGround => t!(
            language,
            "review-lost-ground",
            before = chance(point.ply),
            after = chance(point.ply + 1)
        ),
    };
    t!(
        language,
        "review-point",
        number = point.ply + 1,
        side = text::color(language, mover),
        notation = markdown::code(played),
        what = what
    )
}

fn point_buttons(
    language: Language,
    viewed: &ViewedGame,
    review: &Review,
    shown: Option<usize>,
) -> Vec<Button> {
    let button = |index| {
        let label = t!(language, "button-better-move", number = index + 1);
        Button::new(label, &Control::View(viewed.subject, View::TurningPoint(index)))
            .enabled_if(shown != Some(index))
    };
    (0..review.turning_points.len()).map(button).collect()
}

fn puzzle_button(language: Language, viewed: &ViewedGame, index: usize) -> Button {
    let control = Control::View(viewed.subject, View::Puzzle(index));
    Button::new(language.text("button-practise"), &control).styled(Style::Primary)
}

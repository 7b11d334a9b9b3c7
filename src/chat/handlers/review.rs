//! `/hive review`: who stood better, and the moves that decided it.

use std::time::Duration;

use tokio::sync::watch;

use super::club::puzzle;
use super::viewer::Archive;
use crate::chat::board::Picture;
use crate::chat::control::{Control, View};
use crate::chat::words::{self, moves};
use crate::chat::{Answer, Button, Chat, Message, Reply, Result, Style, Visit, markup};
use crate::engine::puzzle::MAX_MOVES;
use crate::engine::review::{Review, Slip, TurningPoint};
use crate::i18n::{Language, t};
use crate::notation::WrittenMove;
use crate::play::{Kept, Refusal, mover_of, rewound};
use crate::render::AdvantageChart;
use crate::rules::Color;
use crate::service::Progress;

/// Often enough to show life, and well within Discord's limit on edits.
const BETWEEN_UPDATES: Duration = Duration::from_millis(1500);

pub(super) async fn open(visit: &Visit<'_>, archive: Archive) -> Result<Reply> {
    let (chat, language) = (visit.chat.clone(), visit.language);
    if let Some(review) = stored(visit, &archive).await? {
        return Ok(visit.show(overview(&chat, language, &archive, &review).await));
    }
    visit.spend_effort()?;
    let progress = visit.service.start_review(archive.kept, archive.game.clone())?;
    let first = working(language, &archive, 0);
    let (messages, later) = watch::channel(first.clone());
    tokio::spawn(async move {
        let last = match follow(progress, |percent| {
            messages.send_replace(working(language, &archive, percent));
        })
        .await
        {
            Some(review) => overview(&chat, language, &archive, &review).await,
            None => Message::new(language.text("review-failed")),
        };
        messages.send_replace(last);
    });
    Ok(Reply { progress: Some(later), ..Answer::Private(first).into() })
}

/// Passes on the progress now and then, and returns the review unless it fails.
async fn follow(mut progress: watch::Receiver<Progress>, tell: impl Fn(u8)) -> Option<Review> {
    loop {
        let done = progress.wait_for(|progress| matches!(progress, Progress::Done(_)));
        let has_failed = matches!(tokio::time::timeout(BETWEEN_UPDATES, done).await, Ok(Err(_)));
        match &*progress.borrow() {
            Progress::Done(review) => return Some(review.clone()),
            Progress::Percent(_) if has_failed => return None,
            Progress::Percent(percent) => tell(*percent),
        }
    }
}

async fn stored(visit: &Visit<'_>, archive: &Archive) -> Result<Option<Review>> {
    if matches!(archive.kept, Kept::Game(_)) && archive.verdict.is_none() {
        return Err(Refusal::ReviewRunning.into());
    }
    if archive.game.moves().len() < 2 {
        return Err(Refusal::NothingToReview.into());
    }
    if archive.is_set_up {
        visit.spend_effort()?;
    }
    visit.service.stored_review(&visit.actor, archive.kept, &archive.game, archive.is_set_up).await
}

fn working(language: Language, archive: &Archive, percent: u8) -> Message {
    let tenths = usize::from(percent.min(100) / 10);
    let bar = "▰".repeat(tenths) + &"▱".repeat(10 - tenths);
    Message::new(markup::lines([
        archive.heading.clone(),
        t!(language, "review-working", bar = bar, percent = percent),
    ]))
}

async fn overview(chat: &Chat, language: Language, archive: &Archive, review: &Review) -> Message {
    let points = &review.turning_points;
    let lines = (1..).zip(points).map(|(number, point): (usize, _)| {
        format!("{number}. {}", explain(language, archive, review, point))
    });
    let lead = t!(language, "review-lead", count = points.len());
    let text = markup::lines([archive.heading.clone(), lead].into_iter().chain(lines));
    let chart = AdvantageChart {
        names: archive.names.clone(),
        chances: review.chances.clone(),
        marks: points.iter().map(|point| point.ply + 1).collect(),
    };
    let file =
        chat.painter.png("review", language.text("review-alt-text"), move || chart.png()).await;
    let missed = points.iter().position(|point| puzzle_length(point).is_some());
    Message { file: Some(file), ..Message::new(text) }
        .with_buttons(point_buttons(language, archive, review, None))
        .with_buttons(missed.map(|index| puzzle_button(language, archive, index)))
}

/// The position after the better move.
pub(super) async fn turning_point(
    visit: &Visit<'_>,
    archive: &Archive,
    index: usize,
) -> Result<Reply> {
    let review = stored(visit, archive).await?.ok_or(Refusal::UnknownButton)?;
    let (language, point) =
        (visit.language, review.turning_points.get(index).ok_or(Refusal::UnknownButton)?);
    let mut game = rewound(&archive.game, point.ply);
    let written = WrittenMove::of(&game, point.better);
    let better = t!(
        language,
        "review-better",
        order = moves::order(language, &game, written),
        notation = markup::code(written)
    );
    game.play_past_repetition(point.better).map_err(Refusal::Illegal)?;
    let text = markup::lines([
        archive.heading.clone(),
        explain(language, archive, &review, point),
        better,
    ]);
    let message =
        Picture::new(language, &game, archive.names.clone()).with_text(visit.chat, text).await;
    let graph = archive.button(visit, "button-graph", View::Review);
    let practice = puzzle_length(point).map(|_| puzzle_button(language, archive, index));
    let others = point_buttons(language, archive, &review, Some(index));
    Ok(visit.show(message.with_buttons(others).with_buttons([graph].into_iter().chain(practice))))
}

pub(super) async fn practise(visit: &Visit<'_>, archive: &Archive, index: usize) -> Result<Reply> {
    let review = stored(visit, archive).await?.ok_or(Refusal::UnknownButton)?;
    let point = review.turning_points.get(index).ok_or(Refusal::UnknownButton)?;
    let moves = puzzle_length(point).ok_or(Refusal::UnknownButton)?;
    puzzle::practise(visit, rewound(&archive.game, point.ply), moves).await
}

fn puzzle_length(point: &TurningPoint) -> Option<u8> {
    match point.kind {
        Slip::MissedWin { moves } if moves <= MAX_MOVES => Some(moves),
        _ => None,
    }
}

fn explain(language: Language, archive: &Archive, review: &Review, point: &TurningPoint) -> String {
    let (mover, before) = (mover_of(point.ply), rewound(&archive.game, point.ply));
    let played = WrittenMove::of(&before, archive.game.moves()[point.ply]);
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
        side = words::color(language, mover),
        notation = markup::code(played),
        what = what
    )
}

fn point_buttons(
    language: Language,
    archive: &Archive,
    review: &Review,
    shown: Option<usize>,
) -> Vec<Button> {
    let button = |index| {
        let label = t!(language, "button-better-move", number = index + 1);
        Button::new(label, &Control::View(archive.kept, View::TurningPoint(index)))
            .enabled_if(shown != Some(index))
    };
    (0..review.turning_points.len()).map(button).collect()
}

fn puzzle_button(language: Language, archive: &Archive, index: usize) -> Button {
    let control = Control::View(archive.kept, View::Puzzle(index));
    Button::new(language.text("button-practise"), &control).styled(Style::Primary)
}

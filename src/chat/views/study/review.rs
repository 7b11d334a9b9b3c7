//! A review's graph and its turning points.

use super::viewed_game::ViewedGame;
use crate::chat::Chat;
use crate::chat::protocol::{Button, Control, Message, PickerSource, PickerStep, Style, View};
use crate::chat::text::review::ReviewText;
use crate::chat::text::{lesson, markdown, moves};
use crate::chat::views::games::board::Picture;
use crate::engine::puzzle::MAX_MOVES;
use crate::engine::review::{Headline, MOST_MOVES_REVIEWED, Review, Slip, TurningPoint};
use crate::i18n::{Language, t};
use crate::play::{Lesson, mover_of};
use crate::render::AdvantageChart;
use crate::rules::{Color, Ending, Move};

pub(crate) fn working(language: Language, viewed: &ViewedGame, percent: u8) -> Message {
    let tenths = usize::from(percent.min(100) / 10);
    let bar = "▰".repeat(tenths) + &"▱".repeat(10 - tenths);
    Message::new(markdown::lines([
        viewed.heading.clone(),
        t!(language, "review-working", bar, percent),
    ]))
}

pub(crate) async fn overview(
    chat: &Chat,
    language: Language,
    viewed: &ViewedGame,
    review: &Review,
    share: Option<Button>,
) -> Message {
    let points = &review.turning_points;
    let words = in_words(language, viewed, review);
    let is_cut_short = viewed.game().moves().len() > MOST_MOVES_REVIEWED;
    let lead = [
        Some(viewed.heading.clone()),
        headline(viewed, review).map(|(headline, loser)| words.headline(headline, loser)),
        is_cut_short.then(|| t!(language, "review-last-moves", count = MOST_MOVES_REVIEWED)),
        Some(t!(language, "review-lead", count = points.len())),
    ];
    let lines =
        (1..).zip(points).map(|(number, &point)| format!("{number}. {}", words.point(point)));
    let best_moves = Color::ALL.map(|side| words.best_move(side));
    let text = markdown::lines(lead.into_iter().flatten().chain(lines).chain(best_moves));
    let chart = AdvantageChart {
        names: viewed.names.clone(),
        chances: review.chances.clone(),
        marks: points.iter().map(|point| point.ply + 1).collect(),
    };
    let file =
        chat.pictures.png("review", language.text("review-alt-text"), move || chart.png()).await;
    let missed = points.iter().position(|point| puzzle_length(point).is_some());
    let puzzle = missed.map(|index| puzzle_button(language, viewed, index));
    // The reader's own mistakes come first.
    let mut by_reader = points.clone();
    by_reader.sort_by_key(|point| viewed.reader != Some(mover_of(point.ply)));
    let lesson = by_reader.into_iter().find_map(|point| lesson_button(&words, point));
    Message { file: Some(file), ..Message::new(text) }
        .with_buttons(point_buttons(language, viewed, review, None))
        .with_buttons([puzzle, lesson, share].into_iter().flatten())
}

/// One picture has both moves: the one played as a last move, and the better one as a choice.
pub(crate) async fn turning_point(
    chat: &Chat,
    language: Language,
    viewed: &ViewedGame,
    review: &Review,
    index: usize,
    share: Option<Button>,
) -> Option<Message> {
    let (point, line) = (review.turning_points.get(index)?, review.lines.get(index)?);
    let (before, after) = (viewed.game().rewound(point.ply), viewed.game().rewound(point.ply + 1));
    let words = in_words(language, viewed, review);
    let text = markdown::lines([
        viewed.heading.clone(),
        words.point(*point),
        words.better(*point),
        if line.len() > 1 {
            t!(language, "review-line", line = markdown::code(moves::notation(&before, line)))
        } else {
            String::new()
        },
    ]);
    let choice = if let Move::Piece { piece, to } = &point.better {
        Some((*piece, std::slice::from_ref(to)))
    } else {
        None
    };
    let picture = Picture {
        choice,
        before: Some(&before),
        ..Picture::new(language, &after, viewed.names.clone())
    };
    let button = |id, view| Button::new(language.text(id), &Control::View(viewed.subject, view));
    let others = [
        Some(button("button-graph", View::Review)),
        Some(button("button-analyse", View::BetterLine(index))),
        puzzle_length(point).map(|_| puzzle_button(language, viewed, index)),
        lesson_button(&words, *point),
        share,
    ];
    let points = point_buttons(language, viewed, review, Some(index));
    let message = picture.with_text(chat, text).await.with_buttons(points);
    Some(message.with_buttons(others.into_iter().flatten()))
}

/// The length of a missed win that can be a puzzle.
pub(crate) fn puzzle_length(point: &TurningPoint) -> Option<u8> {
    match point.kind {
        Slip::MissedWin { moves } if moves <= MAX_MOVES => Some(moves),
        _ => None,
    }
}

fn in_words<'a>(language: Language, viewed: &'a ViewedGame, review: &'a Review) -> ReviewText<'a> {
    ReviewText {
        language,
        game: viewed.game(),
        review,
        names: &viewed.names,
        reader: viewed.reader,
    }
}

/// With the loser. A game that has none has no headline.
fn headline(viewed: &ViewedGame, review: &Review) -> Option<(Headline, Color)> {
    let surrounded = viewed.game().ending().and_then(Ending::winner).map(|winner| !winner);
    let loser = surrounded.or(viewed.studied.loser())?;
    Some((Headline::of(&review.chances, loser), loser))
}

fn point_buttons(
    language: Language,
    viewed: &ViewedGame,
    review: &Review,
    shown: Option<usize>,
) -> Vec<Button> {
    let named = headline(viewed, review).map(|(headline, _)| headline.plies()).unwrap_or_default();
    let button = |(index, point): (usize, &TurningPoint)| {
        let label = t!(language, "button-better-move", number = index + 1);
        let style = if named.contains(&point.ply) { Style::Primary } else { Style::Plain };
        Button::new(label, &Control::View(viewed.subject, View::TurningPoint(index)))
            .styled(style)
            .enabled_if(shown != Some(index))
    };
    review.turning_points.iter().enumerate().map(button).collect()
}

fn puzzle_button(language: Language, viewed: &ViewedGame, index: usize) -> Button {
    Button::new(
        language.text("button-practise"),
        &Control::View(viewed.subject, View::Puzzle(index)),
    )
}

/// Opens the lesson on what went wrong at a turning point, if that is known.
fn lesson_button(words: &ReviewText<'_>, point: TurningPoint) -> Option<Button> {
    let lesson = match (words.reason(point), point.kind) {
        (Some(reason), _) => Lesson::for_restraint(reason.restraint),
        (None, Slip::MissedWin { .. }) => Lesson::Initiative,
        (None, Slip::AllowedWin { .. }) => Lesson::Race,
        (None, Slip::LostGround) => return None,
    };
    let label = t!(words.language, "button-lesson", title = lesson::name(words.language, lesson));
    Some(Button::new(label, &Control::Pick(PickerSource::Lesson(lesson, 0), PickerStep::Pieces)))
}

//! `/hive history` and `/hive replay`: watching a game again.

use super::{analysis, play_on, review};
use crate::chat::Context;
use crate::chat::protocol::{
    Answer, Arrow, Button, Control, File, Message, Modal, Reply, Share, View,
};
use crate::chat::text::{markdown, moves};
use crate::chat::views::games::board::{self, Picture};
use crate::chat::views::study::viewed_game::ViewedGame;
use crate::i18n::t;
use crate::notation::written_moves;
use crate::play::{GameRef, Refusal};
use crate::render::replay_gif;
use crate::rules::Game;
use crate::service::{Result, Workload};

/// So many turns of the move list fit a message.
const TURNS_LISTED: usize = 40;

pub async fn press(context: &Context<'_>, subject: GameRef, view: View) -> Result<Reply> {
    let viewed = ViewedGame::load(context, subject).await?;
    let last = viewed.game().moves().len();
    let at = |ply| viewed.game().rewound(ply);
    let ply = match view {
        View::At(ply, _) => ply,
        View::Jump => {
            context.chosen().ok().filter(|&ply| ply <= last).ok_or(Refusal::NoSuchMove { last })?
        }
        View::AskWhere => {
            let custom_id = Control::View(subject, View::Jump).id();
            let label = t!(context.language, "history-jump-label", last);
            let title = context.text("button-jump");
            return Ok(Answer::Modal(Modal { custom_id, title, label }).into());
        }
        View::Replay => return open_replay(context, &viewed).await,
        View::Review => return review::open(context, viewed).await,
        View::TurningPoint(index) => {
            return review::open_turning_point(context, &viewed, index).await;
        }
        View::BetterLine(index) => {
            return review::analyse_better_line(context, viewed, index).await;
        }
        View::Puzzle(index) => return review::practise(context, &viewed, index).await,

        View::ChallengeAt(ply) => {
            return play_on::challenge(context, &viewed.studied, &at(ply)).await;
        }
        View::ComputerAt(ply) => {
            return play_on::computer(context, &viewed.studied, &at(ply)).await;
        }
        View::Analyse(ply) => {
            return analysis::open(context, &viewed, (ply < last).then(|| at(ply))).await;
        }
    };
    Ok(context.show(show(context, &viewed, ply, String::new()).await))
}

/// The position after `ply` moves, or the nearest one, with the controls to step through the game.
pub async fn show(
    context: &Context<'_>,
    viewed: &ViewedGame,
    ply: usize,
    notes: String,
) -> Message {
    let (first, last) = (viewed.studied.first_ply(), viewed.game().moves().len());
    let ply = ply.max(first).min(last);
    let list = if notes.is_empty() { move_list(viewed, ply) } else { notes };
    let arrow =
        |id, to, arrow| viewed.button(context, id, View::At(to, arrow)).enabled_if(to != ply);
    let has_moves = last > first;
    let others = [
        Some(viewed.button(context, "button-jump", View::AskWhere).enabled_if(has_moves)),
        Some(viewed.button(context, "button-replay", View::Replay).enabled_if(has_moves)),
        review_button(context, viewed),
        Some(viewed.button(context, "button-analyse", View::Analyse(ply))),
        viewed.share_button(context, Share::Position(viewed.subject, ply)),
    ];
    let play_on = [View::ChallengeAt(ply), View::ComputerAt(ply)]
        .map(|view| Control::View(viewed.subject, view));
    position(context, viewed, ply, list)
        .await
        .with_buttons([
            arrow("button-first", first, Arrow::First),
            arrow("button-step-back", ply.saturating_sub(1).max(first), Arrow::Back),
            arrow("button-step-forward", last.min(ply + 1), Arrow::Forward),
            arrow("button-last", last, Arrow::Last),
        ])
        .with_buttons(others.into_iter().flatten())
        .with_buttons(viewed.play_on_buttons(context, &viewed.game().rewound(ply), play_on))
}

/// The position after `ply` moves, with no controls.
pub async fn position(
    context: &Context<'_>,
    viewed: &ViewedGame,
    ply: usize,
    notes: String,
) -> Message {
    let (language, last, then) =
        (context.language, viewed.game().moves().len(), viewed.game().rewound(ply));
    let latest = moves::reports_since(language, &then, ply.saturating_sub(1));
    let text = markdown::lines([
        viewed.heading.clone(),
        t!(language, "history-at", ply, last, report = latest),
        if ply == last { viewed.result.clone() } else { String::new() },
        notes,
    ]);
    let verdict = viewed.studied.verdict().filter(|_| ply == last);
    Picture { verdict, ..Picture::new(language, &then, viewed.names.clone()) }
        .with_text(context.chat, text)
        .await
}

fn review_button(context: &Context<'_>, viewed: &ViewedGame) -> Option<Button> {
    let is_running = viewed.studied.state().is_some_and(|state| state.info.outcome.is_none());
    (!is_running && viewed.studied.first_ply() == 0)
        .then(|| viewed.button(context, "button-review", View::Review))
}

/// A turn a line, with a mark on the move shown. Of a long game, the turns around it.
fn move_list(viewed: &ViewedGame, shown: usize) -> String {
    let skipped = viewed.studied.first_ply() / 2 * 2;
    let cells = (1..).zip(written_moves(viewed.game())).skip(skipped).map(
        |(number, written): (usize, _)| {
            let mark = if number == shown { '>' } else { ' ' };
            format!("{mark}{number:>3} {:<8}", written.to_string())
        },
    );
    let turns: Vec<_> = cells.collect::<Vec<_>>().chunks(2).map(|turn| turn.join(" ")).collect();
    if turns.is_empty() {
        return String::new();
    }
    let end = ((shown - skipped) / 2 + TURNS_LISTED / 2).max(TURNS_LISTED).min(turns.len());
    let start = end.saturating_sub(TURNS_LISTED);
    let (before, after) =
        (if start > 0 { "…\n" } else { "" }, if end < turns.len() { "\n…" } else { "" });
    format!("```\n{before}{}{after}\n```", turns[start..end].join("\n"))
}

pub async fn open_replay(context: &Context<'_>, viewed: &ViewedGame) -> Result<Reply> {
    let share = viewed.share_button(context, Share::Replay(viewed.subject));
    Ok(Answer::Private(replay(context, viewed).await?.with_buttons(share)).into())
}

pub async fn replay(context: &Context<'_>, viewed: &ViewedGame) -> Result<Message> {
    let (game, names) = (viewed.game().clone(), viewed.names.clone());
    let (first, verdict) = (viewed.studied.first_ply(), viewed.studied.verdict());
    let (language, count) = (context.language, game.moves().len());
    let captions = move |then: &Game| {
        let verdict = verdict.filter(|_| then.moves().len() == count);
        board::captions(language, names.clone(), then, verdict)
    };
    let bytes = context
        .caller()
        .run_slow(Workload::Animation, move || replay_gif(&game, first, captions))
        .await?;
    let description = Some(t!(language, "replay-alt-text", count = count - first));
    let file = Some(File { name: "replay.gif".to_owned(), bytes, description });
    Ok(Message {
        file,
        ..Message::new(markdown::lines([viewed.heading.clone(), viewed.result.clone()]))
    })
}

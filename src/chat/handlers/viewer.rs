//! `/hive history` and `/hive replay`: watching a stored or imported game again.

use super::{challenge, review};
use crate::chat::Context;
use crate::chat::protocol::custom_id::{Arrow, Control, View};
use crate::chat::protocol::{Answer, File, Message, Modal, Reply, Style};
use crate::chat::text::{markdown, moves};
use crate::chat::views::board::{self, Picture};
use crate::chat::views::viewed_game::ViewedGame;
use crate::i18n::t;
use crate::notation::written_moves;
use crate::play::{GameRef, Refusal, rewound};
use crate::render::replay_gif;
use crate::rules::Game;
use crate::service::{Effort, Result};

/// So many turns of the move list fit a message.
const TURNS_LISTED: usize = 40;

pub(super) async fn press(context: &Context<'_>, subject: GameRef, view: View) -> Result<Reply> {
    let viewed = ViewedGame::load(context, subject).await?;
    let last = viewed.game.moves().len();
    let ply = match view {
        View::At(ply, _) => ply,
        View::Jump => {
            context.chosen().ok().filter(|&ply| ply <= last).ok_or(Refusal::NoSuchMove { last })?
        }
        View::AskWhere => {
            let custom_id = Control::View(subject, View::Jump).id();
            let label = t!(context.language, "history-jump-label", last = last);
            return Ok(Answer::Modal(Modal {
                custom_id,
                title: context.text("button-jump"),
                label,
            })
            .into());
        }
        View::Replay => return replay(context, viewed).await,
        View::Review => return review::open(context, viewed).await,
        View::TurningPoint(index) => return review::turning_point(context, &viewed, index).await,
        View::Puzzle(index) => return review::practise(context, &viewed, index).await,
        View::Challenge => return challenge::from_position(context, &viewed.game).await,
    };
    Ok(context.show(show(context, &viewed, ply, String::new()).await))
}

/// The position after `ply` moves, or the last one.
pub(super) async fn show(
    context: &Context<'_>,
    viewed: &ViewedGame,
    ply: usize,
    notes: String,
) -> Message {
    let (language, played) = (context.language, viewed.game.moves());
    let (last, ply) = (played.len(), ply.min(played.len()));
    let then = rewound(&viewed.game, ply);
    let latest = moves::reports_since(language, &then, ply.saturating_sub(1));
    let list = if notes.is_empty() { move_list(&viewed.game, ply) } else { notes };
    let text = markdown::lines([
        viewed.heading.clone(),
        t!(language, "history-at", ply = ply, last = last, report = latest),
        if ply == last { viewed.result.clone() } else { String::new() },
        list,
    ]);
    let verdict = viewed.verdict.filter(|_| ply == last);
    let picture = Picture { verdict, ..Picture::new(language, &then, viewed.names.clone()) };

    let arrow =
        |id, to, arrow| viewed.button(context, id, View::At(to, arrow)).enabled_if(to != ply);
    let can_go_on = matches!(viewed.subject, GameRef::Import(_)) && viewed.verdict.is_none();
    let go_on = can_go_on.then(|| viewed.button(context, "button-challenge-from", View::Challenge));
    let others = [
        Some(viewed.button(context, "button-jump", View::AskWhere).enabled_if(last > 0)),
        Some(viewed.button(context, "button-replay", View::Replay).enabled_if(last > 0)),
        (can_go_on || viewed.verdict.is_some())
            .then(|| viewed.button(context, "button-review", View::Review)),
        go_on.map(|button| button.styled(Style::Primary)),
    ];
    (picture.with_text(context.chat, text).await)
        .with_buttons([
            arrow("button-first", 0, Arrow::First),
            arrow("button-step-back", ply.saturating_sub(1), Arrow::Back),
            arrow("button-step-forward", last.min(ply + 1), Arrow::Forward),
            arrow("button-last", last, Arrow::Last),
        ])
        .with_buttons(others.into_iter().flatten())
}

/// A turn a line, with a mark on the move shown. Of a long game, the turns around it.
fn move_list(game: &Game, shown: usize) -> String {
    let cells = (1..).zip(written_moves(game)).map(|(number, written): (usize, _)| {
        let mark = if number == shown { '>' } else { ' ' };
        format!("{mark}{number:>3} {:<8}", written.to_string())
    });
    let turns: Vec<_> = cells.collect::<Vec<_>>().chunks(2).map(|turn| turn.join(" ")).collect();
    if turns.is_empty() {
        return String::new();
    }
    let end = (shown / 2 + TURNS_LISTED / 2).max(TURNS_LISTED).min(turns.len());
    let start = end.saturating_sub(TURNS_LISTED);
    let (before, after) =
        (if start > 0 { "…\n" } else { "" }, if end < turns.len() { "\n…" } else { "" });
    format!("```\n{before}{}{after}\n```", turns[start..end].join("\n"))
}

pub(super) async fn replay(context: &Context<'_>, viewed: ViewedGame) -> Result<Reply> {
    let ViewedGame { game, names, heading, verdict, result, .. } = viewed;
    let (language, count) = (context.language, game.moves().len());
    let captions = move |then: &Game| {
        board::captions(
            language,
            names.clone(),
            then,
            verdict.filter(|_| then.moves().len() == count),
        )
    };
    let bytes = context
        .service
        .run_slow(&context.actor, Effort::Animation, move || replay_gif(&game, captions))
        .await?;
    let description = Some(t!(language, "replay-alt-text", count = count));
    let file = Some(File { name: "replay.gif".to_owned(), bytes, description });
    Ok(Answer::Private(Message { file, ..Message::new(markdown::lines([heading, result])) }).into())
}

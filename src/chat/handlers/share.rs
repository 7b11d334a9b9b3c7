//! Share: posts what one person was looking at, made again for everyone in the channel.

use super::club::{league, ratings};
use super::study::{analysis, review, viewer};
use crate::chat::Context;
use crate::chat::protocol::{Answer, Arrow, Button, Message, Reply, Share, View};
use crate::chat::text::markdown;
use crate::chat::views::games::board::Picture;
use crate::chat::views::study::analysis::describe;
use crate::chat::views::study::puzzle;
use crate::chat::views::study::viewed_game::ViewedGame;
use crate::i18n::t;
use crate::play::{GameRef, LineId, Version};
use crate::render::Mode;
use crate::service::Result;
use crate::service::study::{lines, puzzles, sharing};

pub(super) async fn press(context: &Context<'_>, what: Share) -> Result<Reply> {
    let context = &context.for_channel();
    let message = compose(context, what).await?;
    let player = markdown::name(context.actor.person.shown_name());
    let text = markdown::lines([t!(context.language, "shared-by", player), message.text]);
    Ok(Answer::Public(Message { text, ..message }, None).into())
}

async fn compose(context: &Context<'_>, what: Share) -> Result<Message> {
    Ok(match what {
        Share::Position(subject, ply) => {
            let viewed = opened_to_channel(context, subject).await?;
            let ply = ply.min(viewed.game().moves().len());
            let message = viewer::position(context, &viewed, ply, String::new()).await;
            message.with_buttons(ways_in(context, &viewed, Some(ply)))
        }
        Share::Replay(subject) => {
            let viewed = opened_to_channel(context, subject).await?;
            viewer::replay(context, &viewed).await?.with_buttons(ways_in(context, &viewed, None))
        }
        Share::Review(subject) => {
            review::stored_overview(context, &opened_to_channel(context, subject).await?).await?
        }
        Share::TurningPoint(subject, index) => {
            review::turning_point(context, &opened_to_channel(context, subject).await?, index)
                .await?
        }
        Share::Line(id, seen) => {
            let (line, text) = copy_line(context, id, seen).await?;
            let picture = Picture::new(context.language, line.game(), line.names.clone());
            let picture = Picture { mode: Some(Mode::Analysis), ..picture };
            picture.with_text(context.chat, text).await.with_buttons(ways_in(context, &line, None))
        }
        Share::LineReplay(id, seen) => {
            let (line, text) = copy_line(context, id, seen).await?;
            let replay = viewer::replay(context, &line).await?;
            Message { text, ..replay }.with_buttons(ways_in(context, &line, None))
        }
        Share::Puzzle(id) => {
            let puzzle = puzzles::share(context.caller(), id)?;
            puzzle::posted(context.chat, context.language, puzzle, String::new()).await
        }
        Share::Profile(user) => ratings::shared_profile(context, user).await?,
        Share::Leaderboard(page) => ratings::shared_leaderboard(context, page).await?,
        Share::League(id) => league::shared_table(context, id).await?,
    })
}

async fn opened_to_channel(context: &Context<'_>, subject: GameRef) -> Result<ViewedGame> {
    let viewed = ViewedGame::load(context, subject).await?;
    Ok(ViewedGame { subject: sharing::share(context.caller(), &viewed.studied).await?, ..viewed })
}

/// The copy, with the names of the game that it is from, and what to say of it.
async fn copy_line(
    context: &Context<'_>,
    id: LineId,
    seen: Version,
) -> Result<(ViewedGame, String)> {
    let mut analysis = lines::open(context.caller(), id, seen).await?;
    let viewed = analysis::analysed(context, &mut analysis).await?;
    let text = describe(context, &viewed, &analysis);
    let copy = sharing::share_analysis(context.caller(), &viewed.studied, analysis).await?;
    Ok((ViewedGame { names: viewed.names, ..ViewedGame::of(context, copy) }, text))
}

/// Each opens a private board for whoever presses it, after so many moves or else at the end.
fn ways_in(context: &Context<'_>, viewed: &ViewedGame, ply: Option<usize>) -> [Button; 2] {
    let ply = ply.unwrap_or(viewed.game().moves().len());
    [
        viewed.button(context, "button-analyse", View::Analyse(ply)),
        viewed.button(context, "button-step-through", View::At(ply, Arrow::Last)),
    ]
}

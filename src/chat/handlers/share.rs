//! Share: posts what one person was looking at, made again for everyone in the channel.

use super::club::{league, ratings};
use super::{analysis, review, viewer};
use crate::chat::Context;
use crate::chat::protocol::custom_id::{Arrow, Share, View};
use crate::chat::protocol::{Answer, Button, Message, Reply};
use crate::chat::text::markdown;
use crate::chat::views::board::Picture;
use crate::chat::views::puzzle;
use crate::chat::views::viewed_game::ViewedGame;
use crate::i18n::t;
use crate::play::{DraftId, GameRef, Version};
use crate::render::Mode;
use crate::service::Result;

pub(super) async fn press(context: &Context<'_>, what: Share) -> Result<Reply> {
    let context = &context.for_channel();
    let message = compose(context, what).await?;
    let lead = t!(
        context.language,
        "shared-by",
        player = markdown::name(context.actor.person.shown_name())
    );
    Ok(Answer::Public(Message { text: markdown::lines([lead, message.text]), ..message }, None)
        .into())
}

async fn compose(context: &Context<'_>, what: Share) -> Result<Message> {
    Ok(match what {
        Share::Position(subject, ply) => {
            let viewed = opened_to_channel(context, subject).await?;
            let ply = ply.min(viewed.game().moves().len());
            viewer::position(context, &viewed, ply, String::new())
                .await
                .with_buttons(ways_in(context, &viewed, ply))
        }
        Share::Replay(subject) => {
            let viewed = opened_to_channel(context, subject).await?;
            viewer::replay(context, &viewed).await?.with_buttons(ways_in(
                context,
                &viewed,
                viewed.game().moves().len(),
            ))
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
            let picture = Picture {
                mode: Some(Mode::Analysis),
                ..Picture::new(context.language, line.game(), line.names.clone())
            };
            picture.with_text(context.chat, text).await.with_buttons(ways_in(
                context,
                &line,
                line.game().moves().len(),
            ))
        }
        Share::LineReplay(id, seen) => {
            let (line, text) = copy_line(context, id, seen).await?;
            Message { text, ..viewer::replay(context, &line).await? }.with_buttons(ways_in(
                context,
                &line,
                line.game().moves().len(),
            ))
        }
        Share::Puzzle(id) => {
            puzzle::posted(
                context.chat,
                context.language,
                context.service.share_puzzle(&context.actor, id)?,
                String::new(),
            )
            .await
        }
        Share::Profile(user) => ratings::shared_profile(context, user).await?,
        Share::Leaderboard(page) => {
            context.service.share_leaders(&context.actor)?;
            ratings::leaderboard(context, page).await?
        }
        Share::League(id) => league::shared_table(context, id).await?,
    })
}

async fn opened_to_channel(context: &Context<'_>, subject: GameRef) -> Result<ViewedGame> {
    let viewed = ViewedGame::load(context, subject).await?;
    Ok(ViewedGame {
        subject: context.service.share(&context.actor, &viewed.original).await?,
        ..viewed
    })
}

/// The copy, with the names of the game that it is from, and what to say of it.
async fn copy_line(
    context: &Context<'_>,
    id: DraftId,
    seen: Version,
) -> Result<(ViewedGame, String)> {
    let draft = context.service.draft(&context.actor, id, seen).await?;
    let viewed = analysis::analysed(context, &draft).await?;
    let text = analysis::describe(context, &viewed, &draft);
    let copy = context.service.share_line(&context.actor, &viewed.original, draft).await?;
    Ok((ViewedGame { names: viewed.names, ..ViewedGame::of(context, copy) }, text))
}

/// Each opens a private board for whoever presses it.
fn ways_in(context: &Context<'_>, viewed: &ViewedGame, ply: usize) -> [Button; 2] {
    [
        viewed.button(context, "button-analyse", View::Analyse(ply)),
        viewed.button(context, "button-step-through", View::At(ply, Arrow::Last)),
    ]
}

//! `/hive import`.

use super::viewer;
use crate::chat::Context;
use crate::chat::protocol::{Invocation, Reply, UploadError};
use crate::chat::text::{markdown, record};
use crate::chat::views::refusal;
use crate::chat::views::study::viewed_game::ViewedGame;
use crate::notation::{GameResult, Record, RecordError};
use crate::play::{Import, NewLine, Refusal, StudiedKind, Verdict};
use crate::service::Result;
use crate::service::study::lines;

pub async fn command(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let bytes = match (options.file("file")?, options.text("text")?) {
        (Some(Ok(bytes)), None) => bytes.clone(),
        (None, Some(text)) => text.into(),
        (Some(Err(UploadError::TooLarge)), _) => {
            return Ok(refusal::unreadable(context, &RecordError::TooLarge));
        }
        (Some(Err(UploadError::Unavailable)), _) => return Err(Refusal::UploadUnavailable.into()),
        (None, None) | (Some(_), Some(_)) => return Err(Refusal::ImportOneOf.into()),
    };
    let Record { game, players, result, remarks, .. } = match context.read_record(bytes).await? {
        Ok(record) => record,
        Err(error) => return Ok(refusal::unreadable(context, &error)),
    };
    let verdict = result.map(GameResult::decision).map(|decision| match decision {
        Some(Some(winner)) => Verdict::Won(winner),
        Some(None) => Verdict::Drawn,
        None => Verdict::Aborted,
    });
    let [white, black] =
        [players.white, players.black].map(|name| name.as_deref().map(markdown::plain_name));
    let new = NewLine::new(Import { white, black, verdict }, game, None);
    let import = lines::add(context.caller(), new).await?;
    let viewed = ViewedGame {
        result: result.map(|it| record::result(context.language, it)).unwrap_or_default(),
        ..ViewedGame::of(context, import.map(StudiedKind::Import))
    };

    let remarks = remarks.into_iter().map(|remark| record::remark(context.language, remark));
    let next =
        context.text(if verdict.is_none() { "import-unfinished" } else { "import-finished" });
    let notes = markdown::lines(remarks.chain([next]));
    Ok(context.show(viewer::show(context, &viewed, usize::MAX, notes).await))
}

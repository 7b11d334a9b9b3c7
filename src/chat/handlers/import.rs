//! `/hive import`.

use super::viewer::{self, Archive};
use crate::chat::words::record;
use crate::chat::{Invocation, Message, Reply, Result, UploadError, Visit, markup};
use crate::notation::{GameResult, Record, RecordError};
use crate::play::{Purpose, Refusal, Verdict};

pub(super) async fn command(visit: &Visit<'_>, options: &Invocation) -> Result<Reply> {
    let bytes = match (options.file("file")?, options.text("text")?) {
        (Some(Ok(bytes)), None) => bytes.clone(),
        (None, Some(text)) => text.into(),
        (Some(Err(UploadError::TooLarge)), _) => {
            return Ok(unreadable(visit, &RecordError::TooLarge));
        }
        (Some(Err(UploadError::Unavailable)), _) => return Err(Refusal::UploadUnavailable.into()),
        (None, None) | (Some(_), Some(_)) => return Err(Refusal::ImportOneOf.into()),
    };
    visit.spend_effort()?;
    let Record { game, players, result, remarks, .. } =
        match visit.chat.painter.at_length(move || Record::read(&bytes)).await? {
            Ok(record) => record,
            Err(error) => return Ok(unreadable(visit, &error)),
        };
    let verdict = result.map(GameResult::decision).map(|decision| match decision {
        Some(Some(winner)) => Verdict::Won(winner),
        Some(None) => Verdict::Drawn,
        None => Verdict::Aborted,
    });
    let [white, black] =
        [players.white, players.black].map(|name| name.as_deref().map(markup::plain_name));
    let draft =
        visit.service.open_draft(&visit.actor, Purpose::Import { white, black, verdict }, game);
    let archive = Archive::imported(visit, draft.await?)?;

    let remarks = remarks.into_iter().map(|remark| record::remark(visit.language, remark));
    let next = visit.text(if verdict.is_none() { "import-unfinished" } else { "import-finished" });
    let notes = markup::lines(remarks.chain([next]));
    Ok(visit.show(viewer::show(visit, &archive, usize::MAX, notes).await))
}

pub(super) fn unreadable(visit: &Visit<'_>, error: &RecordError) -> Reply {
    visit.show(Message::new(record::error(visit.language, error)))
}

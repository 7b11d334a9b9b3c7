//! `/hive-admin`.

use crate::chat::Context;
use crate::chat::handlers::people::settings::language_tag;
use crate::chat::protocol::commands::{self, choice_label};
use crate::chat::protocol::{Control, Invocation, Message, Reply};
use crate::chat::text::{flag, game, markdown};
use crate::i18n::t;
use crate::play::{Refusal, ServerSettings};
use crate::service::Result;
use crate::service::club::settings;
use crate::service::games::{GameKey, endings};

pub async fn settings(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    change(context, |old| {
        Ok(ServerSettings {
            channel: options.channel("channel")?.or(old.channel),
            threads: options.boolean("threads")?.unwrap_or(old.threads),
            keeps_pictures: options.boolean("keep-pictures")?.unwrap_or(old.keeps_pictures),
            posts_results: options.boolean("results")?.unwrap_or(old.posts_results),
            defaults: options.terms(old.defaults)?,
            language: options.text("language")?.map_or(Ok(old.language), language_tag)?,
        })
    })
    .await
}

pub async fn any_channel(context: &Context<'_>) -> Result<Reply> {
    change(context, |old| Ok(ServerSettings { channel: None, ..old })).await
}

pub async fn abort(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let Some(GameKey::Number(number)) = options.game()? else {
        return Err(Refusal::BadOption("game").into());
    };
    Ok(match endings::abort(context.caller(), number).await? {
        Some(change) => context.tell(change).await,
        None => context.show(Message::new(context.text("aborted-manager"))),
    })
}

async fn change(
    context: &Context<'_>,
    change: impl FnOnce(ServerSettings) -> Result<ServerSettings, Refusal>,
) -> Result<Reply> {
    let chosen = settings::change(context.caller(), change).await?;
    let (language, changed) = (context.language, chosen != context.profile.server);
    let tag = chosen.language.as_deref().unwrap_or(commands::AUTOMATIC);
    let text = t!(
        language,
        "admin-settings",
        changed = flag(changed),
        channel =
            chosen.channel.map_or_else(|| context.text("admin-any-channel"), markdown::channel),
        threads = flag(chosen.threads),
        pictures = flag(chosen.keeps_pictures),
        results = flag(chosen.posts_results),
        terms = game::terms(language, chosen.defaults),
        language = choice_label("language", tag, language),
    );
    let unpin = chosen.channel.map(|_| context.button("button-any-channel", &Control::AnyChannel));
    Ok(context.show(Message::new(text).with_buttons(unpin)))
}

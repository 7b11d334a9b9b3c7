//! `/hive-admin`. Discord hides it from others, but a server can undo that, so it is checked here.

use super::settings::language_tag;
use crate::chat::commands::{self, choice_label};
use crate::chat::control::Control;
use crate::chat::words::{flag, game};
use crate::chat::{Invocation, Message, Reply, Result, Visit, markup};
use crate::i18n::t;
use crate::play::{Refusal, ServerSettings};

pub(super) async fn settings(visit: &Visit<'_>, options: &Invocation) -> Result<Reply> {
    check_manager(visit)?;
    let old = &visit.profile.server;
    let chosen = ServerSettings {
        channel: options.channel("channel")?.or(old.channel),
        threads: options.boolean("threads")?.unwrap_or(old.threads),
        defaults: options.terms(old.defaults)?,
        language: options.text("language")?.map_or(Ok(old.language.clone()), language_tag)?,
    };
    save(visit, &chosen).await
}

pub(super) async fn any_channel(visit: &Visit<'_>) -> Result<Reply> {
    check_manager(visit)?;
    save(visit, &ServerSettings { channel: None, ..visit.profile.server.clone() }).await
}

pub(super) async fn abort(visit: &Visit<'_>, options: &Invocation) -> Result<Reply> {
    check_manager(visit)?;
    let number = options.game()?.ok_or(Refusal::BadOption("game"))?;
    Ok(match visit.service.abort(&visit.actor, number).await? {
        Some(change) => visit.tell(change).await,
        None => visit.show(Message::new(visit.text("aborted-manager"))),
    })
}

fn check_manager(visit: &Visit<'_>) -> Result<(), Refusal> {
    visit.manages_server.then_some(()).ok_or(Refusal::ManagersOnly)
}

async fn save(visit: &Visit<'_>, chosen: &ServerSettings) -> Result<Reply> {
    let (language, changed) = (visit.language, *chosen != visit.profile.server);
    if changed {
        visit.service.save_server(&visit.actor, chosen).await?;
    }
    let tag = chosen.language.as_deref().unwrap_or(commands::AUTOMATIC);
    let text = t!(
        language,
        "admin-settings",
        changed = flag(changed),
        channel = chosen.channel.map_or_else(|| visit.text("admin-any-channel"), markup::channel),
        threads = flag(chosen.threads),
        terms = game::terms(language, chosen.defaults),
        language = choice_label("language", tag, language),
    );
    let unpin = chosen.channel.map(|_| visit.button("button-any-channel", &Control::AnyChannel));
    Ok(visit.show(Message::new(text).with_buttons(unpin)))
}

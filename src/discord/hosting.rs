//! What the host's tools ask of Discord. None of it needs the gateway.

use std::sync::Arc;

use reqwest::Method;
use serde::Deserialize;
use serenity::model::id::GuildId;

use super::permissions::Granted;
use super::rest::application::{Application, PERMISSIONS};
use super::rest::{Failure, Route, registration, request};
use super::transport::DiscordTransport;
use super::{Commands, ConnectError, Discord, Registration};
use crate::chat::protocol::{Message, Transport, Undelivered};
use crate::play::{JobId, UserId};

/// Discord lists this many servers at a time.
const SERVERS_A_PAGE: usize = 200;

/// A server that has the bot.
#[derive(Deserialize)]
pub(crate) struct Server {
    pub id: GuildId,
    permissions: Granted,
}

impl Server {
    /// Their names. A channel's own settings can take away more.
    pub fn missing_permissions(&self) -> Vec<String> {
        let missing = self.permissions.lacks(PERMISSIONS).iter_names();
        missing.map(|(name, _)| name.replace('_', " ").to_lowercase()).collect()
    }
}

impl Discord {
    /// It also checks the token.
    pub async fn application(&self) -> Result<Application, ConnectError> {
        Ok(self.rest.get(Route::Application).await?)
    }

    /// Returns the application as it is then.
    pub async fn mend(&self, application: &Application) -> Result<Option<Application>, Failure> {
        let Some(edit) = application.mending() else { return Ok(None) };
        self.rest.send(request(Method::PATCH, Route::Application, &edit, None)?).await?.parse()
    }

    pub async fn commands(&self, application: &Application) -> Result<Commands, Failure> {
        let registered: Vec<_> = self.rest.get(Route::Commands(application.id)).await?;
        Ok(registration::compare(&registered, application))
    }

    /// It keeps trying through an outage.
    pub async fn has_run_before(&self) -> Result<bool, ConnectError> {
        let application: Application = self.rest.get_patiently(Route::Application).await?;
        let registered: Vec<_> = self.rest.get_patiently(Route::Commands(application.id)).await?;
        Ok(registration::compare(&registered, &application) != Commands::None)
    }

    pub async fn servers(&self) -> Result<Vec<Server>, Failure> {
        let mut servers: Vec<Server> = Vec::new();
        loop {
            let after = servers.last().map(|server| server.id);
            let page: Vec<Server> = self.rest.get(Route::Servers { after }).await?;
            let is_last = page.len() < SERVERS_A_PAGE;
            servers.extend(page);
            if is_last {
                return Ok(servers);
            }
        }
    }

    pub fn registration(&self) -> Registration {
        self.rest.registration.borrow().clone()
    }

    /// Sends a direct message. A quick second attempt with the same `nonce` is not shown twice.
    pub async fn tell_owner(&self, text: &str, nonce: u64) -> Result<(), Undelivered> {
        let application = self.rest.get::<Application>(Route::Application).await;
        let owner = application.map_err(|failure| Undelivered::from(&failure))?.owner();
        let transport = DiscordTransport::new(Arc::clone(&self.rest));
        let channel = transport.open_direct(UserId(owner.ok_or(Undelivered::Gone)?.get())).await?;
        transport.post(channel, &Message::new(text.to_owned()), JobId(nonce)).await.map(drop)
    }
}

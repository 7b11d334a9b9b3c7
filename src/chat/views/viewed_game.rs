//! A stored or imported game, as its history, replay and review show it.

use crate::chat::Context;
use crate::chat::protocol::Button;
use crate::chat::protocol::custom_id::{Control, View};
use crate::chat::text::game::{self, GameText};
use crate::chat::text::{self, markdown, record};
use crate::i18n::t;
use crate::play::{Draft, GameRef, GameState, Purpose, Refusal, Verdict, Version};
use crate::render::can_draw;
use crate::rules::{ByColor, Color, Game};
use crate::service::Result;

/// A game to look back on.
pub(crate) struct ViewedGame {
    pub subject: GameRef,
    pub game: Game,
    /// For pictures.
    pub names: ByColor<String>,
    pub heading: String,
    pub verdict: Option<Verdict>,

    /// The result in words, if there is one.
    pub result: String,
}

impl ViewedGame {
    pub fn of(context: &Context<'_>, state: GameState) -> Self {
        let game_text = GameText::new(context.language, &state, context.service.now());
        Self {
            subject: GameRef::Game(state.info.id),
            names: game::drawn_names(context.language, &state.info),
            heading: game_text.heading(),
            verdict: state.info.outcome.map(Verdict::from),
            result: state.info.outcome.map(|_| game_text.status()).unwrap_or_default(),

            game: state.game,
        }
    }

    pub fn imported(context: &Context<'_>, draft: Draft) -> Result<Self, Refusal> {
        let Purpose::Import { white, black, verdict } = draft.purpose else {
            return Err(Refusal::UnknownButton);
        };
        let (language, given) = (context.language, ByColor { white, black });
        let name = |color, fits: fn(&str) -> bool| {
            let given = given[color].clone().filter(|name| fits(name));
            given.unwrap_or_else(|| text::color(language, color))
        };
        let [white, black] = Color::ALL.map(|color| markdown::name(&name(color, |_| true)));
        Ok(Self {
            subject: GameRef::Import(draft.id),
            names: ByColor::from_fn(|color| name(color, can_draw)),
            heading: t!(language, "import-heading", white = white, black = black),
            verdict,
            result: record::result(language, &draft.game, verdict),

            game: draft.game,
        })
    }

    pub async fn load(context: &Context<'_>, subject: GameRef) -> Result<Self> {
        let (service, actor) = (context.service, &context.actor);
        Ok(match subject {
            GameRef::Game(game) => Self::of(context, service.game(actor, game).await?),
            GameRef::Import(id) => {
                Self::imported(context, service.draft(actor, id, Version::FIRST).await?)?
            }
        })
    }

    pub fn button(&self, context: &Context<'_>, id: &str, view: View) -> Button {
        context.button(id, &Control::View(self.subject, view))
    }
}

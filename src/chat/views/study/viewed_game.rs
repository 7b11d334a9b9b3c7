//! A game that is studied, as its history, replay, review and analysis show it.

use crate::chat::Context;
use crate::chat::protocol::{Button, Control, Share, View};
use crate::chat::text::game::{self, GameText};
use crate::chat::text::{self, markdown, record};
use crate::i18n::t;
use crate::play::{GameRef, Import, Sharing, StudiedGame, StudiedKind};
use crate::render::can_draw;
use crate::rules::{ByColor, Color, Game};
use crate::service::Result;
use crate::service::study::lines;

pub(crate) struct ViewedGame {
    pub studied: StudiedGame,
    /// What its buttons open. In a shared message that may be a copy.
    pub subject: GameRef,
    /// For pictures.
    pub names: ByColor<String>,
    pub heading: String,
    /// The result in words, if there is one.
    pub result: String,
    /// The side of the one person who will read it, if they played.
    pub reader: Option<Color>,
}

impl ViewedGame {
    pub fn of(context: &Context<'_>, studied: impl Into<StudiedGame>) -> Self {
        let (language, studied) = (context.language, studied.into());
        let (names, heading, result) = match &studied {
            StudiedGame::Game(state) => {
                let game_text = GameText::new(language, state, context.service.now());
                let result = state.info.outcome.map(|_| game_text.status()).unwrap_or_default();
                (game::drawn_names(language, &state.info), game_text.heading(), result)
            }
            StudiedGame::Line(line) => {
                let (id, given) = match &line.kind {
                    StudiedKind::Import(Import { white, black, .. }) => {
                        ("import-heading", ByColor { white: white.clone(), black: black.clone() })
                    }
                    StudiedKind::SolvedPuzzle => ("puzzle-solution", ByColor::default()),
                    StudiedKind::Copy(_) => ("shared-heading", ByColor::default()),
                };
                let name = |color, fits: fn(&str) -> bool| {
                    let given = given[color].clone().filter(|name| fits(name));
                    given.unwrap_or_else(|| text::color(language, color))
                };
                let [white, black] = Color::ALL.map(|color| markdown::name(&name(color, |_| true)));
                (
                    ByColor::from_fn(|color| name(color, can_draw)),
                    t!(language, id, white, black),
                    record::verdict(language, &line.game, studied.verdict()),
                )
            }
        };
        let reader = context.reader().and_then(|reader| studied.state()?.info.color_of(reader));
        Self { subject: studied.reference(), studied, names, heading, result, reader }
    }

    pub async fn load(context: &Context<'_>, subject: GameRef) -> Result<Self> {
        Ok(Self::of(context, lines::studied(context.caller(), subject).await?))
    }

    pub fn game(&self) -> &Game {
        self.studied.game()
    }

    pub fn button(&self, context: &Context<'_>, id: &str, view: View) -> Button {
        context.button(id, &Control::View(self.subject, view))
    }

    pub fn can_be_shared(&self, context: &Context<'_>) -> bool {
        context.has_company() && self.studied.sharing(context.actor.viewer()) != Sharing::Forbidden
    }

    /// Whether to show the engine's buttons. A copy's source is only looked up when one is pressed.
    pub fn offers_engine(&self) -> bool {
        self.studied.state().is_none_or(|state| state.info.allows_engine())
    }

    pub fn share_button(&self, context: &Context<'_>, what: Share) -> Option<Button> {
        context.share_button(what).filter(|_| self.can_be_shared(context))
    }

    /// The buttons that start a game from one of its positions, or from a line.
    pub fn play_on_buttons(
        &self,
        context: &Context<'_>,
        position: &Game,
        [friend, computer]: [Control; 2],
    ) -> Vec<Button> {
        let buttons = [
            self.can_be_shared(context).then(|| context.button("button-challenge-from", &friend)),
            self.offers_engine().then(|| context.button("button-computer-from", &computer)),
        ];
        buttons.into_iter().flatten().filter(|_| position.ending().is_none()).collect()
    }
}

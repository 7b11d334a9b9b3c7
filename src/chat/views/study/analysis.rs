//! An analysis board, and its page of further controls.

use super::viewed_game::ViewedGame;
use crate::chat::Context;
use crate::chat::protocol::{
    AnalysisStep, BUTTONS_IN_ROW, Button, Control, Entry, GameAction, Menu, Message, PickerSource,
    PickerStep, Share, Style,
};
use crate::chat::text::{self, markdown, moves};
use crate::chat::views::games::buttons;
use crate::chat::views::picker::{BoardKind, PickerBoard, PieceMove};
use crate::i18n::t;
use crate::notation::WrittenMove;
use crate::play::{Alternative, Analysis, Line, plan_after_first, shared_plies};
use crate::rules::{Game, Move};

/// Of the moves tried, and of those ahead.
const MOVES_SHOWN: usize = 6;
/// The menu under More has every branch.
const ALTERNATIVES_SHOWN: usize = 3;

pub(crate) struct AnalysisView<'a> {
    pub context: &'a Context<'a>,
    pub viewed: &'a ViewedGame,
    pub line: &'a Line<Analysis>,
}

/// Where the line leaves the game, and its latest moves. It may be shared, and so has no note.
pub(crate) fn describe(
    context: &Context<'_>,
    viewed: &ViewedGame,
    line: &Line<Analysis>,
) -> String {
    let (language, tried) = (context.language, line.tried().len());
    let first_shown = match tried {
        0 => line.base.saturating_sub(1),
        _ => line.base + tried.saturating_sub(MOVES_SHOWN),
    };
    markdown::lines([
        viewed.heading.clone(),
        t!(language, "analysis-line", ply = line.base, tried),
        moves::reports_since(language, &line.game, first_shown),
    ])
}

impl AnalysisView<'_> {
    pub fn board(&self) -> PickerBoard {
        let &Self { context, viewed, line } = self;
        let (own_game, advice) = self.in_own_game().unzip();
        let back = self.button("button-step-back", AnalysisStep::Undo);
        let forward = self.button("button-step-forward", AnalysisStep::Forward);
        let mut buttons = vec![
            back.enabled_if(!line.game.moves().is_empty()),
            forward.enabled_if(line.next_move(&viewed.studied).is_some()),
        ];
        buttons.extend(own_game.into_iter().chain(self.alternatives()).chain(self.tools()));
        // Many pieces leave room for one row only.
        let more = self.button("button-more", AnalysisStep::More);
        buttons.insert(buttons.len().min(BUTTONS_IN_ROW - 1), more);

        let side = text::color(context.language, line.game.turn());
        let turn = (!self.is_over()).then(|| t!(context.language, "analysis-turn", side));
        let lines = [context.text("analysis-heading"), self.summary()];
        PickerBoard {
            source: self.source(),
            game: line.game.clone(),
            names: viewed.names.clone(),
            heading: markdown::lines(lines.into_iter().chain(advice).chain(turn)),
            kind: BoardKind::Analysis(line.clone().into()),
            lead: String::new(),
            buttons,
        }
    }

    /// All that the board leaves out, or may have no room for.
    pub fn more(&self) -> Message {
        let &Self { context, viewed, line } = self;
        let has_line = !line.tried().is_empty();
        let edits = [
            Some(self.button("button-restart", AnalysisStep::Restart).enabled_if(has_line)),
            Some(self.button("button-delete-move", AnalysisStep::DeleteMove).enabled_if(has_line)),
            line.note().map(|_| self.button("button-delete-note", AnalysisStep::DeleteNote)),
        ];
        let with_plans = viewed.studied.state().filter(|state| {
            state.info.color_of(context.me()).is_some_and(|me| state.plans.of(me).next().is_some())
        });
        let plans = with_plans.map(|state| {
            buttons::game_button(context.language, "button-plans", &state.info, GameAction::Plans)
        });
        let gif = Control::Share(Share::LineReplay(line.id, line.version));
        let study = [
            (viewed.offers_engine() && !self.is_over())
                .then(|| self.button("button-engine", AnalysisStep::Engine)),
            viewed
                .can_be_shared(context)
                .then(|| context.button("button-share-gif", &gif).enabled_if(has_line)),
        ];
        let back =
            context.button("button-board", &Control::Pick(self.source(), PickerStep::Pieces));
        Message::new(self.summary())
            .with_menu(self.branches())
            .with_buttons(edits.into_iter().flatten().chain(plans))
            .with_buttons(self.tools().chain(study.into_iter().flatten()))
            .with_buttons(self.play_on())
            .with_buttons([back])
    }

    /// For its owner's eyes only.
    fn summary(&self) -> String {
        let &Self { context, viewed, line } = self;
        let note = line.note().map(|note| format!("📝 {}", markdown::escape(note)));
        let ahead = line.ahead(&viewed.studied);
        let ahead = (!ahead.is_empty()).then(|| {
            let shown = moves::notation(&line.game, &ahead[..ahead.len().min(MOVES_SHOWN)]);
            let rest = if ahead.len() > MOVES_SHOWN { " …" } else { "" };
            t!(context.language, "analysis-ahead", line = markdown::code(shown) + rest)
        });
        markdown::lines([describe(context, viewed, line)].into_iter().chain(note).chain(ahead))
    }

    /// What a player can do with a line from their game's current position, and the words for it.
    fn in_own_game(&self) -> Option<(Button, String)> {
        let (context, state) = (self.context, self.viewed.studied.state()?);
        let (info, moves) = (&state.info, state.continuation(&self.line.game)?);
        if info.color_of(context.me())? != info.turn {
            let save = self.button("button-save-line", AnalysisStep::Save).styled(Style::Agree);
            return Some((save.enabled_if(moves.len() >= 2), context.text("plan-can-save")));
        }
        let first = *moves.first()?;
        let PieceMove { piece, to } = PieceMove::of(first)?;
        let control = if info.computer().is_none() && plan_after_first(moves).is_some() {
            self.control(AnalysisStep::Play)
        } else {
            Control::Pick(PickerSource::Game(info.id, info.version), PickerStep::Cell(piece, to))
        };
        let notation = WrittenMove::of(&state.game, first).to_string();
        let play = Button::new(t!(context.language, "button-play-first", notation), &control);
        Some((play.styled(Style::Agree), context.text("analysis-can-play")))
    }

    fn alternatives(&self) -> impl Iterator<Item = Button> {
        let others = self.line.alternatives(&self.viewed.studied).into_iter();
        others.take(ALTERNATIVES_SHOWN).enumerate().map(|(index, Alternative { ply, mv })| {
            let label = format!("🔀 {}", numbered(&self.line.game.rewound(ply), &[mv]));
            Button::new(label, &self.control(AnalysisStep::Switch(index)))
        })
    }

    fn branches(&self) -> Menu {
        let (studied, language) = (&self.viewed.studied, self.context.language);
        let branches = self.line.branches(studied);
        let entries = branches.iter().enumerate().map(|(index, branch)| {
            let left_at = shared_plies(branch, studied.game().moves());
            let (start, tried) = (studied.game().rewound(left_at), &branch[left_at..]);
            let length = t!(language, "analysis-branch-length", count = tried.len());
            Entry::new(&numbered(&start, tried), index).described(&length)
        });
        let placeholder = t!(language, "analysis-branches", count = branches.len());
        Menu::new(placeholder, &self.control(AnalysisStep::Branch), entries)
    }

    fn tools(&self) -> impl Iterator<Item = Button> {
        let &Self { context, viewed, line } = self;
        let typing = context.button("button-type", &Control::Pick(self.source(), PickerStep::Type));
        let share = viewed.share_button(context, Share::Line(line.id, line.version));
        let note = self.button("button-note", AnalysisStep::Note);
        [typing.enabled_if(!self.is_over()), note].into_iter().chain(share)
    }

    /// Where no challenge can be posted, the opponent can still get a private one.
    fn play_on(&self) -> Vec<Button> {
        let &Self { context, viewed, line } = self;
        let controls = [AnalysisStep::Challenge, AnalysisStep::Computer].map(|it| self.control(it));
        let mut buttons = viewed.play_on_buttons(context, &line.game, controls);
        let has_opponent = viewed.studied.opponent_of(context.me()).is_some();
        if has_opponent && !viewed.can_be_shared(context) && !self.is_over() {
            buttons.insert(0, self.button("button-private-from", AnalysisStep::ChallengeOpponent));
        }
        buttons
    }

    fn is_over(&self) -> bool {
        self.line.game.ending().is_some()
    }

    fn source(&self) -> PickerSource {
        PickerSource::Analysis(self.line.id, self.line.version)
    }

    fn control(&self, step: AnalysisStep) -> Control {
        Control::Analysis(self.line.id, self.line.version, step)
    }

    fn button(&self, id: &str, step: AnalysisStep) -> Button {
        self.context.button(id, &self.control(step))
    }
}

/// "12. wA1 -bQ → bS1 wQ/"
fn numbered(start: &Game, line: &[Move]) -> String {
    format!("{}. {}", start.moves().len() + 1, moves::notation(start, line))
}

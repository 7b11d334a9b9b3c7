//! `/hive history` and `/hive replay`: watching a stored or imported game again.

use super::{challenge, review};
use crate::chat::board::{self, Picture};
use crate::chat::control::{Arrow, Control, View};
use crate::chat::words::game::{self, Narrator};
use crate::chat::words::{self, moves, record};
use crate::chat::{Answer, Button, File, Form, Message, Reply, Result, Style, Visit, markup};
use crate::i18n::t;
use crate::notation::written_moves;
use crate::play::{Draft, Duel, Kept, Purpose, Refusal, Verdict, Version, rewound};
use crate::render::{can_draw, replay_gif};
use crate::rules::{ByColor, Color, Game};

/// So many turns of the move list fit a message.
const TURNS_LISTED: usize = 40;

/// A game to look back on.
pub(super) struct Archive {
    pub kept: Kept,
    pub game: Game,
    /// For pictures.
    pub names: ByColor<String>,
    pub heading: String,
    pub verdict: Option<Verdict>,
    /// Its moves were not all played here.
    pub is_set_up: bool,
    /// The result in words, if there is one.
    result: String,
}

impl Archive {
    pub fn of(visit: &Visit<'_>, duel: Duel) -> Self {
        let narrator = Narrator::new(visit.language, &duel, visit.service.now());
        Self {
            kept: Kept::Game(duel.info.id),
            names: game::drawn_names(visit.language, &duel.info),
            heading: narrator.heading(),
            verdict: duel.info.outcome.map(Verdict::from),
            result: duel.info.outcome.map(|_| narrator.status()).unwrap_or_default(),
            is_set_up: duel.info.opening_plies > 0,
            game: duel.game,
        }
    }

    pub fn imported(visit: &Visit<'_>, draft: Draft) -> Result<Self, Refusal> {
        let Purpose::Import { white, black, verdict } = draft.purpose else {
            return Err(Refusal::UnknownButton);
        };
        let (language, given) = (visit.language, ByColor { white, black });
        let name = |color, fits: fn(&str) -> bool| {
            let given = given[color].clone().filter(|name| fits(name));
            given.unwrap_or_else(|| words::color(language, color))
        };
        let [white, black] = Color::ALL.map(|color| markup::name(&name(color, |_| true)));
        Ok(Self {
            kept: Kept::Import(draft.id),
            names: ByColor::from_fn(|color| name(color, can_draw)),
            heading: t!(language, "import-heading", white = white, black = black),
            verdict,
            result: record::result(language, &draft.game, verdict),
            is_set_up: true,
            game: draft.game,
        })
    }

    pub async fn load(visit: &Visit<'_>, kept: Kept) -> Result<Self> {
        let (service, actor) = (visit.service, &visit.actor);
        Ok(match kept {
            Kept::Game(game) => Self::of(visit, service.duel(actor, game).await?),
            Kept::Import(id) => {
                Self::imported(visit, service.draft(actor, id, Version::FIRST).await?)?
            }
        })
    }

    pub fn button(&self, visit: &Visit<'_>, id: &str, view: View) -> Button {
        visit.button(id, &Control::View(self.kept, view))
    }
}

pub(super) async fn press(visit: &Visit<'_>, kept: Kept, view: View) -> Result<Reply> {
    let archive = Archive::load(visit, kept).await?;
    let last = archive.game.moves().len();
    let ply = match view {
        View::At(ply, _) => ply,
        View::Jump => {
            visit.chosen().ok().filter(|&ply| ply <= last).ok_or(Refusal::NoSuchMove { last })?
        }
        View::AskWhere => {
            let custom_id = Control::View(kept, View::Jump).id();
            let label = t!(visit.language, "history-jump-label", last = last);
            return Ok(
                Answer::Form(Form { custom_id, title: visit.text("button-jump"), label }).into()
            );
        }
        View::Replay => return replay(visit, archive).await,
        View::Review => return review::open(visit, archive).await,
        View::TurningPoint(index) => return review::turning_point(visit, &archive, index).await,
        View::Puzzle(index) => return review::practise(visit, &archive, index).await,
        View::Challenge => return challenge::from_position(visit, &archive.game).await,
    };
    Ok(visit.show(show(visit, &archive, ply, String::new()).await))
}

/// The position after `ply` moves, or the last one.
pub(super) async fn show(
    visit: &Visit<'_>,
    archive: &Archive,
    ply: usize,
    notes: String,
) -> Message {
    let (language, played) = (visit.language, archive.game.moves());
    let (last, ply) = (played.len(), ply.min(played.len()));
    let then = rewound(&archive.game, ply);
    let latest = moves::reports_since(language, &then, ply.saturating_sub(1));
    let list = if notes.is_empty() { move_list(&archive.game, ply) } else { notes };
    let text = markup::lines([
        archive.heading.clone(),
        t!(language, "history-at", ply = ply, last = last, report = latest),
        if ply == last { archive.result.clone() } else { String::new() },
        list,
    ]);
    let verdict = archive.verdict.filter(|_| ply == last);
    let picture = Picture { verdict, ..Picture::new(language, &then, archive.names.clone()) };

    let arrow =
        |id, to, arrow| archive.button(visit, id, View::At(to, arrow)).enabled_if(to != ply);
    let can_go_on = matches!(archive.kept, Kept::Import(_)) && archive.verdict.is_none();
    let go_on = can_go_on.then(|| archive.button(visit, "button-challenge-from", View::Challenge));
    let others = [
        Some(archive.button(visit, "button-jump", View::AskWhere).enabled_if(last > 0)),
        Some(archive.button(visit, "button-replay", View::Replay).enabled_if(last > 0)),
        (can_go_on || archive.verdict.is_some())
            .then(|| archive.button(visit, "button-review", View::Review)),
        go_on.map(|button| button.styled(Style::Primary)),
    ];
    (picture.with_text(visit.chat, text).await)
        .with_buttons([
            arrow("button-first", 0, Arrow::First),
            arrow("button-step-back", ply.saturating_sub(1), Arrow::Back),
            arrow("button-step-forward", last.min(ply + 1), Arrow::Forward),
            arrow("button-last", last, Arrow::Last),
        ])
        .with_buttons(others.into_iter().flatten())
}

/// A turn a line, with a mark on the move shown. Of a long game, the turns around it.
fn move_list(game: &Game, shown: usize) -> String {
    let cells = (1..).zip(written_moves(game)).map(|(number, written): (usize, _)| {
        let mark = if number == shown { '>' } else { ' ' };
        format!("{mark}{number:>3} {:<8}", written.to_string())
    });
    let turns: Vec<_> = cells.collect::<Vec<_>>().chunks(2).map(|turn| turn.join(" ")).collect();
    if turns.is_empty() {
        return String::new();
    }
    let end = (shown / 2 + TURNS_LISTED / 2).max(TURNS_LISTED).min(turns.len());
    let start = end.saturating_sub(TURNS_LISTED);
    let (before, after) =
        (if start > 0 { "…\n" } else { "" }, if end < turns.len() { "\n…" } else { "" });
    format!("```\n{before}{}{after}\n```", turns[start..end].join("\n"))
}

pub(super) async fn replay(visit: &Visit<'_>, archive: Archive) -> Result<Reply> {
    visit.spend_effort()?;
    let Archive { game, names, heading, verdict, result, .. } = archive;
    let (language, count) = (visit.language, game.moves().len());
    let captions = move |then: &Game| {
        board::captions(
            language,
            names.clone(),
            then,
            verdict.filter(|_| then.moves().len() == count),
        )
    };
    let bytes = visit.chat.painter.at_length(move || replay_gif(&game, captions)).await?;
    let description = Some(t!(language, "replay-alt-text", count = count));
    let file = Some(File { name: "replay.gif".to_owned(), bytes, description });
    Ok(Answer::Private(Message { file, ..Message::new(markup::lines([heading, result])) }).into())
}

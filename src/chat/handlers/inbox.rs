//! `/hive games`: a person's games and challenges, a page at a time.

use crate::chat::control::{Control, Response, Shelf, Verb};
use crate::chat::widgets::BUTTONS_IN_ROW;
use crate::chat::words::{flag, game};
use crate::chat::{Button, Invocation, Message, Reply, Result, Style, Visit, markup};
use crate::i18n::t;
use crate::play::{Challenge, DuelInfo, Outcome, PlaceState, Refusal, UserId};

/// So many of the longest lines fit a message.
const PAGE: usize = 8;

enum Item {
    Game(Box<DuelInfo>),
    Challenge(Box<Challenge>),
}

pub(super) async fn command(visit: &Visit<'_>, options: &Invocation) -> Result<Reply> {
    let owner = options.person("player")?.map_or(visit.me(), |(person, _)| person.id);
    let shelf = match options.text("show")? {
        None | Some("running") => Shelf::Running(owner),
        Some("finished") => Shelf::Finished(owner),
        Some(_) => return Err(Refusal::BadOption("show").into()),
    };
    show(visit, shelf, 0).await
}

pub(super) async fn show(visit: &Visit<'_>, shelf: Shelf, page: usize) -> Result<Reply> {
    let (Shelf::Running(owner) | Shelf::Finished(owner)) = shelf;
    let (player, mine) = (markup::mention(owner), flag(owner == visit.me()));
    let (page, heading, mut items, other) = match shelf {
        Shelf::Running(_) => {
            let mut items = running(visit, owner).await?;
            let waiting = items.iter().filter(|item| match item {
                Item::Game(game) => game.waits_for(owner),
                Item::Challenge(challenge) => challenge.opponent_id() == Some(owner),
            });
            let (count, waiting) = (items.len(), waiting.count());
            let heading = t!(
                visit.language,
                "inbox-running",
                player = player,
                mine = mine,
                count = count,
                waiting = waiting
            );
            // The list may have shrunk since its button was made.
            let page = page.min(count.saturating_sub(1) / PAGE);
            items.drain(..page * PAGE);
            (page, heading, items, ("button-finished", Shelf::Finished(owner)))
        }
        Shelf::Finished(_) => {
            let games = visit.service.finished_games(
                &visit.actor,
                owner,
                page.saturating_mul(PAGE),
                PAGE + 1,
            );
            let items: Vec<_> = games.await?.into_iter().map(Box::new).map(Item::Game).collect();
            let heading = t!(
                visit.language,
                "inbox-finished",
                player = player,
                mine = mine,
                count = items.len()
            );
            (page, heading, items, ("button-running", Shelf::Running(owner)))
        }
    };
    let has_more = items.len() > PAGE;
    items.truncate(PAGE);

    let (lines, buttons): (Vec<_>, Vec<_>) = (items.iter())
        .map(|item| match item {
            Item::Game(info) => (game_line(visit, info, owner), game_button(visit, info)),
            Item::Challenge(challenge) => challenge_entry(visit, challenge),
        })
        .unzip();
    let mut message = Message::new(markup::lines([heading].into_iter().chain(lines)));
    for row in buttons.chunks(BUTTONS_IN_ROW - 1) {
        message = message.with_buttons(row.to_vec());
    }
    let paging = super::page_buttons(visit, page, has_more, |page| Control::Inbox(shelf, page));
    Ok(visit.show(
        message.with_buttons(paging.chain([visit.button(other.0, &Control::Inbox(other.1, 0))])),
    ))
}

/// Games that wait for their owner, then the visitor's own challenges, then the other games.
async fn running(visit: &Visit<'_>, owner: UserId) -> Result<Vec<Item>> {
    let games = visit.service.running_games(&visit.actor, owner).await?;
    let waiting = games.iter().take_while(|info| info.waits_for(owner)).count();
    let mut items: Vec<_> = games.into_iter().map(Box::new).map(Item::Game).collect();
    if owner == visit.me() {
        let challenges = visit.service.challenges(&visit.actor).await?;
        items.splice(waiting..waiting, challenges.into_iter().map(Box::new).map(Item::Challenge));
    }
    Ok(items)
}

fn game_line(visit: &Visit<'_>, info: &DuelInfo, owner: UserId) -> String {
    let (language, now) = (visit.language, visit.service.now());
    let color = info.color_of(owner).unwrap_or(info.turn);
    let opponent = game::name(language, &info.seats[!color]);
    let state = match info.outcome {
        None if info.waits_for(visit.me()) => "yours",
        None if info.turn == color => "owner",
        None => "opponent",
        Some(Outcome::Won(winner, _)) if winner == color => "won",
        Some(Outcome::Won(..)) => "lost",
        Some(Outcome::Drawn(_)) => "drawn",
        Some(Outcome::Aborted(_)) => "aborted",
    };
    let mut parts = vec![t!(
        language,
        "inbox-game",
        game = markup::number(info.number),
        opponent = opponent,
        state = state
    )];
    if let Some(deadline) = info.deadline() {
        let time = markup::relative_time(now.wall_time_of(deadline));
        parts.push(t!(
            language,
            "inbox-due",
            time = time,
            late = flag(info.is_overdue(now.moment))
        ));
    }
    let offers = info.offers.open().iter();
    parts.extend(offers.map(|offer| t!(language, "inbox-offer", kind = offer.kind.to_string())));
    if info.place.state != PlaceState::Lost {
        parts.push(markup::channel(info.place.channel));
    }
    parts.join(" · ")
}

/// Into the picker, unless there is an offer to see first.
fn game_button(visit: &Visit<'_>, info: &DuelInfo) -> Button {
    let has_offer = info.offers.open().iter().any(|offer| offer.by != info.turn);
    let (id, verb, style) = match info.waits_for(visit.me()) {
        true if has_offer => ("game-number", Verb::Board, Style::Primary),
        true => ("button-move-in", Verb::Move, Style::Primary),
        false => ("game-number", Verb::Board, Style::Plain),
    };
    let label = t!(visit.language, id, number = markup::number(info.number));
    Button::new(label, &Control::Game(info.id, info.version, verb)).styled(style)
}

fn challenge_entry(visit: &Visit<'_>, challenge: &Challenge) -> (String, Button) {
    let language = visit.language;
    let (direction, other, response, style) = match &challenge.opponent {
        Some(opponent) if opponent.person.id == visit.me() => {
            ("from", &challenge.challenger, Response::Show, Style::Primary)
        }
        Some(opponent) => ("to", opponent, Response::Cancel, Style::Plain),
        None => ("open", &challenge.challenger, Response::Cancel, Style::Plain),
    };
    let name = &other.person.name;
    let line = t!(language, "inbox-challenge", direction = direction, player = markup::name(name));
    let label =
        t!(language, "button-challenge", direction = direction, player = markup::plain_name(name));
    let button = Button::new(label, &Control::Challenge(challenge.id, response)).styled(style);
    (format!("{line} · {}", markup::channel(challenge.place.channel)), button)
}

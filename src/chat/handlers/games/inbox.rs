//! `/hive games`: a person's games and challenges, a page at a time.

use crate::chat::Context;
use crate::chat::protocol::{
    BUTTONS_IN_ROW, Button, Control, GameAction, GameList, Invocation, Message, Reply, Response,
    Style,
};
use crate::chat::text::{flag, game, markdown};
use crate::chat::views::page_buttons;
use crate::i18n::t;
use crate::play::{Challenge, GameInfo, Outcome, Refusal, UserId, Venue};
use crate::service::Result;
use crate::service::games::{challenges, lookup};

/// So many of the longest lines fit a message.
const PAGE: usize = 8;

enum Item {
    Game(Box<GameInfo>),
    Challenge(Box<Challenge>),
}

pub async fn command(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let owner = options.person("player")?.map_or(context.me(), |(person, _)| person.id);
    let list = match options.text("show")? {
        None | Some("running") => GameList::Running(owner),
        Some("finished") => GameList::Finished(owner),
        Some(_) => return Err(Refusal::BadOption("show").into()),
    };
    show(context, list, 0).await
}

pub async fn show(context: &Context<'_>, list: GameList, page: usize) -> Result<Reply> {
    let (GameList::Running(owner) | GameList::Finished(owner)) = list;
    let (player, mine) = (markdown::mention(owner), flag(owner == context.me()));
    let (page, heading, mut items, other) = match list {
        GameList::Running(_) => {
            let mut items = running(context, owner).await?;
            let waiting = items.iter().filter(|item| match item {
                Item::Game(game) => game.waits_for(owner),
                Item::Challenge(challenge) => challenge.opponent_id() == Some(owner),
            });
            let (count, waiting) = (items.len(), waiting.count());
            let heading = t!(context.language, "games-running", player, mine, count, waiting);
            let heading = markdown::lines([heading, elsewhere(context, owner, &items).await?]);
            // The list may have shrunk since its button was made.
            let page = page.min(count.saturating_sub(1) / PAGE);
            items.drain(..page * PAGE);
            (page, heading, items, ("button-finished", GameList::Finished(owner)))
        }
        GameList::Finished(_) => {
            let skip = page.saturating_mul(PAGE);
            let games = lookup::finished(context.caller(), owner, skip, PAGE + 1).await?;
            let items: Vec<_> = games.into_iter().map(Box::new).map(Item::Game).collect();
            let heading = t!(context.language, "games-finished", player, mine, count = items.len());
            (page, heading, items, ("button-running", GameList::Running(owner)))
        }
    };
    let has_more = items.len() > PAGE;
    items.truncate(PAGE);

    let (lines, buttons): (Vec<_>, Vec<_>) = (items.iter())
        .map(|item| match item {
            Item::Game(info) => (game_line(context, info, owner), game_button(context, info)),
            Item::Challenge(challenge) => challenge_entry(context, challenge),
        })
        .unzip();
    let mut message = Message::new(markdown::lines([heading].into_iter().chain(lines)));
    for row in buttons.chunks(BUTTONS_IN_ROW - 1) {
        message = message.with_buttons(row.to_vec());
    }
    let paging = page_buttons(context, page, has_more, |page| Control::Inbox(list, page));
    Ok(context.show(
        message.with_buttons(paging.chain([context.button(other.0, &Control::Inbox(other.1, 0))])),
    ))
}

/// In a club, a line on the asker's games that are not listed there.
async fn elsewhere(context: &Context<'_>, owner: UserId, listed: &[Item]) -> Result<String> {
    if owner != context.me() || context.actor.club().is_none() {
        return Ok(String::new());
    }
    let listed = listed.iter().filter(|item| matches!(item, Item::Game(_))).count();
    Ok(match lookup::count_running(context.caller()).await?.saturating_sub(listed) {
        0 => String::new(),
        count => t!(context.language, "games-elsewhere", count),
    })
}

/// Games that wait for their owner, then the asker's own challenges, then the other games.
async fn running(context: &Context<'_>, owner: UserId) -> Result<Vec<Item>> {
    let games = lookup::running(context.caller(), owner).await?;
    let waiting = games.iter().take_while(|info| info.waits_for(owner)).count();
    let mut items: Vec<_> = games.into_iter().map(Box::new).map(Item::Game).collect();
    if owner == context.me() {
        let challenges = challenges::list(context.caller()).await?;
        items.splice(waiting..waiting, challenges.into_iter().map(Box::new).map(Item::Challenge));
    }
    Ok(items)
}

fn game_line(context: &Context<'_>, info: &GameInfo, owner: UserId) -> String {
    let (language, now) = (context.language, context.service.now());
    let color = info.color_of(owner).unwrap_or(info.turn);
    let opponent = game::name(language, &info.seats[!color]);
    let state = match info.outcome {
        None if info.waits_for(context.me()) => "yours",
        None if info.turn == color => "owner",
        None => "opponent",
        Some(Outcome::Won(winner, _)) if winner == color => "won",
        Some(Outcome::Won(..)) => "lost",
        Some(Outcome::Drawn(_)) => "drawn",
        Some(Outcome::Aborted(_)) => "aborted",
    };
    let mut parts =
        vec![t!(language, "games-game", game = markdown::number(info.number), opponent, state)];
    parts.extend(game::due(language, info, now));
    let offers = info.offers.open().iter();
    parts.extend(offers.map(|offer| t!(language, "games-offer", kind = offer.kind.to_string())));
    parts.push(place(context, info.venue));
    parts.join(" · ")
}

fn game_button(context: &Context<'_>, info: &GameInfo) -> Button {
    let (id, action, style) = match info.waits_for(context.me()) {
        true => ("button-move-in", GameAction::Move, Style::Primary),
        false => ("game-number", GameAction::Board, Style::Plain),
    };
    let mut label = t!(context.language, id, number = markdown::number(info.number));
    // Games of different clubs can have the same number.
    if let (None, Some(me)) = (context.actor.club(), info.color_of(context.me())) {
        label = format!("{label} · {}", game::plain_name(context.language, &info.seats[!me]));
    }
    Button::new(label, &Control::Game(info.id, info.version, action)).styled(style)
}

fn challenge_entry(context: &Context<'_>, challenge: &Challenge) -> (String, Button) {
    let language = context.language;
    let (direction, other, response, style) = match &challenge.opponent {
        Some(opponent) if opponent.person.id == context.me() => {
            ("from", &challenge.challenger, Response::Show, Style::Primary)
        }
        Some(opponent) => ("to", opponent, Response::Cancel, Style::Plain),
        None => ("open", &challenge.challenger, Response::Cancel, Style::Plain),
    };
    let name = other.person.shown_name();
    let line = t!(language, "games-challenge", direction, player = markdown::name(name));
    let label = t!(language, "button-challenge", direction, player = markdown::plain_name(name));
    let button = Button::new(label, &Control::Challenge(challenge.id, response)).styled(style);
    (format!("{line} · {}", place(context, challenge.venue)), button)
}

fn place(context: &Context<'_>, venue: Venue) -> String {
    venue.channel().map_or_else(|| context.text("games-private"), markdown::channel)
}

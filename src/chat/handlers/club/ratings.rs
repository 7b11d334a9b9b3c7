//! `/hive-club profile` and `/hive-club leaderboard`.

use crate::chat::Context;
use crate::chat::protocol::{Control, File, GameList, Message, Share};
use crate::chat::text::{self, flag, game, markdown};
use crate::chat::views::page_buttons;
use crate::i18n::{Language, t};
use crate::play::{ComputerWish, Person, Rating, RatingChange, Refusal, Tally, Timestamp, UserId};
use crate::render::RatingChart;
use crate::rules::Color;
use crate::service::Result;
use crate::service::club::ratings;

const PAGE: usize = 10;

pub async fn shared_profile(context: &Context<'_>, user: UserId) -> Result<Message> {
    if user == context.me() {
        return profile(context, &context.actor.person).await;
    }
    let person = ratings::member(context.caller(), user).await?;
    profile(context, &person.ok_or(Refusal::NothingToShare)?).await
}

pub async fn profile(context: &Context<'_>, person: &Person) -> Result<Message> {
    let language = context.language;
    let record = ratings::player_record(context.caller(), person.id, context.reader()).await?;
    let tally = |results| tally(language, results);
    let rated = record.rating.map(|it| {
        let (rating, provisional) = (shown(it), flag(it.is_provisional()));
        t!(language, "profile-rating", rating, provisional, count = record.history.len())
    });
    let rated = rated.unwrap_or_else(|| language.text("profile-unrated"));
    let mut lines = vec![markdown::name(person.shown_name()), rated];
    for color in Color::ALL {
        let side = text::color(language, color);
        lines.push(t!(language, "profile-color", side, tally = tally(record.by_color[color])));
    }
    if context.reader().is_some_and(|reader| reader != person.id) {
        lines.push(t!(language, "profile-head-to-head", tally = tally(record.head_to_head)));
    }
    lines.extend(record.against_computer.iter().map(|&(computer, results)| {
        let level = if let ComputerWish::Fixed(level) = computer { level.number() } else { 0 };
        t!(language, "profile-computer", level, tally = tally(results))
    }));
    lines.push(text::streak(language, record.streak));

    let file = chart(context, game::drawn_person(person), &record.history).await;
    let buttons = [
        context.button("button-finished", &Control::Inbox(GameList::Finished(person.id), 0)),
        context.button("button-leaderboard", &Control::Leaderboard(0)),
    ];
    let share = context.share_button(Share::Profile(person.id));
    Ok(Message { file, ..Message::new(markdown::lines(lines)) }
        .with_buttons(buttons.into_iter().chain(share)))
}

async fn chart(
    context: &Context<'_>,
    title: String,
    history: &[(Timestamp, RatingChange)],
) -> Option<File> {
    let (language, &(first, start), &(last, end)) =
        (context.language, history.first()?, history.last()?);
    let points = history.iter().map(|(time, change)| (time.0, change.after));
    // The starting rating has no date, and would hide under the first result.
    let lead_in = (last.0 - first.0) / history.len() as i64 + 1;
    let chart = RatingChart {
        title,
        points: [(first.0 - lead_in, start.before)].into_iter().chain(points).collect(),
        first_label: date(language, first),
        last_label: date(language, last),
    };
    let alt_text =
        t!(language, "profile-alt-text", first = start.before.round(), last = end.after.round());
    Some(context.chat.pictures.png("rating", alt_text, move || chart.png()).await)
}

fn date(language: Language, time: Timestamp) -> String {
    let date = time.utc().date();
    let [month, day] = [u8::from(date.month()), date.day()].map(|part| format!("{part:02}"));
    t!(language, "date", year = markdown::number(date.year()), month, day)
}

pub async fn shared_leaderboard(context: &Context<'_>, page: usize) -> Result<Message> {
    ratings::share_leaders(context.caller())?;
    leaderboard(context, page).await
}

pub async fn leaderboard(context: &Context<'_>, page: usize) -> Result<Message> {
    let skip = page.saturating_mul(PAGE);
    let leaders = ratings::leaders(context.caller(), skip, PAGE + 1).await?;
    let lines = leaders.iter().take(PAGE).enumerate().map(|(index, leader)| {
        let parts = [markdown::name(&leader.name), tally(context.language, leader.tally)];
        let parts = Vec::from_iter(parts.into_iter().chain(leader.rating.map(shown)));
        format!("`{:>2}.` {}", skip + index + 1, parts.join(" · "))
    });
    let heading = t!(context.language, "leaderboard", count = leaders.len());
    let has_rating = leaders.iter().take(PAGE).any(|leader| leader.rating.is_some());
    let key = has_rating.then(|| context.text("leaderboard-order"));
    let message = Message::new(markdown::lines([heading].into_iter().chain(lines).chain(key)));
    let paging = page_buttons(context, page, leaders.len() > PAGE, Control::Leaderboard);
    let share = context.share_button(Share::Leaderboard(page)).filter(|_| !leaders.is_empty());
    Ok(message.with_buttons(paging.chain(share)))
}

fn tally(language: Language, Tally { won, drawn, lost }: Tally) -> String {
    t!(language, "tally", won, drawn, lost)
}

fn shown(rating: Rating) -> String {
    format!("{}{}", rating.value.round(), if rating.is_provisional() { "?" } else { "" })
}

//! The messages that tell what has happened in a game.

use super::board::{self, Picture};
use super::words::game::{self, Narrator};
use super::words::{Doer, moves};
use super::{Chat, Message, markup};
use crate::i18n::{Language, t};
use crate::play::{
    ChannelId, Duel, DuelInfo, Event, News, Now, PlaceState, Player, mover_of, rewound,
};
use crate::rules::Move;

/// Conditional moves can chain further than a message is long.
const MOST_MOVES_TOLD: usize = 6;

/// For the game's own place. It notifies those of the audience who want mentions.
pub(super) async fn public(chat: &Chat, duel: &Duel, event: Event) -> Message {
    let (info, language) = (&duel.info, Language::closest_to(&duel.info.locale));
    let told = event.audience.colors().filter_map(|color| info.seats[color].player());
    let notifies: Vec<_> = told.filter_map(Player::to_mention).collect();
    let narrator = Narrator::new(language, duel, chat.service.now());
    let story = story(&Narrator { mentioned: &notifies, ..narrator }, event);
    // Whoever the story leaves out is mentioned above it.
    let mut left_out = notifies.clone();
    left_out.retain(|&user| !story.contains(&markup::mention(user)));
    let text = markup::lines([Narrator { mentioned: &left_out, ..narrator }.heading(), story]);

    let message = match event.news {
        News::Offered(offer) => {
            let labels = ["button-accept", "button-decline"].map(|id| language.text(id));
            Message::new(text).with_buttons(board::offer_buttons(info, offer, labels))
        }
        News::Overdue => Message::new(text).with_buttons(board::claim_buttons(language, info)),
        News::Declined(_) | News::Away(_) => Message::new(text),
        _ => {
            let message = Picture::of(language, duel).with_text(chat, text).await;
            board::with_controls(message, language, duel)
        }
    };
    Message { notifies, ..message }
}

/// For a direct message, where buttons would have no server to act in.
pub(super) async fn direct(chat: &Chat, duel: &Duel, event: Event, to: &Player) -> Message {
    let language = Language::closest_to(&to.locale);
    let narrator = Narrator::new(language, duel, chat.service.now());
    let story = story(&Narrator { mentioned: &[to.person.id], ..narrator }, event);
    let text = markup::lines([narrator.heading(), story, link(language, &duel.info)]);
    Picture::of(language, duel).with_text(chat, text).await
}

/// For the person who acted, when the news itself is posted separately.
pub(super) fn receipt(
    language: Language,
    duel: &Duel,
    event: Event,
    now: Now,
    here: ChannelId,
) -> Message {
    let narrator = Narrator::new(language, duel, now);
    let what = match event.news {
        News::Moved { first_ply } => moves_since(&narrator, first_ply),
        News::Started => game::terms_of(language, &duel.info),
        News::Offered(offer) => narrator.offer(offer),
        _ => story(&narrator, event),
    };
    let is_here = duel.info.place.is_open() && duel.info.place.channel == here;
    let link = (!is_here).then(|| link(language, &duel.info));
    Message::new(markup::lines([narrator.heading(), what].into_iter().chain(link)))
}

fn link(language: Language, info: &DuelInfo) -> String {
    let channel = markup::channel(info.place.channel);
    match info.place.state {
        PlaceState::Open | PlaceState::OwnThread => t!(language, "link-channel", channel = channel),
        PlaceState::WantsThread(_) => t!(language, "link-thread", channel = channel),
        PlaceState::Lost => t!(language, "link-lost", game = markup::number(info.number)),
    }
}

fn story(narrator: &Narrator<'_>, event: Event) -> String {
    let (language, info) = (narrator.language, &narrator.duel.info);
    let name = |color| narrator.name(color);
    let time = |moment| markup::relative_time(narrator.now.wall_time_of(moment));
    let lead = match event.news {
        News::Started => t!(language, "news-started", terms = game::terms_of(language, info)),
        News::Moved { first_ply } => {
            moves_since(&Narrator { mentioned: &[], ..*narrator }, first_ply)
        }
        News::TookBack { asker } => {
            t!(
                language,
                "news-took-back",
                player = Narrator { mentioned: &[], ..*narrator }.name(asker)
            )
        }
        News::Ended => String::new(),
        News::Reminder => language.text("news-reminder"),
        News::MoreTime => t!(language, "news-more-time", player = name(!info.turn)),
        News::Offered(offer) | News::Declined(offer) => {
            let id =
                if event.news == News::Offered(offer) { "news-offered" } else { "news-declined" };
            let (asker, other, kind) = (name(offer.by), name(!offer.by), offer.kind.to_string());
            return t!(language, id, asker = asker, other = other, kind = kind);
        }
        News::Overdue => {
            let (waiting, late, time) =
                (name(!info.turn), name(info.turn), time(info.abandoned_at()));
            return t!(language, "news-overdue", waiting = waiting, late = late, time = time);
        }
        News::Away(color) => {
            let back = info.seats[color].player().map_or(narrator.now.moment, |it| it.away_until);
            let time = markup::date_and_time(narrator.now.wall_time_of(back));
            return t!(
                language,
                "news-away",
                away = name(color),
                other = name(!color),
                time = time
            );
        }
    };
    markup::lines([lead, narrator.status()])
}

/// One line for each move from this index on. Those after the first were played by the bot.
pub(super) fn moves_since(narrator: &Narrator<'_>, first_ply: usize) -> String {
    let (language, played) = (narrator.language, narrator.duel.game.moves());
    let start = first_ply.max(played.len().saturating_sub(MOST_MOVES_TOLD));
    let mut lines = Vec::new();
    if start > first_ply {
        lines.push(t!(language, "news-earlier-moves", count = start - first_ply));
    }
    for (ply, &mv) in played.iter().enumerate().skip(start) {
        let before = rewound(&narrator.duel.game, ply);
        let report =
            moves::report(language, &before, mv, &Doer::Player(narrator.name(mover_of(ply))));
        let planned = ply > first_ply && mv != Move::Pass;
        lines.push(if planned { t!(language, "news-planned", report = report) } else { report });
    }
    markup::lines(lines)
}

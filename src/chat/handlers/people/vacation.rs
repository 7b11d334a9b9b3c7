//! `/hive vacation`.

use crate::chat::Context;
use crate::chat::protocol::{Control, Entry, Menu, Message, Reply};
use crate::chat::text::markdown;
use crate::i18n::t;
use crate::play::{GameInfo, Vacation};
use crate::service::Result;
use crate::service::games::lookup;
use crate::service::people::vacations;

const USUAL_DAYS: [u8; 8] = [1, 2, 3, 5, 7, 14, 21, 30];

/// No days only asks, and 0 ends the vacation.
pub async fn command(context: &Context<'_>, days: Option<u8>) -> Result<Reply> {
    let caller = context.caller();
    let vacation = match days {
        None => context.profile.vacation,
        Some(0) => vacations::change(caller, Vacation::end).await?,
        Some(days) => vacations::change(caller, |old, now| old.begin(days, now)).await?,
    };
    let now = context.service.now();
    let left = vacation.days_left(now);
    if !vacation.is_on(now) {
        let entry = |days| Entry::new(&t!(context.language, "vacation-days", days), days);
        let entries =
            USUAL_DAYS.into_iter().filter(|&days| vacation.begin(days, now).is_ok()).map(entry);
        let menu = Menu::new(context.text("vacation-menu"), &Control::Vacation, entries);
        let text = t!(context.language, "vacation-off", left);
        return Ok(context.show(Message::new(text).with_menu(menu)));
    }
    let time = markdown::date_and_time(now.wall_time_of(vacation.until));
    let running = lookup::running(caller, context.me()).await?;
    let is_late =
        running.iter().any(|game| game.waits_for(context.me()) && game.is_overdue(now.moment));
    let late = is_late.then(|| context.text("vacation-late"));
    let round_ends = running.iter().filter_map(GameInfo::round_ends).min();
    let cut_short = round_ends.filter(|&end| end < vacation.until).map(|end| {
        let time = markdown::date_and_time(now.wall_time_of(end));
        t!(context.language, "vacation-round-ends", time)
    });
    let text = t!(context.language, "vacation-on", time, left);
    let text = markdown::lines([text].into_iter().chain(late).chain(cut_short));
    let end = context.button("button-end-vacation", &Control::EndVacation);
    Ok(context.show(Message::new(text).with_buttons([end])))
}

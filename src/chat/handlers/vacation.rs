//! `/hive vacation`.

use crate::chat::control::Control;
use crate::chat::{Message, Reply, Result, Visit, markup};
use crate::i18n::t;
use crate::play::Vacation;

/// No days only asks, and 0 ends the vacation.
pub(super) async fn command(visit: &Visit<'_>, days: Option<u8>) -> Result<Reply> {
    let (service, actor) = (visit.service, &visit.actor);
    let vacation = match days {
        None => visit.profile.vacation,
        Some(0) => service.change_vacation(actor, Vacation::end).await?,
        Some(days) => service.change_vacation(actor, |old, now| old.begin(days, now)).await?,
    };
    let now = service.now();
    let left = vacation.days_left(now);
    if !vacation.is_on(now) {
        return Ok(visit.show(Message::new(t!(visit.language, "vacation-off", left = left))));
    }
    let time = markup::date_and_time(now.wall_time_of(vacation.until));
    let text = t!(visit.language, "vacation-on", time = time, left = left);
    Ok(visit.show(
        Message::new(text)
            .with_buttons([visit.button("button-end-vacation", &Control::EndVacation)]),
    ))
}

//! Dates, in the many forms that records have them.

use time::{Date, Month};

/// Reads `2018.10.28`, or any form with an English month: `28-Oct-2018`, `October 28, 2018`,
/// `Sun Oct 28 20:59:12 CET 2018`. `01/02/2018` could be either of two days, and is not read.
pub(super) fn parse(text: &str) -> Option<Date> {
    let words = || text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut numbers = words().filter(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    let is_year = |word: &&str| word.len() == 4;
    let (year, month, day) = match words().find_map(month_named) {
        Some(month) => (numbers.clone().find(is_year)?, month, numbers.find(|n| !is_year(n))?),
        None => {
            let year = numbers.next().filter(is_year)?;
            (year, numbers.next()?.parse::<u8>().ok()?.try_into().ok()?, numbers.next()?)
        }
    };
    // The day may run on, as in `28th` and `28T20:59`.
    let day = day.split(|c: char| !c.is_ascii_digit()).next()?;
    Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
}

fn month_named(word: &str) -> Option<Month> {
    (0..12).map(|index| Month::January.nth_next(index)).find(|month| {
        let name = month.to_string();
        word.eq_ignore_ascii_case(&name) || word.eq_ignore_ascii_case(&name[..3])
    })
}

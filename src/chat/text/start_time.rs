//! Reading the time at which a league is to start. The bot knows nobody's time zone.

use time::macros::format_description;
use time::{Date, Duration, Time, UtcOffset};

use crate::play::{Refusal, Timestamp};

/// Takes `3d`, `12h`, Discord's `<t:…>`, or `2027-01-05 18:00` in UTC unless an offset such as `-3`
/// follows. `none` is no time.
pub(crate) fn read(text: &str, now: Timestamp) -> Result<Option<Timestamp>, Refusal> {
    let text = text.trim().to_ascii_lowercase();
    if text == "none" {
        return Ok(None);
    }
    let time = from_now(&text, now).or_else(|| markup(&text)).or_else(|| date_and_time(&text));
    time.map(Some).ok_or(Refusal::BadStartTime)
}

fn from_now(text: &str, now: Timestamp) -> Option<Timestamp> {
    let in_units =
        |(suffix, unit)| Some(unit * text.strip_suffix(suffix)?.trim().parse::<u16>().ok()?);
    let wait: Duration =
        [('d', Duration::DAY), ('h', Duration::HOUR)].into_iter().find_map(in_units)?;
    Some(now + wait)
}

fn markup(text: &str) -> Option<Timestamp> {
    text.strip_prefix("<t:")?.strip_suffix('>')?.split(':').next()?.parse().ok().map(Timestamp)
}

fn date_and_time(text: &str) -> Option<Timestamp> {
    let mut words = text.split_whitespace();
    let date = Date::parse(words.next()?, format_description!("[year]-[month]-[day]")).ok()?;
    let time =
        Time::parse(words.next()?, format_description!("[hour padding:none]:[minute]")).ok()?;
    let offset = format_description!(
        version = 2,
        "[offset_hour padding:none sign:mandatory][optional [:[offset_minute]]]"
    );
    let offset = match words.collect::<String>().trim_start_matches("utc") {
        "" => UtcOffset::UTC,
        zone => UtcOffset::parse(zone, offset).ok()?,
    };
    Some(Timestamp(date.with_time(time).assume_offset(offset).unix_timestamp()))
}

#[cfg(test)]
mod tests {
    use time::macros::datetime;

    use super::*;

    const NOW: Timestamp = Timestamp(datetime!(2027-01-02 18:00 UTC).unix_timestamp());

    #[test]
    fn one_time_can_be_given_in_many_ways() {
        let expected = Timestamp(datetime!(2027-01-05 18:00 UTC).unix_timestamp());
        let markup = format!("<t:{}:F>", expected.0);
        for text in [
            "3d",
            " 72 H",
            &markup,
            "2027-01-05 18:00",
            "2027-01-05 15:00 -3",
            "2027-01-05 9:00 UTC-09",
            "2027-01-05 23:30 +5:30",
        ] {
            assert_eq!(read(text, NOW), Ok(Some(expected)), "{text}");
        }
    }

    #[test]
    fn fuzz_start_times() {
        crate::fuzz::texts(&["12h", "<t:1799172000:F>", "2027-01-05 23:30 UTC+5:30"], |text| {
            if let Ok(Some(time)) = read(text, NOW) {
                assert_eq!(read(&format!("<t:{}>", time.0), NOW), Ok(Some(time)));
            }
        });
    }

    #[test]
    fn anything_else_is_refused() {
        for text in [
            "",
            "d",
            "-1d",
            "99999d",
            "friday",
            "2027-02-30 18:00",
            "2027-01-05",
            "2027-01-05 18:00 brt",
            "2027-01-05 18:00 +99",
            "<t:>",
        ] {
            assert_eq!(read(text, NOW), Err(Refusal::BadStartTime), "{text}");
        }
    }
}

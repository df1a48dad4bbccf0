//! The time, and the player's own calendar.

use guesswork_app::calendar::Moment;
use jiff::Timestamp;
use jiff::tz::TimeZone;

pub(crate) fn now() -> Moment {
    moment(Timestamp::now(), &TimeZone::system())
}

/// The time without the date, which spares the search for the time zone.
pub(super) fn millis() -> i64 {
    Timestamp::now().as_millisecond()
}

/// A stored time as the player's clock showed it, to the minute.
pub(crate) fn local_time(millis: i64, zone: &TimeZone) -> String {
    let time = Timestamp::from_millisecond(millis).unwrap_or_default();
    zone.to_datetime(time)
        .strftime("%Y-%m-%d %H:%M")
        .to_string()
}

/// Counts calendar dates, not spans of 24 hours, so a clock change skips or repeats no day.
fn moment(time: Timestamp, zone: &TimeZone) -> Moment {
    Moment {
        millis: time.as_millisecond(),
        day: zone.to_datetime(time).date().into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day_in_chicago(utc: &str) -> String {
        let chicago = TimeZone::posix("CST6CDT,M3.2.0,M11.1.0").unwrap();
        moment(utc.parse().unwrap(), &chicago).day.to_string()
    }

    #[test]
    fn late_evening_is_still_today() {
        assert_eq!(day_in_chicago("2026-01-16T05:00:00Z"), "2026-01-15");
        assert_eq!(day_in_chicago("2026-01-16T06:00:00Z"), "2026-01-16");
    }

    #[test]
    fn noons_around_a_clock_change_are_consecutive_days() {
        let spring = [
            "2026-03-07T12:00-06",
            "2026-03-08T12:00-05",
            "2026-03-09T12:00-05",
        ];
        assert_eq!(
            spring.map(day_in_chicago),
            ["2026-03-07", "2026-03-08", "2026-03-09"]
        );
        let autumn = [
            "2026-10-31T12:00-05",
            "2026-11-01T12:00-06",
            "2026-11-02T12:00-06",
        ];
        assert_eq!(
            autumn.map(day_in_chicago),
            ["2026-10-31", "2026-11-01", "2026-11-02"]
        );
    }
}

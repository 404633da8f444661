//! The learner's local days.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::Millis;

pub fn day(at: Millis, zone: &TimeZone) -> Option<Date> {
    Some(zone.to_datetime(Timestamp::from_millisecond(at).ok()?).date())
}

/// When the next day begins.
pub fn end(date: Date, zone: &TimeZone) -> Option<Millis> {
    Some(date.tomorrow().ok()?.to_zoned_datetime(zone.clone()).ok()?.timestamp().as_millisecond())
}

/// How many midnights lie between two times.
pub fn days_between(earlier: Millis, later: Millis, zone: &TimeZone) -> i64 {
    let days = day(earlier, zone).zip(day(later, zone));
    days.map_or(0, |(earlier, later)| later.duration_since(earlier).as_hours() / 24)
}

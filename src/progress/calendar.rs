//! The learner's local days.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::Millis;
use crate::text::{Text, msg};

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

/// A day as `2027-01-31`, or none if nothing is typed.
pub fn read(typed: &str) -> Result<Option<Date>, Text> {
    let typed = Some(typed.trim()).filter(|typed| !typed.is_empty());
    typed.map(|typed| typed.parse().map_err(|_| msg!("report-bad-date", typed = typed))).transpose()
}

pub fn shown(date: Date) -> Text {
    let [year, month, day] = ["%Y", "%m", "%d"].map(|field| date.strftime(field).to_string());
    msg!("report-date", year = year, month = month, day = day)
}

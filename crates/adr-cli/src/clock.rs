//! The time, which libraries are given and never read.

use crate::failure::{Failure, Result};
use adr_core::Date;
use jiff::{Timestamp, Zoned, tz::TimeZone};

/// `ADR_NOW` pins the clock. `SOURCE_DATE_EPOCH` does not, since some shells always set it to 1980.
pub(crate) fn now() -> Zoned {
    let pinned = std::env::var("ADR_NOW")
        .ok()
        .and_then(|seconds| Timestamp::from_second(seconds.parse().ok()?).ok());
    pinned.map_or_else(Zoned::now, |time| time.to_zoned(TimeZone::UTC))
}

pub(crate) fn today() -> Result<Date> {
    let today = now().date().to_string();
    Date::iso(&today).ok_or_else(|| {
        Failure::new(format!(
            "the clock says that today is {today}; set it right"
        ))
    })
}

/// The date for a record: that of `ADR_DATE`, as in adr-tools, else today's.
pub(crate) fn date_to_write() -> Result<Date> {
    let given = std::env::var("ADR_DATE").unwrap_or_default();
    if given.trim().is_empty() {
        return today();
    }
    Date::iso(given.trim()).ok_or_else(|| {
        Failure::new(format!(
            "ADR_DATE is `{}`; write it as year-month-day, such as 2026-03-01",
            adr_core::text::one_line(&given)
        ))
    })
}

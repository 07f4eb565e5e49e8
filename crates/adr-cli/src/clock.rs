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

//! How new each record is. Work mostly follows recent decisions.

use adr_core::{Log, Record};
use std::collections::HashMap;

/// It is 1 for the newest record, and falls with the root of the place: a half for the fourth, and a tenth for the
/// hundredth. A record with neither a number nor a date may be left out.
pub(crate) fn of_each(log: &Log) -> HashMap<Record<'_>, f64> {
    let is_numbered = |record: &Record| record.id().contains(|c: char| c.is_ascii_digit());
    // One series of numbers tells the order better than dates do, which change with each amendment.
    let mut newest_first = log.by_number();
    if log.occupied_roots().len() == 1 && newest_first.iter().all(is_numbered) {
        newest_first.reverse();
    } else {
        newest_first = log.newest_first();
        newest_first.retain(|record| is_numbered(record) || record.date().is_some());
    }
    let places = newest_first.into_iter().zip(1_u32..);
    places
        .map(|(record, place)| (record, 1.0 / f64::from(place).sqrt()))
        .collect()
}

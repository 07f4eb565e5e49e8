//! How many records each period brought, by the status that they have now.

use adr_core::{Effective, Log};
use serde::Serialize;
use std::collections::BTreeMap;

const MOST_PERIODS: usize = 40;

#[derive(Serialize)]
pub(super) struct Period {
    label: String,
    total: usize,
    /// As a percentage of the fullest period.
    height: usize,
    counts: BTreeMap<Effective, usize>,
}

/// Months, quarters or years, whichever is the finest that fits.
pub(super) fn periods(log: &Log) -> Vec<Period> {
    let dated: Vec<(usize, Effective)> = log
        .records()
        .filter_map(|record| Some((record.date()?.months(), record.effective())))
        .collect();
    let months = || dated.iter().map(|(month, _)| *month);
    let Some((first, last)) = months().min().zip(months().max()) else {
        return Vec::new();
    };
    let length = [1, 3]
        .into_iter()
        .find(|length| (last - first) / length < MOST_PERIODS)
        .unwrap_or(12);
    let label = |month: usize| match length {
        1 => format!("{}-{:02}", month / 12, month % 12 + 1),
        3 => format!("{} Q{}", month / 12, month % 12 / 3 + 1),
        _ => (month / 12).to_string(),
    };
    let empty = |period: usize| Period {
        label: label(period * length),
        total: 0,
        height: 0,
        counts: BTreeMap::new(),
    };
    let mut periods: Vec<Period> = (first / length..=last / length).map(empty).collect();
    for (month, status) in &dated {
        let period = &mut periods[month / length - first / length];
        period.total += 1;
        *period.counts.entry(*status).or_default() += 1;
    }
    let fullest = periods.iter().map(|period| period.total).max().unwrap_or(1);
    periods
        .iter_mut()
        .for_each(|period| period.height = (period.total * 100).div_ceil(fullest));
    periods
}

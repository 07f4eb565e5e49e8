//! The name that each record prints as. Where an ID is shared, it is qualified, as in `ADR-0001@billing`.

use super::{File, Log};
use crate::{path, text};
use std::collections::HashMap;

pub(super) fn assign(log: &mut Log) {
    for (file, node) in log.files.iter_mut().zip(&mut log.nodes) {
        node.name = std::mem::take(&mut file.name);
    }
    let mut qualified = Vec::new();
    for group in log.keys.shared(&log.files) {
        let mut sharers: HashMap<&str, Vec<usize>> = HashMap::new();
        for &index in group {
            let id = &log.files[index].id;
            sharers
                .entry(if id.is_exclusive() {
                    &id.series
                } else {
                    &id.stem
                })
                .or_default()
                .push(index);
        }
        for sharers in sharers.values().filter(|sharers| sharers.len() > 1) {
            let mut uses: HashMap<&str, usize> = HashMap::new();
            for option in sharers
                .iter()
                .flat_map(|&index| qualifiers(&log.files[index]))
            {
                *uses.entry(option).or_default() += 1;
            }
            for &index in sharers {
                let file = &log.files[index];
                let options = qualifiers(file)
                    .into_iter()
                    .filter(|option| uses[option] == 1);
                let shortest = options
                    .min_by_key(|option| option.len())
                    .unwrap_or(&file.path);
                qualified.push((
                    index,
                    format!("{}@{}", log.nodes[index].name, text::one_line(shortest)),
                ));
            }
        }
    }
    for (index, name) in qualified {
        log.nodes[index].name = name.into();
    }
    for (index, file) in log.files.iter().enumerate() {
        for (node, section) in file.sections.clone().zip(&file.parsed.sections) {
            log.nodes[node].name = format!("{}#{}", log.nodes[index].name, section.number).into();
        }
    }
}

/// The parts of a path that could tell a record from its namesakes, and need no quoting in a shell.
fn qualifiers(file: &File) -> Vec<&str> {
    let (folder, slug) = (path::folder(&file.path), file.id.slug());
    let slug_starts = slug
        .match_indices(['-', '_', ' '])
        .map(|(at, _)| &slug[..at])
        .filter(|start| start.len() >= 3);
    let mut options: Vec<&str> = folder
        .split('/')
        .chain([folder, slug])
        .chain(slug_starts.take(4))
        .collect();
    options.retain(|option| {
        !option.is_empty()
            && option
                .chars()
                .all(|c| c.is_alphanumeric() || "-_./".contains(c))
    });
    options.sort_unstable();
    options.dedup();
    options
}

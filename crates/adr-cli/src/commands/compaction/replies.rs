use crate::output::{BOLD, Output, say};
use crate::session::Session;
use adr_compact::compaction::{Analysis, PlanStatus, Reply};
use adr_core::text::{one_line, printable};

pub(super) fn print(session: &mut Session, reply: &Reply) {
    let out = &mut session.out;
    match reply {
        Reply::Analysis(analysis) if !session.json => analysed(out, analysis),
        Reply::Plan(status) if !session.json => plan(out, status),
        Reply::Plans(list) if !session.json => {
            list.plans.iter().for_each(|status| plan(out, status));
            list.damaged.iter().for_each(|fault| say!(out, "{fault}"));
            say!(
                out,
                "Plans in this checkout: {}.",
                list.plans.len() + list.omitted
            );
        }
        Reply::Page(page) if !session.json => {
            for entry in &page.entries {
                say!(
                    out,
                    "{BOLD}{}{BOLD:#} {}",
                    one_line(&entry.id),
                    one_line(entry.path.as_deref().unwrap_or_default())
                );
                say!(out, "{}\n", printable(entry.text.trim_end()));
            }
            page.required_done
                .filter(|done| *done)
                .into_iter()
                .for_each(|_| say!(out, "All selected sources have been served."));
            page.next
                .iter()
                .for_each(|next| say!(out, "Next page: repeat the command with --cursor {next}"));
        }
        _ => out.json(reply),
    }
}

fn analysed(out: &mut Output, analysis: &Analysis) {
    let Analysis {
        counts,
        characters,
        current_characters,
        tokens,
        unsummarised,
        ..
    } = analysis;
    say!(
        out,
        "{counts}\n{characters} characters; {current_characters} in current records, roughly {tokens} tokens."
    );
    say!(
        out,
        "CURRENT is {}; current decisions with no line in it: {unsummarised}.",
        analysis.freshness.name()
    );
    analysis
        .changes
        .iter()
        .for_each(|change| say!(out, "  {change}"));
    let archivable: Vec<Vec<String>> = analysis
        .archivable
        .chunks(usize::MAX)
        .map(Vec::from)
        .collect();
    let doubted: Vec<Vec<String>> = analysis.doubted.chunks(usize::MAX).map(Vec::from).collect();
    let groups = [
        (
            "Retired, and could be archived (adr compaction archive --sources …)",
            &archivable,
        ),
        ("Retired, but doubted (adr doubts ID)", &doubted),
        ("Chains of supersessions", &analysis.chains),
        (
            "Amendments that may be worth merging (adr compaction --mode consolidate --sources …)",
            &analysis.clusters,
        ),
    ];
    for (heading, groups) in groups.into_iter().filter(|(_, groups)| !groups.is_empty()) {
        say!(out, "\n{BOLD}{heading}{BOLD:#}");
        groups
            .iter()
            .for_each(|group| say!(out, "  {}", group.join(", ")));
    }
    say!(out, "\n{}", analysis.note);
}

fn plan(out: &mut Output, status: &PlanStatus) {
    say!(
        out,
        "{BOLD}{}{BOLD:#} {}",
        status.plan,
        format!("({:?}): {:?}", status.mode, status.state).to_lowercase()
    );
    status.slots.iter().for_each(|slot| {
        say!(
            out,
            "  slot: {}",
            one_line(&format!("{} {}", slot.id, slot.path))
        )
    });
    status
        .batches
        .first()
        .into_iter()
        .for_each(|_| say!(out, "  batches: {}", status.batches.join(", ")));
    status
        .review
        .iter()
        .for_each(|review| say!(out, "  review: {review}"));
    status
        .blockers
        .iter()
        .for_each(|blocker| say!(out, "  blocker: {blocker}"));
    for journal in &status.journals {
        say!(
            out,
            "  journal {}: {}",
            one_line(&journal.name),
            if journal.complete {
                "complete"
            } else {
                "incomplete"
            }
        );
    }
    for receipt in status.receipt.iter() {
        say!(
            out,
            "  receipt: {} by {} at {}",
            receipt.choice.describe().0,
            one_line(&receipt.actor),
            one_line(&receipt.time)
        );
    }
    say!(out, "  next: {}", status.next_step);
}

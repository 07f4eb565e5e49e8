//! The decisions that bear on a prompt or an edit, each with its rule, as an agent is told them unasked.

use crate::notices::{Advice, NoticeKind};
use crate::session::Session;
use adr_context::{Cautions, Gist, Governing};
use adr_core::doubts::Doubt;
use adr_core::text::{clip, clip_at_word, one_line};
use adr_core::{Effective, Log, Record};

/// More would crowd out the rules, and the later ones seldom matter.
const MOST: usize = 3;
/// With fewer bytes to a decision, its line would hold little but its title.
const LEAST_LINE_BYTES: usize = 110;
/// The agent knows which file it edits, so a longer path gives way to the file's name.
const PATH_BYTES: usize = 60;

/// The decisions that bear on something, and that this agent has not been told of.
pub(crate) struct Bearing<'a> {
    /// The best first.
    records: Vec<Record<'a>>,
    /// What they bear on, in words.
    subject: String,
    /// The IDs of all records whose `Applies-to` matches. Of the others it is only likely that they matter.
    declared: Vec<&'a str>,
}

impl<'a> Bearing<'a> {
    pub(crate) fn on_prompt(log: &'a Log, prompt: &str, session: &Session) -> Self {
        Self {
            records: unheard(adr_context::for_prompt(log, prompt), session),
            subject: "this task".into(),
            declared: Vec::new(),
        }
    }

    pub(crate) fn on_files(log: &'a Log, paths: &[String], session: &Session) -> Self {
        let subject = match paths {
            [only] if only.len() <= PATH_BYTES => only.clone(),
            [only] => clip(adr_core::path::file_name(only), PATH_BYTES).into(),
            _ => "the files of this edit".into(),
        };
        let mut bearing = Self {
            records: Vec::new(),
            subject,
            declared: Vec::new(),
        };
        if !paths.is_empty() {
            bearing.records = unheard(adr_context::for_edit(log, paths), session);
            let declared = Governing::declared(log, paths).results;
            bearing.declared = declared.iter().map(|result| result.id).collect();
        }
        bearing
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    pub(crate) fn is_all_heard(&self, session: &Session) -> bool {
        unheard(self.records.clone(), session).is_empty()
    }

    /// As many of the decisions as fit in `bytes`, which are then marked as heard.
    pub(crate) fn tell(&self, session: &Session, command: &str, bytes: usize) -> Option<String> {
        let mut records = self.records.clone();
        while !records.is_empty() && self.least_bytes(&records, session, command) > bytes {
            records.pop();
        }
        // Another call of the same agent may have told of one in the meantime.
        records.retain(|record| session.is_news(NoticeKind::Governs, record.id()));
        let doubts = records.first()?.log().doubts_about(&records);

        let closing = self.closing(&records, session, command);
        let mut text = self.opening(&records);
        for (told, &record) in records.iter().enumerate() {
            // What one line leaves unused goes to those after it.
            let room = bytes.saturating_sub(text.len() + closing.len());
            let share = room / (records.len() - told);
            text.push('\n');
            text += &line(record, &doubts, share.saturating_sub("\n".len()));
        }
        Some(text + &closing)
    }

    fn least_bytes(&self, records: &[Record], session: &Session, command: &str) -> usize {
        let closing = self.closing(records, session, command);
        self.opening(records).len() + records.len() * LEAST_LINE_BYTES + closing.len()
    }

    /// It names them all first, since a rule may name further records.
    fn opening(&self, records: &[Record]) -> String {
        let ids: Vec<&str> = records.iter().map(|record| record.id()).collect();
        let is_certain = ids.iter().all(|id| self.declared.contains(id));
        let verb = match ids.len() {
            _ if !is_certain => "may bear on",
            1 => "governs",
            _ => "govern",
        };
        one_line(&format!("ℹ️ {} {verb} {}:", ids.join(", "), self.subject))
    }

    /// The last line. What a record declares is never passed over in silence, so it counts those that had no room.
    fn closing(&self, records: &[Record], session: &Session, command: &str) -> String {
        let mut untold = 0;
        for &id in &self.declared {
            let is_told = records.iter().any(|record| record.id() == id);
            untold += usize::from(!is_told && !session.has_heard(NoticeKind::Governs, id));
        }
        let advice = Advice::new("show ID", "gives the details").text(command);
        let mut closing = format!("\n{}", advice.trim_start());
        if untold > 0 {
            closing += &format!(" `for PATH` lists {untold} more.");
        }
        closing
    }
}

/// A worse match does not move up when a better one has been told already.
fn unheard<'a>(mut best_first: Vec<Record<'a>>, session: &Session) -> Vec<Record<'a>> {
    best_first.truncate(MOST);
    best_first.retain(|record| !session.has_heard(NoticeKind::Governs, record.id()));
    best_first
}

/// "ADR-4 (doubted) Keep sessions in cookies: A session lives in a signed cookie."
fn line(record: Record, doubts: &[Doubt], bytes: usize) -> String {
    let title = one_line(record.title());
    let room_for_rule = |name: &str| bytes.saturating_sub(format!("{name} {title}: ").len());
    let mut gist = Gist::of(record, room_for_rule(record.id()), doubts);
    let name = labelled(record, &gist.cautions);
    // The labels are known only now, and go before the rule.
    if gist.rule.len() > room_for_rule(&name) {
        gist = Gist::of(record, room_for_rule(&name), doubts);
    }
    if gist.rule_line.is_some() {
        return format!("{name} {title}: {}", gist.rule);
    }
    // A long title is itself a statement of the rule.
    clip_at_word(&format!("{name} {title}"), bytes).into()
}

/// The ID, with all that keeps the rule from being taken as it stands.
fn labelled(record: Record, cautions: &Cautions) -> String {
    let mut labels: Vec<&str> = Vec::new();
    match record.effective() {
        Effective::Live => {}
        Effective::Partial => labels.push("partly replaced"),
        Effective::Unknown => labels.push("status unknown"),
        status => labels.push(status.name()),
    }
    // `Cautions::mark` lists lines and records, which would leave the rule no room.
    let is_changed_by_others =
        !cautions.changed_by.is_empty() && record.effective() != Effective::Partial;
    if is_changed_by_others || !cautions.changed_at.is_empty() {
        labels.push("amended");
    }
    if !cautions.doubts.is_empty() {
        labels.push("doubted");
    }
    if labels.is_empty() {
        return one_line(record.id());
    }
    one_line(&format!("{} ({})", record.id(), labels.join(", ")))
}

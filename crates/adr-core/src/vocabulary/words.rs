//! The form that each language fills in. A language gives what it has, and takes the rest from
//! `EMPTY`.
//!
//! Words that we read are in lowercase. In terms and labels, a space also matches a hyphen or an
//! underscore.

use super::changes::Changes;
use super::citing::Citing;
use super::drift_cues::Drift;
use super::force::Force;
use super::{Label, Term};

pub(crate) type List = &'static [&'static str];

/// All that we know of one language.
#[derive(Debug)]
pub(crate) struct Words {
    /// What marks a translation, as in `docs/ja/adr` and `0001-queue.ja.md`.
    pub(crate) codes: List,
    pub(crate) citing: Citing,
    pub(crate) grammar: Grammar,
    pub(crate) terms: Terms,
    pub(crate) changes: Changes,
    pub(crate) labels: Labels,
    pub(crate) written: Written,
    pub(crate) drift: Drift,
    pub(crate) dates: Dates,
    pub(crate) names: Names,
    pub(crate) force: Force,
    pub(crate) prose: Prose,
}

impl Words {
    pub(super) const EMPTY: Self = Self {
        codes: &[],
        citing: Citing::EMPTY,
        grammar: Grammar::EMPTY,
        terms: Terms::EMPTY,
        changes: Changes::EMPTY,
        labels: Labels::EMPTY,
        written: Written::EMPTY,
        drift: Drift::EMPTY,
        dates: Dates::EMPTY,
        names: Names::EMPTY,
        force: Force::EMPTY,
        prose: Prose::EMPTY,
    };
}

/// Where the grammars of languages differ.
#[derive(Debug)]
pub(crate) struct Grammar {
    /// The passive looks like the past tense, so only "by" shows which way it points: "Replaced
    /// ADR-1" is what this record did, and "Replaced by ADR-1" is what happened to it.
    pub(crate) passive_needs_by: bool,
    /// "By" and its reference may come before the verb: "durch ADR-2 ersetzt", "被 ADR-2 取代".
    pub(crate) agent_before_verb: bool,
}

impl Grammar {
    pub(super) const EMPTY: Self = Self {
        passive_needs_by: false,
        agent_before_verb: false,
    };
}

/// The words of a header's values, with one list for each [`Term`].
#[derive(Debug)]
pub(crate) struct Terms {
    /// "Accepted".
    pub(crate) accepted: List,
    /// "Draft".
    pub(crate) proposed: List,
    /// "Rejected".
    pub(crate) rejected: List,
    /// "Deprecated".
    pub(crate) deprecated: List,
    /// "Rolled back".
    pub(crate) reverted: List,
    /// "Archived".
    pub(crate) archived: List,
    /// "Superseded", the passive.
    pub(crate) superseded: List,
    /// "Merged", which means superseded only before "into" and a record. See `absorption.rs`.
    pub(crate) absorbed: List,
    /// "Supersedes", the active.
    pub(crate) supersedes: List,
    /// "Amends".
    pub(crate) amends: List,
    /// "Amended by".
    pub(crate) amended_by: List,
    /// "Builds on".
    pub(crate) extends: List,
    /// "Extended by".
    pub(crate) extended_by: List,
    /// "See also".
    pub(crate) relates: List,
    /// "By", before the reference.
    pub(crate) by: List,
    /// "By" as a particle after the reference.
    pub(crate) by_after: List,
    /// The particle after a verb's object.
    pub(crate) object_after: List,
    /// "In part".
    pub(crate) partly: List,
    /// "Only", "except".
    pub(crate) limit: List,
    /// "None".
    pub(crate) nothing: List,
    /// "Not", before the verb.
    pub(crate) not: List,
    /// "Not", after the verb.
    pub(crate) not_after: List,
    /// "Will", "if".
    pub(crate) maybe: List,
    /// "Which", "formerly".
    pub(crate) relative: List,
    /// "See", "unlike".
    pub(crate) see: List,
    /// "This decision".
    pub(crate) this: List,
    /// "Has been".
    pub(crate) is: List,
    /// "Now", "hereby".
    pub(crate) filler: List,
    /// "Note", "Warning".
    pub(crate) notice: List,
    /// "And".
    pub(crate) and: List,
}

impl Terms {
    pub(super) const LISTS: usize = 29;

    pub(super) const EMPTY: Self = Self {
        accepted: &[],
        proposed: &[],
        rejected: &[],
        deprecated: &[],
        reverted: &[],
        archived: &[],
        superseded: &[],
        absorbed: &[],
        supersedes: &[],
        amends: &[],
        amended_by: &[],
        extends: &[],
        extended_by: &[],
        relates: &[],
        by: &[],
        by_after: &[],
        object_after: &[],
        partly: &[],
        limit: &[],
        nothing: &[],
        not: &[],
        not_after: &[],
        maybe: &[],
        relative: &[],
        see: &[],
        this: &[],
        is: &[],
        filler: &[],
        notice: &[],
        and: &[],
    };

    /// Each list with its meaning. Of two that hold one phrase, the earlier wins.
    pub(super) fn by_meaning(&self) -> [(Term, List); Self::LISTS] {
        [
            (Term::Accepted, self.accepted),
            (Term::Proposed, self.proposed),
            (Term::Rejected, self.rejected),
            (Term::Deprecated, self.deprecated),
            (Term::Reverted, self.reverted),
            (Term::Archived, self.archived),
            (Term::Superseded, self.superseded),
            (Term::Supersedes, self.supersedes),
            (Term::Amends, self.amends),
            (Term::AmendedBy, self.amended_by),
            (Term::Extends, self.extends),
            (Term::ExtendedBy, self.extended_by),
            (Term::Relates, self.relates),
            (Term::By, self.by),
            (Term::ByAfter, self.by_after),
            (Term::ObjectAfter, self.object_after),
            (Term::Partly, self.partly),
            (Term::Limit, self.limit),
            (Term::Nothing, self.nothing),
            (Term::Not, self.not),
            (Term::NotAfter, self.not_after),
            (Term::Maybe, self.maybe),
            (Term::Relative, self.relative),
            (Term::See, self.see),
            (Term::This, self.this),
            (Term::Is, self.is),
            (Term::Filler, self.filler),
            (Term::Notice, self.notice),
            (Term::And, self.and),
        ]
    }
}

/// The names of fields and sections, with one list for each [`Label`].
#[derive(Debug)]
pub(crate) struct Labels {
    /// "Status".
    pub(crate) status: List,
    /// "Decided on".
    pub(crate) date: List,
    /// "Last updated".
    pub(crate) other_date: List,
    /// "Title".
    pub(crate) title: List,
    /// "ID".
    pub(crate) identifier: List,
    /// "Domain".
    pub(crate) domain: List,
    /// "Tags".
    pub(crate) tags: List,
    /// "Layer".
    pub(crate) layer: List,
    /// "Baseline".
    pub(crate) baseline: List,
    /// "Iteration".
    pub(crate) iteration: List,
    /// "Style".
    pub(crate) style: List,
    /// "Parent".
    pub(crate) parent: List,
    /// "Applies to".
    pub(crate) applies_to: List,
    /// "Scope".
    pub(crate) scope: List,
    /// "Translation of".
    pub(crate) translation_of: List,
    /// "Deciders", or another section that belongs to the header.
    pub(crate) metadata: List,
    /// "Deprecation notice".
    pub(crate) retirement_notice: List,
    /// "Decision".
    pub(crate) decision: List,
    /// "Background".
    pub(crate) context: List,
    /// "Considered options".
    pub(crate) alternatives: List,
    /// "Consequences".
    pub(crate) consequences: List,
}

impl Labels {
    pub(super) const LISTS: usize = 21;

    pub(super) const EMPTY: Self = Self {
        status: &[],
        date: &[],
        other_date: &[],
        title: &[],
        identifier: &[],
        domain: &[],
        tags: &[],
        layer: &[],
        baseline: &[],
        iteration: &[],
        style: &[],
        parent: &[],
        applies_to: &[],
        scope: &[],
        translation_of: &[],
        metadata: &[],
        retirement_notice: &[],
        decision: &[],
        context: &[],
        alternatives: &[],
        consequences: &[],
    };

    /// Each list with its meaning. Of two that hold one phrase, the earlier wins.
    pub(super) fn by_meaning(&self) -> [(Label, List); Self::LISTS] {
        [
            (Label::Status, self.status),
            (Label::Date, self.date),
            (Label::OtherDate, self.other_date),
            (Label::Title, self.title),
            (Label::Identifier, self.identifier),
            (Label::Domain, self.domain),
            (Label::Tags, self.tags),
            (Label::Layer, self.layer),
            (Label::Baseline, self.baseline),
            (Label::Iteration, self.iteration),
            (Label::Style, self.style),
            (Label::Parent, self.parent),
            (Label::AppliesTo, self.applies_to),
            (Label::Scope, self.scope),
            (Label::TranslationOf, self.translation_of),
            (Label::Metadata, self.metadata),
            (Label::RetirementNotice, self.retirement_notice),
            (Label::Decision, self.decision),
            (Label::Context, self.context),
            (Label::Alternatives, self.alternatives),
            (Label::Consequences, self.consequences),
        ]
    }
}

/// The words that edits write. Each must be among the language's [`Terms`], so that it reads back.
/// One that is left empty is written in English.
#[derive(Debug)]
pub(crate) struct Written {
    pub(crate) proposed: &'static str,
    pub(crate) accepted: &'static str,
    pub(crate) rejected: &'static str,
    pub(crate) deprecated: &'static str,
    pub(crate) superseded: &'static str,
    /// With `{}` for the reference. If it is empty, the reference follows the word.
    pub(crate) superseded_sentence: &'static str,
    pub(crate) supersedes: &'static str,
    /// With `{}` for the reference. If it is empty, the reference follows the word.
    pub(crate) supersedes_sentence: &'static str,
    pub(crate) amends: &'static str,
    pub(crate) amended_by: &'static str,
    /// Keeps a remark with the status that it tells of: "Deprecated; was Accepted in May".
    pub(crate) before_old_status: Option<&'static str>,
    /// Status words that say more than their status: an accepted decision is not yet
    /// "Implemented". An edit copies one from the log only where the log has no other.
    pub(crate) say_more: List,
    /// Status words that tell of a later event, such as "Amended". An edit never copies one.
    pub(crate) later_events: List,
    /// Parts of the labels of such events' dates: the "amend" of "Amended on".
    pub(crate) later_event_stems: List,
    /// Labels, as letters alone, that all name the one field of related records.
    pub(crate) related_labels: List,
}

impl Written {
    pub(super) const EMPTY: Self = Self {
        proposed: "",
        accepted: "",
        rejected: "",
        deprecated: "",
        superseded: "",
        superseded_sentence: "",
        supersedes: "",
        supersedes_sentence: "",
        amends: "",
        amended_by: "",
        before_old_status: None,
        say_more: &[],
        later_events: &[],
        later_event_stems: &[],
        related_labels: &[],
    };
}

/// The words within a date.
#[derive(Debug)]
pub(crate) struct Dates {
    /// The names of each month, from January on.
    pub(crate) months: [List; 12],
    /// The "rd" of "3rd May 2024".
    pub(crate) day_endings: List,
    /// The "de" of "3 de mayo de 2024".
    pub(crate) joiners: List,
    /// The 年 of "2024年5月3日".
    pub(crate) year_mark: Option<char>,
    /// Its 月.
    pub(crate) month_mark: Option<char>,
    /// Its 日.
    pub(crate) day_mark: Option<char>,
    /// A space may follow each mark: "2024년 5월 3일".
    pub(crate) space_after_marks: bool,
}

impl Dates {
    pub(super) const EMPTY: Self = Self {
        months: [&[]; 12],
        day_endings: &[],
        joiners: &[],
        year_mark: None,
        month_mark: None,
        day_mark: None,
        space_after_marks: false,
    };

    /// The names of each month with its number, from 1.
    pub(super) fn by_month(&self) -> [(u32, List); 12] {
        std::array::from_fn(|index| (index as u32 + 1, self.months[index]))
    }
}

/// The words in the names of files and folders.
#[derive(Debug)]
pub(crate) struct Names {
    /// Folders that hold a log, as letters alone: `decisionlog` stands for `Decision-Log` too.
    pub(crate) logs: List,
    /// How such a name may end, as in `platform-decision-records`.
    pub(crate) log_endings: List,
    /// How the name of a folder about architecture starts. It may hold a log.
    pub(crate) architecture_openings: List,
    /// Folders for records that are put away, whatever their status.
    pub(crate) archives: List,
    /// Folders for the records of one retired status.
    pub(crate) retired_folders: List,
    /// Words that mark a file as a template.
    pub(crate) templates: List,
    /// Folders of templates.
    pub(crate) template_folders: List,
    /// Folders of pictures and other files that records refer to.
    pub(crate) attachment_folders: List,
    /// Words that mark a file as the review of a record.
    pub(crate) reviews: List,
    /// Folders of reviews.
    pub(crate) review_folders: List,
    /// Files that stand for their folder.
    pub(crate) front_pages: List,
    /// Other files that list the records.
    pub(crate) contents: List,
    /// Other files that lie in a log and are no records.
    pub(crate) guides: List,
}

impl Names {
    pub(super) const EMPTY: Self = Self {
        logs: &[],
        log_endings: &[],
        architecture_openings: &[],
        archives: &[],
        retired_folders: &[],
        templates: &[],
        template_folders: &[],
        attachment_folders: &[],
        reviews: &[],
        review_folders: &[],
        front_pages: &[],
        contents: &[],
        guides: &[],
    };
}

/// The words of titles and bodies.
#[derive(Debug)]
pub(crate) struct Prose {
    /// "We decided", "Chosen option": the sentence states the choice.
    pub(crate) choices: List,
    /// "Because": what follows the choice is its reason.
    pub(crate) reasons: List,
    /// "In the context of", which opens a Y-statement.
    pub(crate) settings: List,
    /// "This document describes": the sentence is about the record, and states no choice.
    pub(crate) preambles: List,
    /// "We considered", "However": a sentence that opens so is still weighing the options.
    pub(crate) weighings: List,
    /// "Option", which opens the heading of one among several.
    pub(crate) options: List,
    /// "Chosen", which marks one of those headings.
    pub(crate) chosen: List,
    /// "Therefore", which may stand alone above the rule.
    pub(crate) connectives: List,
    /// "As follows": the sentence says little without the list or figure below it.
    pub(crate) pointers: List,
    /// "Amendment", "Addendum": these always name a later change.
    pub(crate) amendments: List,
    /// "Update", "Revision": these name one as a label by themselves, or with a date.
    pub(crate) updates: List,
    /// "Now", "no longer": things are not as they were.
    pub(crate) since: List,
    /// "Note": this names one only with a later date, or with such a word.
    pub(crate) notes: List,
    /// Words whose dot ends no sentence, without the dot.
    pub(crate) abbreviations: List,
    /// What stands before the number in a title: "Architecture Decision Record 4: Queue orders".
    /// The first that fits is taken, so a longer one comes before its own opening.
    pub(crate) title_prefixes: List,
    /// Parts of the headings that name a decision outright, unlike "Proposal".
    pub(crate) decision_stems: List,
    /// How those headings of a decision start that documents other than records have too.
    pub(crate) loose_decision_openings: List,
    /// Words that make a sentence a rule, which a compaction must not lose.
    pub(crate) binding: List,
    /// Phrases that say that a rule is still in force. "Preserved" and "survives" are not among
    /// them, since they mostly tell what the successor took over.
    pub(crate) still_holds: List,
    /// Phrases that say that a text is only kept to be looked up.
    pub(crate) history: List,
    /// Words too common to search for.
    pub(crate) stop_words: List,
    /// Words with which a person steers an agent in any project, and which so name no subject.
    pub(crate) routine: List,
}

impl Prose {
    pub(super) const EMPTY: Self = Self {
        choices: &[],
        reasons: &[],
        settings: &[],
        preambles: &[],
        weighings: &[],
        options: &[],
        chosen: &[],
        connectives: &[],
        pointers: &[],
        amendments: &[],
        updates: &[],
        since: &[],
        notes: &[],
        abbreviations: &[],
        title_prefixes: &[],
        decision_stems: &[],
        loose_decision_openings: &[],
        binding: &[],
        still_holds: &[],
        history: &[],
        stop_words: &[],
        routine: &[],
    };
}

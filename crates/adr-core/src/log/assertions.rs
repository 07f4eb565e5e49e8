//! What one entry says of its relations, with each reference resolved.

use super::resolve::{End, Resolver, Site};
use super::table::EntryIndex;
use crate::claims::{Claim, Declarations, Form, Mention};
use crate::id::Id;
use crate::text;
use crate::vocabulary::{Term, Verb};

/// One entry's word that it has a relation with one other.
#[derive(Debug)]
pub(crate) struct Assertion {
    pub(crate) verb: Verb,
    pub(crate) other: End,
    pub(crate) source: Source,
}

/// Where a relation is stated, and how.
#[derive(Debug)]
pub(crate) struct Source {
    pub(crate) entry: EntryIndex,
    /// The position of the claim in that entry's declarations.
    pub(crate) claim: usize,
    /// The position of the reference in that claim. "Superseded by the new design" has none.
    pub(crate) mention: Option<usize>,
    /// It limits a supersession to a part.
    pub(crate) scoped: bool,
    /// It names the successor of a record whose own word retires it, wholly or in part.
    pub(crate) own_word: bool,
}

impl Resolver<'_> {
    /// Every relation that these declarations state, read as those of `entry`.
    pub(crate) fn assertions(
        self,
        entry: EntryIndex,
        declarations: &Declarations,
    ) -> Vec<Assertion> {
        let mut assertions = Vec::new();
        for (position, claim) in declarations.claims.iter().enumerate() {
            if claim.form == Form::OwnWord && is_archived_by_field(declarations) {
                continue;
            }
            let own_word = is_own_word(claim, declarations);
            for target in self.targets(entry, claim, own_word) {
                assertions.push(Assertion {
                    verb: claim.verb,
                    other: target.end,
                    source: Source {
                        entry,
                        claim: position,
                        mention: target.mention,
                        scoped: target.scoped,
                        own_word,
                    },
                });
            }
        }
        assertions
    }

    fn targets(self, entry: EntryIndex, claim: &Claim, own_word: bool) -> Vec<Target> {
        // "Supersedes: the wiki page on queues"
        if claim.mentions.is_empty() {
            return vec![Target {
                end: End::External(claim.quote.clone()),
                mention: None,
                scoped: false,
            }];
        }
        let mut site = Site::of(self.entries, entry);
        if claim.verb == Verb::Supersedes {
            site = site.without_guessing();
        }
        // Only a supersession can be limited to a part, and in a plain list it is the words beside a reference that do it.
        let is_list = claim.verb.replaces() && !own_word && matches!(claim.form, Form::List { .. });
        let mut all_scoped = claim.verb.replaces() && is_scoped_by_form(claim.form, own_word);
        let mut targets = Vec::new();
        for (position, mention) in claim.mentions.iter().enumerate() {
            let resolved = self.resolve(&mention.reference, site);
            if says_nothing(claim, mention, &resolved.end) {
                continue;
            }
            // In "Supersedes: ADR-1 and ADR-2 for reads" the words may limit both.
            if is_list && !all_scoped && !self.is_plain(mention, &resolved.end) {
                all_scoped = true;
            }
            // In "Supersedes: ADR-1 (REQ-004)" the code names a part, unless records have such codes.
            if is_list && claim.mentions.len() > 1 && is_unknown_code(mention, &resolved.end) {
                all_scoped = true;
                continue;
            }
            targets.push(Target {
                end: resolved.end,
                mention: Some(position),
                // "Supersedes ADR-1 §2" replaces a part, but "Superseded by ADR-2 §3" replaces all of this record.
                scoped: resolved.is_part && claim.verb == Verb::Supersedes,
            });
        }
        for target in &mut targets {
            target.scoped |= all_scoped;
        }
        targets
    }

    /// Whether nothing stands beside the reference, or only its target's title: "Supersedes: ADR-1 Poll for orders".
    pub(crate) fn is_plain(self, mention: &Mention, end: &End) -> bool {
        let Some(beside) = &mention.beside else {
            return true;
        };
        let beside = text::gist(beside);
        for &candidate in end.candidates() {
            let entry = self.entries.entry(candidate);
            // "Polling: every minute" is cited as "Polling".
            let main_title = entry.title.split([':', '—', '(', '（']).next();
            let titles = [&entry.title, main_title.unwrap_or(""), entry.id.slug()];
            if titles.iter().any(|title| text::gist(title) == beside) {
                return true;
            }
        }
        false
    }
}

/// The other end of one reference of a claim.
struct Target {
    end: End,
    mention: Option<usize>,
    scoped: bool,
}

/// "Status: Archived" leaves a record unknown, whatever banner follows.
fn is_archived_by_field(declarations: &Declarations) -> bool {
    declarations
        .governing()
        .is_some_and(|stated| !stated.is_banner() && stated.term == Some(Term::Archived))
}

/// Whether the claim names the successors of a record that retires itself.
fn is_own_word(claim: &Claim, declarations: &Declarations) -> bool {
    let of_whole_record = declarations.governing().filter(|stated| !stated.partly);
    let term = of_whole_record.and_then(|stated| stated.term);
    match claim.form {
        // "Status: Superseded by ADR-2", unless another statement of the status governs.
        Form::OwnWord => term.is_some_and(|term| term.ends() || term == Term::Archived),
        // "Status: Partly superseded by ADR-2"
        Form::OwnPartialWord => true,
        // "Superseded by: ADR-2" completes "Status: Superseded".
        Form::List { marked } | Form::Prose { marked } => {
            !marked
                && claim.verb == Verb::SupersededBy
                && claim.is_field()
                && term == Some(Term::Superseded)
        }
        Form::Tentative => false,
    }
}

fn is_scoped_by_form(form: Form, own_word: bool) -> bool {
    match form {
        Form::OwnPartialWord => true,
        Form::OwnWord | Form::List { .. } => false,
        // "Supersedes: the retry rule of ADR-1"
        Form::Prose { .. } | Form::Tentative => !own_word,
    }
}

fn is_unknown_code(mention: &Mention, end: &End) -> bool {
    let reference = &mention.reference;
    if reference.target.is_some() || !matches!(end, End::External(_)) {
        return false;
    }
    let id = reference.name.as_deref().and_then(Id::numbered);
    id.is_some_and(|id| !id.is_marked())
}

fn says_nothing(claim: &Claim, mention: &Mention, end: &End) -> bool {
    match end {
        // In a sentence, a bare number that no record has is just a number.
        End::Missing(_) => mention.reference.bare && !claim.is_field(),
        // "Related: https://example.com/queues" is a link for the reader, and no relation.
        End::External(_) => !claim.verb.replaces(),
        End::Local(_) | End::Ambiguous(_) => false,
    }
}

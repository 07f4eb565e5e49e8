use crate::check::{Check, Findings};
use crate::claims::{Claim, Form};

use crate::log::resolve::End;
use crate::parsed::Defect;
use crate::{Level, Log, Record, text};

pub(super) const CHECK: Check = Check {
    code: "relation-format",
    level: Level::Error,
    summary: "A supersede field is neither a plain list, a none, an external reference nor plainly marked partial.",
    details: "Other words in the field make the replacement partial, so the old record stays in force, perhaps against the\n\
        intent. Write `Supersedes: ADR-0004` for a whole replacement and give the reason in the body, or write\n\
        `Supersedes in part: ADR-0004 (the retry rule)`.\n\n\
        It also reports a header that is over the limit, whose relations are not read.",
};

pub(super) fn find(log: &Log, out: &mut Findings) {
    for record in log
        .records()
        .filter(|record| record.file().parsed.is_over_the_limit())
    {
        let defect = Defect::HeaderOverTheLimit.to_string();
        let repair = "shorten the header, or move its text below a heading such as Context";
        out.add(
            (record.path(), 1),
            &defect,
            format!("{}: {defect}", record.id()),
            repair.into(),
        );
    }
    for record in log.records_and_sections() {
        let claims = record.declarations().claims.iter();
        for claim in claims
            .filter(|claim| claim.is_field() && claim.verb.replaces() && !is_clear(record, claim))
        {
            let message = format!(
                "`{}` does not plainly say which whole record is replaced",
                text::clip(&claim.quote, 100)
            );
            let repair = "list only references, as in `ADR-0004`; for a part, write `ADR-0004 (in part: SCOPE)`";
            // The fault stays the same one when its words or numbers change.
            let subject = format!("{:?}", claim.verb);
            out.add(
                (record.path(), claim.line),
                &subject,
                message,
                repair.into(),
            );
        }
    }
}

fn is_clear(record: Record, claim: &Claim) -> bool {
    let (log, site) = (record.log, record.site());
    let ends = || {
        claim
            .mentions
            .iter()
            .map(|mention| (mention, log.resolve(&mention.reference, site).end))
    };
    // A title beside a missing target cannot be recognised, and that fault has its own finding.
    let is_local = |end: &End| matches!(end, End::Local(_) | End::Ambiguous(_));
    let says_only = claim
        .quote
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word.eq_ignore_ascii_case("only"));
    match claim.form {
        Form::List { marked: true } | Form::Prose { marked: true } => true,
        _ if claim.mentions.is_empty() => false,
        _ if says_only || ends().all(|(_, end)| !is_local(&end)) => true,
        Form::List { .. } => {
            ends().all(|(mention, end)| !is_local(&end) || log.resolver().is_plain(mention, &end))
        }
        Form::Prose { .. } | Form::Tentative | Form::OwnWord | Form::OwnPartialWord => false,
    }
}

//! Norwegian. `words.rs` says what each field means.

use crate::vocabulary::force::Force;
use crate::vocabulary::changes::Changes;
use crate::vocabulary::drift_cues::Drift;
use crate::vocabulary::words::{Dates, Labels, Names, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &["nb"],
    terms: Terms {
        accepted: &["akseptert", "godkjent", "vedtatt", "besluttet", "implementert", "gjeldende"],
        proposed: &["foreslått", "forslag", "utkast", "til vurdering", "utsatt"],
        rejected: &["avvist", "avslått", "forkastet"],
        deprecated: &["utdatert", "foreldet", "utgått", "opphevet", "avviklet"],
        archived: &["arkivert"],
        superseded: &["erstattet", "avløst"],
        supersedes: &["erstatter", "avløser"],
        amends: &["endrer", "presiserer"],
        amended_by: &["endret av"],
        extends: &["utvider"],
        relates: &["relatert", "relaterte", "se også"],
        by: &["av"],
        partly: &["delvis"],
        limit: &["unntatt"],
        nothing: &["ingen"],
        not: &["ikke"],
        this: &["denne beslutningen"],
        and: &["og"],
        ..Terms::EMPTY
    },
    changes: Changes {
        supersedes: &["opphever", "omgjør"],
        replaces: &["tilbakekaller", "overstyrer"],
        replaced: &["erstattes", "avløses", "oppheves", "omgjort"],
        drops: &["fjerner", "dropper"],
        dropped: &["fjernet"],
        lapsed: &["gjelder ikke lenger", "bortfaller", "bortfalt", "utdatert"],
        moved: &["flyttet til"],
        this_record: &["denne adr en", "denne adr", "dette dokumentet"],
        here: &["denne", "dette", "her", "ovenfor", "nedenfor"],
        we: &["vi"],
        pointer: &["dens", "den", "det"],
        article: &["en", "et"],
        of: &["i", "fra"],
        is: &["er", "blir", "ble", "blitt"],
        not: &["uten", "verken"],
        not_after: &["ikke"],
        maybe: &["ville", "vil", "kan", "kunne", "bør", "fremtidig"],
        condition: &["hvis", "når", "dersom", "inntil"],
        aside: &["se", "men", "fordi", "ifølge"],
        or: &["eller"],
        limit: &["kun", "bare", "for"],
        stands: &["gjelder fortsatt", "gjelder fremdeles", "står ved lag"],
        ..Changes::EMPTY
    },
    labels: Labels {
        date: &["dato"],
        decision: &["beslutning", "avgjørelse"],
        context: &["kontekst", "bakgrunn"],
        alternatives: &["alternativer", "vurderte alternativer"],
        consequences: &["konsekvenser"],
        ..Labels::EMPTY
    },
    written: Written {
        proposed: "Foreslått",
        accepted: "Akseptert",
        rejected: "Avvist",
        deprecated: "Utdatert",
        superseded: "Erstattet",
        superseded_sentence: "Erstattet av {}",
        supersedes: "Erstatter",
        amends: "Endrer",
        amended_by: "Endret av",
        say_more: &["implementert", "utsatt"],
        ..Written::EMPTY
    },
    drift: Drift {
        gone: &["omdøpt til"],
        ending: &["slette"],
        example: &["eksempelvis"],
        builds_on: &["avhenger av"],
        review: &["neste gjennomgang"],
    },
    dates: Dates {
        months: [
            &["januar"], &["februar"], &["mars"],
            &["april"], &["mai"], &["juni"],
            &["juli"], &["august"], &["september"],
            &["oktober"], &["november"], &["desember"],
        ],
        ..Dates::EMPTY
    },
    names: Names {
        logs: &["beslutninger"],
        ..Names::EMPTY
    },
    force: Force {
        must: &["må", "skal", "alltid", "påkrevd", "obligatorisk"],
        should: &["bør", "burde", "anbefales", "helst"],
        may: &["kan", "valgfri", "valgfritt", "tillatt"],
        not: &["ikke", "ingen", "intet", "uten"],
        must_not: &["aldri", "forbudt", "kan ikke"],
        need_not: &["trenger ikke"],
        negative_prefixes: &["u"],
        from_two: &["to", "tre", "fire", "fem", "seks", "sju", "åtte", "ni", "ti"],
        from_twenty: &[
            "tjue", "tretti", "førti", "femti", "seksti", "sytti", "åtti", "nitti", "hundre",
        ],
        common: &["og", "å", "er", "til", "som", "en", "et", "av", "med", "på", "det", "blir"],
        ..Force::EMPTY
    },
    prose: Prose {
        choices: &["vi har besluttet", "vi velger"],
        reasons: &["fordi"],
        pointers: &["følgende"],
        amendments: &["tillegg"],
        updates: &["oppdatering", "rettelse"],
        notes: &["merknad"],
        binding: &["må ikke", "skal ikke", "må", "aldri"],
        ..Prose::EMPTY
    },
    ..Words::EMPTY
};

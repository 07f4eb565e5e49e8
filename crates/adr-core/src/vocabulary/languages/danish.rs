//! Danish. `words.rs` says what each field means.
//!
//! It has no code here, since a folder named `da` is seldom a translation.

use crate::vocabulary::force::Force;
use crate::vocabulary::changes::Changes;
use crate::vocabulary::drift_cues::Drift;
use crate::vocabulary::words::{Dates, Labels, Names, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &[],
    terms: Terms {
        accepted: &["accepteret", "godkendt", "vedtaget", "besluttet", "implementeret", "gældende"],
        proposed: &["foreslået", "forslag", "udkast", "udskudt"],
        rejected: &["afvist", "forkastet"],
        deprecated: &["forældet", "udgået", "udfaset", "ophævet"],
        archived: &["arkiveret"],
        superseded: &["erstattet", "afløst"],
        supersedes: &["erstatter", "afløser"],
        amends: &["ændrer"],
        amended_by: &["ændret af"],
        extends: &["udvider"],
        relates: &["relateret", "se også"],
        by: &["af"],
        partly: &["delvist"],
        limit: &["undtagen"],
        nothing: &["ingen"],
        not: &["ikke"],
        this: &["denne beslutning"],
        and: &["og"],
        ..Terms::EMPTY
    },
    changes: Changes {
        supersedes: &["ophæver", "omgør"],
        replaces: &["tilbagekalder", "tilsidesætter"],
        replaced: &["erstattes", "afløses", "ophæves", "omgjort"],
        drops: &["fjerner", "dropper"],
        dropped: &["fjernet"],
        lapsed: &["gælder ikke længere", "bortfalder", "bortfaldet", "forældet"],
        moved: &["flyttet til"],
        this_record: &["denne adr", "dette dokument"],
        here: &["denne", "dette", "her", "ovenfor", "nedenfor"],
        we: &["vi"],
        pointer: &["dens", "den", "det"],
        article: &["en", "et"],
        of: &["i", "fra"],
        is: &["er", "bliver", "blev", "blevet"],
        not: &["uden", "hverken"],
        not_after: &["ikke"],
        maybe: &["ville", "vil", "kan", "kunne", "bør", "fremtidig"],
        condition: &["hvis", "når", "indtil"],
        aside: &["se", "men", "fordi", "ifølge"],
        or: &["eller"],
        limit: &["kun", "for"],
        stands: &["gælder stadig", "gælder fortsat", "står ved magt"],
        ..Changes::EMPTY
    },
    labels: Labels {
        date: &["dato"],
        decision: &["beslutning"],
        context: &["kontekst", "baggrund"],
        alternatives: &["alternativer", "overvejede alternativer"],
        consequences: &["konsekvenser"],
        ..Labels::EMPTY
    },
    written: Written {
        proposed: "Foreslået",
        accepted: "Accepteret",
        rejected: "Afvist",
        deprecated: "Forældet",
        superseded: "Afløst",
        superseded_sentence: "Afløst af {}",
        supersedes: "Afløser",
        amends: "Ændrer",
        amended_by: "Ændret af",
        say_more: &["implementeret", "udskudt"],
        ..Written::EMPTY
    },
    drift: Drift {
        gone: &["slettet", "fjernet", "flyttet", "omdøbt"],
        ending: &["fjerne"],
        example: &["for eksempel"],
        builds_on: &["afhænger af"],
        review: &["næste gennemgang"],
    },
    dates: Dates {
        months: [
            &["januar"], &["februar"], &["marts"],
            &["april"], &["maj"], &["juni"],
            &["juli"], &["august"], &["september"],
            &["oktober"], &["november"], &["december"],
        ],
        ..Dates::EMPTY
    },
    names: Names {
        logs: &["beslutninger"],
        templates: &["skabelon"],
        ..Names::EMPTY
    },
    force: Force {
        must: &["skal", "altid", "påkrævet", "obligatorisk"],
        should: &["bør", "burde", "anbefales", "helst"],
        may: &["må", "kan", "valgfri", "valgfrit", "tilladt"],
        not: &["ikke", "ingen", "intet", "uden"],
        must_not: &["aldrig", "forbudt", "må ikke", "kan ikke"],
        need_not: &["behøver ikke"],
        negative_prefixes: &["u"],
        from_two: &["to", "tre", "fire", "fem", "seks", "syv", "otte", "ni", "ti"],
        from_twenty: &[
            "tyve", "tredive", "fyrre", "halvtreds", "tres", "halvfjerds", "firs", "halvfems",
            "hundrede",
        ],
        common: &["og", "at", "er", "til", "som", "en", "et", "af", "med", "på", "det", "bliver"],
        ..Force::EMPTY
    },
    prose: Prose {
        choices: &["vi har besluttet", "vi vælger"],
        reasons: &["fordi"],
        pointers: &["følgende"],
        amendments: &["tillæg"],
        updates: &["opdatering", "rettelse"],
        notes: &["bemærkning"],
        binding: &["må ikke", "skal ikke", "skal", "aldrig"],
        ..Prose::EMPTY
    },
    ..Words::EMPTY
};

//! Norwegian. `words.rs` says what each field means.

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
    prose: Prose {
        choices: &["vi har besluttet", "vi velger"],
        reasons: &["fordi"],
        pointers: &["følgende"],
        amendments: &["tillegg"],
        updates: &["oppdatering", "rettelse"],
        notes: &["merknad"],
        binding: &["må ikke", "skal ikke"],
        ..Prose::EMPTY
    },
    ..Words::EMPTY
};

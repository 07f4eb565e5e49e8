//! Swedish. `words.rs` says what each field means.

use crate::vocabulary::force::Force;
use crate::vocabulary::changes::Changes;
use crate::vocabulary::drift_cues::Drift;
use crate::vocabulary::words::{Dates, Labels, Names, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &["sv"],
    terms: Terms {
        accepted: &[
            "accepterad", "accepterat", "godkänd", "godkänt", "antagen", "antaget", "beslutad",
            "beslutat", "implementerad", "genomförd", "gällande",
        ],
        proposed: &[
            "föreslagen", "föreslaget", "förslag", "utkast", "under granskning", "uppskjuten",
        ],
        rejected: &["avvisad", "avvisat", "avslagen", "avslaget", "förkastad", "förkastat"],
        deprecated: &[
            "föråldrad", "föråldrat", "utfasad", "utfasat", "upphävd", "upphävt", "inaktuell",
        ],
        archived: &["arkiverad"],
        superseded: &["ersatt", "ersätts av"],
        supersedes: &["ersätter"],
        amends: &["ändrar", "förtydligar"],
        amended_by: &["ändrad av", "ändrat av"],
        extends: &["utökar", "kompletterar"],
        relates: &["relaterad", "relaterade", "se även"],
        by: &["av"],
        partly: &["delvis"],
        limit: &["endast", "utom"],
        nothing: &["ingen", "inga", "inget"],
        not: &["inte", "ej"],
        this: &["detta beslut"],
        and: &["och"],
        ..Terms::EMPTY
    },
    changes: Changes {
        supersedes: &["upphäver"],
        replaces: &["återkallar", "överger", "åsidosätter"],
        replaced: &["ersätts", "ersatts", "ersatta", "upphävs", "återkallat"],
        drops: &["tar bort", "slopar"],
        dropped: &["borttagen", "slopad"],
        lapsed: &["gäller inte längre", "inaktuell", "inaktuellt"],
        moved: &["flyttat till", "flyttats till"],
        this_record: &["denna adr", "det här beslutet", "detta dokument"],
        here: &["detta", "denna", "här", "ovan", "nedan"],
        we: &["vi"],
        pointer: &["dess", "den", "det"],
        article: &["en", "ett"],
        of: &["i", "från", "ur"],
        is: &["är", "har", "blir", "blev"],
        not: &["utan", "varken"],
        not_after: &["inte", "ej"],
        maybe: &["skulle", "kan", "bör", "kommer att", "framtida"],
        condition: &["om", "när", "tills"],
        aside: &["se", "men", "eftersom", "enligt"],
        or: &["eller"],
        limit: &["bara", "för"],
        stands: &["gäller fortfarande", "gäller fortsatt", "står kvar", "fortsätter gälla"],
        ..Changes::EMPTY
    },
    labels: Labels {
        date: &["datum", "beslutsdatum"],
        decision: &["beslut"],
        context: &["bakgrund", "sammanhang"],
        alternatives: &["alternativ", "övervägda alternativ"],
        consequences: &["konsekvenser"],
        ..Labels::EMPTY
    },
    written: Written {
        proposed: "Föreslagen",
        accepted: "Accepterad",
        rejected: "Avvisad",
        deprecated: "Föråldrad",
        superseded: "Ersatt",
        superseded_sentence: "Ersatt av {}",
        supersedes: "Ersätter",
        amends: "Ändrar",
        amended_by: "Ändrad av",
        say_more: &["implementerad", "genomförd", "uppskjuten"],
        ..Written::EMPTY
    },
    drift: Drift {
        gone: &["borttagen", "tas bort", "flyttad", "omdöpt"],
        ending: &["ta bort"],
        example: &["till exempel"],
        builds_on: &["bygger på", "beror på"],
        review: &["nästa granskning"],
    },
    dates: Dates {
        months: [
            &["januari"], &["februari"], &["mars"],
            &["april"], &["maj"], &["juni"],
            &["juli"], &["augusti"], &["september"],
            &["oktober"], &["november"], &["december"],
        ],
        ..Dates::EMPTY
    },
    names: Names {
        logs: &["beslut", "arkitekturbeslut"],
        ..Names::EMPTY
    },
    force: Force {
        must: &["måste", "ska", "skall", "alltid", "obligatorisk", "obligatoriskt", "krävs"],
        should: &["bör", "borde", "rekommenderas", "helst"],
        may: &["får", "kan", "valfri", "valfritt", "tillåtet"],
        not: &["inte", "ej", "ingen", "inget", "inga", "utan"],
        must_not: &["aldrig", "förbjudet", "får inte"],
        need_not: &["behöver inte"],
        negative_prefixes: &["o"],
        from_two: &["två", "tre", "fyra", "fem", "sex", "sju", "åtta", "nio", "tio"],
        from_twenty: &[
            "tjugo", "trettio", "fyrtio", "femtio", "sextio", "sjuttio", "åttio", "nittio",
            "hundra",
        ],
        common: &["och", "att", "är", "för", "till", "som", "en", "ett", "av", "med", "på", "det"],
        ..Force::EMPTY
    },
    prose: Prose {
        choices: &["vi har beslutat", "vi väljer"],
        reasons: &["eftersom"],
        pointers: &["följande"],
        amendments: &["tillägg"],
        updates: &["uppdatering", "rättelse"],
        notes: &["anmärkning"],
        binding: &["får inte", "aldrig", "måste", "ska", "skall"],
        ..Prose::EMPTY
    },
    ..Words::EMPTY
};

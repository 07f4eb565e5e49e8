//! Dutch. `words.rs` says what each field means.
//!
//! "Concept", a draft, is left out, since it is an English word too.

use crate::vocabulary::force::Force;
use crate::vocabulary::changes::Changes;
use crate::vocabulary::citing::Citing;
use crate::vocabulary::drift_cues::Drift;
use crate::vocabulary::words::{Dates, Grammar, Labels, Names, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &["nl"],
    citing: Citing {
        past: &["voorheen", "oorspronkelijk"],
        old: &["oude"],
        unwritten: &["bijvoorbeeld", "gereserveerd"],
        ..Citing::EMPTY
    },
    grammar: Grammar {
        agent_before_verb: true,
        ..Grammar::EMPTY
    },
    terms: Terms {
        accepted: &[
            "geaccepteerd", "aanvaard", "aangenomen", "goedgekeurd", "vastgesteld", "besloten",
            "geïmplementeerd", "actief", "definitief", "van kracht",
        ],
        proposed: &[
            "voorgesteld", "voorstel", "in behandeling", "in bespreking", "ter beoordeling",
            "uitgesteld",
        ],
        rejected: &["afgewezen", "verworpen", "afgekeurd", "geweigerd"],
        deprecated: &["verouderd", "vervallen", "achterhaald", "ingetrokken", "uitgefaseerd"],
        archived: &["gearchiveerd"],
        superseded: &["vervangen", "opgevolgd"],
        supersedes: &["vervangt"],
        amends: &["wijzigt", "verfijnt"],
        amended_by: &["gewijzigd door", "aangepast door"],
        extends: &["bouwt voort op"],
        extended_by: &["aangevuld door", "uitgebreid door"],
        relates: &["gerelateerd", "gerelateerd aan", "zie ook"],
        by: &["door"],
        partly: &["gedeeltelijk", "deels"],
        limit: &["alleen", "behalve", "voor"],
        nothing: &["geen", "n.v.t", "nvt"],
        not: &["niet"],
        maybe: &["zal", "indien", "zodra"],
        see: &["zie"],
        this: &["dit besluit", "deze beslissing", "deze adr"],
        is: &["werd"],
        and: &["en"],
        ..Terms::EMPTY
    },
    changes: Changes {
        supersedes: &["herroept"],
        replaces: &["herziet", "overschrijft", "draait", "trekt", "komt in de plaats van"],
        replaced: &["herroepen", "teruggedraaid", "afgeschaft"],
        drops: &["schrapt", "verwijdert"],
        dropped: &["geschrapt", "verwijderd"],
        lapsed: &[
            "geldt niet meer", "gelden niet meer", "niet meer van toepassing", "niet langer geldig",
            "niet meer geldig", "vervalt", "vervallen", "achterhaald",
        ],
        moved: &["verplaatst naar", "opgegaan in"],
        this_record: &["dit adr", "dit document", "hierbij"],
        here: &["dit", "deze", "hier", "hierboven", "hieronder"],
        we: &["we", "wij"],
        pointer: &["die", "dat", "ervan"],
        article: &["de", "het", "een"],
        of: &["van", "uit", "in"],
        is: &["is", "wordt", "worden", "zijn", "werden"],
        not: &["zonder", "noch"],
        not_after: &["niet"],
        maybe: &["zou", "zouden", "kan", "kunnen", "moet", "later"],
        condition: &["als", "wanneer", "tenzij", "totdat"],
        aside: &["omdat", "maar", "volgens"],
        or: &["of"],
        stands: &[
            "blijft gelden", "blijven gelden", "blijft van kracht", "blijven van kracht",
            "blijft geldig", "geldt nog",
        ],
        wholes: &["besluit", "beslissing"],
        rest: &["rest van"],
        recalled: &["besloten", "gekozen"],
        contrast: &["echter", "inmiddels"],
        ..Changes::EMPTY
    },
    labels: Labels {
        status: &["toestand"],
        date: &["datum", "besluitdatum"],
        other_date: &["laatst bijgewerkt"],
        decision: &["besluit", "beslissing"],
        context: &["achtergrond", "aanleiding"],
        alternatives: &["alternatieven", "overwogen opties", "overwogen alternatieven"],
        consequences: &["gevolgen", "consequenties"],
        ..Labels::EMPTY
    },
    written: Written {
        proposed: "Voorgesteld",
        accepted: "Geaccepteerd",
        rejected: "Afgewezen",
        deprecated: "Verouderd",
        superseded: "Vervangen",
        superseded_sentence: "Vervangen door {}",
        supersedes: "Vervangt",
        amends: "Wijzigt",
        amended_by: "Gewijzigd door",
        say_more: &["geïmplementeerd", "uitgesteld"],
        ..Written::EMPTY
    },
    drift: Drift {
        gone: &["verwijderd", "hernoemd", "verplaatst"],
        ending: &["verwijderen", "hernoemen"],
        example: &["bijvoorbeeld"],
        builds_on: &["bouwt voort op", "afhankelijk van"],
        review: &["volgende review", "volgende evaluatie", "geldig tot"],
    },
    dates: Dates {
        months: [
            &["januari"], &["februari"], &["maart"],
            &["april"], &["mei"], &["juni"],
            &["juli"], &["augustus"], &["september"],
            &["oktober"], &["november"], &["december"],
        ],
        ..Dates::EMPTY
    },
    names: Names {
        logs: &["besluiten", "beslissingen"],
        templates: &["sjabloon"],
        ..Names::EMPTY
    },
    force: Force {
        must: &["moet", "moeten", "dient", "dienen", "altijd", "verplicht", "vereist"],
        should: &["zou moeten", "zouden moeten", "aanbevolen", "bij voorkeur"],
        may: &["mag", "mogen", "kan", "kunnen", "optioneel", "toegestaan"],
        not: &["niet", "geen", "niets", "zonder"],
        must_not: &["nooit", "verboden", "mag niet", "mogen niet"],
        need_not: &["hoeft niet", "hoeven niet", "niet verplicht"],
        negative_prefixes: &["on"],
        from_two: &["twee", "drie", "vier", "vijf", "zes", "zeven", "acht", "negen", "tien"],
        from_twenty: &[
            "twintig", "dertig", "veertig", "vijftig", "zestig", "zeventig", "tachtig", "negentig",
            "honderd",
        ],
        common: &[
            "de", "het", "een", "en", "van", "voor", "met", "dat", "wordt", "worden", "zijn", "op",
            "te",
        ],
        ..Force::EMPTY
    },
    prose: Prose {
        choices: &["we kiezen", "wij kiezen", "we hebben besloten", "gekozen optie"],
        reasons: &["omdat"],
        preambles: &["dit document"],
        weighings: &["echter"],
        options: &["optie"],
        chosen: &["gekozen"],
        connectives: &["daarom"],
        pointers: &["volgende", "als volgt"],
        amendments: &["amendement"],
        since: &["niet meer", "inmiddels"],
        updates: &["aanvulling", "wijziging", "bijgewerkt", "herziening"],
        notes: &["opmerking"],
        abbreviations: &["bijv"],
        binding: &["moet", "moeten", "mag niet", "nooit", "verplicht", "mogen niet", "verboden"],
        ..Prose::EMPTY
    },
};

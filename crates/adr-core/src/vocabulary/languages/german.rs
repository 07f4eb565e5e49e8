//! German. `words.rs` says what each field means.

use crate::vocabulary::words::{Dates, Grammar, Labels, Names, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &["de"],
    grammar: Grammar {
        agent_before_verb: true,
        ..Grammar::EMPTY
    },
    terms: Terms {
        accepted: &[
            "akzeptiert", "angenommen", "beschlossen", "entschieden", "genehmigt", "umgesetzt",
            "aktiv", "gültig", "freigegeben", "verabschiedet", "implementiert", "bestätigt",
            "verbindlich", "in kraft", "gueltig",
        ],
        proposed: &[
            "vorgeschlagen", "vorschlag", "entwurf", "offen", "in prüfung", "in diskussion",
            "zur diskussion", "ausstehend", "zurückgestellt", "vertagt", "in pruefung",
        ],
        rejected: &[
            "abgelehnt", "verworfen", "zurückgezogen", "zurueckgezogen", "nicht angenommen",
        ],
        deprecated: &[
            "veraltet", "überholt", "obsolet", "aufgehoben", "ueberholt", "hinfällig",
            "außer kraft", "widerrufen",
        ],
        superseded: &["abgelöst", "ersetzt durch", "ersetzt von", "abgeloest"],
        supersedes: &["ersetzt", "löst ab", "löst"],
        amends: &["ändert", "präzisiert"],
        amended_by: &["geändert durch"],
        extends: &["ergänzt", "erweitert"],
        extended_by: &["ergänzt durch"],
        relates: &["bezug"],
        by: &["durch", "von"],
        partly: &["teilweise", "teil", "in teilen"],
        nothing: &["keine", "keiner", "kein", "nichts"],
        not: &["nicht"],
        this: &["dieses adr", "diese adr", "diese entscheidung"],
        is: &["ist", "wurde"],
        filler: &["ab", "am"],
        and: &["und"],
        ..Terms::EMPTY
    },
    labels: Labels {
        status: &["zustand"],
        date: &["datum"],
        decision: &["entscheidung"],
        context: &["kontext", "begründung"],
        alternatives: &["alternativen"],
        consequences: &["konsequenzen", "folgen"],
        ..Labels::EMPTY
    },
    written: Written {
        proposed: "Vorgeschlagen",
        accepted: "Akzeptiert",
        rejected: "Abgelehnt",
        deprecated: "Veraltet",
        superseded: "Abgelöst",
        superseded_sentence: "Abgelöst durch {}",
        supersedes: "Ersetzt",
        amends: "Ändert",
        amended_by: "Geändert durch",
        say_more: &["umgesetzt"],
        ..Written::EMPTY
    },
    dates: Dates {
        months: [
            &["januar"], &["februar"], &["märz"], &["april"],
            &["mai"], &["juni"], &["juli"], &["august"],
            &["september"], &["oktober"], &["november"], &["dezember"],
        ],
        ..Dates::EMPTY
    },
    names: Names {
        logs: &["entscheidungen"],
        templates: &["vorlage"],
        ..Names::EMPTY
    },
    prose: Prose {
        choices: &["wir entscheiden uns", "wir haben uns", "gewählte option"],
        reasons: &["weil"],
        settings: &["im kontext"],
        pointers: &["folgende", "folgenden", "folgendes", "wie folgt"],
        amendments: &["nachtrag", "nachträge"],
        updates: &[
            "aktualisierung", "aktualisiert", "ergänzung", "änderung", "korrektur", "präzisierung",
        ],
        notes: &["hinweis", "anmerkung"],
        abbreviations: &["bzw", "ggf", "vgl", "inkl", "ca", "nr", "sog", "evtl"],
        binding: &["muss", "müssen", "darf nicht", "niemals"],
        ..Prose::EMPTY
    },
};

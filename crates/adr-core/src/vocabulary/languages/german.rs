//! German. `words.rs` says what each field means.

use crate::vocabulary::force::Force;
use crate::vocabulary::changes::Changes;
use crate::vocabulary::citing::Citing;
use crate::vocabulary::drift_cues::Drift;
use crate::vocabulary::words::{Dates, Grammar, Labels, Names, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &["de"],
    citing: Citing {
        past: &["ehemals", "historisch", "ursprünglich", "vormals"],
        old: &["alte", "alten", "frühere", "früheren"],
        unwritten: &["z.b", "zum beispiel", "geplant", "reserviert"],
        ..Citing::EMPTY
    },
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
    changes: Changes {
        supersedes: &["hebt", "widerruft"],
        superseded: &["revidiert", "aufgehoben", "abgelöst"],
        replaces: &[
            "ersetzen", "ablösen", "ablöst", "verwirft", "überschreibt", "tritt an die stelle von",
            "ablösung von",
        ],
        replaced: &[
            "verworfen", "zurückgenommen", "zurückgezogen", "überschrieben", "abgeschafft",
            "rückgängig gemacht",
        ],
        drops: &["entfernt", "streicht"],
        dropped: &["gestrichen", "entfällt", "entfallen"],
        lapsed: &[
            "gilt nicht mehr", "gelten nicht mehr", "nicht mehr gültig", "überholt", "hinfällig",
            "obsolet", "außer kraft",
        ],
        moved: &["verschoben nach", "aufgegangen in"],
        this_record: &[
            "dieser adr", "diesem adr", "diesen adr", "dieser entscheidung", "dieses dokument",
            "hiermit",
        ],
        here: &["diese", "dieser", "dieses", "dies", "hier", "oben", "obige", "unten"],
        we: &["wir"],
        pointer: &["dessen", "deren", "sie", "ihn"],
        article: &["der", "die", "das", "den", "dem", "ein", "eine"],
        of: &["aus", "in", "des", "im"],
        is: &["wird", "werden", "sind", "wurden", "gilt als"],
        not: &["weder", "ohne", "statt"],
        not_after: &["nicht"],
        maybe: &[
            "würde", "würden", "könnte", "könnten", "kann", "soll", "sollte", "müsste", "künftig",
            "später",
        ],
        condition: &["wenn", "falls", "sobald", "sofern", "bis"],
        aside: &["siehe", "vgl", "weil", "aber", "sondern", "gemäß", "ergänzt"],
        or: &["oder"],
        limit: &["nur", "für", "bezüglich", "hinsichtlich", "außer"],
        stands: &[
            "gilt weiter", "gilt weiterhin", "gelten weiter", "gelten weiterhin", "bleibt gültig",
            "bleiben gültig", "bleibt bestehen", "bleiben bestehen", "bleibt in kraft",
        ],
        wholes: &["entscheidung"],
        rest: &["rest von"],
        recalled: &["entschieden", "beschlossen"],
        contrast: &["jedoch", "inzwischen", "allerdings"],
        ..Changes::EMPTY
    },
    labels: Labels {
        status: &["zustand"],
        date: &["datum"],
        decision: &["entscheidung", "die entscheidung"],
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
    drift: Drift {
        gone: &["gelöscht", "entfernt", "umbenannt", "verschoben", "entfällt", "ehemals"],
        ending: &["löschen", "entfernen"],
        example: &["z.b.", "zum beispiel", "beispielsweise"],
        builds_on: &["baut auf", "basiert auf", "abhängig von"],
        review: &["nächste überprüfung", "nächstes review", "wiedervorlage", "gültig bis"],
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
    force: Force {
        must: &[
            "muss", "müssen", "muß", "immer", "stets", "zwingend", "verpflichtend", "pflicht",
            "erforderlich", "verbindlich",
        ],
        should: &["soll", "sollen", "sollte", "sollten", "empfohlen", "bevorzugt", "möglichst"],
        may: &["darf", "dürfen", "kann", "können", "optional", "erlaubt"],
        not: &[
            "nicht", "kein", "keine", "keinen", "keinem", "keiner", "keines", "nichts", "ohne",
            "weder",
        ],
        must_not: &["nie", "niemals", "verboten", "untersagt", "darf nicht", "dürfen nicht"],
        need_not: &["muss nicht", "müssen nicht", "nicht erforderlich"],
        negative_prefixes: &["un"],
        opposites: &[
            ("deaktivier", "aktivier"), ("ausgeschaltet", "eingeschaltet"),
            ("ausgeschlossen", "eingeschlossen"),
        ],
        from_two: &["zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun", "zehn"],
        from_twenty: &[
            "zwanzig", "dreißig", "vierzig", "fünfzig", "sechzig", "siebzig", "achtzig", "neunzig",
            "hundert",
        ],
        common: &[
            "der", "die", "das", "den", "und", "ist", "wird", "werden", "mit", "für", "von", "zu",
            "ein", "eine", "wir",
        ],
        capitalises_nouns: true,
        ..Force::EMPTY
    },
    prose: Prose {
        choices: &["wir entscheiden uns", "wir haben uns", "gewählte option"],
        reasons: &["weil"],
        settings: &["im kontext"],
        preambles: &["dieses dokument"],
        weighings: &["allerdings", "jedoch"],
        options: &["variante"],
        chosen: &["gewählt"],
        connectives: &["daher", "deshalb"],
        pointers: &["folgende", "folgenden", "folgendes", "wie folgt"],
        amendments: &["nachtrag", "nachträge"],
        since: &["nicht mehr", "inzwischen", "mittlerweile"],
        updates: &[
            "aktualisierung", "aktualisiert", "ergänzung", "änderung", "korrektur", "präzisierung",
        ],
        notes: &["hinweis", "anmerkung"],
        abbreviations: &["bzw", "ggf", "vgl", "inkl", "ca", "nr", "sog", "evtl"],
        binding: &[
            "muss", "müssen", "darf nicht", "niemals", "dürfen nicht", "darf kein", "darf keine",
            "dürfen keine", "immer", "verpflichtend", "verboten",
        ],
        ..Prose::EMPTY
    },
};

//! Italian. `words.rs` says what each field means.
//!
//! "Non" is left out, since English has it too. A value that opens with it has no status word.

use crate::vocabulary::force::Force;
use crate::vocabulary::changes::Changes;
use crate::vocabulary::citing::Citing;
use crate::vocabulary::drift_cues::Drift;
use crate::vocabulary::words::{Dates, Labels, Names, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &["it"],
    citing: Citing {
        past: &["storico", "originariamente"],
        old: &["vecchio", "vecchia"],
        unwritten: &["per esempio", "ad esempio", "riservato"],
        ..Citing::EMPTY
    },
    terms: Terms {
        accepted: &[
            "accettata", "accettato", "approvata", "approvato", "adottata", "adottato",
            "implementata", "implementato", "confermata", "confermato", "completata", "completato",
            "attiva", "attivo", "in vigore", "vigente",
        ],
        proposed: &[
            "proposta", "proposto", "bozza", "in discussione", "in revisione", "in valutazione",
            "in attesa", "rinviata", "rinviato",
        ],
        rejected: &[
            "rifiutata", "rifiutato", "respinta", "respinto", "rigettata", "rigettato", "scartata",
            "scartato", "annullata", "annullato",
        ],
        deprecated: &[
            "deprecata", "deprecato", "obsoleta", "obsoleto", "revocata", "revocato", "abrogata",
            "abrogato",
        ],
        archived: &["archiviata", "archiviato"],
        superseded: &[
            "sostituita", "sostituito", "superata", "superato", "rimpiazzata", "rimpiazzato",
            "soppiantata", "soppiantato",
        ],
        supersedes: &["sostituisce", "rimpiazza", "supera"],
        amends: &["modifica", "emenda", "corregge"],
        amended_by: &["modificata da", "modificato da", "emendata da", "emendato da"],
        extends: &["estende"],
        extended_by: &["estesa da", "esteso da"],
        relates: &["correlata", "correlato", "correlate", "correlati", "vedi anche"],
        by: &["da", "dal", "dall", "dalla", "a favore di"],
        partly: &["parzialmente", "in parte"],
        limit: &["soltanto", "tranne", "limitatamente"],
        nothing: &["nessun", "nessuno", "nessuna"],
        maybe: &["sarà", "verrà"],
        see: &["vedi"],
        this: &["questa decisione", "questo adr", "questa adr"],
        is: &["è stata", "è stato"],
        and: &["e"],
        ..Terms::EMPTY
    },
    changes: Changes {
        supersedes: &["abroga", "soppianta", "rende obsoleto", "rende obsoleta"],
        replaces: &[
            "sostituiscono", "sostituiamo", "sostituendo", "revoca", "annulla", "ribalta",
            "abbandona", "depreca",
        ],
        replaced: &[
            "sostituiti", "sostituite", "annullato", "annullata", "abbandonato", "abbandonata",
            "ritirato", "ritirata",
        ],
        drops: &["rimuove", "elimina"],
        dropped: &["rimosso", "rimossa"],
        lapsed: &[
            "non si applica più", "non vale più", "non è più valido", "non è più valida",
            "non è più in vigore", "obsoleto", "obsoleta",
        ],
        moved: &["spostato in", "spostata in", "confluito in", "confluita in"],
        this_record: &["questo documento", "la presente decisione"],
        here: &["questo", "questa", "qui", "sopra", "sotto"],
        pointer: &["suo", "sua", "quella", "quello"],
        article: &["il", "lo", "la", "l", "i", "gli", "le", "un", "una"],
        of: &["di", "del", "dell", "della", "in", "nel", "nell", "nella"],
        is: &["è", "sono", "viene", "vengono"],
        not: &["non", "né", "senza", "invece di"],
        maybe: &["potrebbe", "può", "potrà", "dovrebbe", "sarebbe", "futuro", "futura"],
        condition: &["se", "quando", "finché"],
        aside: &["perché", "ma", "secondo"],
        or: &["o"],
        limit: &["solo", "per"],
        stands: &[
            "resta valido", "resta valida", "rimane valido", "rimane valida", "restano validi",
            "resta in vigore", "rimane in vigore",
        ],
        wholes: &["decisione"],
        rest: &["resto dell"],
        recalled: &["deciso", "scelto"],
        contrast: &["tuttavia", "da allora"],
        ..Changes::EMPTY
    },
    labels: Labels {
        status: &["stato"],
        date: &["data", "data decisione"],
        other_date: &["ultimo aggiornamento"],
        decision: &["decisione", "la decisione"],
        context: &["contesto", "motivazione"],
        alternatives: &[
            "alternative considerate", "alternative valutate", "alternative scartate",
            "opzioni considerate",
        ],
        consequences: &["conseguenze"],
        ..Labels::EMPTY
    },
    written: Written {
        proposed: "Proposta",
        accepted: "Accettata",
        rejected: "Rifiutata",
        deprecated: "Deprecata",
        superseded: "Sostituita",
        superseded_sentence: "Sostituita da {}",
        supersedes: "Sostituisce",
        amends: "Modifica",
        amended_by: "Modificata da",
        say_more: &[
            "implementata", "implementato", "completata", "completato", "rinviata", "rinviato",
        ],
        ..Written::EMPTY
    },
    drift: Drift {
        gone: &["rimosso", "rimossa", "eliminato", "rinominato", "spostato"],
        ending: &["rimuovere", "rinominare", "spostare"],
        example: &["ad esempio", "per esempio"],
        builds_on: &["dipende da", "si basa su"],
        review: &["prossima revisione"],
    },
    dates: Dates {
        months: [
            &["gennaio"], &["febbraio"], &["marzo"],
            &["aprile"], &["maggio"], &["giugno"],
            &["luglio"], &["agosto"], &["settembre"],
            &["ottobre"], &["novembre"], &["dicembre"],
        ],
        ..Dates::EMPTY
    },
    names: Names {
        logs: &["decisioni"],
        templates: &["modello"],
        ..Names::EMPTY
    },
    force: Force {
        must: &[
            "deve", "devono", "dobbiamo", "dovrà", "dovranno", "sempre", "obbligatorio",
            "obbligatoria",
        ],
        should: &["dovrebbe", "dovrebbero", "consigliato", "raccomandato"],
        may: &["può", "possono", "potrebbe", "facoltativo", "opzionale", "consentito"],
        not: &["non", "senza", "nessun", "nessuno", "nessuna", "niente"],
        must_not: &["mai", "vietato", "vietata", "non può", "non possono"],
        negative_prefixes: &["in"],
        from_two: &["due", "tre", "quattro", "cinque", "sei", "sette", "otto", "nove", "dieci"],
        from_twenty: &[
            "venti", "trenta", "quaranta", "cinquanta", "sessanta", "settanta", "ottanta",
            "novanta", "cento",
        ],
        common: &[
            "il", "la", "le", "gli", "l'", "di", "del", "della", "e", "è", "che", "per", "un",
            "una", "con", "sono",
        ],
        ..Force::EMPTY
    },
    prose: Prose {
        choices: &["abbiamo deciso", "si è deciso", "adottiamo", "opzione scelta"],
        reasons: &["perché"],
        settings: &["nel contesto di"],
        preambles: &["questo documento"],
        weighings: &["tuttavia"],
        options: &["opzione"],
        chosen: &["scelta"],
        connectives: &["pertanto"],
        pointers: &["seguente", "seguenti", "come segue"],
        amendments: &["emendamento", "rettifica"],
        updates: &["aggiornamento", "aggiornato", "revisione"],
        binding: &["devono", "obbligatorio", "vietato", "deve", "dovrà", "sempre"],
        ..Prose::EMPTY
    },
    ..Words::EMPTY
};

//! Spanish. `words.rs` says what each field means.

use crate::vocabulary::force::Force;
use crate::vocabulary::changes::Changes;
use crate::vocabulary::citing::Citing;
use crate::vocabulary::drift_cues::Drift;
use crate::vocabulary::words::{Dates, Labels, Names, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &["es"],
    citing: Citing {
        past: &["histórico", "histórica", "originalmente"],
        old: &["antiguo", "antigua"],
        unwritten: &["por ejemplo", "futuro", "reservado"],
        ..Citing::EMPTY
    },
    terms: Terms {
        accepted: &[
            "aceptado", "aceptada", "aprobado", "aprobada", "vigente", "implementado",
            "implementada", "adoptado", "adoptada", "activo", "activa", "completado", "completada",
            "decidido", "decidida", "acordado", "acordada", "confirmado", "confirmada", "aplicado",
            "aplicada", "ratificado", "ratificada", "en vigor",
        ],
        proposed: &[
            "propuesto", "propuesta", "borrador", "pendiente", "en revisión", "en discusión",
            "en evaluación", "pospuesto", "pospuesta", "aplazado", "aplazada",
        ],
        rejected: &[
            "rechazado", "rechazada", "descartado", "descartada", "cancelado", "cancelada",
            "denegado", "denegada",
        ],
        deprecated: &[
            "deprecado", "deprecada", "obsoleto", "obsoleta", "derogado", "derogada", "revocado",
            "revocada", "en desuso",
        ],
        superseded: &[
            "reemplazado", "reemplazada", "sustituido", "sustituida", "superado", "superada",
            "supersedido", "supersedida",
        ],
        supersedes: &["reemplaza a", "reemplaza", "sustituye a", "sustituye"],
        amends: &["enmienda", "modifica"],
        amended_by: &["enmendado por", "enmendada por", "modificado por", "modificada por"],
        relates: &["relacionado", "relacionada", "relacionados", "relacionadas"],
        by: &["por", "en favor de", "por el", "por la"],
        partly: &["parcialmente", "en parte", "parte"],
        nothing: &["ninguno", "ninguna", "nada"],
        this: &["este adr", "esta adr", "esta decisión"],
        is: &["fue", "ha sido", "está"],
        and: &["y"],
        ..Terms::EMPTY
    },
    changes: Changes {
        supersedes: &[
            "deroga", "supersede", "supersede a", "deja sin efecto", "deja obsoleto",
            "deja obsoleta",
        ],
        replaces: &[
            "reemplazan", "sustituyen", "reemplazamos", "sustituimos", "reemplazando",
            "sustituyendo", "revierte", "revoca", "anula", "depreca", "abandona", "retira",
            "invalida",
        ],
        replaced: &[
            "reemplazados", "reemplazadas", "sustituidos", "sustituidas", "revertido", "revertida",
            "anulado", "anulada", "retirado", "retirada", "abandonado", "abandonada",
        ],
        drops: &["elimina", "descarta"],
        dropped: &["eliminado", "eliminada"],
        lapsed: &[
            "ya no aplica", "ya no se aplica", "ya no rige", "ya no es válido", "ya no es válida",
            "ya no está vigente", "sin efecto", "obsoleto", "obsoleta", "obsoletos", "obsoletas",
        ],
        moved: &["movido a", "trasladado a", "fusionado en"],
        this_record: &["este documento", "el presente adr", "la presente decisión"],
        here: &["este", "esta", "esto", "aquí", "arriba"],
        pointer: &["su", "sus", "esa", "ese"],
        article: &["el", "la", "los", "las", "un", "una", "al", "a"],
        of: &["de", "del", "en"],
        is: &["es", "son", "queda", "quedan", "quedó", "fueron", "están"],
        not: &["no", "ni", "sin", "nunca", "en lugar de", "en vez de"],
        maybe: &["podría", "puede", "podrá", "debería", "sería", "será", "futuro", "futura"],
        condition: &["si", "cuando", "una vez", "hasta que"],
        aside: &["ver", "véase", "porque", "pero", "según", "complementa", "mantiene"],
        or: &["o"],
        limit: &[
            "solo", "solamente", "únicamente", "salvo", "excepto", "para", "en cuanto a",
            "en lo relativo a",
        ],
        stands: &[
            "sigue vigente", "siguen vigentes", "sigue en vigor", "siguen en vigor",
            "sigue siendo válido", "sigue siendo válida", "permanece vigente",
            "se mantiene vigente",
        ],
        wholes: &["decisión"],
        rest: &["resto de", "resto del"],
        recalled: &["decidimos", "decidió", "elegimos", "eligió"],
        contrast: &["sin embargo", "desde entonces"],
        ..Changes::EMPTY
    },
    labels: Labels {
        status: &["estado", "estatus"],
        date: &["fecha"],
        decision: &["decisión", "la decisión"],
        context: &["contexto"],
        alternatives: &["alternativas", "alternativas consideradas"],
        consequences: &["consecuencias"],
        ..Labels::EMPTY
    },
    written: Written {
        proposed: "Propuesto",
        accepted: "Aceptado",
        rejected: "Rechazado",
        deprecated: "Obsoleto",
        superseded: "Reemplazado",
        superseded_sentence: "Reemplazado por {}",
        supersedes: "Reemplaza a",
        amends: "Modifica",
        amended_by: "Modificado por",
        say_more: &[
            "implementado", "implementada", "completado", "completada", "aplicado", "aplicada",
            "pospuesto", "pospuesta", "aplazado", "aplazada",
        ],
        ..Written::EMPTY
    },
    drift: Drift {
        gone: &["eliminado", "eliminada", "borrado", "renombrado", "movido"],
        ending: &["eliminar", "eliminamos", "renombrar", "mover"],
        example: &["por ejemplo"],
        builds_on: &["depende de", "se basa en"],
        review: &["próxima revisión", "revisar antes de"],
    },
    dates: Dates {
        months: [
            &["enero"], &["febrero"], &["marzo"], &["abril"],
            &["mayo"], &["junio"], &["julio"], &["agosto"],
            &["septiembre"], &["octubre"], &["noviembre"], &["diciembre"],
        ],
        joiners: &["de"],
        ..Dates::EMPTY
    },
    names: Names {
        logs: &["decisiones"],
        templates: &["plantilla"],
        ..Names::EMPTY
    },
    force: Force {
        must: &[
            "debe", "deben", "debemos", "deberá", "deberán", "tiene que", "tienen que", "siempre",
            "obligatorio", "obligatoria", "obligatorios", "obligatorias", "requiere",
        ],
        should: &["debería", "deberían", "recomienda", "recomendado", "preferiblemente"],
        may: &[
            "puede", "pueden", "podrá", "podrán", "podría", "opcional", "opcionales", "permitido",
        ],
        not: &["no", "sin", "ningún", "ninguna", "ninguno", "nada", "nadie", "tampoco"],
        must_not: &["nunca", "jamás", "prohibido", "prohibida", "prohíbe", "no puede", "no pueden"],
        negative_prefixes: &["in", "des"],
        from_two: &["dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve", "diez"],
        from_twenty: &[
            "veinte", "treinta", "cuarenta", "cincuenta", "sesenta", "setenta", "ochenta",
            "noventa", "cien",
        ],
        common: &[
            "el", "la", "los", "las", "de", "del", "y", "que", "en", "es", "se", "un", "una", "con",
            "para", "por",
        ],
        ..Force::EMPTY
    },
    prose: Prose {
        choices: &[
            "decidimos", "hemos decidido", "se decide", "se decidió", "adoptamos", "se adopta",
            "opción elegida",
        ],
        reasons: &["porque", "ya que"],
        settings: &["en el contexto de"],
        preambles: &["este documento", "este adr describe", "este adr documenta"],
        weighings: &["sin embargo", "se evaluaron", "se consideraron"],
        options: &["opción", "alternativa"],
        chosen: &["elegida", "seleccionada"],
        connectives: &["por lo tanto"],
        pointers: &["siguiente", "siguientes"],
        amendments: &["enmienda", "enmiendas", "enmendado", "adenda", "fe de erratas"],
        since: &["ya no", "actualmente"],
        updates: &["actualización", "actualizado", "corrección", "aclaración"],
        notes: &["nota", "notas"],
        abbreviations: &["ej"],
        binding: &[
            "debe", "deben", "nunca", "deberá", "deberán", "siempre", "obligatorio", "obligatoria",
            "prohibido", "no puede",
        ],
        ..Prose::EMPTY
    },
    ..Words::EMPTY
};

//! Spanish. `words.rs` says what each field means.

use crate::vocabulary::words::{Dates, Labels, Names, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &["es"],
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
    labels: Labels {
        status: &["estado", "estatus"],
        date: &["fecha"],
        decision: &["decisión"],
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
    prose: Prose {
        choices: &[
            "decidimos", "hemos decidido", "se decide", "se decidió", "adoptamos", "se adopta",
            "opción elegida",
        ],
        reasons: &["porque", "ya que"],
        settings: &["en el contexto de"],
        pointers: &["siguiente", "siguientes"],
        amendments: &["enmienda", "enmiendas", "enmendado", "adenda", "fe de erratas"],
        updates: &["actualización", "actualizado", "corrección", "aclaración"],
        notes: &["nota", "notas"],
        abbreviations: &["ej"],
        binding: &["debe", "deben", "nunca"],
        ..Prose::EMPTY
    },
    ..Words::EMPTY
};

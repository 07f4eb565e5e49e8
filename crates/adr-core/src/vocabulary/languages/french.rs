//! French. `words.rs` says what each field means.

use crate::vocabulary::words::{Dates, Labels, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &["fr"],
    terms: Terms {
        accepted: &[
            "accepté", "acceptée", "approuvé", "approuvée", "adopté", "adoptée", "validé",
            "validée", "actif", "en vigueur", "actée", "décidée", "implémentée", "appliqué",
            "appliquée", "mis en œuvre", "mise en œuvre", "entériné", "entérinée",
        ],
        proposed: &[
            "proposé", "proposée", "proposition", "brouillon", "en attente", "en discussion",
            "à l'étude", "à l’étude", "en revue", "ajourné", "ajournée",
        ],
        rejected: &["rejeté", "rejetée", "refusé", "refusée", "abandonné", "abandonnée"],
        deprecated: &[
            "déprécié", "dépréciée", "obsolète", "caduc", "caduque", "abrogé", "abrogée", "périmé",
            "périmée",
        ],
        superseded: &["remplacé par", "remplacée", "supplanté", "supplantée"],
        supersedes: &["remplace"],
        amends: &["amende", "modifie"],
        amended_by: &["amendé par", "amendée par", "modifié par", "modifiée par"],
        relates: &["lié à", "voir aussi"],
        by: &["par"],
        partly: &["partiellement", "en partie"],
        nothing: &["aucun", "aucune", "néant"],
        not: &["ne", "pas"],
        this: &["cet adr", "cette adr", "cette décision"],
        is: &["est", "a été"],
        and: &["et"],
        ..Terms::EMPTY
    },
    labels: Labels {
        status: &["statut", "état"],
        decision: &["décision"],
        context: &["contexte"],
        consequences: &["conséquences"],
        ..Labels::EMPTY
    },
    written: Written {
        proposed: "Proposé",
        accepted: "Accepté",
        rejected: "Rejeté",
        deprecated: "Déprécié",
        superseded: "Remplacée",
        superseded_sentence: "Remplacé par {}",
        supersedes: "Remplace",
        amends: "Modifie",
        amended_by: "Modifié par",
        ..Written::EMPTY
    },
    dates: Dates {
        months: [
            &["janvier"], &["février"], &["mars"], &["avril"],
            &["mai"], &["juin"], &["juillet"], &["août"],
            &["septembre"], &["octobre"], &["novembre"], &["décembre"],
        ],
        day_endings: &["er"],
        ..Dates::EMPTY
    },
    prose: Prose {
        choices: &[
            "nous avons décidé", "nous décidons", "nous choisissons", "nous adoptons",
            "option retenue", "option choisie",
        ],
        reasons: &["parce que"],
        settings: &["dans le contexte de"],
        pointers: &["suivant", "suivante", "suivants", "suivantes", "comme suit", "ci dessous"],
        amendments: &["amendement", "amendements", "avenant"],
        updates: &["mise à jour", "mis à jour", "révision", "précision"],
        notes: &["remarque"],
        binding: &["doit", "doivent", "jamais"],
        ..Prose::EMPTY
    },
    ..Words::EMPTY
};

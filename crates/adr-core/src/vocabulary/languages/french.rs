//! French. `words.rs` says what each field means.

use crate::vocabulary::force::Force;
use crate::vocabulary::changes::Changes;
use crate::vocabulary::citing::Citing;
use crate::vocabulary::drift_cues::Drift;
use crate::vocabulary::words::{Dates, Labels, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &["fr"],
    citing: Citing {
        past: &["anciennement", "historique", "autrefois"],
        old: &["ancien", "ancienne"],
        unwritten: &["par exemple", "prévu", "réservé"],
        ..Citing::EMPTY
    },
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
    changes: Changes {
        supersedes: &[
            "supplante", "abroge", "annule et remplace", "rend caduc", "rend caduque",
            "rend obsolète", "revient sur", "supersède",
        ],
        replaces: &[
            "remplacent", "remplaçons", "remplaçant", "annule", "abandonne", "abandonnons",
            "révoque", "déprécie", "se substitue à",
        ],
        replaced: &[
            "remplacés", "remplacées", "annulée", "abandonnée", "révoquée", "retiré", "retirée",
        ],
        drops: &["supprime", "supprimons"],
        dropped: &["supprimée", "supprimées"],
        lapsed: &[
            "ne s'applique plus", "ne s’applique plus", "n'est plus valable", "n’est plus valable",
            "n'est plus en vigueur", "n’est plus en vigueur", "caduc", "caduque", "obsolète",
        ],
        moved: &["déplacé vers", "déplacée vers", "fusionné dans", "fusionnée dans"],
        this_record: &["ce document", "la présente décision", "le présent adr"],
        here: &["ce", "cet", "cette", "ceci", "cela", "ici", "ci dessus", "ci dessous"],
        we: &["nous"],
        pointer: &["sa", "son", "ses", "elle", "il"],
        article: &["le", "la", "les", "l", "un", "une"],
        of: &["de", "du", "des", "d", "dans"],
        by: &["par"],
        is: &["sont", "ont été", "devient", "désormais"],
        not: &["n", "sans", "ni", "au lieu de"],
        maybe: &[
            "pourrait", "pourra", "peut", "devrait", "devra", "serait", "sera", "futur", "future",
        ],
        condition: &["si", "lorsque", "quand", "dès que"],
        aside: &["voir", "car", "mais", "selon", "complète"],
        or: &["ou"],
        limit: &["seulement", "uniquement", "pour", "sauf", "concernant"],
        stands: &[
            "reste valable", "restent valables", "reste en vigueur", "restent en vigueur",
            "reste valide", "s'applique toujours", "reste inchangé",
        ],
        wholes: &["décision"],
        rest: &["reste de"],
        recalled: &["décidé", "choisi"],
        contrast: &["cependant", "toutefois", "depuis lors"],
        ..Changes::EMPTY
    },
    labels: Labels {
        status: &["statut", "état"],
        decision: &["décision", "la décision"],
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
    drift: Drift {
        gone: &[
            "supprimé", "supprimée", "supprimés", "renommé", "renommée", "déplacé", "déplacée",
            "anciennement",
        ],
        ending: &["supprimer", "supprimons", "renommer", "déplacer"],
        example: &["par exemple"],
        builds_on: &["repose sur", "dépend de"],
        review: &["prochaine revue", "prochaine révision", "à revoir le"],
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
    force: Force {
        must: &[
            "doit", "doivent", "devons", "devra", "devront", "faut", "toujours", "obligatoire",
            "obligatoires", "requis",
        ],
        should: &["devrait", "devraient", "recommandé", "recommandée", "de préférence"],
        may: &[
            "peut", "peuvent", "pourra", "pourrait", "facultatif", "facultative", "optionnel",
            "optionnelle", "autorisé",
        ],
        not: &["ne", "n'", "pas", "non", "sans", "aucun", "aucune", "rien"],
        must_not: &["jamais", "interdit", "interdite", "interdits"],
        negative_prefixes: &["in", "non-"],
        from_two: &["deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix"],
        from_twenty: &[
            "vingt", "trente", "quarante", "cinquante", "soixante", "soixante-dix",
            "quatre-vingts", "quatre-vingt-dix", "cent",
        ],
        common: &[
            "le", "la", "les", "l'", "d'", "de", "des", "du", "et", "est", "un", "une", "pour",
            "dans", "nous", "que",
        ],
        ..Force::EMPTY
    },
    prose: Prose {
        choices: &[
            "nous avons décidé", "nous décidons", "nous choisissons", "nous adoptons",
            "option retenue", "option choisie",
        ],
        reasons: &["parce que"],
        settings: &["dans le contexte de"],
        preambles: &["ce document"],
        weighings: &["cependant", "toutefois"],
        chosen: &["retenue", "choisie"],
        connectives: &["par conséquent"],
        pointers: &["suivant", "suivante", "suivants", "suivantes", "comme suit", "ci dessous"],
        amendments: &["amendement", "amendements", "avenant"],
        since: &["désormais"],
        updates: &["mise à jour", "mis à jour", "révision", "précision"],
        notes: &["remarque"],
        binding: &[
            "doit", "doivent", "jamais", "devra", "devront", "toujours", "obligatoire", "interdit",
        ],
        ..Prose::EMPTY
    },
    ..Words::EMPTY
};

//! Portuguese. `words.rs` says what each field means.

use crate::vocabulary::force::Force;
use crate::vocabulary::changes::Changes;
use crate::vocabulary::citing::Citing;
use crate::vocabulary::drift_cues::Drift;
use crate::vocabulary::words::{Dates, Labels, Names, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &["pt"],
    citing: Citing {
        past: &["antigamente"],
        old: &["antigo", "antiga"],
        unwritten: &["por exemplo", "planejado"],
        ..Citing::EMPTY
    },
    terms: Terms {
        accepted: &[
            "aceito", "aceita", "aceite", "aprovado", "aprovada", "adotado", "adotada", "ativo",
            "ativa", "concluído", "concluída", "em vigor",
        ],
        proposed: &[
            "proposto", "proposta", "rascunho", "pendente", "em revisão", "em discussão",
            "em análise", "em avaliação", "adiado", "adiada",
        ],
        rejected: &["rejeitado", "rejeitada", "recusado", "recusada"],
        deprecated: &[
            "descontinuado", "descontinuada", "depreciado", "depreciada", "revogado", "revogada",
        ],
        superseded: &["substituído", "substituída"],
        supersedes: &["substitui"],
        amends: &["altera", "emenda"],
        amended_by: &["alterado por", "alterada por", "alterado pela", "alterada pela"],
        by: &["pela", "pelo"],
        partly: &["em parte"],
        nothing: &["nenhum", "nenhuma"],
        not: &["não"],
        this: &["esta decisão"],
        is: &["foi"],
        and: &["e"],
        ..Terms::EMPTY
    },
    changes: Changes {
        supersedes: &["revoga", "supersede", "torna obsoleto", "torna obsoleta"],
        superseded: &["superado", "superada", "supersedido", "supersedida"],
        replaces: &[
            "substituem", "substituímos", "substituindo", "supera", "reverte", "anula", "abandona",
            "descontinua", "invalida",
        ],
        replaced: &[
            "substituídos", "substituídas", "revertido", "revertida", "anulado", "anulada",
            "abandonado", "abandonada",
        ],
        drops: &["remove", "elimina", "descarta"],
        dropped: &["removido", "removida"],
        lapsed: &[
            "não se aplica mais", "não vale mais", "já não se aplica", "deixa de valer",
            "deixou de valer", "sem efeito", "obsoleto", "obsoleta",
        ],
        moved: &["movido para", "movida para", "incorporado ao", "incorporada à"],
        this_record: &[
            "este adr", "esta adr", "este documento", "deste adr", "desta adr", "desta decisão",
        ],
        here: &["este", "esta", "isto", "isso", "aqui", "acima", "abaixo"],
        pointer: &["seu", "sua", "essa", "esse"],
        article: &["o", "a", "os", "as", "um", "uma"],
        of: &["de", "do", "da", "dos", "das", "no", "na", "em"],
        by: &["por"],
        is: &["é", "são", "fica", "ficam", "está", "foram"],
        not: &["nem", "sem", "nunca", "em vez de"],
        maybe: &["poderia", "pode", "poderá", "deveria", "seria", "será", "futuro", "futura"],
        condition: &["se", "quando", "caso", "até que"],
        aside: &["ver", "veja", "porque", "mas", "conforme", "complementa", "mantém"],
        or: &["ou"],
        partly: &["parcialmente", "parte"],
        limit: &["apenas", "somente", "só", "exceto", "para", "quanto a"],
        stands: &[
            "continua válido", "continua válida", "continua valendo", "continuam valendo",
            "permanece válido", "permanece válida", "continua em vigor", "permanece em vigor",
            "segue valendo",
        ],
        wholes: &["decisão"],
        rest: &["resto do", "restante do"],
        recalled: &["decidimos", "decidiu", "escolhemos", "escolheu"],
        contrast: &["porém", "no entanto", "desde então"],
        ..Changes::EMPTY
    },
    labels: Labels {
        status: &["situação"],
        date: &["data"],
        decision: &["decisão", "a decisão"],
        consequences: &["consequências"],
        ..Labels::EMPTY
    },
    written: Written {
        proposed: "Proposto",
        accepted: "Aceita",
        rejected: "Rejeitada",
        deprecated: "Descontinuada",
        superseded: "Substituída",
        superseded_sentence: "Substituída pela {}",
        supersedes: "Substitui",
        amends: "Altera",
        amended_by: "Alterada por",
        say_more: &["concluído", "concluída", "adiado", "adiada"],
        ..Written::EMPTY
    },
    drift: Drift {
        gone: &["removido", "removida", "excluído", "renomeado"],
        ending: &["remover", "removemos", "renomear"],
        example: &["por exemplo"],
        builds_on: &["baseia se em"],
        review: &["próxima revisão", "revisar até"],
    },
    dates: Dates {
        months: [
            &["janeiro"], &["fevereiro"], &["março"], &["abril"],
            &["maio"], &["junho"], &["julho"], &["agosto"],
            &["setembro"], &["outubro"], &["novembro"], &["dezembro"],
        ],
        joiners: &["de"],
        ..Dates::EMPTY
    },
    names: Names {
        logs: &["decisoes"],
        templates: &["modelo"],
        ..Names::EMPTY
    },
    force: Force {
        must: &[
            "deve", "devem", "devemos", "deverá", "deverão", "tem que", "precisa", "precisam",
            "sempre", "obrigatório", "obrigatória", "obrigatórios", "obrigatórias", "exige",
        ],
        should: &["deveria", "deveriam", "recomenda", "recomendado", "preferencialmente"],
        may: &[
            "pode", "podem", "poderá", "poderão", "poderia", "opcional", "opcionais", "permitido",
        ],
        not: &["não", "nao", "sem", "nenhum", "nenhuma", "nada", "ninguém"],
        must_not: &["nunca", "jamais", "proibido", "proibida", "vedado", "não pode", "não podem"],
        negative_prefixes: &["in", "des"],
        from_two: &["dois", "três", "quatro", "cinco", "seis", "sete", "oito", "nove", "dez"],
        from_twenty: &[
            "vinte", "trinta", "quarenta", "cinquenta", "sessenta", "setenta", "oitenta",
            "noventa", "cem",
        ],
        common: &[
            "o", "os", "a", "de", "do", "da", "e", "é", "que", "em", "no", "na", "um", "uma", "com",
            "para", "por",
        ],
        ..Force::EMPTY
    },
    prose: Prose {
        choices: &["decidimos", "foi decidido", "adotamos", "optamos por", "opção escolhida"],
        reasons: &["porque", "pois"],
        settings: &["no contexto de"],
        preambles: &["este documento", "este adr descreve"],
        weighings: &["no entanto", "porém", "foram avaliadas"],
        options: &["opção"],
        chosen: &["escolhida", "selecionada"],
        connectives: &["portanto"],
        pointers: &["seguinte", "seguintes", "abaixo"],
        amendments: &["emenda", "emendas", "adendo", "aditamento"],
        since: &["não mais", "passou a"],
        updates: &["atualização", "atualizado", "revisão", "revisado", "correção"],
        notes: &["nota", "observação"],
        abbreviations: &["ex"],
        binding: &[
            "deve", "devem", "nunca", "deverá", "deverão", "obrigatório", "obrigatória", "proibido",
            "não pode",
        ],
        ..Prose::EMPTY
    },
    ..Words::EMPTY
};

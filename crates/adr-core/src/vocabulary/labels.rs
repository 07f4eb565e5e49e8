//! The names of a header's fields and of a record's sections, written as in `terms.rs`.

use super::Label::{self, *};
use super::Language::{self, *};

#[rustfmt::skip]
pub(super) const LABELS: &[(Label, Language, &str)] = &[
    (Status, English, "status,state,adr status,decision status,current status,satus,stauts"),
    (Status, Japanese, "ステータス,状態"),
    (Status, Chinese, "状态,狀態"),
    (Status, Korean, "상태"),
    (Status, German, "zustand"),
    (Status, Spanish, "estado,estatus"),
    (Status, Portuguese, "situação"),
    (Status, French, "statut,état"),

    (Date, English, "date,decision date,date decided,date accepted,decided,decided on,accepted on,accepted date"),
    (Date, Japanese, "日付,決定日"),
    (Date, Chinese, "日期"),
    (Date, Korean, "날짜,일자"),
    (Date, German, "datum"),
    (Date, Spanish, "fecha"),
    (Date, Portuguese, "data"),
    (OtherDate, English, "created,created at,created on,creation date,date created,date started,date revised,date documented,\
        date proposed,date of submission,updated,updated at,last updated,last update,last modified,modified,revised,revdate,\
        amended,amended on,superseded date,superseded on,superseded at,deprecated date,deprecated on"),
    (OtherDate, Japanese, "作成日,更新日,最終更新"),
    (OtherDate, Chinese, "更新日期,创建日期"),

    (Title, English, "title,name"),
    (Identifier, English, "id,adr,adr id,number"),
    (Domain, English, "domain"),
    (Tags, English, "tags,tag"),
    (Layer, English, "layer"),
    (Baseline, English, "baseline"),
    (Iteration, English, "iteration"),
    (Style, English, "style"),
    (Parent, English, "parent"),
    (AppliesTo, English, "applies to,appliesto,paths,files,affects"),
    (Scope, English, "scope"),
    (TranslationOf, English, "translation of"),
    (Metadata, English, "metadata,meta,header,deciders,decision makers,authors,author,info,details,table of contents,contents"),
    (RetirementNotice, English, "deprecation notice,deprecation note,deprecated,superseded,supersession notice"),

    (Decision, English, "decision,decisions,the decision,decision outcome,outcome,decision summary,chosen option,\
        chosen solution,resolution,proposed decision,solution,proposed solution,proposal,what"),
    (Decision, Japanese, "決定,決定事項,決定内容,意思決定,結論"),
    (Decision, Chinese, "决策,决定,決策,结论"),
    (Decision, Korean, "결정,결정 사항"),
    (Decision, German, "entscheidung"),
    (Decision, Spanish, "decisión"),
    (Decision, Portuguese, "decisão"),
    (Decision, French, "décision"),
    (Context, English, "context,context and problem statement,background,problem,problem statement,motivation,why,\
        rationale,decision drivers"),
    (Context, Japanese, "背景,コンテキスト,文脈,理由"),
    (Context, Chinese, "上下文,问题"),
    (Context, Korean, "배경,맥락,이유"),
    (Context, German, "kontext,begründung"),
    (Context, Spanish, "contexto"),
    (Context, French, "contexte"),
    (Alternatives, English, "alternatives,alternatives considered,considered alternatives,considered options,options,\
        options considered,rejected alternatives,alternative approaches,pros and cons of the options,rejected"),
    (Alternatives, Japanese, "代替案,検討した選択肢,却下した案"),
    (Alternatives, Chinese, "备选方案,替代方案"),
    (Alternatives, Korean, "대안"),
    (Alternatives, German, "alternativen"),
    (Alternatives, Spanish, "alternativas,alternativas consideradas"),
    (Consequences, English, "consequences,implications,impact,future extensions"),
    (Consequences, Japanese, "結果,影響"),
    (Consequences, Chinese, "后果,影响"),
    (Consequences, Korean, "결과"),
    (Consequences, German, "konsequenzen,folgen"),
    (Consequences, Spanish, "consecuencias"),
    (Consequences, Portuguese, "consequências"),
    (Consequences, French, "conséquences"),
];

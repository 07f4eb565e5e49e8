//! Japanese. `words.rs` says what each field means.

use crate::vocabulary::force::Force;
use crate::vocabulary::changes::Changes;
use crate::vocabulary::citing::Citing;
use crate::vocabulary::drift_cues::Drift;
use crate::vocabulary::words::{Dates, Labels, Names, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &["ja", "jp"],
    citing: Citing {
        past: &["かつて", "以前は"],
        old: &["旧"],
        unwritten: &["例えば", "予定", "欠番"],
        ..Citing::EMPTY
    },
    terms: Terms {
        accepted: &[
            "承認済み", "承認済", "承認", "採用済み", "採用", "採択済み", "採択", "決定済み",
            "決定", "確定", "受理", "有効", "実装済み", "合意済み", "受諾", "受け入れ済み",
            "受入済み", "承諾", "合意", "適用済み", "実施済み", "導入済み", "運用中", "実装完了",
        ],
        proposed: &[
            "提案中", "提案済み", "提案", "草案", "下書き", "ドラフト", "検討中", "レビュー中",
            "承認待ち", "未承認", "未決定", "起案", "審議中", "議論中", "延期", "未確定",
        ],
        rejected: &["却下", "不採用", "不採択", "棄却", "否決", "取り下げ", "見送り", "拒否", "不承認"],
        deprecated: &["廃止済み", "廃止", "非推奨", "破棄済み", "破棄", "廃棄", "失効"],
        reverted: &["撤回", "反転"],
        superseded: &[
            "置換済み", "置き換え済み", "置き換えられた", "置き換えられました", "置換された",
            "上書きされた", "後継",
        ],
        supersedes: &["置き換える", "置き換え", "置換する", "置換対象", "置換", "上書き"],
        amends: &["改訂対象"],
        amended_by: &["改訂注記", "改訂"],
        extends: &["拡張"],
        relates: &["関連"],
        by_after: &["によって", "により", "で", "に"],
        object_after: &["を"],
        partly: &["部分的に", "一部"],
        limit: &["のみ"],
        nothing: &["該当なし", "なし", "無し"],
        not_after: &["しない", "されない", "ではない", "ない", "せず"],
        this: &["本 adr は", "本adrは", "この adr は", "このadrは", "この adr", "このadr"],
        and: &["および", "及び", "と"],
        ..Terms::EMPTY
    },
    changes: Changes {
        verb_last: true,
        supersedes: &["覆す", "覆し", "撤回", "反転", "取り消す", "取り消し", "取って代わ"],
        replaces: &["置き換わ", "置きかえ", "差し替え", "無効化", "撤廃", "取りやめ", "取り下げ"],
        replaced: &["覆され", "覆った"],
        drops: &["上書き", "削除", "やめる", "改める", "改め"],
        lapsed: &["失効", "無効とな", "無効にな", "適用されなくな"],
        moved: &["に移動した", "に統合された", "に移した"],
        idle: &["後継"],
        this_record: &["本 adr", "本adr", "本決定", "この決定", "本記録", "本書"],
        here: &["上記", "下記", "以下", "ここ", "本節"],
        pointer: &["その", "同"],
        of: &["の"],
        not_after: &[
            "はない", "は無い", "無い", "しません", "されません", "ません", "なかった",
            "しなかった", "せずに", "ず",
        ],
        maybe: &["予定", "可能性", "将来", "検討", "べき", "かもしれ", "案", "ことになる", "でき"],
        condition: &["場合", "なら", "れば", "たら", "とき", "すると"],
        aside: &["参照", "に従い", "と同様", "に基づ"],
        or: &["または"],
        stands: &[
            "引き続き有効", "有効のまま", "依然有効", "そのまま有効", "維持する", "維持される",
            "変わらない",
        ],
        by_after: &["が"],
        ..Changes::EMPTY
    },
    labels: Labels {
        status: &["ステータス", "状態"],
        date: &["日付", "決定日"],
        other_date: &["作成日", "更新日", "最終更新"],
        decision: &["決定", "決定事項", "決定内容", "意思決定", "結論"],
        context: &["背景", "コンテキスト", "文脈", "理由"],
        alternatives: &["代替案", "検討した選択肢", "却下した案"],
        consequences: &["結果", "影響"],
        ..Labels::EMPTY
    },
    written: Written {
        proposed: "提案中",
        accepted: "承認済み",
        rejected: "却下",
        deprecated: "廃止",
        superseded: "置換済み",
        superseded_sentence: "{} により置換済み",
        supersedes: "置換対象",
        supersedes_sentence: "{} を置き換える",
        amends: "改訂対象",
        amended_by: "改訂",
        say_more: &["実装済み"],
        ..Written::EMPTY
    },
    drift: Drift {
        gone: &["削除", "廃止", "撤去", "移動", "改名", "リネーム", "移設", "改称"],
        ending: &["旧"],
        example: &["例えば", "たとえば"],
        review: &["次回レビュー", "次回見直し", "見直し予定日", "見直し期限"],
        ..Drift::EMPTY
    },
    dates: Dates {
        year_mark: Some('年'),
        month_mark: Some('月'),
        day_mark: Some('日'),
        ..Dates::EMPTY
    },
    names: Names {
        templates: &["テンプレート"],
        ..Names::EMPTY
    },
    force: Force {
        must: &[
            "必須", "必ず", "常に", "なければならない", "なければなりません", "なくてはならない", "なければいけない", "必要がある", "必要があります",
        ],
        should: &["べき", "推奨", "望ましい", "原則", "できるだけ", "なるべく"],
        may: &["てもよい", "ても良い", "てよい", "て良い", "でもよい", "任意", "許可", "許容"],
        not: &["ない", "なく", "なし", "無し", "ません", "せず", "れず", "わず", "たず"],
        must_not: &["禁止", "不可", "てはならない", "ではならない", "てはいけない", "ではいけない", "てはなりません", "てはいけません"],
        need_not: &["不要", "必要はない", "必要がない", "なくてもよい", "なくてよい"],
        from_two: &["二", "三", "四", "五", "六", "七", "八", "九", "十"],
        common: &["の", "は", "を", "に", "が", "と", "する", "少ない", "少なく"],
        has_own_script: true,
        ..Force::EMPTY
    },
    prose: Prose {
        choices: &["を採用する", "ことにした", "ことに決定"],
        weighings: &["しかし"],
        options: &["選択肢"],
        chosen: &["採用"],
        pointers: &["以下の", "以下に", "以下を", "次の", "次を", "下記"],
        amendments: &["追記", "後日の追記", "改訂注記", "追補", "訂正"],
        since: &["現在は", "その後"],
        updates: &["改訂", "更新", "改定"],
        notes: &["補足", "注記"],
        binding: &["必須", "禁止", "ならない", "いけない", "必ず", "べき", "しない", "常に"],
        routine: &[
            "コミットして", "プッシュして", "マージして", "テストを", "実行して", "修正して", "確認して",
            "続けてください", "もう一度", "差分を見せて", "ありがとう", "お願いします",
        ],
        ..Prose::EMPTY
    },
    ..Words::EMPTY
};

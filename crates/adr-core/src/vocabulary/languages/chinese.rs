//! Chinese. `words.rs` says what each field means.

use crate::vocabulary::force::Force;
use crate::vocabulary::changes::Changes;
use crate::vocabulary::citing::Citing;
use crate::vocabulary::drift_cues::Drift;
use crate::vocabulary::words::{Dates, Grammar, Labels, Names, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &["zh", "cn"],
    citing: Citing {
        past: &["曾经", "原先"],
        old: &["原"],
        unwritten: &["例如", "预留", "待写"],
        ..Citing::EMPTY
    },
    grammar: Grammar {
        agent_before_verb: true,
        ..Grammar::EMPTY
    },
    terms: Terms {
        accepted: &[
            "已接受", "合议接受", "接受", "已采纳", "采纳", "已采用", "已批准", "批准", "已通过",
            "通过", "已实施", "已实现", "已决定", "已确认", "生效", "已生效", "已採納", "已採用",
            "已核准", "采用", "採納", "已确定", "已確定", "已通過", "已落地", "已定稿", "已實作",
            "已實施", "已決定", "现行",
        ],
        proposed: &[
            "提议中", "已提议", "提议", "提議", "草稿", "待定", "讨论中", "评审中", "待审核",
            "待批准", "已提出", "待评审", "待确认", "待讨论", "審核中", "討論中", "已推迟",
        ],
        rejected: &[
            "已拒绝", "拒绝", "已否决", "否决", "未采纳", "不采纳", "已撤回", "已拒絕", "拒絕",
            "已駁回", "已驳回", "已放弃",
        ],
        deprecated: &[
            "已废弃", "废弃", "已弃用", "弃用", "已废止", "废止", "已作废", "作废", "已过时",
            "已廢棄", "已棄用", "廢棄", "棄用", "已廢止", "已失效", "已過時", "已废除",
        ],
        reverted: &["推翻"],
        archived: &["已归档"],
        superseded: &["已被取代", "被取代", "已取代", "已被替代", "被替代", "已替代"],
        supersedes: &["取代", "替代"],
        amends: &["修订", "修正", "细化"],
        amended_by: &["被修订"],
        relates: &["相关"],
        by: &["已被", "被", "已由", "由"],
        partly: &["部分"],
        limit: &["仅", "条款", "條款"],
        nothing: &["无", "無"],
        not: &["不", "未", "非"],
        this: &["本 adr", "本adr", "本决策"],
        filler: &["已"],
        and: &["和", "与"],
        ..Terms::EMPTY
    },
    changes: Changes {
        supersedes: &["推翻", "撤销", "撤銷", "废止", "廢止", "废除", "廢除", "作废", "作廢"],
        replaces: &["替换", "替換", "撤回", "废弃", "廢棄", "弃用", "棄用", "放弃", "放棄", "退役"],
        drops: &["移除", "删除", "刪除", "取消"],
        lapsed: &["不再适用", "不再適用", "不再有效", "不再成立", "已失效", "已过时", "已過時"],
        moved: &["已移至", "已迁移至", "已并入", "已併入"],
        idle: &["替代方案", "替代品", "不可替代"],
        this_record: &["本決策", "本决定", "本決定", "本文档", "本文件", "此 adr", "此决策"],
        here: &["本节", "本節", "上述", "以上", "下述", "此处", "此處"],
        we: &["我们", "我們"],
        pointer: &["其", "该", "該"],
        article: &["了"],
        of: &["的", "中", "中的"],
        is: &["已", "已经", "已經"],
        not: &["没有", "沒有", "并非", "並非", "而非", "无需", "無需"],
        maybe: &["可能", "可以", "可", "将来", "將來", "未来", "未來", "计划", "計劃", "拟"],
        will: &["将", "將"],
        condition: &["如果", "若", "一旦", "除非"],
        aside: &["见", "見", "参见", "參見", "但", "因为", "因為", "根据", "根據"],
        or: &["或"],
        limit: &["僅", "只"],
        stands: &["仍成立", "仍然成立", "保持不变", "保持不變", "繼續有效", "仍然適用"],
        ..Changes::EMPTY
    },
    labels: Labels {
        status: &["状态", "狀態"],
        date: &["日期"],
        other_date: &["更新日期", "创建日期"],
        decision: &["决策", "决定", "決策", "结论"],
        context: &["上下文", "问题"],
        alternatives: &["备选方案", "替代方案"],
        consequences: &["后果", "影响"],
        ..Labels::EMPTY
    },
    written: Written {
        proposed: "提议中",
        accepted: "已接受",
        rejected: "已拒绝",
        deprecated: "已废弃",
        superseded: "已被取代",
        superseded_sentence: "已被 {} 取代",
        supersedes: "取代",
        amends: "修订",
        amended_by: "被修订",
        ..Written::EMPTY
    },
    drift: Drift {
        gone: &["删除", "移除", "重命名", "移至", "刪除"],
        example: &["例如", "比如"],
        builds_on: &["依赖", "基于"],
        review: &["下次评审", "下次复审", "复审日期"],
        ..Drift::EMPTY
    },
    dates: Dates {
        year_mark: Some('年'),
        month_mark: Some('月'),
        day_mark: Some('日'),
        ..Dates::EMPTY
    },
    names: Names {
        templates: &["模板"],
        ..Names::EMPTY
    },
    force: Force {
        must: &["必须", "务必", "须", "始终", "一律", "强制", "必需", "必須"],
        should: &["应该", "应当", "应", "建议", "推荐", "尽量", "應該", "應當", "建議"],
        may: &["可以", "允许", "可选", "允許", "可選"],
        not: &["不", "未", "非", "无", "没", "没有", "無", "沒", "沒有"],
        must_not: &["不得", "禁止", "严禁", "不能", "不可", "不可以", "不允许", "绝不", "永不", "嚴禁", "不允許"],
        need_not: &["不必", "无需", "无须", "不需要", "無需"],
        from_two: &["两", "三", "四", "五", "六", "七", "八", "九", "十"],
        common: &[
            "的", "了", "是", "在", "和", "与", "不同", "非常", "未来", "无论", "应用", "响应", "对应", "相应", "适应",
        ],
        has_own_script: true,
        ..Force::EMPTY
    },
    prose: Prose {
        choices: &["我们决定", "决定采用", "我們決定", "我们选择"],
        preambles: &["本文档"],
        weighings: &["然而"],
        options: &["方案", "选项"],
        chosen: &["采纳", "选定"],
        pointers: &["如下", "以下", "下列"],
        amendments: &["勘误", "增补", "补记", "修正案", "勘誤"],
        since: &["不再", "现已"],
        updates: &["修订", "更新", "修訂", "修正", "更正"],
        notes: &["补充", "备注", "補充"],
        binding: &["必须", "不得", "禁止", "应当", "不能", "不允许", "不可", "必須", "應當"],
        still_holds: &["其余不变", "仍然有效", "仍有效", "继续有效", "仍然适用"],
        history: &["历史", "供参考"],
        routine: &[
            "提交", "推送", "合并", "运行测试", "继续", "修复", "谢谢", "好的", "一下", "代码",
        ],
        ..Prose::EMPTY
    },
};

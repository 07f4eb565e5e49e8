//! Korean. `words.rs` says what each field means.

use crate::vocabulary::force::Force;
use crate::vocabulary::changes::Changes;
use crate::vocabulary::citing::Citing;
use crate::vocabulary::drift_cues::Drift;
use crate::vocabulary::words::{Dates, Labels, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &["ko"],
    citing: Citing {
        past: &["과거", "이전에는"],
        old: &["구", "옛"],
        unwritten: &["예를 들어", "예정"],
        ..Citing::EMPTY
    },
    terms: Terms {
        accepted: &[
            "채택됨", "채택", "승인됨", "승인", "수락됨", "수락", "확정", "결정됨", "적용됨",
            "수용됨", "수용", "구현됨", "구현 완료", "적용 완료", "합의됨",
        ],
        proposed: &["제안됨", "제안", "초안", "검토 중", "검토중", "승인 대기", "논의 중", "논의중", "미정"],
        rejected: &["거부됨", "거부", "기각됨", "기각", "반려", "거절됨", "철회됨", "철회"],
        deprecated: &["폐기됨", "폐기", "폐지됨", "사용 중단", "폐지", "더 이상 사용되지 않음"],
        superseded: &["대체됨", "대체되었음"],
        supersedes: &["대체함", "대체한다", "대체"],
        amends: &["개정"],
        amended_by: &["개정됨"],
        relates: &["관련"],
        by_after: &["에 의해", "으로", "로"],
        object_after: &["를", "을"],
        partly: &["부분적으로", "부분", "일부"],
        nothing: &["없음"],
        not_after: &["하지 않", "되지 않"],
        and: &["및"],
        ..Terms::EMPTY
    },
    changes: Changes {
        verb_last: true,
        supersedes: &["번복", "뒤집", "철회"],
        replaces: &["교체", "무효화", "취소"],
        drops: &["제거", "삭제"],
        lapsed: &["더 이상 유효하지 않", "더 이상 적용되지 않", "효력을 잃"],
        moved: &["이동되었", "통합되었"],
        this_record: &["이 adr", "본 adr", "이 결정", "본 결정", "이 문서"],
        here: &["위의", "아래의", "여기"],
        pointer: &["해당"],
        of: &["의", "에서"],
        not_after: &["않", "아니", "아님", "없"],
        maybe: &["예정", "향후", "추후", "할 수", "될 수", "검토"],
        condition: &["경우", "하면", "되면", "한다면"],
        aside: &["참고", "참조", "에 따라"],
        or: &["또는"],
        limit: &["에 한해", "한정"],
        stands: &["여전히 유효", "계속 유효", "그대로 유효", "그대로 유지", "유지된다"],
        by_after: &["가", "이"],
        ..Changes::EMPTY
    },
    labels: Labels {
        status: &["상태"],
        date: &["날짜", "일자"],
        decision: &["결정", "결정 사항"],
        context: &["배경", "맥락", "이유"],
        alternatives: &["대안"],
        consequences: &["결과"],
        ..Labels::EMPTY
    },
    written: Written {
        proposed: "제안됨",
        accepted: "채택됨",
        rejected: "거부됨",
        deprecated: "폐기됨",
        superseded: "대체됨",
        superseded_sentence: "{} 에 의해 대체됨",
        supersedes: "대체함",
        amends: "개정",
        amended_by: "개정됨",
        ..Written::EMPTY
    },
    drift: Drift {
        gone: &["삭제", "제거", "이동"],
        example: &["예를 들어"],
        review: &["다음 검토", "재검토일"],
        ..Drift::EMPTY
    },
    dates: Dates {
        year_mark: Some('년'),
        month_mark: Some('월'),
        day_mark: Some('일'),
        space_after_marks: true,
        ..Dates::EMPTY
    },
    force: Force {
        must: &["반드시", "필수", "항상", "야 한다", "야 합니다", "야 함", "야 하"],
        should: &["권장", "권고", "바람직", "가급적"],
        may: &["수 있", "도 된다", "도 됩니다", "허용", "선택적"],
        not: &["않", "없", "아니", "아닌", "아님", "못"],
        must_not: &["금지", "불가", "절대", "안 된다", "안 됩니다", "안 됨", "수 없"],
        need_not: &["필요 없", "필요가 없", "필요는 없", "불필요"],
        common: &["한다", "합니다", "에서", "으로", "는", "을", "를"],
        has_own_script: true,
        ..Force::EMPTY
    },
    prose: Prose {
        choices: &["하기로 했다", "채택한다", "결정했다"],
        preambles: &["이 문서는"],
        weighings: &["그러나"],
        options: &["옵션", "대안"],
        chosen: &["채택"],
        pointers: &["다음과 같", "아래"],
        amendments: &["추기", "정정"],
        since: &["더 이상", "현재는"],
        updates: &["개정", "업데이트", "수정", "갱신"],
        notes: &["참고", "비고"],
        binding: &["반드시", "금지", "해야", "않는다", "항상", "안 된다"],
        ..Prose::EMPTY
    },
    ..Words::EMPTY
};

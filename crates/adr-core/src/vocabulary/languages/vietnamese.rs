//! Vietnamese. `words.rs` says what each field means.
//!
//! Words are matched without their tones, so most short ones are listed only within a phrase.

use crate::vocabulary::force::Force;
use crate::vocabulary::changes::Changes;
use crate::vocabulary::drift_cues::Drift;
use crate::vocabulary::words::{Dates, Labels, Names, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &["vi"],
    terms: Terms {
        accepted: &[
            "đã chấp nhận", "được chấp nhận", "đã được chấp nhận", "chấp nhận", "đã chấp thuận",
            "chấp thuận", "đã duyệt", "đã phê duyệt", "đã thông qua", "đã chốt", "đã triển khai",
            "đã áp dụng", "đang áp dụng", "có hiệu lực",
        ],
        proposed: &[
            "đề xuất", "đã đề xuất", "đang đề xuất", "được đề xuất", "bản nháp", "dự thảo",
            "đang xem xét", "đang thảo luận", "chờ duyệt",
        ],
        rejected: &["từ chối", "bị từ chối", "đã từ chối", "bác bỏ", "bị bác bỏ"],
        deprecated: &[
            "lỗi thời", "đã lỗi thời", "hết hiệu lực", "ngừng sử dụng", "không còn dùng",
            "đã bãi bỏ",
        ],
        archived: &["đã lưu trữ"],
        superseded: &[
            "bị thay thế", "đã bị thay thế", "được thay thế", "đã được thay thế", "thay thế bởi",
            "đã thay thế bởi", "thay thế bằng", "được thay thế bằng", "bị thay thế bằng",
        ],
        supersedes: &["thay thế", "thay thế cho"],
        amends: &["sửa đổi"],
        amended_by: &["được sửa đổi bởi", "sửa đổi bởi"],
        extends: &["mở rộng", "bổ sung cho"],
        relates: &["liên quan"],
        by: &["bởi"],
        partly: &["một phần"],
        limit: &["ngoại trừ", "đối với"],
        nothing: &["không có"],
        not: &["không", "chưa"],
        maybe: &["sẽ bị", "sẽ được"],
        see: &["xem"],
        this: &["quyết định này", "adr này"],
        and: &["và"],
        ..Terms::EMPTY
    },
    changes: Changes {
        supersedes: &["bãi bỏ", "đảo ngược"],
        replaces: &["hủy bỏ", "huỷ bỏ", "thu hồi", "từ bỏ"],
        replaced: &["bị bãi bỏ", "bị hủy bỏ", "bị thu hồi", "bị đảo ngược"],
        drops: &["loại bỏ"],
        dropped: &["bị loại bỏ"],
        lapsed: &["không còn hiệu lực", "không còn áp dụng", "hết hiệu lực", "lỗi thời"],
        moved: &["đã chuyển sang", "gộp vào"],
        this_record: &["tài liệu này"],
        here: &["này", "ở đây", "ở trên", "bên dưới"],
        we: &["chúng tôi", "chúng ta"],
        pointer: &["đó", "nó"],
        of: &["của", "trong", "từ", "ở"],
        is: &["đã"],
        not: &["thay vì"],
        maybe: &["sẽ", "có thể", "tương lai"],
        condition: &["nếu", "khi"],
        aside: &["vì", "nhưng", "theo"],
        or: &["hoặc"],
        limit: &["chỉ"],
        stands: &["vẫn còn hiệu lực", "vẫn có hiệu lực", "vẫn áp dụng", "vẫn giữ nguyên"],
        ..Changes::EMPTY
    },
    labels: Labels {
        status: &["trạng thái", "tình trạng"],
        date: &["ngày", "ngày quyết định"],
        other_date: &["ngày tạo", "cập nhật"],
        decision: &["quyết định"],
        context: &["bối cảnh", "ngữ cảnh", "lý do"],
        alternatives: &["phương án thay thế", "các phương án", "các phương án đã cân nhắc"],
        consequences: &["hệ quả", "hậu quả"],
        ..Labels::EMPTY
    },
    written: Written {
        proposed: "Đề xuất",
        accepted: "Đã chấp nhận",
        rejected: "Bị từ chối",
        deprecated: "Lỗi thời",
        superseded: "Bị thay thế",
        superseded_sentence: "Bị thay thế bởi {}",
        supersedes: "Thay thế",
        amends: "Sửa đổi",
        amended_by: "Được sửa đổi bởi",
        say_more: &["đã triển khai", "đã áp dụng"],
        ..Written::EMPTY
    },
    drift: Drift {
        gone: &["đã xóa", "bị xóa", "đổi tên"],
        ending: &["xóa"],
        example: &["ví dụ"],
        builds_on: &["phụ thuộc vào", "dựa trên"],
        review: &["xem xét lại"],
    },
    dates: Dates {
        months: [
            &["tháng 1", "tháng 01"], &["tháng 2", "tháng 02"], &["tháng 3", "tháng 03"],
            &["tháng 4", "tháng 04"], &["tháng 5", "tháng 05"], &["tháng 6", "tháng 06"],
            &["tháng 7", "tháng 07"], &["tháng 8", "tháng 08"], &["tháng 9", "tháng 09"],
            &["tháng 10"], &["tháng 11"], &["tháng 12"],
        ],
        joiners: &["năm"],
        ..Dates::EMPTY
    },
    names: Names {
        logs: &["quyetdinh"],
        templates: &["mẫu"],
        ..Names::EMPTY
    },
    force: Force {
        must: &["phải", "bắt buộc", "luôn", "cần"],
        should: &["nên", "khuyến nghị", "ưu tiên"],
        may: &["có thể", "được phép", "tùy chọn"],
        not: &["không", "chưa", "đừng", "không phải"],
        must_not: &["không được", "không được phép", "không bao giờ", "không thể", "cấm"],
        need_not: &["không cần", "không bắt buộc"],
        from_two: &["hai", "ba", "bốn", "năm", "sáu", "bảy", "tám", "chín", "mười"],
        common: &["và", "của", "là", "các", "cho", "được", "trong", "một", "với", "này", "để"],
        ..Force::EMPTY
    },
    prose: Prose {
        choices: &["chúng tôi quyết định", "chúng tôi chọn"],
        reasons: &["bởi vì"],
        pointers: &["như sau", "sau đây"],
        amendments: &["tu chính"],
        updates: &["cập nhật", "sửa đổi", "bổ sung"],
        notes: &["ghi chú"],
        binding: &["bắt buộc", "không được", "phải"],
        ..Prose::EMPTY
    },
    ..Words::EMPTY
};

//! Turkish. `words.rs` says what each field means.
//!
//! The dotted and the dotless i are read as one letter, since capitals are often typed with either.

use crate::vocabulary::force::Force;
use crate::vocabulary::changes::Changes;
use crate::vocabulary::drift_cues::Drift;
use crate::vocabulary::words::{Dates, Labels, Names, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &["tr"],
    terms: Terms {
        accepted: &[
            "kabul edildi", "kabul edilmiş", "kabul edilmiştir", "kabul", "onaylandı", "onaylı",
            "uygulandı", "kararlaştırıldı", "yürürlükte", "aktif", "geçerli",
        ],
        proposed: &[
            "önerildi", "önerilen", "öneri", "teklif edildi", "taslak", "inceleniyor", "incelemede",
            "tartışılıyor", "onay bekliyor", "kabul bekliyor", "ertelendi",
        ],
        rejected: &["reddedildi", "kabul edilmedi", "vazgeçildi", "geri çekildi", "iptal edildi"],
        deprecated: &[
            "kullanımdan kaldırıldı", "kullanımdan kalktı", "yürürlükten kaldırıldı",
            "kullanım dışı", "geçerli değil",
        ],
        archived: &["arşivlendi"],
        superseded: &["geçersiz kılındı", "değiştirildi", "yerine geçildi", "yerini bıraktı"],
        supersedes: &[
            "geçersiz kılar", "yerine geçer", "yerine geçtiği", "yerini alır", "yerini aldığı",
        ],
        amends: &["günceller"],
        amended_by: &["güncelleyen"],
        extends: &["genişletir"],
        relates: &["ilgili", "ilişkili"],
        by_after: &["tarafından", "ile"],
        object_after: &["kararını"],
        partly: &["kısmen"],
        limit: &["yalnızca", "sadece", "hariç"],
        nothing: &["yok", "hiçbiri"],
        see: &["bkz"],
        this: &["bu karar", "bu adr"],
        and: &["ve"],
        ..Terms::EMPTY
    },
    changes: Changes {
        verb_last: true,
        supersedes: &["yürürlükten kaldırır", "geçersiz kılıyor", "geçersiz kılmaktadır"],
        replaces: &[
            "yerini alıyor", "yerini aldı", "yerini almaktadır", "yerine geçiyor", "yerine geçti",
            "yerine geçmektedir", "iptal eder", "geri alır",
        ],
        replaced: &[
            "iptal edildi", "iptal edilmiştir", "geri alındı", "değiştirilmiştir",
            "geçersiz kılınmıştır",
        ],
        drops: &["kaldırır"],
        dropped: &["kaldırıldı", "kaldırılmıştır"],
        lapsed: &[
            "artık geçerli değil", "artık geçerli değildir", "geçerliliğini yitirdi", "geçersizdir",
        ],
        moved: &["taşındı", "taşınmıştır"],
        this_record: &["bu belge", "bu kararla"],
        here: &["bu", "burada", "yukarıdaki", "aşağıdaki"],
        of: &["içindeki", "kararındaki", "deki", "daki", "teki", "taki"],
        not_after: &["değil", "değildir"],
        maybe: &["ileride", "belki"],
        condition: &["eğer", "şayet"],
        aside: &["ancak", "ama", "çünkü"],
        or: &["veya"],
        stands: &[
            "geçerliliğini korur", "geçerliliğini koruyor", "hâlâ geçerli", "hâlâ geçerlidir",
            "geçerli kalır", "yürürlükte kalır",
        ],
        ..Changes::EMPTY
    },
    labels: Labels {
        status: &["durum", "durumu", "karar durumu"],
        date: &["tarih", "karar tarihi"],
        other_date: &["son güncelleme"],
        decision: &["karar"],
        context: &["bağlam", "gerekçe"],
        alternatives: &[
            "alternatifler", "değerlendirilen seçenekler", "değerlendirilen alternatifler",
        ],
        consequences: &["sonuçlar"],
        ..Labels::EMPTY
    },
    written: Written {
        proposed: "Önerildi",
        accepted: "Kabul edildi",
        rejected: "Reddedildi",
        deprecated: "Kullanımdan kaldırıldı",
        superseded: "Geçersiz kılındı",
        superseded_sentence: "{} tarafından geçersiz kılındı",
        supersedes: "Geçersiz kılar",
        supersedes_sentence: "{} kararını geçersiz kılar",
        amends: "Günceller",
        amended_by: "Güncelleyen",
        say_more: &["uygulandı", "ertelendi"],
        ..Written::EMPTY
    },
    drift: Drift {
        gone: &["silindi", "kaldırıldı", "taşındı", "silinecek", "kaldırılacak"],
        example: &["örneğin"],
        review: &["sonraki inceleme"],
        ..Drift::EMPTY
    },
    dates: Dates {
        months: [
            &["ocak"], &["şubat"], &["mart"],
            &["nisan"], &["mayıs"], &["haziran"],
            &["temmuz"], &["ağustos"], &["eylül"],
            &["ekim"], &["kasım"], &["aralık"],
        ],
        ..Dates::EMPTY
    },
    names: Names {
        logs: &["kararlar"],
        templates: &["şablon", "sablon"],
        ..Names::EMPTY
    },
    force: Force {
        must: &[
            "zorunlu", "zorunludur", "zorundadır", "gerekir", "gereklidir", "daima", "her zaman",
            "-malı", "-meli", "-malıdır", "-melidir",
        ],
        should: &["önerilir", "tercihen", "tavsiye edilir"],
        may: &["isteğe bağlı", "opsiyonel", "-abilir", "-ebilir"],
        not: &[
            "değil", "değildir", "yok", "yoktur", "hiçbir", "-maz", "-mez", "-mayacak", "-meyecek",
            "-mayacaktır", "-meyecektir",
        ],
        must_not: &[
            "asla", "yasak", "yasaktır", "-mamalı", "-memeli", "-mamalıdır", "-memelidir", "-amaz",
            "-emez",
        ],
        need_not: &["gerekmez", "zorunlu değildir"],
        from_two: &["iki", "üç", "dört", "beş", "altı", "yedi", "sekiz", "dokuz", "on"],
        from_twenty: &[
            "yirmi", "otuz", "kırk", "elli", "altmış", "yetmiş", "seksen", "doksan", "yüz",
        ],
        common: &["ve", "bir", "bu", "için", "ile", "olarak", "veya", "daha", "olan", "gibi"],
        ..Force::EMPTY
    },
    prose: Prose {
        choices: &["karar verdik", "karar verildi", "seçilen seçenek"],
        reasons: &["çünkü"],
        pointers: &["aşağıdaki"],
        amendments: &["zeyilname"],
        updates: &["güncelleme", "düzeltme", "revizyon"],
        binding: &["zorunlu", "yasak", "asla"],
        ..Prose::EMPTY
    },
    ..Words::EMPTY
};

//! Indonesian. `words.rs` says what each field means.
//!
//! It has no code here, since `id` names many things besides a translation.

use crate::vocabulary::force::Force;
use crate::vocabulary::changes::Changes;
use crate::vocabulary::drift_cues::Drift;
use crate::vocabulary::words::{Dates, Labels, Names, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &[],
    terms: Terms {
        accepted: &[
            "diterima", "disetujui", "disepakati", "diputuskan", "diterapkan", "diimplementasikan",
            "berlaku",
        ],
        proposed: &["diusulkan", "usulan", "diajukan", "draf", "dalam peninjauan", "ditunda"],
        rejected: &["ditolak", "dibatalkan"],
        deprecated: &["usang", "dicabut", "tidak berlaku", "kedaluwarsa"],
        archived: &["diarsipkan"],
        superseded: &["digantikan", "diganti", "tergantikan"],
        supersedes: &["menggantikan"],
        amends: &["mengubah", "merevisi"],
        amended_by: &["diubah oleh", "direvisi oleh"],
        extends: &["memperluas", "melengkapi"],
        relates: &["terkait", "lihat juga"],
        by: &["oleh", "dengan"],
        partly: &["sebagian"],
        limit: &["hanya", "kecuali", "untuk"],
        nothing: &["tidak ada"],
        not: &["tidak", "belum", "bukan"],
        maybe: &["akan", "jika"],
        see: &["lihat"],
        this: &["keputusan ini", "adr ini"],
        is: &["telah", "sudah"],
        and: &["dan"],
        ..Terms::EMPTY
    },
    changes: Changes {
        supersedes: &["mencabut", "menganulir"],
        replaces: &["mengganti", "membatalkan", "meninggalkan"],
        replaced: &["dibatalkan", "ditinggalkan", "dianulir"],
        drops: &["menghapus"],
        dropped: &["dihapus"],
        lapsed: &["tidak berlaku lagi", "tidak lagi berlaku", "sudah tidak berlaku", "usang"],
        moved: &["dipindahkan ke", "digabung ke"],
        this_record: &["dokumen ini"],
        here: &["ini", "di sini", "di atas", "di bawah"],
        we: &["kami", "kita"],
        pointer: &["itu", "tersebut"],
        of: &["dari", "di", "dalam", "pada"],
        not: &["tanpa"],
        maybe: &["dapat", "bisa", "mungkin", "nanti"],
        condition: &["jika", "bila", "apabila", "kalau", "ketika"],
        aside: &["karena", "tetapi", "sesuai"],
        or: &["atau"],
        stands: &["tetap berlaku", "masih berlaku"],
        ..Changes::EMPTY
    },
    labels: Labels {
        date: &["tanggal"],
        decision: &["keputusan"],
        context: &["konteks", "latar belakang"],
        alternatives: &["alternatif", "alternatif yang dipertimbangkan"],
        consequences: &["konsekuensi", "dampak"],
        ..Labels::EMPTY
    },
    written: Written {
        proposed: "Diusulkan",
        accepted: "Diterima",
        rejected: "Ditolak",
        deprecated: "Usang",
        superseded: "Digantikan",
        superseded_sentence: "Digantikan oleh {}",
        supersedes: "Menggantikan",
        amends: "Mengubah",
        amended_by: "Diubah oleh",
        say_more: &["diterapkan", "diimplementasikan", "ditunda"],
        ..Written::EMPTY
    },
    drift: Drift {
        gone: &["dihapus", "dipindahkan"],
        ending: &["menghapus", "hapus"],
        example: &["misalnya"],
        builds_on: &["bergantung pada"],
        review: &["tinjauan berikutnya"],
    },
    dates: Dates {
        months: [
            &["januari"], &["februari"], &["maret"],
            &["april"], &["mei"], &["juni"],
            &["juli"], &["agustus"], &["september"],
            &["oktober"], &["november"], &["desember"],
        ],
        ..Dates::EMPTY
    },
    names: Names {
        logs: &["keputusan"],
        templates: &["templat"],
        ..Names::EMPTY
    },
    force: Force {
        must: &["harus", "wajib", "selalu", "mesti"],
        should: &["sebaiknya", "seharusnya", "disarankan"],
        may: &["boleh", "dapat", "bisa", "opsional"],
        not: &["tidak", "tak", "bukan", "belum", "tanpa"],
        must_not: &[
            "dilarang", "jangan", "tidak boleh", "tidak pernah", "tidak dapat", "tidak bisa",
        ],
        need_not: &["tidak harus", "tidak perlu", "tidak wajib"],
        from_two: &[
            "dua", "tiga", "empat", "lima", "enam", "tujuh", "delapan", "sembilan", "sepuluh",
        ],
        common: &[
            "yang", "dan", "untuk", "dengan", "ini", "dari", "di", "ke", "pada", "adalah", "akan",
        ],
        ..Force::EMPTY
    },
    prose: Prose {
        choices: &["kami memutuskan", "kami memilih", "diputuskan"],
        reasons: &["karena"],
        pointers: &["berikut"],
        amendments: &["amandemen", "adendum"],
        updates: &["pembaruan", "revisi"],
        notes: &["catatan"],
        binding: &["harus", "wajib", "dilarang"],
        ..Prose::EMPTY
    },
    ..Words::EMPTY
};

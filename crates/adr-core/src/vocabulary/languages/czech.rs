//! Czech. `words.rs` says what each field means.
//!
//! Its "and" is left out, since "a" is an English word. It has no code here, since `cs` also marks
//! C#.

use crate::vocabulary::force::Force;
use crate::vocabulary::changes::Changes;
use crate::vocabulary::drift_cues::Drift;
use crate::vocabulary::words::{Dates, Labels, Names, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &[],
    terms: Terms {
        accepted: &[
            "přijato", "přijat", "přijaté", "přijatý", "přijatá", "schváleno", "schválen",
            "schválené", "schválený", "schválená", "akceptováno", "akceptován", "implementováno",
            "rozhodnuto", "platné", "platný", "platná", "aktivní",
        ],
        proposed: &[
            "navrženo", "navržen", "navržené", "navržený", "navržená", "navrhováno", "návrh",
            "k diskusi", "odloženo",
        ],
        rejected: &[
            "zamítnuto", "zamítnut", "zamítnuté", "zamítnutý", "zamítnutá", "odmítnuto", "odmítnut",
            "odmítnuté", "odmítnutý", "odmítnutá",
        ],
        deprecated: &[
            "zastaralé", "zastaralý", "zastaralá", "zastaralo", "zrušeno", "zrušen", "zrušené",
            "zrušený", "zrušená", "neplatné", "neplatný", "neplatná",
        ],
        archived: &["archivováno"],
        superseded: &[
            "nahrazeno", "nahrazen", "nahrazena", "nahrazené", "nahrazený", "překonáno", "překonán",
        ],
        supersedes: &["nahrazuje"],
        amends: &["upravuje", "upřesňuje"],
        amended_by: &["upraveno", "upřesněno"],
        extends: &["rozšiřuje", "doplňuje"],
        relates: &["související", "souvisí s"],
        by: &["rozhodnutím"],
        partly: &["částečně", "zčásti"],
        limit: &["pouze", "kromě"],
        nothing: &["žádné", "žádný"],
        not: &["není"],
        maybe: &["bude", "pokud"],
        this: &["toto rozhodnutí"],
        is: &["bylo"],
        ..Terms::EMPTY
    },
    changes: Changes {
        supersedes: &["ruší", "překonává"],
        replaces: &["nahrazují", "nahrazujeme", "odvolává", "opouští"],
        replaced: &["nahrazeny", "odvoláno", "opuštěno"],
        drops: &["odstraňuje"],
        dropped: &["odstraněno"],
        lapsed: &["již neplatí", "už neplatí", "neplatí", "pozbývá platnosti"],
        moved: &["přesunuto do", "sloučeno do"],
        this_record: &["tento adr", "toto adr", "tento dokument", "tímto rozhodnutím"],
        here: &["toto", "tento", "tato", "zde", "výše", "níže"],
        pointer: &["jeho", "její"],
        of: &["z", "v", "ze", "ve"],
        is: &["je", "jsou", "byl", "byla"],
        not: &["ani", "bez", "nebylo", "nejsou"],
        maybe: &["by", "může", "mohlo", "v budoucnu"],
        condition: &["pokud", "když", "jakmile", "až"],
        aside: &["viz", "protože", "ale", "podle"],
        or: &["nebo"],
        limit: &["jen", "pro"],
        stands: &[
            "nadále platí", "stále platí", "platí dál", "zůstává v platnosti",
            "zůstávají v platnosti",
        ],
        ..Changes::EMPTY
    },
    labels: Labels {
        status: &["stav"],
        date: &["datum"],
        decision: &["rozhodnutí"],
        context: &["kontext", "zdůvodnění"],
        alternatives: &["alternativy", "zvažované možnosti", "zvažované alternativy"],
        consequences: &["důsledky", "následky"],
        ..Labels::EMPTY
    },
    written: Written {
        proposed: "Navrženo",
        accepted: "Přijato",
        rejected: "Zamítnuto",
        deprecated: "Zastaralé",
        superseded: "Nahrazeno",
        supersedes: "Nahrazuje",
        amends: "Upravuje",
        amended_by: "Upraveno",
        say_more: &["implementováno", "odloženo"],
        ..Written::EMPTY
    },
    drift: Drift {
        gone: &["odstraněn", "smazán", "přesunut", "přejmenován"],
        ending: &["odstranit", "smazat"],
        example: &["například"],
        builds_on: &["staví na", "závisí na"],
        review: &["příští revize"],
    },
    dates: Dates {
        months: [
            &["leden", "ledna"], &["únor", "února"], &["březen", "března"],
            &["duben", "dubna"], &["květen", "května"], &["červen", "června"],
            &["červenec", "července"], &["srpen", "srpna"], &["září"],
            &["říjen", "října"], &["listopad", "listopadu"], &["prosinec", "prosince"],
        ],
        ..Dates::EMPTY
    },
    names: Names {
        logs: &["rozhodnuti"],
        templates: &["šablona", "sablona"],
        ..Names::EMPTY
    },
    force: Force {
        must: &["musí", "musíme", "vždy", "povinný", "povinná", "povinné", "je nutné"],
        should: &[
            "měl by", "měla by", "mělo by", "měly by", "by měl", "by měla", "by mělo", "by měly",
            "doporučeno",
        ],
        may: &["může", "mohou", "smí", "lze", "volitelný", "volitelné"],
        not: &["ne", "není", "nejsou", "nebude", "nebudou", "bez", "žádný", "žádná", "žádné"],
        must_not: &["nesmí", "nikdy", "nelze", "nemůže", "zakázáno"],
        need_not: &["nemusí"],
        negative_prefixes: &["ne"],
        from_two: &[
            "dva|dvě|dvou", "tři|tří", "čtyři|čtyř", "pět|pěti", "šest|šesti", "sedm|sedmi",
            "osm|osmi", "devět|devíti", "deset|deseti",
        ],
        from_twenty: &[
            "dvacet|dvaceti", "třicet|třiceti", "čtyřicet|čtyřiceti", "padesát|padesáti",
            "šedesát|šedesáti", "sedmdesát|sedmdesáti", "osmdesát|osmdesáti",
            "devadesát|devadesáti", "sto",
        ],
        common: &[
            "a", "v", "ve", "se", "je", "jsou", "na", "pro", "že", "nebo", "jako", "při", "který",
        ],
        ..Force::EMPTY
    },
    prose: Prose {
        choices: &["rozhodli jsme", "zvolená možnost"],
        reasons: &["protože"],
        pointers: &["následující"],
        amendments: &["dodatek"],
        updates: &["aktualizace", "oprava", "revize"],
        notes: &["poznámka"],
        abbreviations: &["např", "tzv"],
        binding: &["nesmí", "nikdy", "musí", "musejí", "zakázáno"],
        ..Prose::EMPTY
    },
    ..Words::EMPTY
};

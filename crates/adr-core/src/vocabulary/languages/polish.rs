//! Polish. `words.rs` says what each field means.

use crate::vocabulary::force::Force;
use crate::vocabulary::changes::Changes;
use crate::vocabulary::drift_cues::Drift;
use crate::vocabulary::words::{Dates, Labels, Names, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &["pl"],
    terms: Terms {
        accepted: &[
            "zaakceptowany", "zaakceptowana", "zaakceptowane", "zaakceptowano", "przyjęty",
            "przyjęta", "przyjęte", "przyjęto", "zatwierdzony", "zatwierdzona", "zatwierdzone",
            "zatwierdzono", "wdrożony", "wdrożona", "wdrożone", "wdrożono", "zaimplementowany",
            "zaimplementowana", "zaimplementowane", "zaimplementowano", "zrealizowany",
            "zrealizowana", "zrealizowane", "aktywny", "aktywna", "aktywne", "obowiązujący",
            "obowiązująca", "obowiązujące", "obowiązuje",
        ],
        proposed: &[
            "zaproponowany", "zaproponowana", "zaproponowane", "zaproponowano", "proponowany",
            "proponowana", "proponowane", "propozycja", "szkic", "wersja robocza", "w dyskusji",
            "do decyzji", "odroczony", "odroczona", "odroczone",
        ],
        rejected: &[
            "odrzucony", "odrzucona", "odrzucone", "odrzucono", "porzucony", "porzucona",
            "porzucone", "anulowany", "anulowana", "anulowane",
        ],
        deprecated: &[
            "przestarzały", "przestarzała", "przestarzałe", "wycofany", "wycofana", "wycofane",
            "wycofano", "nieaktualny", "nieaktualna", "nieaktualne", "zdeprecjonowany",
            "zdeprecjonowana", "zdeprecjonowane", "uchylony", "uchylona", "uchylone",
        ],
        archived: &["zarchiwizowany", "zarchiwizowana", "zarchiwizowane"],
        superseded: &["zastąpiony", "zastąpiona", "zastąpione", "zastąpiono"],
        supersedes: &["zastępuje", "uchyla"],
        amends: &["zmienia", "doprecyzowuje", "koryguje"],
        amended_by: &["zmieniony przez", "zmieniona przez", "zmienione przez"],
        extends: &["rozszerza", "uzupełnia"],
        extended_by: &[
            "rozszerzony przez", "rozszerzona przez", "rozszerzone przez", "uzupełniony przez",
            "uzupełniona przez", "uzupełnione przez",
        ],
        relates: &["powiązany", "powiązana", "powiązane", "zobacz też"],
        by: &["przez", "na rzecz"],
        partly: &["częściowo", "w części"],
        limit: &["tylko", "oprócz", "w zakresie", "dla"],
        nothing: &["brak", "żaden", "nie dotyczy"],
        not: &["nie"],
        maybe: &["zostanie", "będzie", "jeśli"],
        see: &["patrz", "zobacz"],
        this: &["ta decyzja", "ten adr"],
        is: &["został", "została", "zostało"],
        and: &["oraz", "i"],
        ..Terms::EMPTY
    },
    changes: Changes {
        supersedes: &["uchyla", "unieważnia"],
        superseded: &["odwrócony", "odwrócona", "odwrócone", "uchylony", "uchylona", "uchylone"],
        replaces: &[
            "zastępują", "zastępujemy", "zastępując", "wycofuje", "odwraca", "cofa", "znosi",
        ],
        replaced: &[
            "cofnięty", "cofnięta", "unieważniony", "unieważniona", "porzucony", "porzucona",
        ],
        drops: &["usuwa", "porzuca"],
        dropped: &["usunięty", "usunięta"],
        lapsed: &[
            "już nie obowiązuje", "nie obowiązuje", "przestaje obowiązywać", "traci moc",
            "nieaktualny", "nieaktualna", "nieaktualne",
        ],
        moved: &["przeniesiony do", "przeniesiona do", "przeniesiono do"],
        this_record: &["tę decyzję", "niniejsza decyzja", "niniejszy adr", "ten dokument"],
        here: &["ten", "ta", "to", "tutaj", "powyżej", "powyższa", "poniżej"],
        pointer: &["jego", "jej", "tamta", "tamten"],
        of: &["z", "w", "ze"],
        is: &["jest", "są", "zostaje", "zostały"],
        not: &["ani", "bez", "zamiast"],
        maybe: &["może", "mógłby", "mogłaby", "powinien", "w przyszłości"],
        condition: &["jeśli", "jeżeli", "gdy", "kiedy"],
        aside: &["ponieważ", "ale", "zgodnie z"],
        or: &["lub", "albo"],
        stands: &[
            "nadal obowiązuje", "nadal obowiązują", "pozostaje w mocy", "pozostają w mocy",
            "pozostaje aktualna",
        ],
        rest: &["reszta"],
        recalled: &["zdecydowaliśmy", "wybraliśmy"],
        contrast: &["jednak", "od tego czasu"],
        ..Changes::EMPTY
    },
    labels: Labels {
        status: &["stan", "status decyzji"],
        date: &["data", "data decyzji"],
        other_date: &["data utworzenia", "data aktualizacji"],
        decision: &["decyzja"],
        context: &["kontekst", "uzasadnienie"],
        alternatives: &[
            "alternatywy", "rozważane opcje", "rozważane alternatywy", "odrzucone opcje",
            "odrzucone alternatywy",
        ],
        consequences: &["konsekwencje", "skutki"],
        ..Labels::EMPTY
    },
    written: Written {
        proposed: "Zaproponowany",
        accepted: "Zaakceptowany",
        rejected: "Odrzucony",
        deprecated: "Wycofany",
        superseded: "Zastąpiony",
        superseded_sentence: "Zastąpiony przez {}",
        supersedes: "Zastępuje",
        amends: "Zmienia",
        amended_by: "Zmieniony przez",
        say_more: &[
            "wdrożony", "wdrożona", "wdrożone", "wdrożono", "zaimplementowany", "zaimplementowana",
            "zaimplementowane", "zaimplementowano", "zrealizowany", "zrealizowana", "zrealizowane",
            "odroczony", "odroczona", "odroczone",
        ],
        ..Written::EMPTY
    },
    drift: Drift {
        gone: &["usunięty", "usunięto", "przeniesiony", "przeniesiono"],
        ending: &["usunąć", "usuwamy"],
        example: &["na przykład"],
        builds_on: &["opiera się na", "zależy od"],
        review: &["następny przegląd"],
    },
    dates: Dates {
        months: [
            &["styczeń", "stycznia"], &["luty", "lutego"], &["marzec", "marca"],
            &["kwiecień", "kwietnia"], &["maj", "maja"], &["czerwiec", "czerwca"],
            &["lipiec", "lipca"], &["sierpień", "sierpnia"], &["wrzesień", "września"],
            &["październik", "października"], &["listopad", "listopada"], &["grudzień", "grudnia"],
        ],
        ..Dates::EMPTY
    },
    names: Names {
        logs: &["decyzje"],
        templates: &["szablon"],
        ..Names::EMPTY
    },
    force: Force {
        must: &[
            "musi", "muszą", "musimy", "należy", "trzeba", "zawsze", "wymagany", "wymagana",
            "wymagane", "obowiązkowy", "obowiązkowe",
        ],
        should: &["powinien", "powinna", "powinno", "powinny", "zalecany", "zalecane"],
        may: &["może", "mogą", "można", "opcjonalny", "opcjonalne", "dozwolone"],
        not: &["nie", "bez", "żaden", "żadna", "żadne", "żadnych", "brak"],
        must_not: &[
            "nigdy", "nie wolno", "nie może", "nie mogą", "nie można", "zabronione", "zakaz",
        ],
        need_not: &["nie musi", "nie muszą", "nie trzeba"],
        negative_prefixes: &["nie"],
        opposites: &[("wyłącz", "włącz")],
        from_two: &[
            "dwa|dwie|dwóch", "trzy|trzech", "cztery|czterech", "pięć|pięciu", "sześć|sześciu",
            "siedem|siedmiu", "osiem|ośmiu", "dziewięć|dziewięciu", "dziesięć|dziesięciu",
        ],
        from_twenty: &[
            "dwadzieścia|dwudziestu", "trzydzieści|trzydziestu", "czterdzieści|czterdziestu",
            "pięćdziesiąt|pięćdziesięciu", "sześćdziesiąt|sześćdziesięciu",
            "siedemdziesiąt|siedemdziesięciu", "osiemdziesiąt|osiemdziesięciu",
            "dziewięćdziesiąt|dziewięćdziesięciu", "sto|stu",
        ],
        common: &["i", "w", "z", "na", "się", "jest", "są", "dla", "przez", "oraz", "że", "od"],
        ..Force::EMPTY
    },
    prose: Prose {
        choices: &["zdecydowaliśmy", "wybieramy", "przyjmujemy", "wybrana opcja"],
        reasons: &["ponieważ"],
        preambles: &["ten dokument"],
        weighings: &["jednak"],
        options: &["opcja", "wariant"],
        chosen: &["wybrana", "wybrany"],
        connectives: &["dlatego"],
        pointers: &["następujące", "następujący", "poniżej"],
        amendments: &["aneks", "uzupełnienie", "uzupelnienie"],
        updates: &["aktualizacja", "poprawka", "korekta", "rewizja"],
        notes: &["uwaga"],
        abbreviations: &["np", "tzw", "tj"],
        binding: &["musi być", "muszą", "nie wolno", "nigdy", "musi", "należy", "zawsze"],
        ..Prose::EMPTY
    },
    ..Words::EMPTY
};

use super::*;

fn term(text: &str) -> Option<Term> {
    Vocabulary::default().term(text).map(|found| found.meaning)
}

/// A phrase that an earlier language has with another meaning would never be read as listed.
#[test]
fn each_listed_phrase_is_read_with_its_meaning() {
    for language in Language::ALL {
        for (meaning, phrases) in language.words().terms.by_meaning() {
            for phrase in phrases {
                assert_eq!(*phrase, phrase.to_lowercase());
                assert_eq!(term(phrase), Some(meaning), "{language:?}: {phrase}");
            }
        }
        for (meaning, phrases) in language.words().labels.by_meaning() {
            for phrase in phrases {
                assert_eq!(*phrase, phrase.to_lowercase());
                let read = label(phrase).map(|found| found.meaning);
                assert_eq!(read, Some(meaning), "{language:?}: {phrase}");
            }
        }
    }
}

#[test]
fn each_written_word_reads_back() {
    use Term::*;
    for &language in Language::ALL {
        for meaning in [
            Proposed, Accepted, Rejected, Deprecated, Superseded, Supersedes, Amends, AmendedBy,
        ] {
            let word = writing::word(meaning, language);
            assert_eq!(term(word), Some(meaning), "{language:?}: {word}");
        }
    }
}

#[test]
fn a_phrase_is_read_however_it_is_typed() {
    for (text, meaning) in [
        ("not accepted", Some(Term::Rejected)),
        ("IN-REVIEW", Some(Term::Proposed)),
        ("in** review", Some(Term::Proposed)),
        ("deprecie", Some(Term::Deprecated)),
        ("rejete\u{301}", Some(Term::Rejected)),
        ("承認2024", Some(Term::Accepted)),
        ("zastapiony", Some(Term::Superseded)),
        ("przestarzaly", Some(Term::Deprecated)),
        ("KABUL EDİLDİ", Some(Term::Accepted)),
        ("ONAYLANDI", Some(Term::Accepted)),
        ("ЗАМЕНЕН", Some(Term::Superseded)),
        ("da chap nhan", Some(Term::Accepted)),
        ("acceptance", None),
    ] {
        assert_eq!(term(text), meaning, "{text}");
    }
}

#[test]
fn a_shared_phrase_belongs_to_the_earlier_language() {
    let found = Vocabulary::default().term("obsolete").unwrap();
    assert_eq!(found.language, Language::English);
}

#[test]
fn a_team_can_redefine_a_word() {
    let mut settings = Settings::default();
    let words = vec![" Done ".into()];
    settings.status_words.insert(Declared::Deprecated, words);
    let found = Vocabulary::new(&settings).term("done").unwrap();
    assert_eq!(found.meaning, Term::Deprecated);
}

#[test]
fn a_label_is_the_whole_text() {
    for (text, meaning) in [
        ("2. Status", Some(Label::Status)),
        ("Status (2024)", Some(Label::Status)),
        ("Status {#status}", Some(Label::Status)),
        ("Status / Estado", Some(Label::Status)),
        ("Status / Date", None),
        ("Status codes", None),
    ] {
        assert_eq!(label(text).map(|found| found.meaning), meaning, "{text}");
    }
}

#[test]
fn a_heading_may_go_on_after_its_label() {
    for (text, meaning) in [
        ("Decision 2: queue the orders", Some(Label::Decision)),
        ("Context and scope", Some(Label::Context)),
        ("Decision trees", None),
    ] {
        assert_eq!(opening_label(text), meaning, "{text}");
    }
}

#[test]
fn a_section_is_no_status() {
    assert!(is_status("Accepted in May"));
    assert!(!is_status("Rejected alternatives"));
}

#[test]
fn a_new_word_takes_the_case_of_the_old() {
    for (old, word, written) in [
        ("draft", "Accepted", "accepted"),
        ("DRAFT", "Accepted", "ACCEPTED"),
        ("WIP", "Accepted", "Accepted"),
        ("Draft", "APPROVED", "Approved"),
        ("ТЗ", "принято", "Принято"),
        ("草案", "accepted", "accepted"),
    ] {
        assert_eq!(writing::word_like(old, word), written);
    }
}

#[test]
fn each_month_is_read_with_its_number() {
    for language in Language::ALL {
        for (number, names) in language.words().dates.by_month() {
            for name in names {
                let read = month(&name.to_uppercase()).map(|found| found.meaning);
                assert_eq!(read, Some(number), "{language:?}: {name}");
            }
        }
    }
}

//! No log makes the hook say more than its budget, or print a record's control characters.

use crate::{Project, caller};
use adr_context::Situation;
use adr_guard::{Action, Call, FileEdit, Verdict};
use proptest::prelude::*;

const STATUS: &str = "Accepted|Accepted|Proposed|Hmm|Deprecated|Superseded by ADR-[1-6]";
const TEXT: &str = "[a-z語😀\u{1b}\u{7} .]{0,300}";

fn project_of(records: &[(String, String, String)]) -> Project {
    let project = Project::with(&[]);
    for (at, (title, status, rule)) in records.iter().enumerate() {
        let next = at + 2;
        let text = format!(
            "# Invoice tax {title}\n\nStatus: {status}\nApplies-to: src/**\n\n## Decision\n\nWe {rule}.\n\n\
             ## Consequences\n\nThis decision replaces ADR-{next} for {rule}.\n"
        );
        project.write(&format!("docs/adr/000{}-a.md", at + 1), &text);
    }
    project
}

fn is_plain(text: &str) -> bool {
    !text.contains(|c: char| c.is_control() && c != '\n')
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]
    #[test]
    fn a_prompt_gets_800_bytes_and_a_tool_call_600(
        records in prop::collection::vec((TEXT, STATUS, TEXT), 1..7),
        name in "[a-z語]{1,80}",
        command in "[a-z語/]{1,200}",
    ) {
        let project = project_of(&records);
        let situation = |_: &adr_core::Project| {
            let mut situation = Situation::default();
            situation.command = command.clone();
            situation
        };
        let task = format!("Invoice tax {}", records[0].0);
        let told = adr_guard::prompt(&project.root(), &task, &caller(None), situation).unwrap_or_default();
        prop_assert!(told.len() <= 800 && told.lines().count() <= 5 && is_plain(&told), "{told}");

        let file = format!("src/{name}.rs");
        let edit = Call::new(project.root(), Action::Edit(vec![file.clone().into()]));
        let mut citing = edit.clone();
        citing.edits = vec![FileEdit::Write(file.into(), "// ADR-1\n// ADR-2\n// ADR-3\n".into())];
        let reads = ["0001-a.md", "0002-a.md", "0001-a.md 0002-a.md", "*.md"]
            .map(|files| Call::new(project.root().join("docs/adr"), Action::Shell(format!("cat {files}"))));
        for call in reads.iter().chain([&edit, &citing]) {
            if let Verdict::Tell(told) = adr_guard::judge(call, &caller(None), situation) {
                prop_assert!(told.len() <= 600 && is_plain(&told), "{told}");
            }
        }
    }
}

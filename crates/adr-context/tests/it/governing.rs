use crate::numbered;
use adr_context::Governing;

fn governs(glob: &str, file: &str) -> bool {
    let log = numbered([format!("Status: Accepted\nApplies-to: `{glob}`\n")]);
    !Governing::declared(
        &log,
        &["a/first.txt".into(), file.into(), "z/last.txt".into()],
    )
    .results
    .is_empty()
}

#[test]
fn a_glob_matches_as_in_an_ignore_file() {
    let cases = [
        ("api", "api/orders/queue.rs", "apis/queue.rs"),
        ("api/**", "api/orders/queue.rs", "web/api/queue.rs"),
        ("api/*.rs", "api/queue.rs", "api/orders/queue.rs"),
        ("*.sql", "db/orders.sql", "db/orders.sqlite"),
        ("**/orders/*", "orders/queue.rs", "reorders/queue.rs"),
        (
            "{api,web}/**/*.{rs,ts}",
            "web/cart/view.ts",
            "cli/cart/view.ts",
        ),
        ("app/[id]/page.tsx", "app/[id]/page.tsx", "app/x/page.tsx"),
        ("api/v?/mod.rs", "api/v2/mod.rs", "api/v10/mod.rs"),
    ];
    for (glob, inside, outside) in cases {
        assert!(governs(glob, inside) && !governs(glob, outside), "{glob}");
    }
}

#[test]
fn a_glob_that_cannot_be_compiled_spoils_no_other() {
    let nested = format!("{}*{}", "{,".repeat(160), "}".repeat(160));
    let log = numbered(
        [nested.as_str(), "api/[", "api/*.rs"]
            .map(|glob| format!("Status: Accepted\nApplies-to: `{glob}`\n")),
    );
    let governing = Governing::declared(&log, &["api/queue.rs".into()]);
    assert_eq!(
        governing.results.first().map(|result| result.id),
        Some("ADR-0003")
    );
}

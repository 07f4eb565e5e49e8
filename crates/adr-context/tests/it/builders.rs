use crate::numbered;
use adr_context::{Context, Query, Search, SearchOptions, Situation};

#[test]
fn the_inputs_of_a_view_are_built_in_one_expression() {
    let log = numbered([
        "# 1. Poll for orders\n\nStatus: Superseded by ADR-0002\n",
        "# 2. Queue orders\n\nStatus: Accepted\n",
        "# 3. Number orders\n\nStatus: Accepted\n",
    ]);
    let situation = Situation::default().with_write_pending(true);
    assert!(situation.pending_notice().is_some());

    let hits = |options| {
        let search = Search::of(&log, "orders", options, &situation).unwrap();
        search.results.len()
    };
    assert_eq!(hits(SearchOptions::default()), 2);
    assert_eq!(hits(SearchOptions::default().with_all(true)), 3);
    assert_eq!(hits(SearchOptions::default().with_limit(1)), 1);

    let page = Context::of(&log, &Query::default().with_id("3"), &situation).unwrap();
    assert_eq!(page.entries.len(), 1);
}

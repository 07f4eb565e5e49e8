//! Splits a table row into its cells.

/// More than fit on a page, so a wider table is data and no header.
const MOST_CELLS: usize = 32;

/// The cells of `| Status | Draft \| Accepted |`, in which the escaped bar is text.
pub(crate) fn cells(row: &str) -> Vec<&str> {
    let row = row.strip_prefix('|').unwrap_or(row);
    let row = row.strip_suffix('|').unwrap_or(row);
    let mut cells = Vec::new();
    let mut start = 0;
    for (at, bar) in row.match_indices('|') {
        if row[..at].ends_with('\\') {
            continue;
        }
        cells.push(row[start..at].trim());
        if cells.len() == MOST_CELLS {
            return cells;
        }
        start = at + bar.len();
    }
    cells.push(row[start..].trim());
    cells
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_escaped_bar_is_text() {
        let cells = super::cells(r"| Status | Draft \| Accepted |");
        assert_eq!(cells, ["Status", r"Draft \| Accepted"]);
    }
}

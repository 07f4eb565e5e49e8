//! Draws a Mermaid block as SVG. The page shows that as an image, in which nothing can run or load.

use mermaid_rs_renderer::{
    LayoutConfig, ParseError, Theme, compute_layout, parse_mermaid, parse_mermaid_strict,
    render_svg,
};
use serde_json::Value;

/// The time for a layout grows steeply with its size.
const MOST_PARTS: usize = 250;
/// The library copies any font that it finds into the user's cache. With a name that no font has, it estimates widths,
/// writes nothing, and draws the same on every machine.
const NO_FONT: &str = "adr-no-font";
const FONT: &str = "Arial, Helvetica, sans-serif";

/// `None` if it cannot be drawn.
pub(super) fn draw(source: &str) -> Option<String> {
    let parsed = match parse_mermaid_strict(source) {
        Ok(parsed) => parsed,
        Err(fault) if is_valid_after_all(&fault) => parse_mermaid(source).ok()?,
        Err(_) => return None,
    };
    if parsed.graph.nodes.len() + parsed.graph.edges.len() > MOST_PARTS {
        return None;
    }
    let theme = Theme {
        font_family: NO_FONT.into(),
        ..Theme::modern()
    };
    let config = config()?;
    let layout = compute_layout(&parsed.graph, &theme, &config);
    Some(render_svg(&layout, &theme, &config).replace(NO_FONT, FONT))
}

/// The library's check refuses `A->>+B`, a participant that is not declared, and `<<interface>>`. It draws all three.
fn is_valid_after_all(fault: &ParseError) -> bool {
    match fault {
        ParseError::UnknownParticipant { .. } => true,
        ParseError::UnexpectedToken { found, .. } => found.starts_with("<<"),
        _ => false,
    }
}

/// Some kinds of diagram have dozens of fonts of their own.
fn config() -> Option<LayoutConfig> {
    let mut config = serde_json::to_value(LayoutConfig::default()).ok()?;
    for of_kind in config
        .as_object_mut()?
        .values_mut()
        .filter_map(Value::as_object_mut)
    {
        for (key, value) in of_kind {
            if key.ends_with("font_family") {
                *value = NO_FONT.into();
            }
        }
    }
    serde_json::from_value(config).ok()
}

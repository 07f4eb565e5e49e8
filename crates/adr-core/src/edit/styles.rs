//! The built-in texts that a new record can start from. Their title, status and date are filled in later.

use crate::{Markup, Style};

const NYGARD: &str = "\
# 1. Untitled

Date: 2000-01-01

## Status

Proposed

## Context

## Decision

## Consequences
";

const MADR: &str = "\
---
status: proposed
date: 2000-01-01
---

# Untitled

## Context and Problem Statement

## Considered Options

## Decision Outcome
";

const OCP: &str = "\
---
style: ocp
status: proposed
date: 2000-01-01
---

# Untitled

## Cheatsheet

### 01. TITLE

**Status**: 🟡 proposed

**Background**:

**Decision**:

**Rationale**:
";

/// The marks under reStructuredText headings of the three levels that the styles use.
const UNDERLINES: [&str; 3] = ["=", "-", "~"];

/// The skeleton of a style. `title` is for the first section of a container.
pub(super) fn skeleton(style: Style, markup: Markup, title: &str) -> String {
    let markdown = match style {
        Style::Nygard => NYGARD,
        Style::Madr => MADR,
        Style::Ocp => OCP,
    };
    let mut text = String::new();
    for line in markdown.lines() {
        text.push_str(&in_markup(line, markup));
        text.push('\n');
    }
    text.replace("TITLE", title)
}

/// Of the lines above, only the headings differ between the markups.
fn in_markup(line: &str, markup: Markup) -> String {
    let Some((further_marks, words)) = line.split_once("# ") else {
        return line.into();
    };
    let depth = further_marks.len();
    match markup {
        Markup::Markdown => line.into(),
        Markup::AsciiDoc => format!("{} {words}", "=".repeat(depth + 1)),
        Markup::Restructured => format!("{words}\n{}", UNDERLINES[depth].repeat(words.len())),
    }
}

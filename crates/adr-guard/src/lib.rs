//! From "this tool call reads these files" to a notice, a refusal or silence.

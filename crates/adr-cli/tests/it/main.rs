//! The binaries, run as users run them.

mod checking;
mod code_rules;
mod compacting;
mod damage;
mod drift;
mod finding;
mod formats;
mod git_states;
mod hostile;
mod installing;
mod lifecycle;
mod local_state;
mod mcp;
mod numbering;
mod old_logs;
mod other_tools;
mod own_tables;
mod ranking;
mod reading;
mod released;
mod sandbox;
mod seeing;
mod settling;
mod single_file_views;
mod state_folder;
mod url_links;

//! Shows on a terminal that slow work is going on. It ends for good before anything else is printed or asked.

use std::io::{IsTerminal, Write, stderr};
use std::sync::Mutex;
use std::time::{Duration, Instant};

#[derive(PartialEq)]
enum State {
    Waiting,
    Shown,
    Ended,
}

static STATE: Mutex<State> = Mutex::new(State::Waiting);

pub(crate) fn start() {
    if !stderr().is_terminal()
        || std::env::var_os("TERM").is_some_and(|terminal| terminal == "dumb")
    {
        return;
    }
    let started = Instant::now();
    std::thread::spawn(move || {
        std::thread::sleep(Duration::from_secs(1));
        for mark in "|/-\\".chars().cycle() {
            let Some(mut state) = STATE.lock().ok().filter(|state| **state != State::Ended) else {
                return;
            };
            *state = State::Shown;
            let _ = write!(
                stderr(),
                "\r{mark} working, {} s",
                started.elapsed().as_secs()
            );
            drop(state);
            std::thread::sleep(Duration::from_millis(120));
        }
    });
}

pub(crate) fn end() {
    if STATE
        .lock()
        .is_ok_and(|mut state| std::mem::replace(&mut *state, State::Ended) == State::Shown)
    {
        let _ = write!(stderr(), "\r{:20}\r", "");
    }
}

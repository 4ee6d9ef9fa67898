//! No process outlives the judge.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use tempfile::TempDir;

use crate::{AS_SOLVER, Judge};

/// As a solver: starts a helper that hangs, writes down both ids, and goes on with `bug`.
pub fn start_helper(bug: &str) {
    let mut helper = Command::new(env::current_exe().unwrap());
    helper.args([AS_SOLVER, "hang"]);
    // Only Linux lets the judge find a process that has left its group.
    if cfg!(target_os = "linux") && bug == "hang" {
        std::os::unix::process::CommandExt::process_group(&mut helper, 0);
    }
    let ids = format!("{} {}", std::process::id(), helper.spawn().unwrap().id());
    fs::write("ids.new", ids).unwrap();
    fs::rename("ids.new", "ids").unwrap();
}

#[track_caller]
fn soon<T>(what: &str, mut happened: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(result) = happened() {
            return result;
        }
        assert!(began.elapsed() < Duration::from_secs(10), "never: {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

fn ids(folder: &TempDir) -> Vec<Pid> {
    let ids = soon("the solver starts", || fs::read_to_string(folder.path().join("ids")).ok());
    ids.split(' ').map(|id| Pid::from_raw(id.parse().unwrap()).unwrap()).collect()
}

fn assert_gone(ids: Vec<Pid>) {
    for id in ids {
        soon("the solver and its helper end", || test_kill_process(id).err());
    }
}

pub fn a_timeout_leaves_no_process() {
    let judge = Judge::new();
    judge.fails("--timeout 1", "hang with-helper");
    assert_gone(ids(&judge.folder));
}

pub fn a_helper_that_holds_the_output_open_is_no_hang() {
    let judge = Judge::new();
    judge.passes("--cases 1 --timeout 30", "none with-helper");
    assert_gone(ids(&judge.folder));
}

pub fn a_signal_leaves_no_process() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let judge = Judge::new();
        let mut command = judge.command("--timeout 30", "hang with-helper");
        let mut running = command.stdout(Stdio::null()).spawn().unwrap();
        let ids = ids(&judge.folder);
        kill_process(Pid::from_child(&running), signal).unwrap();
        assert_eq!(running.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_gone(ids);
    }
}

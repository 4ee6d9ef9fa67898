//! No process outlives the judge.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use tempfile::TempDir;

use crate::{AS_SOLVER, Judge};

/// As a solver: does whatever `words` ask for before the search.
pub fn act(words: &[String]) {
    match words.last().map(String::as_str) {
        Some("with-helper") => start_helper(&words[0]),
        Some("with-orphan") => rely_on_an_orphan(),
        Some("as-go-between") => {
            let mut orphan = Command::new(env::current_exe().unwrap());
            orphan.args([AS_SOLVER, "hang"]).stdout(Stdio::null()).process_group(0);
            print!("{}", orphan.spawn().unwrap().id());
            std::process::exit(0);
        }
        _ => {}
    }
}

/// Makes an orphan outside the process group, and crashes if it is ended in the next moment. The
/// first solver to get here does not wait, so that it ends while the others run.
fn rely_on_an_orphan() {
    let mut go_between = Command::new(env::current_exe().unwrap());
    let output = go_between.args([AS_SOLVER, "as-go-between"]).stderr(Stdio::null()).output();
    let id = String::from_utf8(output.unwrap().stdout).unwrap();
    fs::write(format!("orphan {id}"), "").unwrap();
    let pause = if fs::create_dir("first").is_ok() { 100 } else { 400 };
    thread::sleep(Duration::from_millis(pause));
    test_kill_process(Pid::from_raw(id.parse().unwrap()).unwrap()).unwrap();
}

/// Starts a helper that hangs, and writes down both ids.
fn start_helper(bug: &str) {
    let mut helper = Command::new(env::current_exe().unwrap());
    helper.args([AS_SOLVER, "hang"]);
    // Only Linux lets the judge find a process that has left its group.
    if cfg!(target_os = "linux") && bug == "hang" {
        helper.process_group(0);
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
    judge.fails("--cases 1 --timeout 1", "hang with-helper");
    assert_gone(ids(&judge.folder));
}

pub fn a_helper_that_holds_the_output_open_is_no_hang() {
    let judge = Judge::new();
    fs::write(judge.folder.path().join("map"), "S.G").unwrap();
    judge.passes("--cases 0 --maps map --timeout 30", "none with-helper");
    assert_gone(ids(&judge.folder));
}

pub fn a_signal_leaves_no_process() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let judge = Judge::new();
        let mut command = judge.command("--timeout 30", "hang with-helper");
        let mut running = command.stdout(Stdio::null()).spawn().unwrap();
        let ids = ids(&judge.folder);
        kill_process(Pid::from_child(&running), signal).unwrap();
        assert_eq!(
            soon("the judge ends", || running.try_wait().unwrap()).signal(),
            Some(signal.as_raw())
        );
        assert_gone(ids);
    }
}

#[cfg(target_os = "linux")]
pub fn one_job_does_not_end_the_orphan_of_another() {
    let judge = Judge::new();
    fs::write(judge.folder.path().join("map"), "S.G").unwrap();
    judge.passes("--cases 0 --maps map map map map --jobs 3 --timeout 30", "none with-orphan");
    let names = fs::read_dir(&judge.folder).unwrap().map(|entry| entry.unwrap().file_name());
    let id = |name: &str| Pid::from_raw(name.strip_prefix("orphan ")?.parse().ok()?);
    let orphans: Vec<Pid> = names.filter_map(|name| id(name.to_str()?)).collect();
    assert_eq!(orphans.len(), 4);
    assert_gone(orphans);
}

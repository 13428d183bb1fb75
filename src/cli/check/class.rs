//! Checking many solutions side by side.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

use super::bar::Bar;
use super::rows::{FileRow, Table, Tally};
use super::subject::Subject;
use super::{Session, interrupt};
use crate::check::Progress;

/// Prints a row for each subject in the order given, then the totals, and returns the worst status.
pub(super) fn check(session: &Session, subjects: &[Subject]) -> Result<u8> {
    let table = Table::new(subjects, session.args, session.options);
    let mut tally = Tally::default();
    let mut print_all = || {
        io::stdout().write_all(table.heading()?.as_bytes())?;
        loop {
            in_order(session, &table, subjects, &mut tally)?;
            if !session.interrupt.pause()? {
                break;
            }
        }
        if tally.count() == subjects.len() {
            io::stdout().write_all(table.ending(&tally).as_bytes())?;
        }
        io::Result::Ok(())
    };
    match print_all() {
        // A closed pipe must not turn a failure that has been seen into a success.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        Ok(()) | Err(_) => Ok(tally.status()),
    }
}

/// Checks the subjects that `tally` lacks on every core, until they are done or the work is stopped.
fn in_order(
    session: &Session,
    table: &Table,
    subjects: &[Subject],
    tally: &mut Tally,
) -> io::Result<()> {
    let (next, done) = (AtomicUsize::new(tally.count()), AtomicUsize::new(tally.count()));
    let (bar, cannot_print) = (Bar::new(), AtomicBool::new(false));
    let stop = || {
        let (done, total) = (done.load(SeqCst), subjects.len());
        bar.show(Progress::Running { done, total }.percent(), format!("{done} of {total} files"));
        session.interrupt.is_raised() || cannot_print.load(SeqCst) || interrupt::is_output_closed()
    };
    let (sender, finished) = mpsc::channel();
    let work = |sender: mpsc::Sender<(usize, io::Result<FileRow>)>| {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, SeqCst));
        for index in indices.take_while(|&index| index < subjects.len()) {
            let outcome = session.check(&subjects[index], &stop, &|_| {});
            done.fetch_add(1, SeqCst);
            if stop() || sender.send((index, table.row(&subjects[index], &outcome))).is_err() {
                break;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            let sender = sender.clone();
            scope.spawn(|| work(sender));
        }
        drop(sender);
        let mut early = BTreeMap::new();
        let printed = finished.into_iter().try_for_each(|(index, row)| {
            early.insert(index, row?);
            while let Some(FileRow { text, summary }) = early.remove(&tally.count()) {
                tally.add(summary);
                bar.hiding(|| io::stdout().write_all(text.as_bytes()))?;
            }
            Ok(())
        });
        cannot_print.store(true, SeqCst);
        printed
    })
}

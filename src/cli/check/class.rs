//! Checking many solutions side by side.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc;
use std::time::Duration;
use std::{mem, thread};

use anyhow::Result;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::bar::Bar;
use super::hand_ins::HandIn;
use super::output::OutputFile;
use super::rows::ClassRow;
use super::subject::Subject;
use super::text::safe;
use super::{Session, interrupt, page, sheet, summary};
use crate::check::{Header, Progress, Report, Stop};
use crate::cli::{BAD_INPUT, json, tell};

/// With two, one file that hangs does not hold up all the others.
const FEWEST_THREADS: usize = 2;

/// Compiling C++'s standard header ahead takes as long as a few builds.
const FILES_WORTH_A_HEADER: usize = 10;

/// How many of the rows that wait for an earlier one are shown meanwhile.
const MOST_WAITING_SHOWN: usize = 10;

/// What the checks of a class have that a single one has not.
pub(super) struct Class {
    pub header: Option<Header>,
    name_width: usize,
    has_pages: bool,
}

impl Class {
    /// For a file's cases up to its first failure.
    pub const TIME_FOR_A_FILE: Duration = Duration::from_mins(5);
}

/// A hand-in's row, with the text to print for it and its page, if pages are written.
struct Finished {
    row: ClassRow,
    text: String,
    page: String,
}

/// The rows so far.
struct Rows<'a> {
    printed: Vec<ClassRow>,
    /// Those that wait for an earlier one, by their place in the list.
    waiting: BTreeMap<usize, Finished>,
    outputs: Vec<OutputFile<'a>>,
}

impl Rows<'_> {
    fn print(&mut self, Finished { row, text, page }: Finished) -> io::Result<()> {
        self.printed.push(row);
        self.outputs.iter_mut().try_for_each(|output| output.add_page(&page))?;
        io::stdout().write_all(text.as_bytes())
    }
}

/// Prints a row for each hand-in in the order given, then the summary, and returns the worst status.
pub(super) fn check(
    session: &Session,
    hand_ins: &[HandIn],
    outputs: Vec<OutputFile>,
) -> Result<u8> {
    let mut rows = Rows { printed: Vec::new(), waiting: BTreeMap::new(), outputs };
    match print_all(session, hand_ins, &mut rows) {
        // A closed pipe must not turn a failure that has been seen into a success.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => return Err(error.into()),
        Ok(()) | Err(_) => {}
    }
    let Rows { printed: rows, mut outputs, .. } = rows;
    if rows.len() < hand_ins.len() {
        let unwritten = outputs.iter().map(|it| format!("; {} is not written", it.path.display()));
        let count = format!("{} of {} hand-ins were checked", rows.len(), hand_ins.len());
        tell("warning", format!("the list is incomplete: {count}{}", unwritten.format("")));
        if !outputs.is_empty() {
            return Ok(BAD_INPUT);
        }
    } else {
        // One that cannot be written must not cost the other.
        let outcomes = outputs.iter_mut().map(|output| output.save(&rows)).collect_vec();
        outcomes.into_iter().collect::<Result<()>>()?;
    }
    Ok(rows.iter().map(|row| row.status).max().unwrap_or(0))
}

fn print_all(session: &Session, hand_ins: &[HandIn], rows: &mut Rows) -> io::Result<()> {
    if session.args.csv {
        io::stdout().write_all(sheet::HEADING.as_bytes())?;
    }
    check_the_rest(session, hand_ins, rows)?;
    while session.interrupt.pause()? {
        check_the_rest(session, hand_ins, rows)?;
    }
    // After Ctrl-C, some rows may be done that come after an unfinished one.
    mem::take(&mut rows.waiting).into_values().try_for_each(|row| rows.print(row))?;
    if session.args.csv || session.args.json {
        if let Some(names) = summary::skipped(&rows.printed) {
            tell("note", names);
        }
    } else if rows.printed.len() == hand_ins.len() {
        writeln!(io::stdout(), "\n{}", safe(&summary::lines(&rows.printed), session.options))?;
    }
    Ok(())
}

/// Checks the hand-ins without a row on every core, until they are done or the work is stopped.
fn check_the_rest(session: &Session, hand_ins: &[HandIn], rows: &mut Rows) -> io::Result<()> {
    let total = hand_ins.len();
    let left: Vec<_> =
        (rows.printed.len()..total).filter(|it| !rows.waiting.contains_key(it)).collect();
    let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(total - left.len()));
    let (bar, cannot_print) = (Bar::new(), AtomicBool::new(false));
    let stop = || {
        let done = done.load(SeqCst);
        bar.show(Progress::Running { done, total }.percent(), format!("{done} of {total}"));
        session.interrupt.is_raised() || cannot_print.load(SeqCst) || interrupt::is_output_closed()
    };
    let sharing =
        hand_ins.iter().filter_map(|it| it.subject.source()).filter(|it| it.can_share_header());
    let class = Class {
        header: (sharing.count() >= FILES_WORTH_A_HEADER).then(Header::default),
        name_width: hand_ins.iter().map(|it| it.subject.file().width()).max().unwrap_or(0),
        has_pages: rows.outputs.iter().any(OutputFile::has_pages),
    };
    let (sender, finished) = mpsc::channel();
    let work = |sender: mpsc::Sender<_>| {
        while let Some(&index) = left.get(next.fetch_add(1, SeqCst)) {
            let row = finish(session, &hand_ins[index], &class, &stop);
            if stop() || sender.send((index, row)).is_err() {
                break;
            }
            done.fetch_add(1, SeqCst);
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(0, usize::from).max(FEWEST_THREADS) {
            let sender = sender.clone();
            scope.spawn(|| work(sender));
        }
        drop(sender);
        let printed = finished.into_iter().try_for_each(|(index, row)| {
            rows.waiting.insert(index, row?);
            while let Some(row) = rows.waiting.remove(&rows.printed.len()) {
                bar.hiding(|| rows.print(row))?;
            }
            let waiting = rows.waiting.values().rev().take(MOST_WAITING_SHOWN).rev();
            bar.show_above(waiting.map(|it| it.text.as_str()).collect());
            Ok(())
        });
        cannot_print.store(true, SeqCst);
        printed
    })
}

fn finish(session: &Session, hand_in: &HandIn, class: &Class, stop: Stop) -> io::Result<Finished> {
    let subject = &hand_in.subject;
    let (row, outcome) = if let Subject::Skipped(_, advice) = subject {
        (ClassRow::skipped(hand_in, advice), None)
    } else {
        let outcome = session.check(subject, Some(class), stop, &|_| {});
        (ClassRow::of(hand_in, &outcome), Some(outcome))
    };
    let report = outcome.as_ref().and_then(|outcome| outcome.as_ref().ok());
    let page = if class.has_pages { page::of_pupil(&row, subject, report) } else { String::new() };
    // Only now, as these may be a classmate's files, of which a page must not tell.
    let row = row.with_also_here(&hand_in.also_here);
    let args = session.args;
    let text = match outcome {
        _ if args.csv => row.cells.line()?,
        Some(outcome) if args.json => {
            let path = Some(subject.path()).filter(|_| !matches!(subject, Subject::Command));
            let mut object = json::checked(path, &outcome, args.prints);
            if !hand_in.also_here.is_empty() {
                object["also_here"] = hand_in.also_here.clone().into();
            }
            json::line(&object) + "\n"
        }
        None if args.json => String::new(),
        outcome => {
            let mut lines = vec![row.line(class.name_width)];
            if let (Some(Ok(Report { failure: Some(failure), .. })), true) = (outcome, args.prints)
            {
                lines.extend(
                    failure.attempt.details.printed.lines().map(|line| format!("  {line}")),
                );
            }
            safe(&lines, session.options) + "\n"
        }
    };
    Ok(Finished { row, text, page })
}

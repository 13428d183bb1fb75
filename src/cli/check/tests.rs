//! One check of each sample, laid out in every way that there is.

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use itertools::Itertools;
use ratatui::Terminal;
use ratatui::backend::TestBackend;

use super::rows::ClassRow;
use super::*;
use crate::app::tests::COLOR;
use crate::app::{App, News, Trigger};
use crate::background::joined;
use crate::check::{Explanation, Source, TIMEOUT, Update};

/// Writes each solution of `tests/cases/solutions` to a folder of its own.
fn samples(top: &Path) -> Vec<PathBuf> {
    let files = walkdir::WalkDir::new("tests/cases/solutions").sort_by_file_name();
    let mut all = Vec::new();
    for file in files.into_iter().flatten().filter(|it| it.file_type().is_file()) {
        let (name, text) =
            (file.file_name().to_str().unwrap(), fs::read_to_string(file.path()).unwrap());
        let blocks = text.split("\n=== ").skip(1).map(|block| block.split_once('\n').unwrap());
        let named = blocks.map(|(heading, code)| match code.strip_prefix("--- ") {
            Some(files) => files.split("\n--- ").next().unwrap().split_once('\n').unwrap(),
            None => (heading.split(' ').next().unwrap(), code),
        });
        for (name, code) in named.chain([(name.trim_end_matches(".txt"), &*text)]) {
            let name = name.rsplit('/').next().unwrap();
            let choices = [name.to_owned(), format!("a.{name}"), "a.py".to_owned()];
            let name = choices.iter().find(|it| check::has_known_ending(it.as_ref())).unwrap();
            let path = top.join(all.len().to_string()).join(name);
            // The escapes are aimed at files that their own test sets up.
            if !code.contains("\n=== ") && file.file_name() != "escapes.txt" {
                fs::create_dir(path.parent().unwrap())
                    .and_then(|()| fs::write(&path, code))
                    .unwrap();
                all.push(path);
            }
        }
    }
    all
}

/// The check up to its score. No task depends on the search that follows.
fn checked(source: &Source, cases: &AllCases) -> check::Result<Report> {
    let (scored, is_scored) = (Mutex::new(None), AtomicBool::new(false));
    let listener = |progress| {
        if let Progress::Explaining(report) = progress {
            is_scored.store(report.score.is_some(), SeqCst);
            *scored.lock().unwrap() = Some(*report);
        }
    };
    let program = check::prepare(source, source.puzzles()[0], None, &|| false)?;
    let runner = Runner { program: &program, timeout: TIMEOUT, stop: &|| is_scored.load(SeqCst) };
    let outcome = check::check(runner, cases.of(program.puzzle), Goal::NextLine, None, &listener);
    outcome.or_else(|error| scored.into_inner().unwrap().ok_or(error))
}

fn panel(path: &Path, outcome: &check::Result<Report>) -> String {
    let mut app = App::new(0, COLOR);
    app.use_solution(path.into(), Trigger::Asked);
    let failure = outcome.as_ref().ok().and_then(|report| report.failure.clone());
    let outcome = outcome.as_ref().map(|report| report.clone().into()).map_err(Unusable::of);
    app.hear(News::Check(1, Update::Report(outcome)));
    if let Some(failure) = failure {
        app.paste(&crate::notation::pieces::labelled(&failure.position));
        app.hear(News::Check(1, Update::Answer(failure.position, Ok(failure.attempt.into()))));
    }
    // No task is broken into two lines in a window this wide.
    let mut terminal = Terminal::new(TestBackend::new(140, 30)).unwrap();
    let frame = terminal.draw(|screen| drop(crate::ui::draw(screen, &app, None))).unwrap();
    frame.buffer.content.iter().map(ratatui::buffer::Cell::symbol).collect()
}

fn assert_one_task(path: &Path, cases: &AllCases) -> Option<String> {
    let subject = Subject::read(path.into());
    let outcome = checked(subject.source()?, cases);
    let hand_in = HandIn { name: "Ann".into(), subject, also_here: Vec::new() };
    let row = ClassRow::of(&hand_in, &outcome);
    let (task, report) = match &outcome {
        Ok(report) => (
            Explanation::of_failure(report, "It").and_then(|it| it.task),
            text::report(report, None, false, Options::plain(COLOR)),
        ),
        Err(error) => (Unusable::of(error).task, with_task(error).to_string()),
    };
    let page = page::of_pupil(&row, &hand_in.subject, outcome.as_ref().ok());
    let (line, summary) = (row.line(0), summary::lines(&[row]).join("\n"));
    let Some(task) = task else {
        assert!(!summary.contains("Next for") && !page.contains("next task"), "{summary}");
        return None;
    };
    for shown in [panel(path, &outcome), report, line, page, summary] {
        assert!(shown.contains(&task.words), "{}: {}\n{shown}", path.display(), task.words);
    }
    Some(task.words)
}

#[test]
#[ignore = "checks every sample"]
fn the_panel_the_report_the_row_the_page_and_the_summary_name_the_same_task() {
    let (folder, cases) = (tempfile::tempdir().unwrap(), AllCases::default());
    let samples = samples(folder.path());
    let waiting = Mutex::new(samples.iter());
    let next = || waiting.lock().unwrap().next();
    let work =
        || std::iter::from_fn(next).filter_map(|it| assert_one_task(it, &cases)).collect_vec();
    let tasks = thread::scope(|scope| [(); 3].map(|()| scope.spawn(work)).map(joined).concat());
    for kind in ["Mend line", "Mend the error on", "Make the loop", "Return your", "Stop at a"] {
        let has_one = tasks.iter().any(|task| task.starts_with(kind));
        assert!(has_one || std::env::var_os("CI").is_none(), "{kind}: {:?}", tasks.iter().counts());
    }
}

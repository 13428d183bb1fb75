//! From the app's state to a frame. Drawing changes nothing.

mod footer;
mod heat;
mod help;
mod layout;
mod lines;
mod menu;
mod page;
mod panel;
mod quiz;
mod replay;
mod sections;
mod solution;
mod story;
mod styles;
mod tabs;
#[cfg(test)]
mod tests;
mod trace;

use ratatui::Frame;
use ratatui::layout::{self as cells, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};

use self::layout::{Panel, Regions, SMALLEST};
use self::styles::FAINT;
use crate::app::{App, Mode, Target};
use crate::board::Square;
use crate::check::Explanation;
use crate::picture::cells::TextBoard;
use crate::picture::legend::{self, Entry};
use crate::picture::{Content, Cursor, Grid, Picture, Theme};
use crate::solver::{self, Analysis, Answer, Position, solve};

/// The app with what is derived from it for one frame.
struct View<'a> {
    app: &'a App,
    theme: Theme,
    position: Position,
    analysis: Analysis,
    picture: Picture,
    shows_heat: bool,
    /// The heat map's answers, if it is on show and has any.
    heat: Vec<(Square, Answer)>,
    /// How the solution did on this board, once that is known.
    explanation: Option<Explanation>,
    /// How many columns the panel has, and the size of one.
    columns: u16,
    width: u16,
    height: u16,
}

impl<'a> View<'a> {
    fn of(app: &'a App, panel: Panel) -> Self {
        let Rect { width, height, .. } = panel.column(0);
        let position = app.shown();
        let analysis = solve(&position);
        let shows_heat = app.shows_heat
            && app.quiz.is_none()
            && !matches!(app.mode, Mode::Trace(_) | Mode::Replay(_));
        let heat = if shows_heat { solver::heat::answers(&position) } else { Vec::new() };
        let explanation = app.explanation(&position);
        let plain = || Picture::new(&position, &analysis.rays).with_heat(&heat);
        let mut picture = match (&app.quiz, &app.mode, app.wrong_output(&position), &explanation) {
            (Some(quiz), ..) => quiz::picture(quiz, &analysis.rays),
            (_, &Mode::Replay(index), ..) => replay::picture(app, index, explanation.as_ref()),
            (_, _, Some(mistake), _) => plain().with_marks(&mistake.marks),
            (.., Some(explanation)) if !shows_heat => explanation.picture.clone(),
            _ => plain(),
        };
        let has_own_cursor = !matches!(app.mode, Mode::Trace(_) | Mode::Replay(_) | Mode::Menu(..));
        if has_own_cursor && !app.is_asking() {
            picture = picture.with_queens_rays(&position, app.cursor());
        }
        Self {
            app,
            theme: app.theme,
            columns: panel.columns,
            position,
            analysis,
            picture,
            shows_heat,
            heat,
            explanation,
            width,
            height,
        }
    }

    fn legend(&self) -> Vec<Entry> {
        if self.heat.is_empty() { legend::of(&self.picture) } else { heat::legend(self) }
    }
}

/// The parts of a frame that are left for images to fill.
pub(crate) struct Scene {
    pub picture: Picture,
    pub grid: Grid,
    pub cursor: Option<Cursor>,
    /// The legend's samples.
    pub samples: Vec<(Rect, Content)>,
    /// The rows that a long message takes. No image may lie there.
    pub covered: Rect,
}

/// Draws the whole screen. With `cell`, a cell's size in pixels, it leaves the board's squares
/// empty and returns what belongs there.
pub(crate) fn draw(screen: &mut Frame, app: &App, cell: Option<Size>) -> Option<Scene> {
    let window = screen.area();
    let mut scene = None;
    match (regions(app, window, cell), &app.mode) {
        (None, _) => {
            let Size { width, height } = SMALLEST;
            let text =
                format!("Needs {width}x{height}; this is {}x{}", window.width, window.height);
            screen.render_widget(Line::from(text), window);
        }
        (Some(_), Mode::Page(page, top)) => page::draw(app, page, *top, screen),
        (Some(regions), _) => scene = Some(board(screen, app, regions, cell.is_none())),
    }
    app.theme.finish(screen.buffer_mut());
    scene.filter(|_| cell.is_some())
}

fn regions(app: &App, window: Rect, cell: Option<Size>) -> Option<Regions> {
    let usual = Regions::of(window, cell)?;
    Some(if let Mode::Replay(_) = app.mode { replay::regions(window, cell) } else { usual })
}

/// How far down the open page can scroll in this window.
pub(crate) fn scroll_limit(app: &App, window: Rect) -> usize {
    match &app.mode {
        Mode::Page(page, _) => page::overflow(app, page, window),
        _ => 0,
    }
}

/// What lies at a cell of this window.
pub(crate) fn target(app: &App, window: Rect, cell: Option<Size>, at: cells::Position) -> Target {
    let Some(regions) = regions(app, window, cell) else { return Target::Nothing };
    let row = match app.mode {
        Mode::Menu(menu, chosen) => menu::row_at(app, menu, chosen, regions.panel, at),
        _ => None,
    };
    let square = regions.grid.square_at(at).map(Target::Square);
    let tab = tabs::at(regions.tabs, at).map(Target::Tab);
    square.or(tab).or(row.map(Target::Row)).unwrap_or(Target::Nothing)
}

fn board(screen: &mut Frame, app: &App, regions: Regions, is_text: bool) -> Scene {
    let Regions { grid, mut panel, footer, tabs, code } = regions;
    let mut view = View::of(app, panel);
    let (square, mut sections) = match app.mode {
        Mode::Trace(index) => {
            let steps = solver::trace::steps(&view.analysis.rays);
            let step = &steps[index.min(steps.len() - 1)];
            view.picture = Picture::at_step(&view.position, &view.analysis.rays, step);
            (step.square, trace::sections(&view, step))
        }
        Mode::Replay(index) => {
            replay::draw_code(&view, index, code, screen);
            (replay::cursor(&view, index), replay::sections(&view, index))
        }
        Mode::Menu(menu, chosen) => {
            screen.set_cursor_position(menu::start_of_row(app, menu, chosen, panel));
            (None, menu::sections(&view, menu, chosen, panel))
        }
        Mode::Board | Mode::Carry(_) | Mode::Prompt(..) | Mode::Confirm(_) | Mode::Page(..) => {
            let in_quiz = app.quiz.as_ref().map(|quiz| quiz::sections(&view, quiz));
            (Some(app.cursor()), in_quiz.unwrap_or_else(|| panel::sections(&view)))
        }
    };
    let cursor =
        square.map(|square| Cursor { square, carries: matches!(app.mode, Mode::Carry(_)) });
    // Screen readers follow the terminal's own cursor. A prompt moves it on from here.
    if let Some(square) = square {
        screen.set_cursor_position(grid.middle(square));
    }
    tabs::draw(&view, tabs, screen);
    if is_text {
        if grid.has_both_notations && !view.theme.color {
            let line = Block::bordered().border_type(BorderType::Rounded).border_style(FAINT);
            screen.render_widget(line, grid.area());
        }
        let board = TextBoard { picture: &view.picture, grid, theme: view.theme, cursor };
        screen.render_widget(board, screen.area());
    }
    let under_answer = footer.bottom().saturating_sub(panel.area.y + sections.least_height());
    let most_rows = under_answer.max(footer.height);
    let covered = footer::draw(&view, footer, most_rows, &mut sections, screen);
    // The panel has whatever rows the footer leaves.
    panel.area.height = covered.y.saturating_sub(panel.area.y).min(panel.area.height);
    sections.draw(panel, screen);
    let mut samples = Vec::new();
    if covered.y > footer.y {
        let row = Rect { y: covered.y - 1, height: 1, ..covered };
        samples = legend::draw(&view.legend(), view.theme, row, screen.buffer_mut());
    }
    Scene { picture: view.picture, grid, cursor, samples, covered }
}

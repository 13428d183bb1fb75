//! From the app's state to a frame. Drawing changes nothing.

mod footer;
mod heat;
mod help;
mod layout;
mod lines;
mod menu;
mod page;
mod panel;
mod solution;
mod tabs;
#[cfg(test)]
mod tests;
mod trace;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::layout::{Layout, SMALLEST};
use crate::app::{App, Mode, Target};
use crate::board::Square;
use crate::picture::paint::Painting;
use crate::picture::{Picture, Scale, Theme};
use crate::solver::{self, Analysis, Answer, Position, solve};

/// The app with what is derived from it for one frame.
struct View<'a> {
    app: &'a App,
    theme: Theme,
    position: Position,
    analysis: Analysis,
    picture: Picture,
    /// The heat map, if it is on show.
    heat: Vec<(Square, Answer)>,
    shows_heat: bool,
}

/// Draws the whole screen.
pub(crate) fn frame(app: &App, theme: Theme, window: Rect) -> Buffer {
    let mut buffer = Buffer::empty(window);
    match (Layout::of(window), &app.mode) {
        (None, _) => {
            let text = format!(
                "Needs {}x{}; this is {}x{}",
                SMALLEST.width, SMALLEST.height, window.width, window.height
            );
            lines::draw([text.into()], window, &mut buffer);
        }
        (_, Mode::Page(page, top)) => page::draw(app, page, *top, theme, &mut buffer),
        (Some(layout), _) => board(app, theme, layout, &mut buffer),
    }
    theme.finish(&mut buffer);
    buffer
}

/// How far down the open page can scroll in this window.
pub(crate) fn scroll_limit(app: &App, theme: Theme, window: Rect) -> usize {
    match &app.mode {
        Mode::Page(page, _) => page::overflow(app, page, theme, window),
        _ => 0,
    }
}

/// What lies at a cell of this window.
pub(crate) fn target(app: &App, window: Rect, at: ratatui::layout::Position) -> Target {
    let Some(layout) = Layout::of(window) else { return Target::Nothing };
    let square = Square::all()
        .find(|&square| layout.scale.cells(layout.board.as_position(), square).contains(at));
    let tab = tabs::places(layout.tabs).into_iter().find(|tab| tab.1.contains(at));
    let row = match app.mode {
        Mode::Menu(menu, chosen) => menu::window(app, menu, chosen, layout.panel)
            .zip(layout.panel.rows().skip(1))
            .find(|row| row.1.contains(at)),
        _ => None,
    };
    let found = square
        .map(Target::Square)
        .or(tab.map(|tab| Target::Tab(tab.0)))
        .or(row.map(|row| Target::Row(row.0)));
    found.unwrap_or(Target::Nothing)
}

fn board(app: &App, theme: Theme, layout: Layout, buffer: &mut Buffer) {
    let position = app.shown();
    let analysis = solve(&position);
    let shows_heat = app.shows_heat && !matches!(app.mode, Mode::Trace(_));
    let heat = if shows_heat { solver::heat::answers(&position) } else { Vec::new() };
    let mut picture = Picture::new(&position, &analysis.rays).with_heat(&heat);
    if let Some(Ok(yours)) =
        app.solution.as_ref().and_then(|solution| solution.answer_to(&position))
    {
        picture = picture.with_flags(&yours.missed, &yours.extra);
    }
    let mut view = View { app, theme, position, analysis, picture, heat, shows_heat };

    let (cursor, blocks) = match app.mode {
        Mode::Trace(index) => {
            let steps = solver::trace::steps(&view.analysis.rays);
            let step = &steps[index.min(steps.len() - 1)];
            view.picture = Picture::at_step(&view.position, &view.analysis.rays, step);
            (step.square, trace::blocks(&view, &steps, index, layout.panel.width))
        }
        Mode::Menu(menu, chosen) => (None, menu::blocks(&view, menu, chosen, layout.panel)),
        _ => (Some(app.cursor()), panel::blocks(&view, layout.panel.width)),
    };
    tabs::draw(app, theme, layout.tabs, buffer);
    Painting { picture: &view.picture, scale: layout.scale, theme, cursor }
        .render(layout.board, buffer);
    // The panel has whatever rows the footer leaves.
    let height = footer::draw(&view, layout.footer, buffer)
        .y
        .min(layout.panel.bottom() + u16::from(layout.scale == Scale::COMPACT))
        .saturating_sub(layout.panel.y);
    lines::draw(lines::fit(blocks, height), Rect { height, ..layout.panel }, buffer);
}

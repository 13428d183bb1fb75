//! From the app's state to a frame. Drawing changes nothing.

mod footer;
mod help;
mod layout;
mod lines;
mod menu;
mod page;
mod panel;
mod tabs;
#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::layout::{Layout, SMALLEST};
use crate::app::{App, Mode};
use crate::picture::paint::Painting;
use crate::picture::{Picture, Theme};
use crate::solver::{Analysis, Position, solve};

/// The app with what is derived from it for one frame.
struct View<'a> {
    app: &'a App,
    theme: Theme,
    position: Position,
    analysis: Analysis,
    picture: Picture,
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

fn board(app: &App, theme: Theme, layout: Layout, buffer: &mut Buffer) {
    let position = app.shown();
    let analysis = solve(&position);
    let picture = Picture::new(&position, &analysis.rays);
    let view = View { app, theme, position, analysis, picture };

    tabs::draw(app, theme, layout.tabs, buffer);
    Painting { picture: &view.picture, scale: layout.scale, theme, cursor: Some(app.cursor()) }
        .render(layout.board, buffer);
    let blocks = match app.mode {
        Mode::Menu(menu, chosen) => menu::blocks(&view, menu, chosen, layout.panel),
        _ => panel::blocks(&view, layout.panel.width),
    };
    lines::draw(lines::fit(blocks, layout.panel.height), layout.panel, buffer);
    footer::draw(&view, layout.footer, buffer);
}

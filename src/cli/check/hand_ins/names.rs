//! A pupil's name, from the place of their hand-in.

use std::path::Path;

use itertools::Itertools;

use super::Layout;

/// The name of the widest folder that holds only this row, or else of the file. The name of a folder
/// that it shares with a part of the class comes first, as that may be the pupil's: "ann, try2".
pub(super) fn of(place: &Path, layout: &Layout) -> String {
    let count = |folder: &Path| layout.inside.get(folder).map_or(0, |inside| inside.rows);
    let all_solutions = layout.inside.values().map(|inside| inside.solutions).max();
    let is_the_class = |folder: &&Path| {
        let inside = layout.inside.get(*folder);
        count(folder) == layout.rows
            || inside.is_some_and(|it| it.is_class && Some(it.solutions) == all_solutions)
    };
    // A hand-in that is checked alone has no class to tell its folder from.
    let (own, class) = match layout.rows {
        1 => (place, place.ancestors().nth(2)),
        _ => (layout.alone_in(place).last().unwrap_or(place), place.ancestors().find(is_the_class)),
    };
    let own = if own.is_dir() { own.to_owned() } else { own.with_extension("") };
    let below_class = class.and_then(|class| own.strip_prefix(class).ok()).unwrap_or(&own);
    below_class.iter().map(|name| without_platforms_ending(&name.to_string_lossy())).join(", ")
}

/// Moodle and Canvas add a number and more: `Ann Lee_71_assignsubmission_file_`.
fn without_platforms_ending(name: &str) -> String {
    let words = name.split('_').collect_vec();
    let is_number = |word: &str| word.parse::<u64>().is_ok();
    let end = (1..words.len() - 1).find(|&index| is_number(words[index]));
    words[..end.unwrap_or(words.len())].join("_")
}

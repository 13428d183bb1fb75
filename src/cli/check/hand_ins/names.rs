//! A pupil's name, from the place of their hand-in.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use itertools::Itertools;

/// The name of each file or folder at which the ways to the rows part.
pub(super) struct Names<'a>(HashMap<&'a Path, String>);

impl<'a> Names<'a> {
    pub fn of(places: &'a [PathBuf]) -> Self {
        let entries = places.iter().flat_map(|place| place.ancestors()).unique();
        let siblings = entries.into_group_map_by(|entry| entry.parent()).into_values();
        let mut names = HashMap::new();
        for entries in siblings.filter(|entries| entries.len() > 1) {
            let uses = entries.iter().flat_map(|entry| choices(entry)).counts();
            for entry in entries {
                let own = choices(entry).into_iter().find(|name| uses[name] == 1);
                names.insert(entry, own.unwrap_or_else(|| whole_name(entry)));
            }
        }
        Self(names)
    }

    /// "ann", or where she has several rows, "ann, try2". The only row has its folder and its file.
    pub fn of_row(&self, place: &Path) -> String {
        let mut parts = place.ancestors().filter_map(|it| self.0.get(it).cloned()).collect_vec();
        if parts.is_empty() {
            parts.extend(place.ancestors().take(2).filter_map(|it| choices(it).into_iter().next()));
        }
        parts.iter().rev().join(", ")
    }
}

fn whole_name(entry: &Path) -> String {
    entry.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// What an entry may be called, the shortest first. Moodle and Canvas add to a pupil's name, as in
/// `Ann Lee_71_assignsubmission_file` and `ann_LATE_71_9003_rook.py`.
fn choices(entry: &Path) -> Vec<String> {
    let stem = whole_name(&if entry.is_dir() { entry.into() } else { entry.with_extension("") });
    let words = stem.split('_').filter(|&word| word != "LATE").collect_vec();
    let is_number = |word: &str| word.parse::<u64>().is_ok();
    let starts_ending = |pair: &[&str]| {
        is_number(pair[0])
            && (is_number(pair[1]) || ["assignsubmission", "text"].contains(&pair[1]))
    };
    let fewest = words.windows(2).skip(1).position(starts_ending).map_or(words.len(), |at| at + 1);
    let cut = (fewest..=words.len()).map(|count| words[..count].join("_"));
    cut.chain([whole_name(entry)]).filter(|name| !name.is_empty()).dedup().collect()
}

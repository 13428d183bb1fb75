//! The squares that a run has looked at, and those that it should have.

use std::collections::BTreeMap;

use serde_json::Value;

use super::Recording;
use crate::board::Square;
use crate::picture::{Picture, Sight};
use crate::solver::solve;
use crate::words;

impl Recording {
    /// The lines that only go through the board in reading order, as a search for the rook does.
    /// They look at everything, which would hide where the other lines look.
    pub fn searching_lines(&self) -> Vec<usize> {
        let mut by_line = BTreeMap::<usize, Vec<_>>::new();
        for (line, look) in self.looks() {
            by_line.entry(line).or_default().push(look.square());
        }
        let caster = solve(&self.position).rays.first().map(|ray| ray.origin);
        by_line.retain(|_, squares| {
            squares.dedup();
            let is_in_order = Square::all().map(Some).take(squares.len()).eq(squares.clone());
            is_in_order && (squares.len() > 8 || squares.last() == Some(&caster))
        });
        by_line.into_keys().collect()
    }

    /// What it has seen of each square, up to and with this step.
    fn sights(&self, index: usize) -> [Option<Sight>; 64] {
        let (searching, mut sights) = (self.searching_lines(), [None; 64]);
        for step in self.steps.iter().take(index.saturating_add(1)) {
            let sight =
                if searching.contains(&step.line) { Sight::Searched } else { Sight::Looked };
            for square in step.looks.iter().filter_map(|look| look.square()) {
                sights[square.index()] = sights[square.index()].max(Some(sight));
            }
        }
        sights
    }

    /// The board at this step. Only the end has the true rays.
    pub fn picture(&self, index: usize) -> Picture {
        let step = self.steps.get(index);
        let rays = if step.is_some() { Vec::new() } else { solve(&self.position).rays };
        let failed = self.steps.last().filter(|_| self.miss.is_some());
        let looks = step.or(failed).into_iter().flat_map(|step| &step.looks);
        Picture::new(&self.position, &rays)
            .with_sights(self.sights(index))
            .with_exits(looks.flat_map(|look| look.edge()))
    }

    /// Sentences on the pieces that end a ray, and that a run which returned `got` passed over.
    /// There are none unless every read of a square is known.
    pub fn passed_over(&self, got: &Value) -> Vec<String> {
        let sights = self.sights(self.steps.len());
        // An answer that lists a square has learnt of it somehow.
        let listed = serde_json::from_value::<Vec<[i64; 2]>>(got.clone()).unwrap_or_default();
        let mut listed = listed.into_iter().filter_map(Square::wrapping);
        let has_read_unseen = self.has_unplaced || listed.any(|it| sights[it.index()].is_none());
        if has_read_unseen || self.cut.is_some() || !sights.contains(&Some(Sight::Looked)) {
            return Vec::new();
        }
        let pieces = |sight: Option<Sight>| {
            let ends = solve(&self.position).rays.into_iter().filter_map(|ray| ray.end.square());
            let squares = ends.filter(|square| sights[square.index()] == sight);
            let names: Vec<_> = squares.map(|it| words::piece(&self.position, it)).collect();
            (!names.is_empty()).then(|| names.join(", "))
        };
        let never = pieces(None).map(|pieces| format!("It never looked at {pieces}."));
        let searched = pieces(Some(Sight::Searched))
            .map(|pieces| format!("Only its search of the board looked at {pieces}."));
        never.into_iter().chain(searched).collect()
    }
}

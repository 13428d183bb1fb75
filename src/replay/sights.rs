//! The squares that a run has looked at.

use std::collections::BTreeMap;

use super::Recording;
use crate::board::Square;
use crate::picture::{Picture, Sight};
use crate::solver::solve;

impl Recording {
    fn caster(&self) -> Option<Square> {
        solve(&self.position).rays.first().map(|ray| ray.origin)
    }

    /// The lines that only go through the board in reading order, as a search for the rook does.
    /// They look at everything, which would hide where the other lines look.
    pub fn searching_lines(&self) -> Vec<usize> {
        let mut by_line = BTreeMap::<usize, Vec<_>>::new();
        for (line, look) in self.looks() {
            by_line.entry(line).or_default().push(look.square());
        }
        let caster = self.caster();
        by_line.retain(|_, squares| {
            squares.dedup();
            let is_in_order = Square::all().map(Some).take(squares.len()).eq(squares.clone());
            is_in_order && (squares.len() > 8 || squares.last() == Some(&caster))
        });
        by_line.into_keys().collect()
    }

    /// The squares that it has looked at, up to and with this step. Those of a search go once
    /// that has found its piece.
    fn sights(&self, index: usize) -> [Option<Sight>; 64] {
        let (searching, caster) = (self.searching_lines(), self.caster());
        let so_far = || {
            let steps = self.steps.iter().take(index.saturating_add(1));
            steps.flat_map(|step| {
                step.looks.iter().filter_map(|look| Some((step.line, look.square()?)))
            })
        };
        let is_found =
            so_far().any(|(line, square)| searching.contains(&line) && Some(square) == caster);
        let mut sights = [None; 64];
        for (_, square) in so_far().filter(|(line, _)| !(is_found && searching.contains(line))) {
            sights[square.index()] = Some(Sight::Looked);
        }
        sights
    }

    /// The board at this step. Only the end has the true rays.
    pub fn picture(&self, index: usize) -> Picture {
        let step = self.steps.get(index);
        let rays = if step.is_some() { Vec::new() } else { solve(&self.position).rays };
        let failed = self.steps.last().filter(|_| self.bad_index.is_some());
        let looks = step.or(failed).into_iter().flat_map(|step| &step.looks);
        Picture::new(&self.position, &rays)
            .with_sights(self.sights(index))
            .with_exits(looks.flat_map(|look| look.edge()))
    }
}

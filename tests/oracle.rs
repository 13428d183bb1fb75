//! The solver against cozy-chess, whose bitboard attacks share nothing with our ray walk.

use cozy_chess::{BitBoard, File, Rank, get_bishop_moves, get_rook_moves};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rayboard::board::{Board, Piece, Square};
use rayboard::solver::{Answer, Position, Puzzle, solve};

fn theirs(square: Square) -> cozy_chess::Square {
    let (file, rank) = (usize::from(square.column()), 7 - usize::from(square.row()));
    cozy_chess::Square::new(File::index(file), Rank::index(rank))
}

fn bits(squares: impl Iterator<Item = Square>) -> BitBoard {
    squares.fold(BitBoard::EMPTY, |all, square| all | theirs(square).bitboard())
}

fn assert_agrees(puzzle: Puzzle, board: Board) {
    let of = |wanted| {
        board.pieces().filter(move |&(_, piece)| piece == wanted).map(|(square, _)| square)
    };
    let occupied = bits(board.pieces().map(|(square, _)| square));
    let straight = |square| get_rook_moves(theirs(square), occupied);
    let diagonal = |square| get_bishop_moves(theirs(square), occupied);
    let the = |piece| of(piece).next().unwrap();

    let (expected, seen) = match puzzle {
        Puzzle::Rook => {
            let seen = straight(the(Piece::Rook));
            (Answer::Captures((seen & bits(of(Piece::Pawn))).len() as usize), seen)
        }
        Puzzle::Duel => {
            let (rook, bishop) = (the(Piece::Rook), the(Piece::Bishop));
            let by_rook = straight(rook).has(theirs(bishop)).then_some(Piece::Rook);
            let by_bishop = diagonal(bishop).has(theirs(rook)).then_some(Piece::Bishop);
            (Answer::Attacker(by_rook.or(by_bishop)), straight(rook) | diagonal(bishop))
        }
        _ => {
            // From each queen to the king: the other way round from the solver.
            let (king, sight) = (the(Piece::King), |square| straight(square) | diagonal(square));
            let mut queens: Vec<_> =
                of(Piece::Queen).filter(|&queen| sight(queen).has(theirs(king))).collect();
            queens.sort_by_key(|queen| (queen.row(), queen.column()));
            (Answer::Queens(queens), sight(king))
        }
    };
    let position = Position::new(puzzle, board).unwrap();
    let analysis = solve(&position);
    assert_eq!(analysis.answer, Some(expected), "{position:?}");
    let crossed = bits(analysis.rays.iter().flat_map(rayboard::solver::Ray::path));
    assert_eq!(crossed, seen & !occupied, "{position:?}");
}

const OPEN_PUZZLES: [(Puzzle, Piece, &[Piece]); 2] = [
    (Puzzle::Rook, Piece::Rook, &[Piece::Pawn, Piece::Bishop]),
    (Puzzle::Queens, Piece::King, &[Piece::Queen]),
];

#[test]
fn every_duel() {
    let mut count = 0;
    for rook in Square::all() {
        for bishop in Square::all().filter(|&bishop| bishop != rook) {
            assert_agrees(
                Puzzle::Duel,
                Board::from_iter([(rook, Piece::Rook), (bishop, Piece::Bishop)]),
            );
            count += 1;
        }
    }
    assert_eq!(count, 4032);
}

#[test]
fn every_arrangement_along_each_ray_from_every_square() {
    for (puzzle, caster, others) in OPEN_PUZZLES {
        for origin in Square::all() {
            let alone = Board::from_iter([(origin, caster)]);
            for ray in solve(&Position::new(puzzle, alone.clone()).unwrap()).rays {
                let mut boards = vec![alone.clone()];
                for square in ray.path() {
                    for index in 0..boards.len() {
                        for &piece in others {
                            let mut board = boards[index].clone();
                            board.place(square, piece);
                            boards.push(board);
                        }
                    }
                }
                for board in boards {
                    assert_agrees(puzzle, board);
                }
            }
        }
    }
}

#[test]
fn seeded_random_boards_from_empty_to_full() {
    let mut rng = ChaCha8Rng::seed_from_u64(999);
    let squares: Vec<_> = Square::all().collect();
    for (puzzle, caster, others) in OPEN_PUZZLES {
        for _ in 0..5000 {
            let density = rng.random_range(0.0..=1.0);
            let mut board = Board::new();
            for &square in &squares {
                if rng.random_bool(density) {
                    board.place(square, *others.choose(&mut rng).unwrap());
                }
            }
            board.place(*squares.choose(&mut rng).unwrap(), caster);
            assert_agrees(puzzle, board);
        }
    }
}

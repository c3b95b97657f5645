//! Slides as the original web game plays them, and the games that seeds give for ever.

use game2048_core::{Board, Direction, Game, Rules};

fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

#[test]
fn slides_match_the_original_game() {
    let mut count = 0;
    for [board, direction, result, points, motions] in rows(include_str!("../data/slides.tsv")) {
        let (board, direction): (Board, Direction) =
            (board.parse().unwrap(), direction.parse().unwrap());
        let slide = board
            .slide(direction)
            .map(|slide| (slide.board().to_string(), slide.points().to_string()));
        assert_eq!(
            slide,
            (result != board.to_string()).then(|| (result.to_owned(), points.to_owned()))
        );
        let found: Vec<_> = board
            .motions(direction)
            .map(|motion| format!("{}>{}", motion.from, motion.to))
            .collect();
        assert_eq!(found.join(" "), motions, "{board} {direction}");
        count += 1;
    }
    assert_eq!(count, 400);
}

#[test]
fn seeds_give_their_published_games() {
    let mut count = 0;
    for [seed, size, start, moves, end, score, over] in rows(include_str!("../data/games.tsv")) {
        let mut game = Game::with_rules(
            Rules::default().with_size(size.parse().unwrap()),
            seed.parse().unwrap(),
        );
        assert_eq!(game.board().to_string(), start);
        for direction in Direction::parse_moves(moves) {
            game.play(direction.unwrap()).unwrap();
        }
        assert_eq!(
            [game.board().to_string(), game.score().to_string(), game.is_over().to_string()],
            [end, score, over]
        );
        count += 1;
    }
    assert!(count > 15);
}

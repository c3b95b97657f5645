//! Choosing a move in a formation, by its exact chances and the survival network together.

/// An exact chance ends at the target. So the network, which minds the board that is left, counts
/// for this much, and decides between moves whose chances are nearly equal.
const NETWORK_WEIGHT: f32 = 0.01;
/// A slide that moves a locked tile has no exact chance, but need not lose. It is played if the
/// network's chance of surviving it is this much higher.
const UNLOCKING_MARGIN: f32 = 0.05;

/// What ranks each legal slide, given its exact chance and the network's chance of surviving it.
pub fn slide_values(chances: [Option<f32>; 4], survival: [Option<f32>; 4]) -> [Option<f32>; 4] {
    let locked = |way: usize| {
        let (chance, survival) = chances[way].filter(|&chance| chance > 0.0).zip(survival[way])?;
        Some((chance + NETWORK_WEIGHT * survival, survival))
    };
    let Some((best, its_survival)) = (0..4).filter_map(locked).max_by(|a, b| a.0.total_cmp(&b.0))
    else {
        return survival;
    };
    std::array::from_fn(|way| match locked(way) {
        Some((value, _)) => Some(value),
        None => Some(best * (1.0 + survival[way]? - its_survival - UNLOCKING_MARGIN).max(0.0)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(chances: [f32; 3], survival: [f32; 3]) -> Option<usize> {
        let [chances, survival] =
            [chances, survival].map(|[a, b, c]| [Some(a), Some(b), Some(c), None]);
        let values = slide_values(chances, survival);
        assert_eq!(values[3], None);
        (0..3).max_by(|&a, &b| values[a].unwrap().total_cmp(&values[b].unwrap()))
    }

    #[test]
    fn the_exact_chance_decides_unless_it_is_a_tie_or_the_formation_is_better_left() {
        assert_eq!(best([0.8, 0.79, 0.0], [0.5, 0.9, 0.52]), Some(0));
        assert_eq!(best([1.0, 1.0, 0.0], [0.5, 0.9, 0.5]), Some(1));
        assert_eq!(best([0.2, 0.1, 0.0], [0.2, 0.1, 0.4]), Some(2));
        assert_eq!(best([0.0; 3], [0.2, 0.4, 0.1]), Some(1));
    }
}

use exile_art::{Motif, Pattern, PatternLayer};
use exile_data::{Typed, Value};
use exile_paint::{PATTERN_PIXELS_PER_TILE, paint_pattern};

const SIDE: usize = 4 * PATTERN_PIXELS_PER_TILE as usize;

const MOTIFS: [Motif; 9] = {
    use Motif::*;
    [Noise, Veins, Waves, Cracks, Stones, Pebbles, Leaves, Spikes, Glyphs]
};

fn layer(motif: Motif) -> PatternLayer {
    let mut value = Value::record([("motif", motif.word().into())]);
    PatternLayer::shape().check(&mut value, &|_: &str, name: &str| Ok(name.into()));
    PatternLayer::from_value(&value).unwrap()
}

fn painted(layer: PatternLayer) -> Vec<u8> {
    paint_pattern(&Pattern { layers: vec![layer], ..Pattern::default() }).rgba
}

#[test]
fn bare_ground_is_exactly_the_tiles_colour() {
    assert_eq!(paint_pattern(&Pattern::default()).rgba, [128, 128, 128, 255].repeat(SIDE * SIDE));
}

#[test]
fn no_motif_has_a_seam() {
    for motif in MOTIFS {
        let pixels = painted(PatternLayer {
            count: 7,
            height: 0.03,
            shade: 0.6,
            warp: 0.3,
            cover: 0.8,
            ..layer(motif)
        });
        for (across, along) in [(1, SIDE), (SIDE, 1)] {
            let red = |line: usize, position: usize| pixels[(line % SIDE * across + position * along) * 4];
            let step_after = |line| {
                (0..SIDE)
                    .map(|position| u32::from(red(line, position).abs_diff(red(line + 1, position))))
                    .sum::<u32>()
            };
            let largest_inside = (0..SIDE - 1).map(step_after).max().unwrap();
            assert!(largest_inside > 0, "{motif:?} draws nothing");
            assert!(step_after(SIDE - 1) <= largest_inside, "{motif:?} has a seam");
        }
    }
}

#[test]
fn the_seed_alone_decides_the_arrangement() {
    let stones = |seed| painted(PatternLayer { seed, height: 0.03, ..layer(Motif::Stones) });
    assert!(stones(1) == stones(1));
    assert!(stones(1) != stones(2));
}

#[test]
fn the_ends_of_every_range_can_be_painted() {
    for motif in MOTIFS {
        for (count, size) in [(1, 2.0), (128, 0.01)] {
            let extreme = PatternLayer { count, size, vary: 1.0, warp: 1.0, seed: u32::MAX, ..layer(motif) };
            assert!(painted(extreme).chunks(4).any(|pixel| pixel[0] > 0), "{motif:?} went black");
        }
    }
}

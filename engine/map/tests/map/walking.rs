#![expect(clippy::disallowed_methods, reason = "the test runs on the real system")]
use crate::{drawn, tile_set};
use exile_map::{Fog, FogState, Grid, collision, path, tile_of};
use glam::{IVec2, Vec2, ivec2, vec2};

#[test]
fn outside_and_nan_answer_wall_and_refuse_writes() {
    let mut grid = drawn(&["..", ".."]);
    for point in
        [vec2(-0.01, 0.0), vec2(2.0, 0.0), Vec2::NAN, vec2(0.0, f32::NAN), Vec2::INFINITY, Vec2::NEG_INFINITY]
    {
        assert_eq!(&**grid.id(tile_of(point)), "base:wall");
        assert!(grid.set(tile_of(point), &"base:floor".into(), &tile_set()).is_err());
    }
}

#[test]
fn a_write_dirties_only_the_chunks_it_touches() {
    let set = tile_set();
    let mut grid = Grid::new(IVec2::splat(48), &set.outside, &set).unwrap();
    let dirty = |grid: &Grid| {
        grid.chunk_bounds().tiles().filter(|chunk| grid.chunk_revision(*chunk) > 0).collect::<Vec<_>>()
    };
    grid.set(ivec2(24, 24), &set.outside, &set).unwrap();
    assert_eq!(dirty(&grid), []);
    grid.set(ivec2(24, 24), &"base:floor".into(), &set).unwrap();
    assert_eq!(dirty(&grid), [ivec2(1, 1)]);
    grid.set(ivec2(31, 24), &"base:floor".into(), &set).unwrap();
    assert_eq!(dirty(&grid), [ivec2(1, 1), ivec2(2, 1)]);
}

#[test]
fn a_blocked_move_slides_along_the_free_axis() {
    let end = collision::slide(&drawn(&["####", "...."]), vec2(0.5, 1.5), 0.35, vec2(2.0, -2.0));
    assert!(end.abs_diff_eq(vec2(2.5, 1.35), 0.01), "{end}");
}

#[test]
fn nothing_passes_between_diagonal_walls() {
    let grid = drawn(&[".#", "#."]);
    assert_eq!(tile_of(collision::slide(&grid, vec2(0.5, 0.5), 0.1, vec2(900.0, 900.0))), IVec2::ZERO);
    assert_eq!(path::find(&grid, IVec2::ZERO, IVec2::ONE), None);
    let mut fog = Fog::new(&grid);
    fog.update(&grid, vec2(0.5, 0.5), 8.5);
    assert_eq!(
        [ivec2(1, 0), ivec2(1, 1)].map(|tile| fog.state(tile)),
        [FogState::Visible, FogState::Unexplored]
    );
}

#[test]
fn paths_weigh_the_ground_they_enter() {
    let across = path::find(&drawn(&[".~."]), IVec2::ZERO, ivec2(2, 0)).unwrap();
    assert_eq!((across.cost, across.tiles.len()), (3.0, 3));
    let around = path::find(&drawn(&[".~.", "..."]), IVec2::ZERO, ivec2(2, 0)).unwrap();
    assert_eq!(around.tiles, [ivec2(0, 0), ivec2(1, 1), ivec2(2, 0)]);
}

#[test]
fn a_walk_is_straightened_and_ends_as_near_as_it_can() {
    let grid = drawn(&["......#.", "......#.", "......#."]);
    assert_eq!(path::plan_walk(&grid, vec2(0.5, 0.5), vec2(7.5, 2.5), 0.35, 1000), [vec2(5.5, 2.5)]);
}

#[test]
fn fog_remembers_what_sight_has_left() {
    let grid = drawn(&[&".".repeat(30)]);
    let mut fog = Fog::new(&grid);
    fog.update(&grid, vec2(0.5, 0.5), 8.5);
    assert_eq!([8, 9].map(|x| fog.state(ivec2(x, 0))), [FogState::Visible, FogState::Unexplored]);
    assert!(fog.is_visible(ivec2(7, -1)), "a wall seen edge-on shows");
    fog.update(&grid, vec2(29.5, 0.5), 8.5);
    assert_eq!([8, 9].map(|x| fog.state(ivec2(x, 0))), [FogState::Explored, FogState::Unexplored]);
}

/// Point `FREEEXILE_PATH_SCENARIOS` at a Moving AI `.map.scen` file that has its `.map` beside it.
#[test]
#[ignore = "needs a benchmark file from outside the project"]
fn paths_match_published_lengths() {
    let scenarios = std::env::var("FREEEXILE_PATH_SCENARIOS").unwrap();
    let map = std::fs::read_to_string(scenarios.strip_suffix(".scen").unwrap()).unwrap();
    let grid = drawn(&map.lines().skip(4).collect::<Vec<_>>());
    let mut matched = 0;
    for line in std::fs::read_to_string(scenarios).unwrap().lines().skip(1) {
        let numbers: Vec<f64> = line.split_whitespace().skip(4).map(|word| word.parse().unwrap()).collect();
        let tile = |at: usize| ivec2(numbers[at] as i32, numbers[at + 1] as i32);
        let cost = path::find(&grid, tile(0), tile(2)).unwrap().cost;
        assert!((cost - numbers[4]).abs() < 1e-4, "{line}: {cost}");
        matched += 1;
    }
    assert!(matched > 0);
    println!("{matched} lengths match");
}

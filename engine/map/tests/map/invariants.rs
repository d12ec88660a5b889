use crate::{drawn, tile_set};
use exile_map::{Camera, Fog, Grid, Overhang, centre_of, collision, path::DistanceField, sight, tile_of};
use glam::{IVec2, Vec2, vec2};
use proptest::{prelude::*, test_runner::RngSeed};

const SIDE: usize = 14;

fn caves() -> impl Strategy<Value = Grid> {
    prop::collection::vec(prop::bool::weighted(0.3), SIDE * SIDE).prop_map(|walls| {
        let signs: String = walls.iter().map(|wall| if *wall { '#' } else { '.' }).collect();
        drawn(&(0..SIDE).map(|row| &signs[row * SIDE..][..SIDE]).collect::<Vec<_>>())
    })
}

fn points(min: f32, max: f32) -> impl Strategy<Value = Vec2> {
    (min..max, min..max).prop_map(Vec2::from)
}

fn cameras() -> impl Strategy<Value = Camera> {
    (points(-10.0, 130.0), points(200.0, 2000.0), 0.5f32..3.0).prop_map(|(centre, size, zoom)| Camera {
        centre,
        size,
        zoom,
    })
}

/// Clips a convex outline by the window, and says whether anything is left.
fn touches_window(mut outline: Vec<Vec2>, min: Vec2, max: Vec2) -> bool {
    for (normal, limit) in [(Vec2::X, max.x), (Vec2::Y, max.y), (-Vec2::X, -min.x), (-Vec2::Y, -min.y)] {
        let before = std::mem::take(&mut outline);
        for (from, to) in before.iter().zip(before.iter().cycle().skip(1)) {
            let here = from.dot(normal) - limit;
            let there = to.dot(normal) - limit;
            if here <= 0.0 {
                outline.push(*from);
            }
            if here * there < 0.0 {
                outline.push(from.lerp(*to, here / (here - there)));
            }
        }
    }
    !outline.is_empty()
}

#[test]
fn the_projection_has_the_stated_numbers() {
    let camera = Camera { centre: vec2(10.0, 10.0), size: vec2(852.0, 393.0), zoom: 1.0 };
    assert_eq!(camera.world_to_screen(vec2(13.0, 11.0), 1.0), vec2(426.0 + 64.0, 196.5 + 64.0 - 24.0));
}

#[test]
fn no_more_chunks_show_than_the_window_can_hold() {
    let set = tile_set();
    let grid = Grid::new(IVec2::splat(256), &set.outside, &set).unwrap();
    for (size, max_count) in [
        (vec2(852.0, 393.0), 7),
        (vec2(390.0, 844.0), 8),
        (vec2(1280.0, 720.0), 12),
        (vec2(1920.0, 1080.0), 20),
    ] {
        let centres =
            (0..64 * 64).map(|n| vec2((n % 64) as f32, (n / 64) as f32) / 4.0 + vec2(128.11, 128.07));
        let counts = centres.map(|centre| {
            Camera { centre, size, zoom: 1.0 }.visible_chunks(&grid, Overhang::default()).count()
        });
        // The worst alignment can be so rare that a sample misses it.
        assert!((max_count - 1..=max_count).contains(&counts.max().unwrap()), "{size}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn picking_undoes_projection(camera in cameras(), point in points(0.0, 120.0)) {
        prop_assert!(camera.screen_to_world(camera.world_to_screen(point, 0.0)).abs_diff_eq(point, 1e-3));
    }

    #[test]
    fn culling_agrees_with_trying_every_tile(camera in cameras(), up in 0f32..120.0, sideways in 0f32..40.0) {
        let set = tile_set();
        let grid = Grid::new(IVec2::new(120, 90), &set.outside, &set).unwrap();
        let min = vec2(-sideways, 0.0) * camera.zoom;
        let max = camera.size + vec2(sideways, up) * camera.zoom;
        let shows = |tile: IVec2| {
            let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]
                .map(|corner| camera.world_to_screen(tile.as_vec2() + corner, 0.0));
            corners[0].clamp(min, max).distance(corners[0]) < 200.0 && touches_window(corners.into(), min, max)
        };
        let expected: Vec<_> =
            grid.chunk_bounds().tiles().filter(|chunk| grid.chunk_tiles(*chunk).tiles().any(shows)).collect();
        let overhang = Overhang { up, down: 0.0, sideways };
        prop_assert_eq!(camera.visible_chunks(&grid, overhang).collect::<Vec<_>>(), expected);
        for point in grid.bounds().tiles().step_by(37).map(centre_of) {
            let pixel = camera.world_to_screen(point, 0.0);
            prop_assert_eq!(camera.is_point_visible(point, overhang), pixel.clamp(min, max) == pixel);
        }
    }

    #[test]
    fn no_body_ends_inside_or_beyond_a_wall(
        grid in caves(),
        start in points(-2.0, 16.0),
        radius in 0.05f32..0.9,
        moves in
            prop::collection::vec((points(-1.0, 1.0), prop::sample::select(vec![0.1, 1.0, 50.0, 1e9])), 40),
    ) {
        let Some(mut position) = collision::nearest_free_position(&grid, start, radius) else { return Ok(()) };
        let reachable = DistanceField::new(&grid, tile_of(position));
        for (direction, speed) in moves {
            position = collision::slide(&grid, position, radius, direction * speed);
            prop_assert!(reachable.get(tile_of(position)).is_some());
            for wall in grid.bounds().grown(1).tiles().filter(|tile| !grid.is_walkable(*tile)) {
                prop_assert!(position.clamp(wall.as_vec2(), wall.as_vec2() + 1.0).distance(position) >= radius - 1e-5);
            }
        }
    }

    #[test]
    fn no_sight_passes_through_walls(grid in caves(), eye in points(0.0, SIDE as f32)) {
        let origin = tile_of(eye);
        prop_assume!(grid.is_walkable(origin));
        let mut fog = Fog::new(&grid);
        let reachable = DistanceField::new(&grid, origin);
        fog.update(&grid, eye, 8.5);
        for tile in grid.bounds().tiles().filter(|tile| grid.is_walkable(*tile)) {
            prop_assert_eq!(sight::has_line_of_sight(&grid, origin, tile), sight::has_line_of_sight(&grid, tile, origin));
            let crosses_wall = (0..997)
                .any(|n| !grid.is_walkable(tile_of(centre_of(origin).lerp(centre_of(tile), n as f32 / 997.0))));
            let is_open = !crosses_wall && reachable.get(tile).is_some() && centre_of(tile).distance(eye) <= 8.5;
            prop_assert!(!fog.is_visible(tile) || is_open, "{tile} shows from {eye}");
        }
    }
}

//! Keeps the world on whole physical pixels, where nothing shimmers or blurs as the camera moves.

use exile_map::Camera;
use glam::Vec2;

/// Moves a point, in pixels at zoom 1, to the nearest corner of a physical pixel.
pub fn snap(camera: &Camera, pixel_ratio: f32, pixel: Vec2) -> Vec2 {
    let scale = camera.zoom * pixel_ratio;
    (pixel * scale).round() / scale
}

/// The camera's centre in pixels at zoom 1, moved so that the window's corner lies on a pixel's corner. Along a
/// side of odd length, the middle of the window is the middle of a pixel.
pub fn snapped_centre(camera: &Camera, pixel_ratio: f32) -> Vec2 {
    let half = camera.size / 2.0 / camera.zoom;
    snap(camera, pixel_ratio, Camera::world_to_iso(camera.centre) - half) + half
}

/// Moves a camera that is on the hero by `offset` tiles. The hero and the offset are each snapped alone: snapping
/// their sum would put the hero now on one pixel of the window and now on the next.
pub fn offset_camera(camera: Camera, offset: Vec2, pixel_ratio: f32) -> Camera {
    let hero = snap(&camera, pixel_ratio, Camera::world_to_iso(camera.centre));
    let offset = snapped_centre(&Camera { centre: offset, ..camera }, pixel_ratio);
    Camera { centre: Camera::iso_to_world(hero + offset), ..camera }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    #[test]
    fn a_walking_hero_stays_on_one_whole_pixel_of_any_window() {
        for physical in [vec2(1280.0, 720.0), vec2(1281.0, 719.0), vec2(853.0, 393.0)] {
            for (ratio, sixteenths) in [(1.0, 27.0), (1.25, 19.0), (1.5, 40.0), (2.0, 81.0)] {
                let on_screen = |step: u16| {
                    let hero = vec2(3.0, 900.0) + vec2(0.0731, 0.0217) * f32::from(step);
                    let on_hero =
                        Camera { centre: hero, size: physical / ratio, zoom: sixteenths / 16.0 / ratio };
                    let camera = offset_camera(on_hero, Vec2::splat(-0.6), ratio);
                    let drawn =
                        snap(&camera, ratio, Camera::world_to_iso(hero)) - snapped_centre(&camera, ratio);
                    drawn * camera.zoom * ratio + physical / 2.0
                };
                let first = on_screen(0).round();
                for at in (0..500).map(on_screen) {
                    assert!(at.abs_diff_eq(first, 0.05), "{at} is not {first} in {physical} at {ratio}");
                }
            }
        }
    }
}

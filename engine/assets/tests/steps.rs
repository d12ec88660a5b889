use exile_assets::{cleaning, images, maps, packing};
use glam::UVec2;
use image::{Rgba, RgbaImage};
use proptest::prelude::*;

const RED: [f32; 3] = [200.0, 30.0, 30.0];

/// A red disc with a smooth edge; `pixel` is given how much of each pixel it covers.
fn disc(pixel: impl Fn(f32) -> [f32; 4]) -> RgbaImage {
    RgbaImage::from_fn(33, 31, |x, y| {
        let cover = (10.5 - (x as f32 - 16.0).hypot(y as f32 - 15.0)).clamp(0.0, 1.0);
        Rgba(pixel(cover).map(|channel| channel as u8))
    })
}

fn over(background: [f32; 3], cover: f32, alpha: f32) -> [f32; 4] {
    let [red, green, blue] = [0, 1, 2].map(|at| RED[at] * cover + background[at] * (1.0 - cover));
    [red, green, blue, alpha]
}

#[test]
fn a_flat_background_goes_and_leaves_a_soft_edge_of_the_figures_colour() {
    for background in [[255.0; 3], [255.0, 0.0, 255.0], [0.0, 255.0, 0.0]] {
        let mut picture = disc(|cover| over(background, cover, 255.0));
        assert!(cleaning::remove_background(&mut picture));
        for (actual, expected) in picture.pixels().zip(disc(|cover| over(RED, 1.0, cover * 255.0)).pixels()) {
            assert!(actual[3].abs_diff(expected[3]) < 30, "{actual:?} against {expected:?}");
            assert!(actual[3] == 0 || actual[1].max(actual[2]) < 50, "{actual:?} on {background:?}");
        }
    }
}

#[test]
fn white_within_a_figure_is_not_taken_for_its_background() {
    let mut picture = disc(|cover| over([255.0; 3], cover, 255.0));
    picture.put_pixel(16, 15, Rgba([255; 4]));
    cleaning::remove_background(&mut picture);
    assert_eq!((picture.get_pixel(16, 15)[3], picture.get_pixel(0, 0)[3]), (255, 0));
}

#[test]
fn a_halo_is_found_and_removed() {
    let mut picture = disc(|cover| over([255.0; 3], cover, cover * 255.0));
    assert!(!cleaning::remove_background(&mut picture));
    assert!(cleaning::halo_share(&picture) > 0.5);
    cleaning::remove_halo(&mut picture);
    assert_eq!(cleaning::halo_share(&picture), 0.0);
}

#[test]
fn derived_normals_lean_outwards_with_green_up() {
    let normals = maps::derive_normal(&disc(|cover| over(RED, 1.0, cover * 255.0)));
    let [left, right, top, bottom] =
        [(7, 15), (25, 15), (16, 6), (16, 24)].map(|(x, y)| *normals.get_pixel(x, y));
    assert!(left[0] < 100 && right[0] > 156 && top[1] > 156 && bottom[1] < 100);
    assert!(normals.get_pixel(16, 15).0[..2].iter().all(|lean| lean.abs_diff(128) <= 1));
}

#[test]
fn only_bright_strong_colours_glow_and_pale_ones_are_smoothest() {
    let swatches = RgbaImage::from_fn(12, 3, |x, _| {
        Rgba([[255, 140, 0, 255], [240, 240, 240, 255], [60, 30, 20, 255]][x as usize / 4])
    });
    let [glow, roughness] = [maps::derive_emissive, maps::derive_roughness]
        .map(|derive| [1, 5, 10].map(|x| derive(&swatches).get_pixel(x, 1)[0]));
    assert_eq!(glow, [255, 0, 0]);
    assert!(roughness[1] < roughness[0].min(roughness[2]));
}

#[test]
fn shrinking_takes_no_colour_from_what_is_clear() {
    let picture = disc(|cover| if cover > 0.0 { over(RED, 1.0, 255.0) } else { [0.0, 255.0, 0.0, 0.0] });
    assert!(images::resize(&picture, UVec2::splat(9)).pixels().all(|pixel| pixel[3] < 20 || pixel[1] < 50));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: prop::test_runner::RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn packed_rectangles_lie_apart_on_pages_that_are_powers_of_two(
        sizes in prop::collection::vec([1..=256u32, 1..=256].prop_map(UVec2::from), 1..60),
    ) {
        let packing = packing::pack(&sizes, 256).unwrap();
        prop_assert!(packing.pages.iter().all(|page| page.x.is_power_of_two() && page.y.is_power_of_two()));
        for (index, (placement, size)) in packing.placements.iter().zip(&sizes).enumerate() {
            prop_assert!((placement.corner + size).cmple(packing.pages[placement.page]).all());
            for (other, extent) in packing.placements[..index].iter().zip(&sizes).filter(|(other, _)| other.page == placement.page) {
                let is_apart = (placement.corner + size + packing::GAP).cmple(other.corner).any()
                    || (other.corner + extent + packing::GAP).cmple(placement.corner).any();
                prop_assert!(is_apart);
            }
        }
    }
}

#[test]
fn even_sizes_get_even_corners_and_fill_most_of_their_pages() {
    let sizes: Vec<UVec2> =
        (0..400).map(|index| UVec2::new(60 + index * 14 % 90, 80 + index * 22 % 70)).collect();
    let packing = packing::pack(&sizes, 1024).unwrap();
    assert!(packing.placements.iter().all(|placement| placement.corner % 2 == UVec2::ZERO));
    let area = |sizes: &[UVec2]| sizes.iter().map(|size| size.element_product()).sum::<u32>();
    assert!(area(&sizes) * 10 > area(&packing.pages) * 6, "{:?}", packing.pages);
}

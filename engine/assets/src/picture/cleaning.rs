//! Cuts a picture out of a flat background, and removes the halo that a careless cut leaves.

use glam::{IVec2, Vec3};
use image::{Rgba, RgbaImage};

/// The largest distance, out of 255, at which a colour still counts as the background's.
const TOLERANCE: f32 = 24.0;
/// The share of the border that must have one colour for it to count as a background.
const FLAT_BORDER: f32 = 0.8;
/// An edge pixel that is this far from the colour just inside it has a foreign colour.
const HALO_CONTRAST: f32 = 70.0;
const MIN_OPAQUE_ALPHA: u8 = 245;
const FRINGE_WIDTH: i32 = 2;

fn color(pixel: &Rgba<u8>) -> Vec3 {
    Vec3::new(pixel[0].into(), pixel[1].into(), pixel[2].into())
}

fn to_pixel(color: Vec3, alpha: u8) -> Rgba<u8> {
    let [red, green, blue] = color.round().to_array().map(|channel| channel as u8);
    Rgba([red, green, blue, alpha])
}

/// The pixels in a square around one pixel, with their positions.
fn neighborhood(
    picture: &RgbaImage,
    x: u32,
    y: u32,
    radius: i32,
) -> impl Iterator<Item = (u32, u32, &Rgba<u8>)> {
    let steps = (-radius..=radius)
        .flat_map(move |down| (-radius..=radius).map(move |across| IVec2::new(across, down)));
    steps.filter_map(move |step| {
        let x = x.checked_add_signed(step.x)?;
        let y = y.checked_add_signed(step.y)?;
        Some((x, y, picture.get_pixel_checked(x, y)?))
    })
}

fn mean(colors: impl Iterator<Item = Vec3>) -> Option<Vec3> {
    let (sum, count) = colors.fold((Vec3::ZERO, 0.0), |(sum, count), color| (sum + color, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

fn border(picture: &RgbaImage) -> impl Iterator<Item = (u32, u32)> + use<> {
    let (width, height) = picture.dimensions();
    let across = (0..width).flat_map(move |x| [(x, 0), (x, height - 1)]);
    across.chain((0..height).flat_map(move |y| [(0, y), (width - 1, y)]))
}

/// The colour of the picture's border, if that is opaque and nearly all of one colour.
pub fn flat_background(picture: &RgbaImage) -> Option<Vec3> {
    let pixels: Vec<&Rgba<u8>> = border(picture).map(|(x, y)| picture.get_pixel(x, y)).collect();
    let mut colors: Vec<[u8; 4]> = pixels.iter().map(|pixel| pixel.0).collect();
    colors.sort_unstable();
    let median = color(&Rgba(colors[colors.len() / 2]));
    let alike = pixels
        .iter()
        .filter(|pixel| pixel[3] >= MIN_OPAQUE_ALPHA && color(pixel).distance(median) <= TOLERANCE)
        .count();
    (alike as f32 >= pixels.len() as f32 * FLAT_BORDER).then_some(median)
}

/// Clears a flat background, and returns whether there was one. White, black or grey is cleared only
/// where it joins the border, as eyes and teeth have it too; a key colour such as magenta is cleared everywhere.
pub fn remove_background(picture: &mut RgbaImage) -> bool {
    let Some(background) = flat_background(picture) else { return false };
    let is_background = |pixel: &Rgba<u8>| pixel[3] > 0 && color(pixel).distance(background) <= TOLERANCE;
    if background.max_element() - background.min_element() > 200.0 {
        for pixel in picture.pixels_mut().filter(|pixel| is_background(pixel)) {
            *pixel = Rgba([0; 4]);
        }
    }
    let mut stack: Vec<(u32, u32)> = border(picture).collect();
    while let Some((x, y)) = stack.pop() {
        if let Some(pixel) = picture.get_pixel_mut_checked(x, y).filter(|pixel| is_background(pixel)) {
            *pixel = Rgba([0; 4]);
            stack.extend([(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
        }
    }
    unmix_edges(picture, background);
    true
}

/// A smooth edge is a mix of the figure and the background; the share of the figure becomes its alpha.
fn unmix_edges(picture: &mut RgbaImage, background: Vec3) {
    let cut = picture.clone();
    let is_edge = |x, y| neighborhood(&cut, x, y, 1).any(|(.., neighbor)| neighbor[3] == 0);
    for (x, y, edge) in picture.enumerate_pixels_mut().filter(|(x, y, pixel)| pixel[3] > 0 && is_edge(*x, *y))
    {
        let inner = neighborhood(&cut, x, y, FRINGE_WIDTH)
            .filter(|(x, y, neighbor)| neighbor[3] > 0 && !is_edge(*x, *y));
        if let Some(span) = mean(inner.map(|(.., neighbor)| color(neighbor) - background)) {
            let share =
                ((color(edge) - background).dot(span) / span.length_squared().max(1.0)).clamp(0.05, 1.0);
            let own = background + (color(edge) - background) / share;
            *edge = to_pixel(
                if share > 0.5 { own } else { background + span },
                (f32::from(edge[3]) * share) as u8,
            );
        }
    }
}

/// The half-clear pixels between solid and clear ones, with the mean colour of the solid ones. A wide glow has none.
fn fringe(picture: &RgbaImage) -> impl Iterator<Item = (u32, u32, Vec3)> {
    let half_clear =
        picture.enumerate_pixels().filter(|(.., pixel)| (1..MIN_OPAQUE_ALPHA).contains(&pixel[3]));
    half_clear.filter_map(|(x, y, _)| {
        let neighbor = || neighborhood(picture, x, y, FRINGE_WIDTH).map(|(.., neighbor)| neighbor);
        let solid = mean(neighbor().filter(|neighbor| neighbor[3] >= MIN_OPAQUE_ALPHA).map(color))?;
        neighbor().any(|neighbor| neighbor[3] == 0).then_some((x, y, solid))
    })
}

/// The share of the fringe that has a foreign colour. A dark fringe counts as an outline, not as foreign.
pub fn halo_share(picture: &RgbaImage) -> f32 {
    let (foreign, all) = fringe(picture).fold((0, 0), |(foreign, all), (x, y, solid)| {
        let excess = (color(picture.get_pixel(x, y)) - solid).max(Vec3::ZERO);
        (foreign + usize::from(excess.length() > HALO_CONTRAST), all + 1)
    });
    foreign as f32 / all.max(1) as f32
}

/// Gives the fringe the colour of what lies just inside it, and keeps its alpha.
pub fn remove_halo(picture: &mut RgbaImage) {
    for (x, y, solid) in fringe(picture).collect::<Vec<_>>() {
        picture.put_pixel(x, y, to_pixel(solid, picture.get_pixel(x, y)[3]));
    }
}

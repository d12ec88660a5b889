//! Opening the window, and reading its pixels back.

use anyhow::{Result, anyhow};
use exile_os::time::Instant;
use glam::{UVec2, Vec2};
use image::RgbaImage;
use macroquad::{
    camera,
    math::Mat4,
    miniquad::{self, conf},
    texture::RenderPass,
    window,
};
use std::{
    cell::{Cell, RefCell},
    ops::RangeInclusive,
    panic,
    path::PathBuf,
    rc::Rc,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

static IS_OPEN: AtomicBool = AtomicBool::new(false);
static IS_PLAYED: AtomicBool = AtomicBool::new(false);

/// The plausible scales of a desktop. X11's is a string that anybody can set, and a word in it reads as 0.
const SANE_RATIOS: RangeInclusive<f32> = 0.25..=8.0;
const NEEDED_GRAPHICS: &str = "the game needs OpenGL 3, or 2.1 with the usual extensions";

/// Why the game cannot be drawn in a window that has opened.
struct UnsupportedGraphics(String);

/// What a window is for. Pictures and measurements need exact pixels and no waiting for the screen.
#[derive(Clone, Copy, PartialEq)]
pub enum WindowPurpose {
    Play,
    Measure,
}

/// The bytes of a square copy of a picture.
fn resized<const BYTES: usize>(picture: &RgbaImage) -> [u8; BYTES] {
    let copy = exile_assets::images::resize(picture, UVec2::splat((BYTES / 4).isqrt() as u32));
    std::array::from_fn(|index| copy.as_raw()[index])
}

/// Runs `work` in a window until it ends or the window is closed, which gives `None`. `size` is in logical pixels.
pub fn run<T: 'static>(
    title: &str,
    icon: Option<RgbaImage>,
    size: UVec2,
    purpose: WindowPurpose,
    work: impl Future<Output = T> + 'static,
) -> Result<Option<T>> {
    let is_played = purpose == WindowPurpose::Play;
    let miniquad_conf = conf::Conf {
        window_title: title.replace('\0', ""),
        window_width: size.x as i32,
        window_height: size.y as i32,
        window_resizable: is_played,
        high_dpi: is_played,
        sample_count: 0,
        icon: icon.map(|icon| conf::Icon {
            small: resized(&icon),
            medium: resized(&icon),
            big: resized(&icon),
        }),
        platform: conf::Platform {
            swap_interval: Some(i32::from(is_played)),
            linux_wm_class: "freeexile",
            webgl_version: conf::WebGLVersion::WebGL2,
            ..Default::default()
        },
        ..Default::default()
    };
    let result = Rc::new(RefCell::new(None));
    let slot = result.clone();
    let work = async move {
        IS_OPEN.store(true, Ordering::Relaxed);
        #[cfg(target_os = "linux")]
        crate::platform::x11::set_exit_message(None);
        #[cfg(target_os = "linux")]
        if is_played {
            crate::platform::x11::survive_display_loss();
        }
        IS_PLAYED.store(is_played, Ordering::Relaxed);
        #[cfg(windows)]
        super::windows::adopt_window();
        // A page gives the canvas its size.
        if let Some(scaled) = scaled_size(size).filter(|_| !cfg!(target_family = "wasm")) {
            resize(scaled).await;
            #[cfg(windows)]
            super::windows::centre_window();
        }
        slot.replace(Some(work.await));
    };

    // miniquad's only way to say that it cannot open a window is a panic.
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if IS_OPEN.load(Ordering::Relaxed) {
            previous_hook(panic)
        }
    }));
    let config = macroquad::conf::Conf { miniquad_conf, update_on: None, ..Default::default() };
    #[cfg(target_os = "linux")]
    crate::platform::x11::set_exit_message(Some(format!(
        "error: cannot open a window: the display refused it; {NEEDED_GRAPHICS}"
    )));
    let outcome =
        panic::catch_unwind(panic::AssertUnwindSafe(|| macroquad::Window::from_config(config, work)));
    #[cfg(target_os = "linux")]
    crate::platform::x11::set_exit_message(None);
    match outcome {
        Ok(()) => Ok(result.take()),
        Err(panic) if IS_OPEN.load(Ordering::Relaxed) => match panic.downcast::<UnsupportedGraphics>() {
            Ok(unsupported) => {
                Err(anyhow!("cannot draw in the window: {}; {NEEDED_GRAPHICS}", unsupported.0))
            }
            Err(panic) => panic::resume_unwind(panic),
        },
        Err(panic) => Err(anyhow!("cannot open a window: {}", explain(panic.as_ref()))),
    }
}

/// Leaves the window at once, and makes [`run`] fail with this reason.
pub fn abort(reason: String) -> ! {
    // In a browser `run` has returned long ago.
    #[cfg(target_family = "wasm")]
    log::error!("{reason}");
    panic::resume_unwind(Box::new(UnsupportedGraphics(reason)))
}

/// The physical size that a new window should grow to. X11 and Windows take the size asked for as physical.
fn scaled_size(logical: UVec2) -> Option<UVec2> {
    let screen = cfg_select! {
        target_os = "linux" => { crate::platform::x11::screen_size() }
        windows => { super::windows::largest_client_size() }
        _ => { None::<UVec2> }
    };
    let max_scale = screen.map_or(f32::MAX, |screen| (screen.as_vec2() / logical.as_vec2()).min_element());
    let scaled = (logical.as_vec2() * pixel_ratio().min(max_scale.max(1.0))).round().as_uvec2();
    // A window of any other size has been scaled or tiled by the desktop.
    (physical_size() == logical.as_vec2() && scaled != logical).then_some(scaled)
}

/// Waits for the desktop, which may refuse, so that the first frame is laid out for the size that stays.
async fn resize(physical: UVec2) {
    const MAX_WAIT: Duration = Duration::from_millis(500);
    let before = physical_size();
    miniquad::window::set_window_size(physical.x, physical.y);
    // The request is sent only after this frame.
    window::next_frame().await;
    let start = Instant::now();
    while physical_size() == before && start.elapsed() < MAX_WAIT {
        window::next_frame().await;
    }
}

fn explain(panic: &dyn std::any::Any) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    match (text.unwrap_or_default(), std::env::var("DISPLAY").ok().filter(|name| !name.is_empty())) {
        (_, None) if cfg!(target_os = "linux") => {
            "there is no display (DISPLAY is not set); use a desktop or `xvfb-run`".into()
        }
        (text, Some(name)) if text.contains("XOpenDisplay") => format!("the display {name} does not answer"),
        (text, _) if text.contains("shader") => {
            format!("the graphics driver refuses a shader; {NEEDED_GRAPHICS} ({text:?})")
        }
        (text, _) if cfg!(target_os = "linux") => {
            format!("the display lacks OpenGL or one of libX11, libXi and libxkbcommon ({text})")
        }
        (text, _) => format!("the display lacks OpenGL ({text})"),
    }
}

/// Physical pixels for each logical one. A picture or a measurement does not depend on the desktop's scale.
pub fn pixel_ratio() -> f32 {
    let ratio = miniquad::window::dpi_scale();
    if IS_PLAYED.load(Ordering::Relaxed) && SANE_RATIOS.contains(&ratio) { ratio } else { 1.0 }
}

fn physical_size() -> Vec2 {
    Vec2::from(miniquad::window::screen_size()).max(Vec2::ONE)
}

/// The window's size in logical pixels, which are the pointer's too.
pub fn size() -> Vec2 {
    physical_size() / pixel_ratio()
}

/// Makes macroquad draw what it has queued, and from then on in these logical pixels rather than its own.
pub fn begin_overlay() {
    camera::set_camera(&Overlay(size()));
}

/// Limits what macroquad draws from here on to the physical pixels between two corners.
#[allow(unsafe_code)]
pub fn set_scissor(corners: Option<[glam::IVec2; 2]>) {
    let scissor = corners.map(|[min, max]| (min.x, min.y, max.x - min.x, max.y - min.y));
    // SAFETY: there is one thread, and no other macroquad call runs meanwhile.
    unsafe { window::get_internal_gl() }.quad_gl.scissor(scissor);
}

struct Overlay(Vec2);

impl camera::Camera for Overlay {
    fn matrix(&self) -> Mat4 {
        Mat4::orthographic_rh_gl(0.0, self.0.x, self.0.y, 0.0, -1.0, 1.0)
    }

    fn depth_enabled(&self) -> bool {
        false
    }

    fn render_pass(&self) -> Option<RenderPass> {
        None
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        None
    }
}

/// Reads back what has been drawn in this frame.
pub fn screenshot() -> Result<RgbaImage> {
    let mut screen = macroquad::texture::get_screen_data();
    for pixel in screen.bytes.chunks_exact_mut(4) {
        pixel[3] = u8::MAX;
    }
    let upside_down = RgbaImage::from_raw(screen.width.into(), screen.height.into(), screen.bytes);
    Ok(image::imageops::flip_vertical(&upside_down.ok_or(anyhow!("the window's pixels cannot be read"))?))
}

pub fn set_fullscreen(is_fullscreen: bool) {
    cfg_select! {
        windows => { super::windows::set_fullscreen(is_fullscreen) }
        _ => { window::set_fullscreen(is_fullscreen) }
    }
}

/// Lets an input method have the keys only while text is typed. Windows would open one over W, A, S and D.
pub fn set_typing(is_typing: bool) {
    thread_local!(static WAS_TYPING: Cell<Option<bool>> = const { Cell::new(None) });
    if cfg!(windows) && WAS_TYPING.replace(Some(is_typing)) != Some(is_typing) {
        miniquad::window::set_ime_enabled(is_typing);
    }
}

/// The files and folders that were dropped on the window since the last call.
pub fn take_dropped_paths() -> Vec<PathBuf> {
    cfg_select! {
        windows => { super::windows::take_dropped_paths() }
        _ => { macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path).collect() }
    }
}

/// Whether the window has gone with its display, so that the game must be saved and end.
pub fn is_lost() -> bool {
    cfg_select! {
        target_os = "linux" => { crate::platform::x11::is_display_lost() }
        windows => { super::windows::is_session_ending() }
        _ => { false }
    }
}

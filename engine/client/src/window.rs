//! Opening the window, and reading its pixels back.

use anyhow::{Result, anyhow};
use glam::{UVec2, Vec2};
use image::RgbaImage;
use macroquad::{miniquad::conf, window};
use std::{
    cell::RefCell,
    panic,
    rc::Rc,
    sync::atomic::{AtomicBool, Ordering},
};

static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// What a window is for. Pictures and measurements need exact pixels and no waiting for the screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Play,
    Measure,
}

/// Runs `work` in a window until it ends or the window is closed, which gives `None`.
pub fn run<T: 'static>(
    title: &str,
    size: UVec2,
    purpose: Purpose,
    work: impl Future<Output = T> + 'static,
) -> Result<Option<T>> {
    let is_played = purpose == Purpose::Play;
    let miniquad_conf = conf::Conf {
        window_title: title.replace('\0', ""),
        window_width: size.x as i32,
        window_height: size.y as i32,
        window_resizable: is_played,
        high_dpi: is_played,
        sample_count: 0,
        icon: None,
        platform: conf::Platform {
            swap_interval: Some(i32::from(is_played)),
            linux_wm_class: "freeexile",
            ..Default::default()
        },
        ..Default::default()
    };
    let result = Rc::new(RefCell::new(None));
    let slot = result.clone();
    let work = async move {
        IS_OPEN.store(true, Ordering::Relaxed);
        slot.replace(Some(work.await));
    };

    // miniquad's only way to say that it cannot open a window is a panic.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if IS_OPEN.load(Ordering::Relaxed) {
            report(panic)
        }
    }));
    let config = macroquad::conf::Conf { miniquad_conf, update_on: None, ..Default::default() };
    match panic::catch_unwind(panic::AssertUnwindSafe(|| macroquad::Window::from_config(config, work))) {
        Ok(()) => Ok(result.take()),
        Err(panic) if IS_OPEN.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(panic) => Err(anyhow!("cannot open a window: {}", explain(panic.as_ref()))),
    }
}

fn explain(panic: &dyn std::any::Any) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    match (text.unwrap_or_default(), std::env::var("DISPLAY").ok().filter(|name| !name.is_empty())) {
        (_, None) if cfg!(target_os = "linux") => {
            "there is no display (DISPLAY is not set); use a desktop or `xvfb-run`".into()
        }
        (text, Some(name)) if text.contains("XOpenDisplay") => format!("the display {name} does not answer"),
        (text, _) if cfg!(target_os = "linux") => {
            format!("the display lacks OpenGL or one of libX11, libXi and libxkbcommon ({text})")
        }
        (text, _) => format!("the display lacks OpenGL ({text})"),
    }
}

/// In logical pixels, like the pointer.
pub fn size() -> Vec2 {
    Vec2::new(window::screen_width(), window::screen_height()).max(Vec2::ONE)
}

/// What has been drawn in this frame.
pub fn picture() -> Result<RgbaImage> {
    let mut screen = macroquad::texture::get_screen_data();
    screen.bytes.chunks_exact_mut(4).for_each(|pixel| pixel[3] = u8::MAX);
    let upside_down = RgbaImage::from_raw(screen.width.into(), screen.height.into(), screen.bytes);
    Ok(image::imageops::flip_vertical(&upside_down.ok_or(anyhow!("the window's pixels cannot be read"))?))
}

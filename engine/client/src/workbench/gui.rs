//! Runs egui on the game's own input, clock, scale and clipboard. Left to itself, its binding would take keys
//! by their letter, the wall clock, a scale of 1, and a clipboard that can block for ever.

use crate::{
    input::{InputEvent, InputState},
    platform::{clipboard, window},
};
use egui::{Color32, Context, OutputCommand};
use egui_miniquad::EguiMq;
use macroquad::{
    miniquad::{KeyCode, KeyMods, MouseButton},
    window::InternalGlContext,
};

pub struct EguiBackend {
    binding: EguiMq,
    seconds: f64,
}

#[allow(unsafe_code)]
fn graphics() -> InternalGlContext<'static> {
    // SAFETY: there is one thread, and no macroquad call runs while the binding uses the context.
    unsafe { macroquad::window::get_internal_gl() }
}

impl EguiBackend {
    pub fn new() -> Self {
        let mut gui = Self { binding: EguiMq::new(graphics().quad_context), seconds: 0.0 };
        set_up(gui.binding.egui_ctx());
        // The binding measures the window by the scale of the frame before.
        gui.show(&InputState::empty(), 0.0, |_| {});
        gui
    }

    pub fn show(&mut self, keys: &InputState, seconds: f32, mut lay_out: impl FnMut(&Context)) {
        let context = self.binding.egui_ctx();
        let zoom = window::pixel_ratio() / context.native_pixels_per_point().unwrap_or(1.0);
        context.options_mut(|options| options.zoom_factor = zoom);
        // The button may have come up while another panel had the input.
        let is_stuck = context.input(|input| input.pointer.primary_down()) && !keys.is_held("mouse_left");
        keys.events.iter().for_each(|event| self.feed(event));
        if is_stuck && !keys.events.iter().any(|event| matches!(event, InputEvent::Button { .. })) {
            self.feed(&InputEvent::Button { button: MouseButton::Left, at: keys.pointer, is_down: false });
        }
        self.seconds += f64::from(seconds);
        let mut graphics = graphics();
        // What macroquad has queued lies below the panels.
        graphics.flush();
        self.binding.run(graphics.quad_context, |_, context| {
            context.input_mut(|input| {
                input.time = self.seconds;
                input.stable_dt = seconds;
                input.unstable_dt = seconds;
            });
            lay_out(context);
            for command in context.output_mut(|output| std::mem::take(&mut output.commands)) {
                if let OutputCommand::CopyText(text) = command {
                    clipboard::copy(&text);
                }
            }
        });
        self.binding.draw(graphics.quad_context);
    }

    fn feed(&mut self, event: &InputEvent) {
        let ratio = self.binding.egui_ctx().pixels_per_point();
        let command = KeyMods { ctrl: true, logo: true, ..KeyMods::default() };
        match *event {
            InputEvent::Pointer(at) => self.binding.mouse_motion_event(at.x * ratio, at.y * ratio),
            InputEvent::Button { button, at, is_down: true } => {
                self.binding.mouse_button_down_event(button, at.x * ratio, at.y * ratio)
            }
            InputEvent::Button { button, at, is_down: false } => {
                self.binding.mouse_button_up_event(button, at.x * ratio, at.y * ratio)
            }
            InputEvent::Wheel(notches) => self.binding.mouse_wheel_event(notches.x, notches.y),
            // With AltGr as Ctrl and Alt, the binding would still ask its own clipboard.
            InputEvent::Key { key: KeyCode::V, .. } => {}
            InputEvent::Key { key, mods, is_down: true, .. } => self.binding.key_down_event(key, mods),
            InputEvent::Key { key, mods, is_down: false, .. } => self.binding.key_up_event(key, mods),
            InputEvent::Copy => self.binding.key_down_event(KeyCode::C, command),
            InputEvent::Cut => self.binding.key_down_event(KeyCode::X, command),
            InputEvent::Char(letter) => self.write([letter]),
            InputEvent::Paste(ref text) => self.write(text.chars()),
        }
    }

    fn write(&mut self, letters: impl IntoIterator<Item = char>) {
        // The binding takes no letter while it believes that Ctrl is held.
        self.binding.key_up_event(KeyCode::Unknown, KeyMods::default());
        letters.into_iter().for_each(|letter| self.binding.char_event(letter));
    }
}

fn set_up(context: &Context) {
    let mut fonts = egui::FontDefinitions::default();
    fonts.font_data.insert("wide".into(), egui::FontData::from_static(dejavu::sans_mono::regular()).into());
    fonts.families.values_mut().for_each(|family| family.push("wide".into()));
    context.set_fonts(fonts);
    context.set_theme(egui::Theme::Dark);
    context.style_mut(|style| {
        (style.animation_time, style.visuals.window_shadow) = (0.0, egui::Shadow::NONE);
        style.visuals.window_fill = Color32::from_rgba_unmultiplied(16, 15, 20, 240);
        style.visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(200);
        style.interaction.selectable_labels = false;
    });
    // Overlays are drawn in the camera's pixels, which must stay egui's points.
    context.options_mut(|options| options.zoom_with_keyboard = false);
}

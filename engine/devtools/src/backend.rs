//! Runs egui on the game's own input, clock, scale and clipboard. Left to itself, its binding would take keys
//! by their letter, the wall clock, a scale of 1, and a clipboard that can block for ever.

use egui::{Color32, Context, OutputCommand, Rect, Response, Shape};
use egui_miniquad::EguiMq;
use exile_client::{InputEvent, InputState, Widget, clipboard, pixel_ratio};
use exile_text::Face;
use glam::Vec2;
use macroquad::{
    miniquad::{KeyCode, KeyMods, MouseButton},
    window::InternalGlContext,
};

#[derive(Default)]
pub struct EguiBackend {
    /// The texts and named controls of the last frame.
    pub widgets: Vec<Widget>,
    /// It is made on first use, so that a player never pays for its fonts.
    binding: Option<EguiMq>,
    seconds: f64,
}

#[allow(unsafe_code)]
fn graphics() -> InternalGlContext<'static> {
    // SAFETY: there is one thread, and no macroquad call runs while the binding uses the context.
    unsafe { macroquad::window::get_internal_gl() }
}

impl EguiBackend {
    pub fn has_started(&self) -> bool {
        self.binding.is_some()
    }

    /// Runs one frame of egui, and draws it.
    pub fn show(&mut self, input: &InputState, seconds: f32, mut lay_out: impl FnMut(&Context)) {
        let binding = self.binding.get_or_insert_with(create_binding);
        follow_scale(binding.egui_ctx());
        // The button may have come up while another layer had the input.
        let is_stuck =
            binding.egui_ctx().input(|egui| egui.pointer.primary_down()) && !input.is_held("mouse_left");
        for event in &input.events {
            send_event(binding, event);
        }
        if is_stuck && !input.events.iter().any(|event| matches!(event, InputEvent::Button { .. })) {
            send_event(
                binding,
                &InputEvent::Button { button: MouseButton::Left, at: input.pointer, is_down: false },
            );
        }
        self.seconds += f64::from(seconds);
        let mut graphics = graphics();
        // What macroquad has queued lies below the panels.
        graphics.flush();
        binding.run(graphics.quad_context, |_, context| {
            context.input_mut(|egui| {
                egui.time = self.seconds;
                egui.stable_dt = seconds;
                egui.unstable_dt = seconds;
            });
            lay_out(context);
            self.widgets = find_widgets(context);
            for command in context.output_mut(|output| std::mem::take(&mut output.commands)) {
                if let OutputCommand::CopyText(text) = command {
                    clipboard::copy(&text);
                }
            }
        });
        binding.draw(graphics.quad_context);
    }
}

fn create_binding() -> EguiMq {
    let mut binding = EguiMq::new(graphics().quad_context);
    set_up(binding.egui_ctx());
    follow_scale(binding.egui_ctx());
    // The binding measures the window by the scale of the frame before, so it needs one to begin with.
    let mut graphics = graphics();
    graphics.flush();
    binding.run(graphics.quad_context, |_, _| {});
    binding.draw(graphics.quad_context);
    binding
}

/// Makes egui's points the window's logical pixels.
fn follow_scale(context: &Context) {
    let zoom = pixel_ratio() / context.native_pixels_per_point().unwrap_or(1.0);
    context.options_mut(|options| options.zoom_factor = zoom);
}

fn set_up(context: &Context) {
    let mut fonts = egui::FontDefinitions::empty();
    for face in [Face::Text, Face::Mono] {
        fonts.font_data.insert(face.word().into(), egui::FontData::from_static(face.built_in_file()).into());
    }
    let names = |faces: &[Face]| faces.iter().map(|face| face.word().into()).collect();
    fonts.families.insert(egui::FontFamily::Proportional, names(&[Face::Text, Face::Mono]));
    fonts.families.insert(egui::FontFamily::Monospace, names(&[Face::Mono]));
    context.set_fonts(fonts);
    context.set_theme(egui::Theme::Dark);
    context.style_mut(|style| {
        style.animation_time = 0.0;
        style.visuals.window_shadow = egui::Shadow::NONE;
        style.visuals.window_fill = Color32::from_rgba_unmultiplied(16, 15, 20, 240);
        style.visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(200);
        style.interaction.selectable_labels = false;
    });
    // Overlays are drawn in the camera's pixels, which must stay egui's points.
    context.options_mut(|options| options.zoom_with_keyboard = false);
}

fn send_event(binding: &mut EguiMq, event: &InputEvent) {
    let ratio = binding.egui_ctx().pixels_per_point();
    let command = KeyMods { ctrl: true, logo: true, ..KeyMods::default() };
    match *event {
        InputEvent::Pointer(at) => binding.mouse_motion_event(at.x * ratio, at.y * ratio),
        InputEvent::Button { button, at, is_down: true } => {
            binding.mouse_button_down_event(button, at.x * ratio, at.y * ratio)
        }
        InputEvent::Button { button, at, is_down: false } => {
            binding.mouse_button_up_event(button, at.x * ratio, at.y * ratio)
        }
        InputEvent::Wheel(notches) => binding.mouse_wheel_event(notches.x, notches.y),
        // With AltGr as Ctrl and Alt, the binding would still ask its own clipboard.
        InputEvent::Key { key: KeyCode::V, .. } => {}
        InputEvent::Key { key, mods, is_down: true, .. } => binding.key_down_event(key, mods),
        InputEvent::Key { key, mods, is_down: false, .. } => binding.key_up_event(key, mods),
        InputEvent::Copy => binding.key_down_event(KeyCode::C, command),
        InputEvent::Cut => binding.key_down_event(KeyCode::X, command),
        InputEvent::Char(letter) => send_text(binding, [letter]),
        InputEvent::Paste(ref text) => send_text(binding, text.chars()),
    }
}

fn send_text(binding: &mut EguiMq, letters: impl IntoIterator<Item = char>) {
    // The binding takes no letter while it believes that Ctrl is held.
    binding.key_up_event(KeyCode::Unknown, KeyMods::default());
    for letter in letters {
        binding.char_event(letter);
    }
}

fn widget(label: String, rect: Rect) -> Widget {
    Widget { label, centre: Vec2::new(rect.center().x, rect.center().y), width: rect.width() }
}

/// Gives a name to a control that has no text, so that a window test can find it.
pub fn name_widget(response: &Response, label: String) {
    let named = widget(label, response.rect);
    response.ctx.data_mut(|data| data.get_temp_mut_or_default::<Vec<Widget>>(egui::Id::NULL).push(named));
}

fn find_widgets(context: &Context) -> Vec<Widget> {
    let mut widgets: Vec<Widget> =
        context.data_mut(|data| data.remove_temp(egui::Id::NULL)).unwrap_or_default();
    let layers: Vec<_> = context.memory(|memory| memory.layer_ids().collect());
    context.graphics(|graphics| {
        for painted in
            layers.into_iter().filter_map(|layer| graphics.get(layer)).flat_map(|list| list.all_entries())
        {
            if let Shape::Text(text) = &painted.shape
                && painted.clip_rect.contains(text.visual_bounding_rect().center())
            {
                widgets.push(widget(text.galley.text().into(), text.visual_bounding_rect()));
            }
        }
    });
    widgets
}

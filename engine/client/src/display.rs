//! What exists only while the window does: it shows one view, and turns keys into commands.

use crate::{
    Session,
    audio::AudioSystem,
    input::{Controls, GamepadCursor, HeldInput, InputState, KeyboardLayout, PointerTarget},
    platform::{
        clipboard,
        window::{self, WindowPurpose},
    },
    render::{FrameParams, Renderer, art::AtlasCache, feedback::Feedback, pixels, vfx, zoom::Zoom},
    ui::{
        draw_commands,
        icons::Icons,
        minimap::Minimap,
        nameplates::Nameplates,
        pen::{FontFace, Pen},
    },
};
use exile_data::{Color, EntityId, Id};
use exile_map::Camera;
use exile_script::{
    Rules,
    interface::{Device, Interface, KeyLabels, ShellState, UiAction, UiInput, UiOutput},
};
use exile_sim::{
    EntityKind,
    content::{InputAction, is_key_name},
    view::View,
};
use exile_sound::AudioOutput;
use exile_storage::Preferences;
use glam::Vec2;

/// The camera looks this far behind the hero's feet, which puts the hero's chest in the middle.
const LOOK_BEHIND: f32 = 0.6;

pub struct Display {
    pub renderer: Renderer,
    pub zoom: Zoom,
    pub seconds: f64,
    /// How far a designer has moved the camera from the hero.
    pub pan: Vec2,
    /// That of the last frame.
    pub camera: Camera,
    /// That of the rules whose art and sounds are loaded.
    generation: Option<u32>,
    hearing: AudioSystem,
    plates: Nameplates,
    minimap: Minimap,
    controls: Controls,
    cursor: GamepadCursor,
    key_labels: KeyLabels,
    hovered: Option<EntityId>,
    /// The inputs that the interface pressed in the last frame.
    pressed: Vec<Id>,
    /// The last frame's interface, without its marks and acts.
    drawing: UiOutput,
}

/// What one frame shows, and when.
pub struct Moment<'a> {
    pub view: &'a View<'a>,
    pub preferences: &'a Preferences,
    pub is_title: bool,
    pub between_ticks: f32,
    pub seconds_since_last: f32,
}

impl Display {
    /// Only a game that is played has sound, or goes on while its art is baked.
    pub fn new(session: &Session, purpose: WindowPurpose) -> Self {
        let is_played = purpose == WindowPurpose::Play;
        Self {
            renderer: Renderer::new(AtlasCache::new(session.store.clone(), !is_played)),
            zoom: Zoom::default(),
            seconds: 0.0,
            pan: Vec2::ZERO,
            camera: Camera { centre: Vec2::ZERO, size: Vec2::ONE, zoom: 1.0 },
            generation: None,
            hearing: AudioSystem::new(if is_played { AudioOutput::open() } else { AudioOutput::silent() }),
            plates: Nameplates::default(),
            minimap: Minimap::new(),
            controls: Controls::default(),
            cursor: GamepadCursor::default(),
            key_labels: KeyLabels::default(),
            hovered: None,
            pressed: Vec::new(),
            drawing: UiOutput::default(),
        }
    }

    /// Takes up the art and sounds of rules that are new.
    pub fn follow(&mut self, rules: &Rules, generation: u32) {
        if self.generation.replace(generation) != Some(generation) {
            self.renderer.atlases.update(&rules.catalog(), rules.mods());
            self.hearing.load(&rules.catalog());
        }
    }

    /// For another game, whose zones have the same numbers.
    pub fn start_afresh(&mut self) {
        self.renderer.zone = None;
        (self.controls, self.minimap.is_large, self.drawing) = Default::default();
    }

    /// Forgets what the held keys have told the game, so that they tell it again.
    pub fn let_go(&mut self) {
        self.controls = Controls::default();
    }

    pub fn is_paused(&self) -> bool {
        self.drawing.is_paused
    }

    /// Whether a panel of the interface is open, which may have a field of text.
    pub fn has_focus(&self) -> bool {
        self.drawing.has_focus
    }

    /// A key whose sign the font lacks goes by its name.
    pub fn label_keys(&mut self, layout: &KeyboardLayout) {
        let labels = layout.labels().filter(|(_, label)| FontFace::Serif.has_glyph(*label));
        self.key_labels = KeyLabels::new(labels.map(|(key, label)| (key, label.into())).collect());
    }

    /// Draws the game, and returns what the player asks for.
    pub fn show(
        &mut self,
        moment: &Moment,
        feedback: &mut Feedback,
        interface: &mut Interface,
        keys: &InputState,
    ) -> Vec<UiAction> {
        let Moment { view, preferences, is_title, between_ticks, seconds_since_last } = *moment;
        self.seconds += f64::from(seconds_since_last);
        window::begin_overlay();
        let (size, pixel_ratio) = (window::size(), window::pixel_ratio());
        let (zoom, paint_scale) = self.zoom.update(size, view.fog.radius(), pixel_ratio, seconds_since_last);
        let hero = view.hero.body.previous_position.lerp(view.hero.body.position, between_ticks);
        let shake = if preferences.shake { feedback.shake_offset() } else { Vec2::ZERO };
        self.camera = pixels::offset_camera(
            Camera { centre: hero, size, zoom },
            shake + self.pan - LOOK_BEHIND,
            pixel_ratio,
        );
        let (camera, generation) = (self.camera, self.generation.unwrap_or_default());
        // Animations need a fine clock more than a long one.
        let (seconds, quality) = ((self.seconds % 3600.0) as f32, preferences.quality);
        let frame = FrameParams {
            view,
            camera,
            quality,
            pixel_ratio,
            raster_scale: paint_scale,
            generation,
            tick_fraction: between_ticks,
            seconds,
            delta_seconds: seconds_since_last,
        };

        let (pen, showings) = (
            Pen::for_window(size, preferences),
            vfx::collect_active(view, feedback, |seen| frame.position(seen)),
        );
        self.hearing.set_volumes(preferences);
        self.hearing.update(
            view,
            &std::mem::take(&mut feedback.pending_sounds),
            &showings,
            seconds_since_last,
        );
        self.renderer.draw(&frame, &showings, feedback, self.hovered);
        if !is_title {
            self.plates.draw(
                pen,
                &frame,
                &self.renderer.drawn_entities,
                feedback,
                self.hovered,
                interface,
                use_key(view, &interface.shell(), &self.key_labels, keys.device).as_deref(),
            );
            self.minimap.draw(pen, view, hero, generation);
        }

        let (heard, shell) = (self.through_cursor(pen, keys, seconds_since_last), interface.shell());
        let pressed = std::mem::take(&mut self.pressed);
        let held = HeldInput::all(view.content, &shell, &heard, &pressed);
        let screen = UiInput {
            is_title,
            marker: view.marker.map(|marker| camera.world_to_screen(marker, 0.0) / pen.scale),
            key: keys.pressed.iter().find(|key| is_key_name(key)).cloned(),
            ..self.screen(pen, &heard, &held, feedback)
        };
        self.drawing = interface.draw(view, &screen, |text, size| FontFace::Serif.text_width(text, size));
        let marks = std::mem::take(&mut self.drawing.draw_commands);
        let mut icons = Icons::default();
        draw_commands::draw(pen, &marks, |picture| icons.draw(pen, &mut self.renderer.atlases, picture));
        if let Some(at) = self.cursor.position {
            pen.diamond(at, 9.0, Color([8, 7, 12, 255]));
            pen.diamond(at, 6.5, Color([255, 226, 150, 255]));
        }
        if self.drawing.was_clicked {
            self.hearing.play_click(view.content);
        }
        // A script, perhaps a host's, writes to the clipboard only when the player has done something.
        let may_copy = self.drawing.was_clicked || heard.typed.iter().any(|it| it == "copy" || it == "cut");
        if let Some(text) = self.drawing.copied_text.take().filter(|_| may_copy) {
            clipboard::copy(&text);
        }
        if is_title || self.drawing.is_paused {
            return self.listen(pen, view, &camera, &InputState::empty(), &[], seconds_since_last);
        }
        if self.cursor.position.is_some() {
            let held = HeldInput::all(view.content, &shell, &InputState::empty(), &pressed);
            return self.listen(pen, view, &camera, &InputState::empty(), &held, seconds_since_last);
        }
        self.listen(pen, view, &camera, keys, &held, seconds_since_last)
    }

    /// While a panel is open, a gamepad stands in for the mouse.
    fn through_cursor(&mut self, pen: Pen, keys: &InputState, seconds: f32) -> InputState {
        if keys.device != Device::Gamepad || !self.drawing.has_focus {
            self.cursor.position = None;
            return keys.clone();
        }
        let heard = self.cursor.update(keys, &self.drawing.click_targets, pen.window, seconds);
        InputState { pointer: heard.pointer * pen.scale, ..heard }
    }

    pub fn monsters_drawn(&self, view: &View) -> usize {
        let on_screen = self
            .renderer
            .drawn_entities
            .iter()
            .filter(|it| it.max.min_element() > 0.0 && it.min.cmplt(window::size()).all());
        on_screen.filter(|it| view.find(it.id).is_some_and(|seen| seen.kind == EntityKind::Monster)).count()
    }

    fn screen(&self, pen: Pen, keys: &InputState, held: &[HeldInput], feedback: &Feedback) -> UiInput {
        // The right button may be a skill's too, which a click on a panel must not press.
        let is_heard =
            |held: &&HeldInput| held.is_new && !(held.is_mouse_button && self.drawing.captures_pointer);
        UiInput {
            size: pen.window,
            pointer: keys.tap.unwrap_or(keys.pointer) / pen.scale,
            clicks: [keys.was_pressed("mouse_left") || keys.tap.is_some(), keys.was_pressed("mouse_right")],
            device: keys.device,
            typed: keys.typed.clone(),
            key_labels: self.key_labels.clone(),
            seconds: self.seconds,
            hovered: self.hovered,
            notices: feedback.notices.iter().map(|notice| (notice.value.clone(), notice.age)).collect(),
            pressed: held.iter().filter(is_heard).map(|held| held.id.clone()).collect(),
            ..UiInput::default()
        }
    }

    fn listen(
        &mut self,
        pen: Pen,
        view: &View,
        camera: &Camera,
        keys: &InputState,
        held: &[HeldInput],
        seconds: f32,
    ) -> Vec<UiAction> {
        for HeldInput { input, .. } in held.iter().filter(|held| held.is_new) {
            match input.does {
                InputAction::Labels => self.plates.hides_loot_labels ^= true,
                InputAction::Map => self.minimap.is_large ^= true,
                InputAction::ZoomIn => self.zoom.step(1),
                InputAction::ZoomOut => self.zoom.step(-1),
                _ => {}
            }
        }
        let hovered = self
            .plates
            .pick(pen, view, &self.renderer.drawn_entities, keys.pointer)
            .and_then(|id| view.find(id));
        let is_taken =
            self.drawing.captures_pointer && (keys.tap.is_none() || keys.was_pressed("mouse_left"));
        let pointing = PointerTarget::new(camera, keys, &view.hero, hovered, is_taken);
        self.hovered = pointing.hovered.map(|seen| seen.id);
        let commands = self.controls.commands(keys, held, &pointing, view, seconds);
        let mut acts: Vec<UiAction> = commands.into_iter().map(UiAction::Send).collect();
        for act in std::mem::take(&mut self.drawing.actions) {
            match act {
                UiAction::UseSkill(slot) => {
                    acts.extend(self.controls.use_skill(slot, view, &pointing, false).map(UiAction::Send))
                }
                UiAction::Press(input) => self.pressed.push(input),
                other => acts.push(other),
            }
        }
        acts
    }
}

/// The label of the first key for using things that is on the device in hand.
fn use_key(view: &View, shell: &ShellState, labels: &KeyLabels, device: Device) -> Option<String> {
    let inputs = view.content.inputs.iter().filter(|(_, input)| input.does == InputAction::Use);
    let mut keys = inputs.filter_map(|(id, _)| shell.keys.get(id)).flatten();
    let key =
        keys.find(|key| device != Device::Touch && key.starts_with("pad_") == (device == Device::Gamepad))?;
    Some(labels.get(key).cloned().unwrap_or_else(|| key.trim_start_matches("pad_").to_uppercase()))
}

//! One frame of the game: the world, its sound, nameplates, the minimap and the mods' interface.

use super::{
    interface_layer::{self, InterfaceLayer},
    world_layer::{WorldInput, WorldLayer},
};
use crate::{
    audio::AudioSystem,
    input::{Capture, Controls, HeldInput, InputStack, KeyboardLayout, Layer},
    modes::{self, Client},
    platform::{
        clipboard,
        window::{self, WindowPurpose},
    },
    render::{
        DrawnEntity, FrameParams, Renderer, art::AtlasCache, feedback::Feedback, pixels, vfx, zoom::Zoom,
    },
    ui::{
        draw_commands,
        minimap::Minimap,
        nameplates::Nameplates,
        pen::Pen,
        widgets::{Widget, labelled_widgets},
    },
};
use anyhow::Result;
use exile_assets::AtlasStore;
use exile_data::Color;
use exile_map::Camera;
use exile_script::interface::{DrawCommand, Interface, UiAction, UiInput, UiOutput};
use exile_sim::{Command, EntityKind, content::InputAction, view::View};
use exile_sound::AudioOutput;
use exile_storage::Preferences;
use glam::Vec2;

/// The camera looks this far behind the hero's feet, which puts the hero's chest in the middle.
const LOOK_BEHIND: f32 = 0.6;
/// The renderer's clock wraps at this, since animations need a fine clock more than a long one.
const CLOCK_PERIOD_SECONDS: f64 = 3600.0;

/// The state that exists only while the window does.
pub struct Display {
    /// How far a designer has moved the camera from the hero.
    pub pan: Vec2,
    /// The camera of the last frame.
    pub camera: Camera,
    pub(crate) renderer: Renderer,
    pub(crate) zoom: Zoom,
    pub(crate) seconds: f64,
    /// The labelled things that were drawn, if a probe has asked for them.
    pub(crate) widgets: Option<Vec<Widget>>,
    /// The generation of the rules whose art and sounds are loaded.
    generation: Option<u32>,
    /// The number of the local game, and whether a host's game is shown in its place.
    shown_game: (u32, bool),
    audio: AudioSystem,
    nameplates: Nameplates,
    minimap: Minimap,
    interface: InterfaceLayer,
    world: WorldLayer,
}

impl Display {
    /// Only a game that is played goes on while its art is baked.
    pub(crate) fn new(atlases: AtlasStore, purpose: WindowPurpose) -> Self {
        let is_played = purpose == WindowPurpose::Play;
        Self {
            pan: Vec2::ZERO,
            camera: Camera { centre: Vec2::ZERO, size: Vec2::ONE, zoom: 1.0 },
            renderer: Renderer::new(AtlasCache::new(atlases, !is_played)),
            zoom: Zoom::default(),
            seconds: 0.0,
            widgets: None,
            generation: None,
            shown_game: (0, false),
            audio: AudioSystem::new(AudioOutput::silent()),
            nameplates: Nameplates::default(),
            minimap: Minimap::new(),
            interface: InterfaceLayer::default(),
            world: WorldLayer::default(),
        }
    }

    pub(crate) fn with_audio(self, output: AudioOutput) -> Self {
        Self { audio: AudioSystem::new(output), ..self }
    }

    /// What the elements did on the last frame.
    pub(crate) fn interface_output(&self) -> &UiOutput {
        &self.interface.output
    }

    /// Whether the interface has paused the game.
    pub fn is_paused(&self) -> bool {
        self.interface.output.is_paused
    }

    /// Forgets what the held keys have told the game, so that they tell it again.
    pub fn reset_controls(&mut self) {
        self.world.controls = Controls::default();
    }

    /// Shows the fog as it is at once, after a jump in time.
    pub fn reset_fog(&mut self) {
        self.renderer.light_map.reset();
    }

    /// Where each entity was drawn on the last frame.
    pub fn drawn_entities(&self) -> &[DrawnEntity] {
        &self.renderer.drawn_entities
    }

    /// Whether a panel of the interface is open, which may have a field of text.
    pub(crate) fn has_focus(&self) -> bool {
        self.interface.output.has_focus
    }

    pub(crate) fn set_key_labels(&mut self, layout: &KeyboardLayout) {
        self.interface.set_key_labels(layout);
    }

    pub(crate) fn monsters_drawn(&self, view: &View) -> usize {
        let is_on_screen =
            |drawn: &&DrawnEntity| drawn.max.min_element() > 0.0 && drawn.min.cmplt(window::size()).all();
        let entities =
            self.drawn_entities().iter().filter(is_on_screen).filter_map(|drawn| view.find(drawn.id));
        entities.filter(|entity| entity.kind == EntityKind::Monster).count()
    }

    /// Draws the game, and carries out what the player asks for with the input that is left in the stack.
    /// Returns why art could not be baked or meshed, which it has also reported.
    pub(crate) fn frame(
        &mut self,
        client: &mut Client,
        input: &mut InputStack,
        seconds: f32,
    ) -> Result<Vec<String>> {
        modes::sync_interface(&client.mode, &mut client.context);
        self.sync_with(client);
        self.seconds += f64::from(seconds);
        let has_input = !input.peek().held.is_empty() || input.peek().tap.is_some();
        let actions = self.draw_and_listen(client, input, seconds)?;

        let Client { mode, context } = client;
        modes::handle_actions(mode, context, actions, has_input);
        let bake_errors = self.renderer.take_failures();
        for error in &bake_errors {
            context.messages.error(&format!("error: {error}"));
        }
        modes::report_script_errors(mode, context);
        Ok(bake_errors)
    }

    /// Loads the art and sounds of new rules, and forgets what belonged to another game.
    fn sync_with(&mut self, Client { mode, context }: &Client) {
        if self.generation != Some(context.generation()) {
            self.generation = Some(context.generation());
            let rules = mode.rules(&context.host);
            self.renderer.load_art(&rules.catalog(), rules.mods());
            self.audio.load(&rules.catalog());
        }
        let shown_game = (context.game_number(), mode.remote_rules().is_some());
        if self.shown_game != shown_game {
            self.shown_game = shown_game;
            // The new game's zones have the same ids as the old one's.
            self.renderer.zone = None;
            self.minimap.is_large = false;
            self.interface.output = Default::default();
            self.reset_controls();
        }
    }

    fn draw_and_listen(
        &mut self,
        client: &mut Client,
        input: &mut InputStack,
        seconds: f32,
    ) -> Result<Vec<UiAction>> {
        let Client { mode, context } = client;
        let is_title = mode.is_title();
        let tick_fraction = mode.tick_fraction(context);
        context.feedback.advance(seconds);
        let interface = &mut context.ui.interface;
        let mut view = mode.view(&context.host)?;
        interface.filter_and_translate(&mut view);

        window::begin_overlay();
        let pen = Pen::for_window(window::size(), &context.preferences);
        let frame =
            self.draw_world(&view, &mut context.feedback, &context.preferences, tick_fraction, seconds);
        if !is_title {
            let use_key = self.interface.use_key_label(&view, &interface.shell(), input.peek().device);
            let drawn = &self.renderer.drawn_entities;
            self.nameplates.draw(
                pen,
                &frame,
                drawn,
                &context.feedback,
                self.world.hovered,
                interface,
                use_key.as_deref(),
            );
            self.minimap.draw(pen, &view, frame.position(&view.hero), frame.generation);
        }

        let scene = UiInput {
            is_title,
            marker: view.marker.map(|marker| self.camera.world_to_screen(marker, 0.0) / pen.scale),
            hero_point: self.camera.world_to_screen(frame.position(&view.hero), 0.0) / pen.scale,
            tile_length: exile_map::HALF_TILE.x * std::f32::consts::SQRT_2 * self.camera.zoom / pen.scale,
            seconds: self.seconds,
            hovered: self.world.hovered,
            notices: interface_layer::notices(&context.feedback),
            ..UiInput::default()
        };
        self.interface.update(interface, &view, pen, scene, input.peek(), seconds);
        self.present_interface(pen, &view);
        input.route(Layer::Interface, self.interface.capture(is_title));

        let actions = self.control_hero(pen, &view, interface, is_title, input, seconds);
        for action in &actions {
            if let UiAction::Send(Command::WalkTo(destination)) = action {
                context.feedback.mark_destination(view.content, *destination);
            }
        }
        Ok(actions)
    }

    fn draw_world<'a>(
        &mut self,
        view: &'a View<'a>,
        feedback: &mut Feedback,
        preferences: &Preferences,
        tick_fraction: f32,
        delta_seconds: f32,
    ) -> FrameParams<'a> {
        let size = window::size();
        let pixel_ratio = window::pixel_ratio();
        let (zoom, screen_scale) = self.zoom.update(size, view.fog.radius(), pixel_ratio, delta_seconds);
        let centre = view.hero.body.previous_position.lerp(view.hero.body.position, tick_fraction);
        let shake = if preferences.shake { feedback.shake_offset() } else { Vec2::ZERO };
        self.camera =
            pixels::offset_camera(Camera { centre, size, zoom }, shake + self.pan - LOOK_BEHIND, pixel_ratio);
        let frame = FrameParams {
            view,
            camera: self.camera,
            quality: preferences.quality,
            pixel_ratio,
            screen_scale,
            generation: self.generation.unwrap_or_default(),
            tick_fraction,
            seconds: (self.seconds % CLOCK_PERIOD_SECONDS) as f32,
            delta_seconds,
        };

        let active_vfx = vfx::collect_active(view, feedback, |entity| frame.position(entity));
        let sounds = std::mem::take(&mut feedback.pending_sounds);
        self.audio.set_volumes(preferences);
        self.audio.update(view, &sounds, &active_vfx, delta_seconds);
        self.renderer.draw(&frame, &active_vfx, feedback, self.world.hovered);
        if let Some(widgets) = &mut self.widgets {
            for drawn in &self.renderer.drawn_entities {
                let Some(entity) = view.find(drawn.id) else { continue };
                widgets.push(Widget {
                    label: format!("entity:{}", entity.definition),
                    centre: drawn.min.midpoint(drawn.max),
                    width: drawn.max.x - drawn.min.x,
                });
            }
        }
        frame
    }

    /// Draws what the elements have listed, and gives their click and their copied text to the platform.
    fn present_interface(&mut self, pen: Pen, view: &View) {
        let commands = std::mem::take(&mut self.interface.output.draw_commands);
        self.draw_commands(pen, &commands);
        if let Some(position) = self.interface.cursor.position {
            pen.diamond(position, 9.0, Color([8, 7, 12, 255]));
            pen.diamond(position, 6.5, Color([255, 226, 150, 255]));
        }
        if self.interface.output.was_clicked {
            self.audio.play_click(view.content);
        }
        if let Some(text) = self.interface.output.copied_text.take() {
            clipboard::copy(&text);
        }
    }

    pub(crate) fn draw_commands(&mut self, pen: Pen, commands: &[DrawCommand]) {
        draw_commands::draw(pen, commands, &mut self.renderer);
        if let Some(widgets) = &mut self.widgets {
            widgets.extend(labelled_widgets(pen, commands));
        }
    }

    fn control_hero(
        &mut self,
        pen: Pen,
        view: &View,
        interface: &Interface,
        is_title: bool,
        stack: &mut InputStack,
        seconds: f32,
    ) -> Vec<UiAction> {
        let input = stack.route(Layer::World, Capture::all_if(true));
        let pressed_by_interface = std::mem::take(&mut self.interface.pressed);
        let held = if is_title || self.is_paused() {
            Vec::new()
        } else {
            HeldInput::all(view.content, &interface.shell(), &input, &pressed_by_interface)
        };
        for pressed in held.iter().filter(|held| held.is_new) {
            match pressed.input.does {
                InputAction::Labels => self.nameplates.hides_loot_labels ^= true,
                InputAction::Map => self.minimap.is_large ^= true,
                InputAction::ZoomIn => self.zoom.step(1),
                InputAction::ZoomOut => self.zoom.step(-1),
                _ => {}
            }
        }
        self.zoom.step(input.zoom_steps);
        let picked = self.nameplates.pick(pen, view, &self.renderer.drawn_entities, input.pointer);
        let frame = WorldInput { input: &input, held: &held, picked, seconds, scale: pen.scale };
        self.world.update(view, &self.camera, &frame, &mut self.interface)
    }
}

//! One frame of the game: the world, its sound, its labels, its maps and the mods' interface.

use super::{
    framing::{Framing, Subjects},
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
        draw_commands::Painter,
        icons::Icons,
        minimap::Maps,
        pen::Pen,
        widgets::{Widget, labelled_widgets},
        world::{self, Bodies, WorldLabels},
    },
};
use anyhow::Result;
use exile_assets::AtlasStore;
use exile_data::{Color, Id};
use exile_map::Camera;
use exile_script::interface::{
    DrawCommand, Interface, Picture, Rect, UiAction, UiInput, UiOutput, WorldStyle,
};
use exile_sim::{
    Command, EntityKind,
    content::InputAction,
    view::{EntityView, View},
};
use exile_sound::AudioOutput;
use exile_storage::Preferences;
use exile_text::Fonts;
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
    /// The zone whose actors are being meshed ahead.
    prepared_zone: Option<Id>,
    audio: AudioSystem,
    framing: Framing,
    labels: WorldLabels,
    maps: Maps,
    has_own_cursor: bool,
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
            prepared_zone: None,
            audio: AudioSystem::new(AudioOutput::silent()),
            framing: Framing::default(),
            labels: WorldLabels::default(),
            maps: Maps::default(),
            has_own_cursor: false,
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

    /// Lets the camera jump to where it is to look.
    pub(crate) fn reset_framing(&mut self) {
        self.framing = Framing::default();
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
            self.prepared_zone = None;
        }
        let shown_game = (context.game_number(), mode.remote_rules().is_some());
        if self.shown_game != shown_game {
            self.shown_game = shown_game;
            // The new game's zones have the same ids as the old one's.
            self.renderer.zone = None;
            self.maps.is_large = false;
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
        if self.prepared_zone.as_ref() != Some(view.zone_definition) {
            self.prepared_zone = Some(view.zone_definition.clone());
            self.renderer.prepare_zone(&mode.rules(&context.host).catalog(), view.zone_definition);
        }

        window::begin_overlay();
        let pen = Pen::for_window(window::size(), &context.preferences);
        let style = interface.world_style();
        self.update_camera(
            pen,
            &view,
            &style,
            &context.feedback,
            &context.preferences,
            tick_fraction,
            seconds,
        );
        let frame = FrameParams {
            view: &view,
            camera: self.camera,
            style: &style,
            quality: context.preferences.quality,
            pixel_ratio: window::pixel_ratio(),
            screen_scale: self.zoom.screen_scale(),
            generation: self.generation.unwrap_or_default(),
            tick_fraction,
            seconds: (self.seconds % CLOCK_PERIOD_SECONDS) as f32,
            delta_seconds: seconds,
        };
        self.audio.set_volumes(&context.preferences);
        self.draw_world(&frame, &mut context.feedback);
        let bodies = Bodies::new(pen, &view, &self.renderer.drawn_entities);
        self.maps.begin_frame();
        if !is_title {
            let use_key = self.interface.use_key_label(&view, &interface.shell(), input.peek().device);
            let hovered = self.world.hovered;
            self.labels.lay_out(&frame, &bodies, interface, hovered, use_key.as_deref());
            self.labels.draw(pen, &interface.fonts(), &mut self.renderer.atlases, hovered);
            let taken = world::draw_plates(pen, &interface.fonts(), &frame, &bodies, hovered);
            world::draw_numbers(pen, &frame, &mut context.feedback, interface, taken);
            if style.map.visible {
                self.maps.draw_default(pen, &frame);
            }
        }

        let scene = UiInput {
            is_title,
            marker: view.marker.map(|marker| self.camera.world_to_screen(marker, 0.0) / pen.scale),
            hero_point: self.camera.world_to_screen(frame.position(&view.hero), 0.0) / pen.scale,
            tile_length: exile_map::HALF_TILE.x * std::f32::consts::SQRT_2 * self.camera.zoom / pen.scale,
            seconds: self.seconds,
            hovered: self.world.hovered,
            is_map_large: self.maps.is_large,
            music: self.audio.monster_music(),
            notices: interface_layer::notices(&context.feedback),
            ..UiInput::default()
        };
        self.interface.update(interface, &view, pen, scene, input.peek(), seconds);
        self.present_interface(pen, &frame, &interface.fonts());
        input.route(Layer::Interface, self.interface.capture(is_title));

        let actions = self.control_hero(pen, &frame, &bodies, interface, is_title, input);
        for action in &actions {
            if let UiAction::Send(Command::WalkTo(destination)) = action {
                context.feedback.mark_destination(view.content, *destination);
            }
        }
        Ok(actions)
    }

    #[expect(clippy::too_many_arguments, reason = "each is a separate pull on the camera")]
    fn update_camera(
        &mut self,
        pen: Pen,
        view: &View,
        style: &WorldStyle,
        feedback: &Feedback,
        preferences: &Preferences,
        tick_fraction: f32,
        seconds: f32,
    ) {
        let size = window::size();
        let zoom = self.zoom.update(size, view.fog.radius(), window::pixel_ratio(), seconds);
        let centre = view.hero.body.previous_position.lerp(view.hero.body.position, tick_fraction);
        let followed = Camera { centre: centre - LOOK_BEHIND, size: Vec2::ZERO, zoom };
        // A body reaches from its feet to the point above its head, which no pose moves.
        let body = |entity: &EntityView| {
            let drawn = self.drawn_entities().iter().find(|drawn| drawn.id == entity.id)?;
            let height =
                (self.camera.world_to_screen(entity.body.position, 0.0).y - drawn.overhead.y).max(0.0);
            let feet = followed.world_to_screen(entity.body.position, 0.0);
            Some(Rect::new(feet.x - height * 0.4, feet.y - height, height * 0.8, height * 1.15))
        };
        let mut enemies = view.others.iter().filter(|entity| entity.is_enemy()).peekable();
        let lead = if enemies.peek().is_some() { style.camera_lead } else { 0.0 };
        let boss = enemies.find(|entity| view.content.monsters.get(&entity.definition).notable);
        let free_area = self.interface.output.free_area;
        let free = free_area.unwrap_or(pen.screen()).intersection(pen.screen());
        let subjects = Subjects {
            window: size,
            free_area: Rect { min: free.min * pen.scale, max: free.max * pen.scale },
            hero: body(&view.hero).unwrap_or_default(),
            boss: free_area.and(boss).and_then(body),
            lead: Camera::world_to_iso(self.world.aim) * zoom * lead,
        };
        let framing = -Camera::iso_to_world(self.framing.update(&subjects, seconds) / zoom);
        let shake = if preferences.shake { feedback.shake_offset() } else { Vec2::ZERO };
        let offset = framing + shake + self.pan - LOOK_BEHIND;
        self.camera = pixels::offset_camera(Camera { centre, size, zoom }, offset, window::pixel_ratio());
    }

    fn draw_world(&mut self, frame: &FrameParams, feedback: &mut Feedback) {
        let view = frame.view;
        let active_vfx = vfx::collect_active(view, feedback, frame.style, |entity| frame.position(entity));
        let sounds = std::mem::take(&mut feedback.pending_sounds);
        self.audio.update(view, &sounds, &active_vfx, &self.interface.output, frame.delta_seconds);
        self.renderer.draw(frame, &active_vfx, feedback, self.world.hovered);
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
    }

    /// Draws what the elements have listed, and gives their click and their copied text to the platform.
    fn present_interface(&mut self, pen: Pen, frame: &FrameParams, fonts: &Fonts) {
        let commands = std::mem::take(&mut self.interface.output.draw_commands);
        self.draw_commands(pen, fonts, &commands, Some(frame));
        if let Some(position) = self.interface.cursor.position {
            pen.diamond(position, 9.0, Color([8, 7, 12, 255]));
            pen.diamond(position, 6.5, Color([255, 226, 150, 255]));
        }
        if self.interface.output.was_clicked {
            self.audio.play_click(frame.view.content);
        }
        if let Some(text) = self.interface.output.copied_text.take() {
            clipboard::copy(&text);
        }
    }

    pub(crate) fn draw_commands(
        &mut self,
        pen: Pen,
        fonts: &Fonts,
        commands: &[DrawCommand],
        frame: Option<&FrameParams>,
    ) {
        let world = frame.map(|frame| (frame, &mut self.maps));
        Painter { pen, fonts, renderer: &mut self.renderer, world }.draw(commands);
        if let Some(widgets) = &mut self.widgets {
            widgets.extend(labelled_widgets(pen, fonts, commands));
        }
    }

    /// Draws the interface's own pointer at the mouse, in place of the system's.
    pub(crate) fn draw_cursor(&mut self, pen: Pen, mouse: Option<Vec2>) {
        let cursor = self.interface.output.cursor.clone().zip(mouse);
        if self.has_own_cursor != cursor.is_some() {
            self.has_own_cursor = cursor.is_some();
            macroquad::input::show_mouse(!self.has_own_cursor);
        }
        if let Some(((model, size), mouse)) = cursor {
            let Vec2 { x, y } = mouse / pen.scale;
            let picture = Picture { model, x, y, size, color: Color::WHITE, turn: 0.0 };
            Icons::default().draw(pen, &mut self.renderer.atlases, &picture);
        }
    }

    fn control_hero(
        &mut self,
        pen: Pen,
        &FrameParams { view, delta_seconds: seconds, .. }: &FrameParams,
        bodies: &Bodies,
        interface: &Interface,
        is_title: bool,
        stack: &mut InputStack,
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
                InputAction::Labels => self.labels.hides_loot ^= true,
                InputAction::Map => self.maps.is_large ^= true,
                InputAction::ZoomIn => self.zoom.step(1),
                InputAction::ZoomOut => self.zoom.step(-1),
                _ => {}
            }
        }
        self.zoom.step(input.zoom_steps);
        let picked = self.labels.pick(bodies, input.pointer / pen.scale);
        let pointer_aim = interface.shell().options.pointer_aim;
        let frame = WorldInput { input: &input, held: &held, picked, seconds, scale: pen.scale, pointer_aim };
        self.world.update(view, &self.camera, &frame, &mut self.interface)
    }
}

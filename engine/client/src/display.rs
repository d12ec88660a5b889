//! What exists only while the window does: it shows one view, and turns keys into commands.

use crate::{
    Session,
    art::Art,
    controls::{Controls, Pointing},
    feedback::Feedback,
    hearing::Hearing,
    keys::Keys,
    overlay::{
        hud,
        icons::Icons,
        minimap::Minimap,
        pen::{Face, Pen},
        plates::Plates,
    },
    render::{Frame, Renderer},
    showing,
    window::{self, Purpose},
    zoom::Zoom,
};
use exile_data::EntityId;
use exile_host::{Host, Preferences};
use exile_map::Camera;
use exile_script::interface::{Drawing, Interface, Screen};
use exile_sim::{Command, Kind, content::Control, view::View};
use exile_sound::Speakers;

/// The camera looks this far behind the hero's feet, which puts the hero's chest in the middle.
const LOOK_BEHIND: f32 = 0.6;

pub struct Display {
    pub renderer: Renderer,
    pub zoom: Zoom,
    pub seconds: f64,
    /// That of the rules whose art and sounds are loaded.
    generation: Option<u32>,
    hearing: Hearing,
    plates: Plates,
    minimap: Minimap,
    icons: Icons,
    controls: Controls,
    hovered: Option<EntityId>,
}

/// What one frame shows, and when.
pub struct Moment<'a> {
    pub view: &'a View<'a>,
    pub preferences: &'a Preferences,
    pub between_ticks: f32,
    pub seconds_since_last: f32,
}

impl Display {
    /// Only a game that is played has sound, or goes on while its art is baked.
    pub fn new(session: &Session, purpose: Purpose) -> Self {
        let is_played = purpose == Purpose::Play;
        Self {
            renderer: Renderer::new(Art::new(session.store.clone(), !is_played)),
            zoom: Zoom::default(),
            seconds: 0.0,
            generation: None,
            hearing: Hearing::new(if is_played { Speakers::open() } else { Speakers::silent() }),
            plates: Plates::default(),
            minimap: Minimap::new(),
            icons: Icons::default(),
            controls: Controls::default(),
            hovered: None,
        }
    }

    /// Takes up the art and sounds of rules that are new.
    pub fn follow(&mut self, host: &Host) {
        if self.generation.replace(host.generation()) != Some(host.generation()) {
            self.renderer.art.update(&host.rules().catalog(), host.rules().mods());
            self.hearing.load(&host.rules().catalog());
        }
    }

    /// Draws the game, and returns the player's commands.
    pub fn show(
        &mut self,
        moment: &Moment,
        feedback: &mut Feedback,
        interface: &mut Interface,
        keys: &Keys,
    ) -> Vec<Command> {
        let Moment { view, preferences, between_ticks, seconds_since_last } = *moment;
        self.seconds += f64::from(seconds_since_last);
        let (size, pixel_ratio) = (window::size(), macroquad::window::screen_dpi_scale());
        let (zoom, paint_scale) = self.zoom.update(size, view.fog.radius(), pixel_ratio, seconds_since_last);
        let hero = view.hero.body.before.lerp(view.hero.body.at, between_ticks);
        let (camera, generation) =
            (Camera { centre: hero - LOOK_BEHIND, size, zoom }, self.generation.unwrap_or_default());
        // Animations need a fine clock more than a long one.
        let (seconds, quality) = ((self.seconds % 3600.0) as f32, preferences.quality);
        let frame = Frame {
            view,
            camera,
            quality,
            pixel_ratio,
            paint_scale,
            generation,
            between_ticks,
            seconds,
            seconds_since_last,
        };

        let (pen, showings) =
            (Pen::for_window(size), showing::gather(view, feedback, |seen| frame.position(seen)));
        self.hearing.set_volumes(preferences);
        self.hearing.update(view, &std::mem::take(&mut feedback.unheard), &showings, seconds_since_last);
        self.renderer.draw(&frame, &showings, feedback, self.hovered);
        self.plates.draw(pen, &frame, &self.renderer.placed, feedback, self.hovered);
        self.minimap.draw(pen, view, hero, generation);
        let drawing = interface
            .draw(view, &self.screen(pen, view, keys, feedback), |text, size| Face::Serif.width(text, size));
        hud::draw(pen, &drawing.marks, |picture| self.icons.draw(pen, &mut self.renderer.art, picture));
        if drawing.was_clicked {
            self.hearing.click(view.content);
        }
        self.listen(pen, view, &camera, keys, drawing, seconds_since_last)
    }

    pub fn monsters_drawn(&self, view: &View) -> usize {
        let on_screen = self
            .renderer
            .placed
            .iter()
            .filter(|it| it.max.min_element() > 0.0 && it.min.cmplt(window::size()).all());
        on_screen.filter(|it| view.find(it.id).is_some_and(|seen| seen.kind == Kind::Monster)).count()
    }

    fn screen(&self, pen: Pen, view: &View, keys: &Keys, feedback: &Feedback) -> Screen {
        Screen {
            size: pen.window,
            pointer: keys.pointer / pen.scale,
            has_click: keys.was_pressed("mouse_left"),
            seconds: self.seconds,
            hovered: self.hovered,
            notices: feedback.notices.iter().map(|notice| (notice.it.clone(), notice.age)).collect(),
            pressed: view
                .content
                .inputs
                .iter()
                .filter(|(_, input)| keys.pressing(input))
                .map(|(id, _)| id.clone())
                .collect(),
        }
    }

    fn listen(
        &mut self,
        pen: Pen,
        view: &View,
        camera: &Camera,
        keys: &Keys,
        drawing: Drawing,
        seconds: f32,
    ) -> Vec<Command> {
        for (_, input) in view.content.inputs.iter().filter(|(_, input)| keys.pressing(input)) {
            match input.does {
                Control::Labels => self.plates.hides_loot_labels ^= true,
                Control::Map => self.minimap.is_large ^= true,
                Control::ZoomIn => self.zoom.step(1),
                Control::ZoomOut => self.zoom.step(-1),
                _ => {}
            }
        }
        let hovered =
            self.plates.pick(pen, view, &self.renderer.placed, keys.pointer).and_then(|id| view.find(id));
        let pointing = Pointing::new(camera, keys.pointer, hovered, drawing.has_pointer);
        self.hovered = pointing.hovered.map(|seen| seen.id);
        let mut commands = self.controls.commands(keys, &pointing, view, seconds);
        let ahead = Pointing { ground: view.hero.body.at + view.hero.body.facing, ..pointing };
        commands.extend(
            drawing.skills.iter().filter_map(|slot| self.controls.use_skill(*slot, view, &ahead, false)),
        );
        commands.extend(drawing.commands);
        commands
    }
}

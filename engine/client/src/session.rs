//! One player at one window: each frame reloads, ticks, draws and then listens.

use crate::{
    art::Art,
    controls::{Controls, Pointing},
    feedback::Feedback,
    keys::Keys,
    overlay::{
        hud,
        minimap::Minimap,
        pen::{Face, Pen},
        plates::Plates,
    },
    render::{Frame, Renderer},
    window::{self, Purpose},
    workshop::Workshop,
    zoom::Zoom,
};
use anyhow::{Context, Result};
use exile_data::EntityId;
use exile_host::{Clock, Host, Listing, Loaded, Shelf, Standing, Trouble, Watcher};
use exile_map::Camera;
use exile_script::interface::{Drawing, Interface, Screen};
use exile_sim::{Bot, Command, PlayerId, TICK, content::Control, view::View};
use glam::UVec2;
use image::RgbaImage;
use macroquad::{time, window::next_frame};
use std::time::{Duration, Instant};

const PLAYER: PlayerId = PlayerId(0);
/// The camera looks this far behind the hero's feet, which puts the hero's chest in the middle.
const LOOK_BEHIND: f32 = 0.6;

/// A game, and all that a window needs to show it.
pub struct Session {
    host: Host,
    interface: Interface,
    watcher: Option<Watcher>,
    pub bot: Option<Bot>,
    feedback: Feedback,
    workshop: Workshop,
    clock: Clock,
}

/// What exists only while the window does.
struct Display {
    renderer: Renderer,
    art: Art,
    art_generation: Option<u32>,
    zoom: Zoom,
    plates: Plates,
    minimap: Minimap,
    controls: Controls,
    hovered: Option<EntityId>,
    seconds: f64,
}

pub fn play(mut session: Session, size: UVec2) -> Result<()> {
    let title = session.host.game().content.rules().name.clone();
    let game = async move {
        let (mut display, listener) = (Display::new(), macroquad::input::utils::register_input_subscriber());
        loop {
            let seconds = time::get_frame_time();
            session.reload_if_saved();
            let is_paused = session.workshop.mod_screen.is_open;
            for _ in 0..session.clock.advance(if is_paused { 0.0 } else { seconds }) {
                session.tick();
            }
            session.frame(&mut display, &Keys::read(listener), seconds)?;
            next_frame().await;
        }
    };
    window::run(&title, size, Purpose::Play, game)?.unwrap_or(Ok(()))
}

/// Runs that many ticks, and returns the picture. A script that fails on the way is an error.
pub fn take_shot(
    mut session: Session,
    size: UVec2,
    ticks: u64,
    zoom: Option<f32>,
) -> Result<(RgbaImage, Option<Trouble>)> {
    let shot = async move {
        for _ in 0..ticks {
            session.tick();
            session.feedback.advance(TICK);
        }
        let trouble = session.host.take_trouble();
        // The window has its size only after its first frame.
        next_frame().await;
        let mut display = Display::new();
        (display.zoom.fixed, display.renderer.sprites.gallery.is_patient) = (zoom, true);
        display.seconds = ticks as f64 * f64::from(TICK);
        session.frame(&mut display, &Keys { pointer: -window::size(), ..Keys::default() }, 0.0)?;
        Ok((window::picture()?, trouble))
    };
    window::run("FreeExile", size, Purpose::Measure, shot)?.context("the window was closed too early")?
}

/// The seconds from each call of `save` to the end of the first frame that shows it.
pub fn time_saves(
    mut session: Session,
    size: UVec2,
    count: u32,
    save: impl Fn(u32) -> Result<()> + 'static,
) -> Result<Vec<f64>> {
    const LONGEST_WAIT: Duration = Duration::from_secs(10);
    let work = async move {
        let (mut display, mut times, mut saved) = (Display::new(), Vec::new(), None::<(Instant, u32)>);
        while times.len() < count as usize {
            session.reload_if_saved();
            session.tick();
            session.frame(&mut display, &Keys::default(), TICK)?;
            next_frame().await;
            display.renderer.gpu.finish();
            match saved.take_if(|(_, generation)| *generation != session.host.generation()) {
                Some((start, _)) => times.push(start.elapsed().as_secs_f64()),
                None if saved.is_none() => {
                    saved = Some((Instant::now(), session.host.generation()));
                    save(times.len() as u32)?;
                }
                None => anyhow::ensure!(
                    saved.is_some_and(|(start, _)| start.elapsed() < LONGEST_WAIT),
                    "a save had no effect"
                ),
            }
        }
        Ok(times)
    };
    window::run("FreeExile", size, Purpose::Measure, work)?.context("the window was closed too early")?
}

impl Session {
    pub fn new(host: Host, interface: Interface) -> Self {
        let mut feedback = Feedback::default();
        host.view(PLAYER).iter().for_each(|view| feedback.absorb(view));
        Self {
            host,
            interface,
            watcher: None,
            bot: None,
            feedback,
            workshop: Workshop::default(),
            clock: Clock::default(),
        }
    }

    /// Makes saves take effect, and fills the mod screen.
    pub fn watch(&mut self, watcher: Watcher, shelf: Option<Shelf>, listings: Vec<Listing>) {
        (self.watcher, self.workshop.mod_screen.shelf) = (Some(watcher), shelf);
        self.list(listings);
    }

    fn list(&mut self, listings: Vec<Listing>) {
        let Workshop { mod_screen, reports, .. } = &mut self.workshop;
        for Listing { id, standing, .. } in &listings {
            let is_known = mod_screen
                .listings
                .iter()
                .any(|old| old.id == *id && matches!(old.standing, Standing::Broken(_)));
            if let (Standing::Broken(trouble), false) = (standing, is_known) {
                reports.failed(&format!("the mod `{id}` is left out; Escape shows all mods\n{trouble}"));
            }
        }
        (mod_screen.listings, mod_screen.failures) = (listings, Vec::new());
    }

    fn reload_if_saved(&mut self) {
        let Some(survey) = self.watcher.as_mut().and_then(Watcher::poll) else { return };
        match survey.load(self.host.rules().mods(), &self.host.rules().art) {
            Ok(Loaded { rules, interface, listings }) => {
                self.interface = interface;
                self.workshop.reports.reloaded(&self.host.reload(rules));
                self.list(listings);
            }
            Err(trouble) => self.workshop.reports.reload_failed(&trouble),
        }
    }

    fn tick(&mut self) {
        if let Some(bot) = &mut self.bot {
            self.host.consult(PLAYER, bot);
        }
        self.host.tick();
        self.host.view(PLAYER).iter().for_each(|view| self.feedback.absorb(view));
    }

    fn frame(&mut self, display: &mut Display, keys: &Keys, seconds: f32) -> Result<()> {
        let unheard = Keys { pointer: -window::size(), ..Keys::default() };
        let has_menu =
            self.show_game(display, if self.workshop.has_input() { &unheard } else { keys }, seconds)?;
        self.report_failures();
        self.workshop.update(
            Pen::for_window(window::size()),
            keys,
            &mut self.host,
            &mut self.interface,
            seconds,
            has_menu,
        );
        Ok(())
    }

    /// Draws the game and sends the player's commands. Returns whether a menu is open.
    fn show_game(&mut self, display: &mut Display, keys: &Keys, seconds: f32) -> Result<bool> {
        let (view, generation) = (self.host.view(PLAYER)?, self.host.generation());
        if display.art_generation.replace(generation) != Some(generation) {
            display.art.update(&self.host.rules().catalog());
        }
        display.seconds += f64::from(seconds);
        self.feedback.advance(seconds);
        let (size, pixel_ratio, between_ticks) =
            (window::size(), macroquad::window::screen_dpi_scale(), self.clock.between_ticks());
        let (zoom, paint_scale) = display.zoom.update(size, view.fog.radius(), pixel_ratio, seconds);
        let hero = view.hero.body.before.lerp(view.hero.body.at, between_ticks);
        let camera = Camera { centre: hero - LOOK_BEHIND, size, zoom };
        // Animations need a fine clock more than a long one.
        let (art, time) = (&display.art, (display.seconds % 3600.0) as f32);
        let frame = Frame {
            view: &view,
            art,
            camera,
            pixel_ratio,
            paint_scale,
            generation,
            between_ticks,
            seconds: time,
            seconds_since_last: seconds,
        };

        let pen = Pen::for_window(size);
        display.renderer.draw(&frame, &self.feedback, display.hovered);
        display.plates.draw(pen, &frame, &display.renderer.placed, &self.feedback, display.hovered);
        display.minimap.draw(pen, &view, hero, generation);
        let screen = display.screen(pen, &view, keys, &self.feedback);
        let drawing = self.interface.draw(&view, &screen, |text, size| Face::Serif.width(text, size));
        hud::draw(pen, &drawing.marks);
        let has_menu = view.menu.is_some();

        for command in display.listen(pen, &view, &camera, keys, drawing, seconds) {
            if let Command::WalkTo(at) = command {
                self.feedback.mark_destination(at);
            }
            self.host.send(PLAYER, command);
        }
        Ok(has_menu)
    }

    fn report_failures(&mut self) {
        let problems = self.interface.take_problems();
        let of_interface =
            (!problems.is_empty()).then(|| Trouble { problems, mods: self.host.rules().mods().clone() });
        for trouble in self.host.take_trouble().iter().chain(&of_interface) {
            self.workshop
                .reports
                .failed(&format!("a script failed, and is stopped until the next save\n{trouble}"));
            self.workshop.mod_screen.failures.extend(trouble.problems.clone());
        }
    }
}

impl Display {
    fn new() -> Self {
        Self {
            renderer: Renderer::new(),
            art: Art::default(),
            art_generation: None,
            zoom: Zoom::default(),
            plates: Plates::default(),
            minimap: Minimap::new(),
            controls: Controls::default(),
            hovered: None,
            seconds: 0.0,
        }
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

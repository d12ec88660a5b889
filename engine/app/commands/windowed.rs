//! `play`, `join`, `replay --watch` and `shot`: the game in a window.

use super::{map_pictures::encode_png, replays, signals};
use crate::{
    arguments::{GlobalOptions, JoinOptions, PlayOptions, ReplayOptions, ShotOptions, StartOptions},
    built_in, output,
    overwriting::OutputKind,
};
use anyhow::{Result, anyhow, ensure};
use exile_client::{
    Client, WindowOptions,
    modes::{Context, Mode, transitions},
};
use exile_devtools::DesignerTools;
use exile_script::{Diagnostics, interface::Interface};
use exile_sim::Bot;
use exile_sound::AudioOutput;
use exile_storage::{Bundle, DataDir, LoadedMods, ModSources, ModWatcher, Preferences, Quality, files};
use glam::UVec2;
use serde_json::json;
use std::sync::{Arc, atomic::AtomicBool};

const DEFAULT_SIZE: UVec2 = UVec2::new(1280, 720);
/// With this variable set, a window describes each frame on standard output, for the window tests.
const PROBE_VARIABLE: &str = "FREEEXILE_PROBE";
pub const REVEAL: &str = "exile.world:reveal(exile.heroes()[1])";

/// A client whose mods are reloaded when they are edited.
pub fn watching_client(
    global: &GlobalOptions,
    sources: ModSources,
    start_options: &StartOptions,
) -> Result<Client> {
    let scan = sources.scan();
    let LoadedMods { rules, interface, mod_list } = global.load(&scan)?;
    let mut context = Context::new(start_options.start(rules)?, interface);
    context.data_dir = sources.data_dir.clone();
    context.mods.watcher = Some(ModWatcher::new(sources, scan)?);
    context.mods.set_entries(mod_list, &mut context.messages);
    Ok(Client::new(context))
}

/// A client with the player's own mods and settings.
fn players_client(
    global: &GlobalOptions,
    start_options: &StartOptions,
    quality: Option<Quality>,
    has_bot: bool,
) -> Result<Client> {
    let data_dir = global.open_data_dir();
    // The folder must be there to be watched. A game without one is still worth playing.
    if let Some(Err(error)) = data_dir.as_ref().map(DataDir::create_mods_dir) {
        log::warn!("warning: {error:#}");
    }
    let sources = ModSources { data_dir, ..start_options.mod_sources(global) };
    let seed = Some(start_options.seed.unwrap_or_else(exile_client::random_seed));
    let mut client = watching_client(global, sources, &StartOptions { seed, ..start_options.clone() })?;
    let context = &mut client.context;
    context.fetcher = Some(Arc::new(exile_index::Https::default()));
    context.mods.offers_games = global.bundle.is_none();
    context.web_build = crate::setup::web_build();
    context.downloads_dir = global.downloads_dir();
    context.bot = has_bot.then(Bot::default);
    context.preferences = read_preferences(global);
    context.preferences.quality = quality.unwrap_or(context.preferences.quality);
    Ok(client)
}

fn read_preferences(global: &GlobalOptions) -> Preferences {
    let Some(data_dir) = global.open_data_dir() else { return Preferences::default() };
    data_dir.read_preferences().unwrap_or_else(|error| {
        log::warn!("warning: the usual settings apply: {error:#}");
        Preferences::default()
    })
}

fn bundled_icon() -> Option<image::RgbaImage> {
    exile_assets::images::decode(&files::read(&crate::setup::bundle_folder()?.join(Bundle::ICON)).ok()?).ok()
}

fn open_window(
    global: &GlobalOptions,
    client: Client,
    size: Option<UVec2>,
    tools: DesignerTools,
    must_stop: Arc<AtomicBool>,
    is_mouse_a_finger: bool,
) -> Result<()> {
    let print_frame = |frame: serde_json::Value| {
        // A test that has stopped reading is about to end the game.
        let _ = output::line(frame);
    };
    let window = WindowOptions {
        size: size.unwrap_or(DEFAULT_SIZE),
        icon: global.bundle.as_ref().and_then(|_| bundled_icon()),
        atlases: global.atlas_store(),
        dialog_scripts: built_in::base_game().read().map_err(|problem| anyhow!("{problem}"))?,
        tools: Box::new(tools),
        must_stop,
        probe: if std::env::var_os(PROBE_VARIABLE).is_some() { Some(print_frame) } else { None },
        audio: AudioOutput::open(),
        is_mouse_a_finger,
        embedder: None,
    };
    exile_client::play(client, window)
}

pub fn play(global: &GlobalOptions, play: PlayOptions) -> Result<()> {
    let must_stop = signals::stop_flag()?;
    let is_throwaway = play.bot || play.start_options.is_given();
    let mut client = players_client(global, &play.start_options, play.quality, play.bot)?;
    let Client { mode, context } = &mut client;
    // A challenge is not to be rewound.
    context.is_for_design = is_throwaway && play.start_options.challenge.is_none() || play.design;
    if let Some(path) =
        play.record.clone().or_else(|| exile_host::default_replay_path(&global.open_data_dir()?))
    {
        context.recorder = Some(replays::crash_safe_recorder(global, path)?);
    }
    if is_throwaway {
        *mode = Mode::Designing;
        match context.start_journal() {
            // Nobody asked for the default replay, so the game goes on without it.
            Err(error) if play.record.is_none() => log::warn!("warning: {error:#}"),
            started => started?,
        }
    } else {
        context.seed = play.start_options.seed;
        transitions::start(mode, context)?;
    }
    open_window(
        global,
        client,
        play.size,
        DesignerTools::new(play.design, play.start_options.map),
        must_stop,
        play.touch,
    )
}

pub fn join(global: &GlobalOptions, join: &JoinOptions) -> Result<()> {
    let invitation = join.invitation.parse()?;
    let must_stop = signals::stop_flag()?;
    let mut client = players_client(global, &StartOptions::default(), join.quality, join.bot)?;
    let Client { mode, context } = &mut client;
    match join.throwaway() {
        Some(hero) => transitions::visit_with(mode, context, &invitation, hero, join.accept_mods)?,
        None => transitions::visit_with_saved_hero(mode, context, &invitation, join.slot, join.accept_mods)?,
    }
    open_window(global, client, join.size, DesignerTools::default(), must_stop, false)
}

pub fn watch(global: &GlobalOptions, replay: &ReplayOptions) -> Result<()> {
    let sources = global.mod_sources();
    let scan = sources.scan();
    let (host, differences) = replays::open(&scan, exile_host::Recording::read(&replay.file)?, replay)?;
    let interface = Interface::load(host.rules())
        .map_err(|problems| Diagnostics { problems, mods: host.rules().mods().clone() })?;
    let mut context = Context::new(host, interface);
    context.mods.watcher = Some(ModWatcher::new(sources, scan)?);
    context.preferences = read_preferences(global);
    context.is_for_design = true;
    for difference in &differences {
        context.messages.warn(difference);
    }
    let client = Client { mode: Mode::Designing, context };
    open_window(global, client, replay.size, DesignerTools::new(true, None), Arc::default(), false)
}

/// A client that the bot steers and that nobody saves, for a picture or a measurement.
pub fn bot_client(host: exile_host::Host, interface: Interface, quality: Quality) -> Client {
    let mut context = Context::new(host, interface);
    context.bot = Some(Bot::default());
    context.preferences.quality = quality;
    Client::new(context)
}

pub fn shoot(global: &GlobalOptions, shot: &ShotOptions) -> Result<()> {
    let is_png = shot.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    ensure!(is_png, "cannot write {}: its name must end in .png", shot.output.display());
    let LoadedMods { rules, interface, .. } = shot.start_options.load(global)?;
    let mut host = shot.start_options.start(rules)?;
    if shot.reveal {
        host.eval(REVEAL)?;
    }
    let client = bot_client(host, interface, shot.quality);
    let (picture, diagnostics) =
        exile_client::take_shot(client, global.atlas_store(), shot.size, shot.tick, shot.zoom)?;
    global.write_output(&shot.output, OutputKind::Screenshot, &encode_png(&picture)?)?;
    let result = json!({
        "file": shot.output.to_string_lossy(),
        "width": picture.width(),
        "height": picture.height(),
    });
    output::report(&result, global.json)?;
    diagnostics.map_or(Ok(()), |diagnostics| Err(diagnostics.into()))
}

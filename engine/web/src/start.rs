//! From the page's first messages to a running game.

use crate::{
    atlases, base_game, bridge,
    downloads::PageFetcher,
    editor,
    messages::{Purpose, StartOptions, ToGame, ToPage},
    network,
    page::{self, Page},
    platform::FILES,
    store::{self, DATA_DIR, Store},
};
use anyhow::{Result, anyhow, bail};
use exile_client::{
    Client, WindowOptions,
    modes::{Context, Mode, transitions},
};
use exile_devtools::DesignerTools;
use exile_host::{Host, Recorder, Recording};
use exile_script::{ArtCache, Diagnostics, ModSet, interface::Interface};
use exile_sim::{GameStart, NewHero};
use exile_sound::AudioOutput;
use exile_storage::{DataDir, LoadedMods, ModSources, ModWatcher, files};
use glam::UVec2;
use std::{path::Path, sync::Arc};

pub fn run() -> Result<()> {
    let (options, store) = receive_start()?;
    let data_dir = DataDir(DATA_DIR.into());
    data_dir.create_mods_dir()?;
    let mut client = match options.purpose {
        Purpose::Replay => replay_client(&data_dir, &options)?,
        _ => players_client(&data_dir, &options)?,
    };
    match data_dir.read_preferences() {
        Ok(preferences) => client.context.preferences = preferences,
        Err(error) => client.context.messages.warn(&format!("the usual settings apply: {error:#}")),
    }
    // A page can fill the screen only in answer to a click.
    client.context.preferences.fullscreen = false;
    begin(&mut client, &options.purpose)?;

    let (audio, samples) = AudioOutput::pulled(options.sample_rate)?;
    let probe: fn(_) = |frame| bridge::send(&ToPage::Probe { frame }, &[]);
    let window = WindowOptions {
        size: UVec2::ONE,
        icon: None,
        atlases: atlases::store(options.atlases, &data_dir),
        dialog_scripts: base_game::source().read().map_err(|problem| anyhow!("{problem}"))?,
        tools: Box::new(DesignerTools::new(matches!(options.purpose, Purpose::Replay), None)),
        must_stop: Default::default(),
        probe: options.is_probed.then_some(probe),
        audio,
        is_mouse_a_finger: false,
        embedder: Some(Box::new(Page::new(store, samples, options.is_touch_screen))),
    };
    exile_client::play(client, window)
}

/// Fills the data folder with what the page sends first.
fn receive_start() -> Result<(StartOptions, Store)> {
    loop {
        match bridge::receive() {
            Some((ToGame::Stored { path, modified }, bytes)) => {
                store::restore(&FILES, &path, modified, &bytes)?
            }
            Some((ToGame::Bundled { name }, bytes)) => {
                files::write_creating_dirs(&Path::new(base_game::BUNDLE_DIR).join(name), &bytes)?
            }
            Some((ToGame::EditMod { files }, _)) => editor::replace_files(&files)?,
            Some((ToGame::Start(options), _)) => return Ok((options, Store::new(&FILES))),
            _ => bail!("this program runs in a browser; see `tools/play web`"),
        }
    }
}

/// The title's download has no room for prebuilt art, so the first visit builds it.
fn art_cache(data_dir: &DataDir, options: &StartOptions) -> ArtCache {
    data_dir.art_cache(ArtCache::default(), options.build)
}

fn players_client(data_dir: &DataDir, options: &StartOptions) -> Result<Client> {
    let sources = ModSources { data_dir: Some(data_dir.clone()), ..base_game::alone()? };
    let is_exported = sources.game.is_some();
    if options.is_without_mods {
        data_dir.disable_all_mods()?;
    }
    let scan = sources.scan();
    let LoadedMods { rules, interface, mod_list } =
        scan.load(&ModSet::default(), &art_cache(data_dir, options))?;
    let mut context = Context::new(Host::start(rules, 1, GameStart::Home)?, interface);
    context.mods.watcher = Some(ModWatcher::new(sources, scan)?);
    context.mods.set_entries(mod_list, &mut context.messages);
    context.data_dir = Some(data_dir.clone());
    context.downloads_dir = Some(page::DOWNLOADS_DIR.into());
    context.recorder = exile_host::default_replay_path(data_dir).map(Recorder::new);
    context.connect = network::connect;
    context.fetcher = Some(Arc::new(PageFetcher));
    context.mods.offers_games = !is_exported;
    Ok(Client::new(context))
}

fn replay_client(data_dir: &DataDir, options: &StartOptions) -> Result<Client> {
    let recording = Recording::read(&page::opened_replay())?;
    let mut scan = base_game::alone()?.scan_all_games();
    let installed = data_dir.installed_mods().into_iter().filter_map(|installed| installed.parsed.ok());
    scan.required.extend(installed.filter(|game_mod| recording.uses(game_mod)));
    scan.choose_game(None);
    let mods = scan.required;
    let (host, differences) = recording.open(mods, &art_cache(data_dir, options), true)?;
    let interface = Interface::load(host.rules())
        .map_err(|problems| Diagnostics { problems, mods: host.rules().mods().clone() })?;
    let mut context = Context::new(host, interface);
    context.is_for_design = true;
    for difference in &differences {
        context.messages.warn(difference);
    }
    Ok(Client { mode: Mode::Designing, context })
}

fn begin(Client { mode, context }: &mut Client, purpose: &Purpose) -> Result<()> {
    match purpose {
        Purpose::Play => transitions::start(mode, context),
        Purpose::TryMod => transitions::new_game(mode, context, NewHero::default()),
        Purpose::Replay => Ok(()),
        Purpose::Join { invitation } => {
            transitions::start(mode, context)?;
            let accepted = invitation.parse().and_then(|invitation| {
                transitions::visit_with_saved_hero(mode, context, &invitation, None, false)
            });
            context.messages.report(accepted);
            Ok(())
        }
    }
}

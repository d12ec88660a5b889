//! The mod screen: its keys, its pages, and what a click on it does.

mod choosing;
mod commands;
mod finding;
mod installed;
mod page;

use crate::{
    input::InputState,
    modes::{
        context::Context,
        mod_changes,
        mod_jobs::Work,
        mod_screen_state::{ModPage, StoredMods},
        mode::Mode,
        prompts::Question,
    },
    ui::{
        dialog::{clipped, edit_field, size_in_words},
        dialog_renderer::DialogRenderer,
        mod_screen::{FieldView, ModScreenAction, ModScreenView},
        pen::Pen,
    },
};
use anyhow::Result;
use exile_index::{LockFile, Profiles};
use page::{Command, Page};

const MAX_TYPED_BYTES: usize = 500;
const TABS: [(ModPage, &str); 5] = [
    (ModPage::Installed, "Installed"),
    (ModPage::Find, "Find"),
    (ModPage::Indexes, "Indexes"),
    (ModPage::Profiles, "Profiles"),
    (ModPage::Games, "Games"),
];

/// Opens or closes the screen by its keys. Escape opens it only in a game that has no use for that key.
/// A guest has no mod screen, since the mods are the host's.
pub fn handle_keys(mode: &Mode, context: &mut Context, input: &InputState) {
    let is_open = context.prompts.is_mod_screen_open;
    let is_toggled = input.was_pressed("f10")
        || input.was_pressed("escape") && (is_open || !context.ui.is_key_bound("escape"))
        || input.was_pressed("pad_b") && is_open;
    if is_toggled && is_open {
        context.prompts.is_mod_screen_open = false;
    } else if is_toggled && !matches!(mode, Mode::Visiting(_)) {
        context.prompts.open_mod_screen(ModPage::Installed);
    }
}

/// Lays the screen out if it is open, and acts on a click.
pub fn update(
    mode: &mut Mode,
    context: &mut Context,
    renderer: &mut DialogRenderer,
    pen: Pen,
    input: &InputState,
) -> Result<()> {
    mod_changes::poll(context);
    if !context.prompts.is_mod_screen_open {
        return Ok(());
    }
    let mut page = current_page(context);
    let view = describe(context, &mut page);
    let screen = &mut context.prompts.mod_screen;
    if screen.selected >= view.rows.len() {
        screen.selected = 0;
    }
    if view.field.is_some() {
        edit_field(&mut screen.typed, input, MAX_TYPED_BYTES);
    }
    let is_entered = input.was_pressed("enter") || input.was_pressed("kp_enter");
    let action = renderer.mod_screen(pen, &view, input).or(is_entered.then_some(ModScreenAction::Submit));
    let Some(action) = action else { return Ok(()) };
    screen.stored = None;
    screen.notice.clear();
    let command = handle_action(context, page, action)?;
    // The screen would hide a message in the corner.
    if let Some(Err(error)) = command.map(|command| commands::run(mode, context, command)) {
        context.prompts.ask(Question::ModsFailed(format!("{error:#}")));
    }
    Ok(())
}

fn handle_action(context: &mut Context, page: Page, action: ModScreenAction) -> Result<Option<Command>> {
    let screen = &mut context.prompts.mod_screen;
    match action {
        ModScreenAction::Close => context.prompts.is_mod_screen_open = false,
        ModScreenAction::Cancel => mod_changes::cancel(context),
        ModScreenAction::Tab(index) => {
            screen.page = TABS.get(index).map_or(screen.page, |(page, _)| *page);
            screen.selected = 0;
            screen.typed.clear();
        }
        ModScreenAction::Select(index) => screen.selected = index,
        ModScreenAction::Toggle(index) => {
            screen.selected = index;
            installed::toggle(context, index)?;
        }
        ModScreenAction::StepSetting { index, steps } => installed::step_setting(context, index, steps)?,
        ModScreenAction::Submit => return Ok(page.submit.map(|(_, command)| command)),
        ModScreenAction::Press(index) => {
            return Ok(page.buttons.into_iter().nth(index).map(|(_, command)| command));
        }
    }
    Ok(None)
}

fn read_stored(context: &Context) -> StoredMods {
    let Some(data_dir) = &context.data_dir else { return StoredMods::default() };
    let profiles = Profiles::of(data_dir);
    let read = |name: String| {
        let lock = profiles.find(&name).and_then(|path| LockFile::read(&path));
        (name, lock.map_err(|error| format!("{error:#}")))
    };
    StoredMods {
        indexes: data_dir.read_mod_config().map(|(config, _)| config.indexes).unwrap_or_default(),
        profiles: profiles.names().into_iter().map(read).collect(),
        last_change: data_dir.last_mod_change(),
    }
}

/// The indexes are asked once the player looks for mods.
fn current_page(context: &mut Context) -> Page {
    let stored = context.prompts.mod_screen.stored.take().unwrap_or_else(|| read_stored(context));
    let screen = &mut context.prompts.mod_screen;
    let shown = screen.page;
    screen.search();
    if shown == ModPage::Find && !screen.has_asked && !stored.indexes.is_empty() && context.mods.job.is_none()
    {
        screen.has_asked = true;
        if let Err(error) = mod_changes::start(context, Work::List) {
            context.prompts.ask(Question::ModsFailed(format!("{error:#}")));
        }
    }
    let page = match shown {
        ModPage::Installed => installed::page(context, &stored),
        ModPage::Find => finding::find_page(context, &stored),
        ModPage::Indexes => finding::indexes_page(context, &stored),
        ModPage::Profiles => choosing::profiles_page(context, &stored),
        ModPage::Games => choosing::games_page(context),
    };
    context.prompts.mod_screen.stored = Some(stored);
    page
}

/// Takes all from the page but its commands.
fn describe(context: &Context, page: &mut Page) -> ModScreenView {
    let screen = &context.prompts.mod_screen;
    let (hint, progress) = match context.mods.job.as_ref().map(|job| (job.is_applying, job.progress.bytes()))
    {
        Some((true, [done, total])) => (
            format!("{} / {}", size_in_words(done), size_in_words(total)),
            Some(done as f32 / total.max(1) as f32),
        ),
        Some(_) => ("Reading the indexes".into(), Some(0.0)),
        None => (if screen.notice.is_empty() { &page.hint } else { &screen.notice }.clone(), None),
    };
    let field = page.placeholder.map(|placeholder| FieldView {
        text: screen.typed.clone(),
        placeholder: placeholder.into(),
        button: page.submit.as_ref().map(|(label, _)| label.to_string()),
    });
    let tabs = TABS.iter().filter(|(page, _)| *page != ModPage::Games || context.mods.offers_games);
    ModScreenView {
        tabs: tabs.map(|(_, name)| name.to_string()).collect(),
        tab: TABS.iter().position(|(page, _)| *page == screen.page).unwrap_or_default() as u32 + 1,
        hint: clipped(&hint),
        progress,
        field,
        rows: std::mem::take(&mut page.rows),
        selected: screen.selected as u32 + 1,
        title: clipped(&page.title),
        paragraphs: std::mem::take(&mut page.paragraphs),
        settings: std::mem::take(&mut page.settings),
        buttons: page.buttons.iter().map(|(label, _)| label.to_string()).collect(),
    }
}

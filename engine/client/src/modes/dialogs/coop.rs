//! The dialogs for hosting, joining and fetching a host's mods.

use crate::{
    input::InputState,
    modes::{
        context::Context, hosting::Hosting, mode::Mode, prompts::CoopDialog, transitions, visiting::Visit,
    },
    platform::clipboard,
    ui::dialog::{Dialog, Tone, edit_field},
};
use anyhow::Result;
use exile_net::{GuestStatus, MAX_PLAYERS, MissingMod};
use std::net::Ipv4Addr;

const MAX_INVITATION_BYTES: usize = 320;
const MAX_LISTED_MODS: usize = 8;
/// A host chooses its mods' names, and a long one must not push the others out of the list.
/// A host chooses the names and versions. At these lengths the whole list fits one paragraph, in any script.
const MAX_MOD_NAME_CHARS: usize = 28;
const MAX_VERSION_CHARS: usize = 12;

pub enum Answer {
    Host(Ipv4Addr),
    Copy(String),
    Paste,
    Join(String),
    AllowDownload,
    LeaveCoop,
    Close,
}

/// In co-op, either button of the pause menu opens the dialog of the mode.
pub fn describe(mode: &Mode, context: &Context) -> Option<Dialog<Answer>> {
    let open = context.prompts.coop.as_ref();
    if let Mode::Visiting(visit) = mode {
        return visit_dialog(visit, open.is_some());
    }
    Some(match (mode, open?) {
        (Mode::Hosting(hosting), open) => {
            hosting_dialog(hosting, matches!(open, CoopDialog::Host { has_copied: true }))
        }
        (_, CoopDialog::Host { .. }) => host_dialog(),
        (_, CoopDialog::Join { typed, error }) => join_dialog(typed, error.as_deref()),
        (_, CoopDialog::VisitOver(end)) => Dialog::new("The visit is over", [("Close", Answer::Close)])
            .paragraph(as_sentence(&end.reason), if end.is_failure { Tone::Bad } else { Tone::Plain }),
    })
}

pub fn answer(mode: &mut Mode, context: &mut Context, answer: Answer) -> Result<()> {
    match answer {
        Answer::Host(address) => transitions::start_hosting(mode, context, address.into())?,
        Answer::Copy(text) => {
            context.prompts.coop = Some(CoopDialog::Host { has_copied: clipboard::copy(&text) })
        }
        Answer::Paste => clipboard::request_paste(),
        Answer::Join(typed) => {
            let joined = typed.parse().and_then(|invitation| {
                transitions::visit_with_current_hero(mode, context, &invitation, false)
            });
            if let Err(error) = joined {
                let error = Some(as_sentence(&format!("{error:#}")));
                context.prompts.coop = Some(CoopDialog::Join { typed, error });
            }
        }
        Answer::AllowDownload => {
            if let Mode::Visiting(visit) = mode {
                visit.guest.allow_download();
            }
        }
        Answer::LeaveCoop if transitions::begins_slow_leave(mode) => context.prompts.coop = None,
        Answer::LeaveCoop => transitions::leave_coop(mode, context)?,
        Answer::Close => context.prompts.coop = None,
    }
    Ok(())
}

/// Types into the join dialog's field, if that is on the screen. A paste replaces all of it.
pub fn edit_invitation(mode: &Mode, context: &mut Context, input: &InputState) {
    let (None, Some(CoopDialog::Join { typed, .. })) = (mode.coop(), &mut context.prompts.coop) else {
        return;
    };
    edit_field(typed, input, MAX_INVITATION_BYTES);
}

fn host_dialog() -> Dialog<Answer> {
    if cfg!(target_family = "wasm") {
        let about =
            "A browser can join a game, but cannot host one. Export your hero to the desktop game for that.";
        return Dialog::new("Host a game", [("Close", Answer::Close)]).paragraph(about, Tone::Plain);
    }
    let buttons = [
        ("This computer", Answer::Host(Ipv4Addr::LOCALHOST)),
        ("My network", Answer::Host(Ipv4Addr::UNSPECIFIED)),
        ("Close", Answer::Close),
    ];
    let about =
        "friends can join this game with their own heroes. They get your mods, and time no longer stops.";
    Dialog::new("Host a game", buttons)
        .paragraph(format!("Up to {} {about}", MAX_PLAYERS - 1), Tone::Plain)
        .paragraph("From where may they come? Only those with your invitation are let in.", Tone::Plain)
}

fn hosting_dialog(hosting: &Hosting, has_copied: bool) -> Dialog<Answer> {
    let invitation = hosting.invitation.clone();
    let copy = (if has_copied { "Copied" } else { "Copy" }, Answer::Copy(invitation.clone()));
    let describe_guest =
        |(name, is_away): &(String, bool)| format!("{name}{}", if *is_away { " (away)" } else { "" });
    let guests: Vec<String> = hosting.guests().iter().map(describe_guest).collect();
    let guests = if guests.is_empty() {
        "Nobody has joined yet.".into()
    } else {
        format!("Here: {}", guests.join(", "))
    };
    Dialog::new("Hosting", [copy, ("Stop hosting", Answer::LeaveCoop), ("Close", Answer::Close)])
        .paragraph("Give your friends this invitation:", Tone::Plain)
        .paragraph(invitation, Tone::Accent)
        .paragraph(guests, Tone::Good)
}

fn join_dialog(typed: &str, error: Option<&str>) -> Dialog<Answer> {
    let buttons = [("Join", Answer::Join(typed.into())), ("Paste", Answer::Paste), ("Close", Answer::Close)];
    // A page cannot read the clipboard unasked.
    let is_offered =
        |(_, answer): &(&str, Answer)| !(cfg!(target_family = "wasm") && matches!(answer, Answer::Paste));
    Dialog::new("Join a friend", buttons.into_iter().filter(is_offered))
        .paragraph("Paste or type the invitation. Your hero keeps all that it gains there.", Tone::Plain)
        .field(typed)
        .paragraph(error.unwrap_or_default(), Tone::Bad)
}

fn visit_dialog(visit: &Visit, is_asked_for: bool) -> Option<Dialog<Answer>> {
    let address = &visit.address;
    let progress = |text: &str| {
        Dialog::new("Joining", [("Leave", Answer::LeaveCoop)]).confirm_keys(&[]).paragraph(text, Tone::Plain)
    };
    Some(match visit.guest.status() {
        GuestStatus::Connecting => progress(&format!("Calling {address} ...")),
        GuestStatus::AwaitingConsent(missing) => download_dialog(&missing),
        GuestStatus::Downloading(fraction) => progress(&format!("Fetching mods: {:.0}%", fraction * 100.0)),
        GuestStatus::Reconnecting => progress("The host is silent. Your hero waits there for a minute ..."),
        _ if is_asked_for => {
            Dialog::new("Visiting", [("Go home", Answer::LeaveCoop), ("Close", Answer::Close)])
                .paragraph(format!("You are a guest at {address}."), Tone::Plain)
        }
        _ => return None,
    })
}

fn describe_mod(name: &str, version: &str, bytes: u64) -> String {
    format!("{name:.MAX_MOD_NAME_CHARS$} {version:.MAX_VERSION_CHARS$} ({} KiB)", bytes.div_ceil(1024))
}

fn download_dialog(missing: &[MissingMod]) -> Dialog<Answer> {
    let describe = |missing: &MissingMod| describe_mod(&missing.name, &missing.version, missing.bytes);
    let (listed, rest) = missing.split_at(missing.len().min(MAX_LISTED_MODS));
    let mut lines: Vec<String> = listed.iter().map(describe).collect();
    if !rest.is_empty() {
        let bytes: u64 = rest.iter().map(|missing| missing.bytes).sum();
        lines.push(format!("and {} more ({} KiB)", rest.len(), bytes.div_ceil(1024)));
    }
    Dialog::new("Fetch the host's mods?", [("Fetch", Answer::AllowDownload), ("Leave", Answer::LeaveCoop)])
        .paragraph(lines.join("\n"), Tone::Accent)
        .paragraph(
            "They run in a sandbox, with no access to your files or the network, and are not installed.",
            Tone::Plain,
        )
        .paragraph(
            "Any host can change your hero. The title screen can restore it as it was before the visit.",
            Tone::Dim,
        )
}

fn as_sentence(reason: &str) -> String {
    let (first, rest) = reason.split_at(reason.ceil_char_boundary(1));
    format!("{}{rest}.", first.to_uppercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_names_cannot_hide_mods_from_the_guest() {
        let long = "𝔸".repeat(40);
        let line = describe_mod(&long, &long, u64::from(u32::MAX));
        let list = vec![line; MAX_LISTED_MODS].join("\n") + "\nand 1000 more (1000000000 KiB)";
        assert_eq!(crate::ui::dialog::clipped(&list), list);
    }
}

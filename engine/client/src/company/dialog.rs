//! What a player is asked and told about co-op. No script draws this, so no host can word the question about mods.

use super::{Role, hosting::Hosting, visiting::Visit};
use crate::{
    Session,
    input::InputState,
    platform::clipboard,
    ui::pen::Pen,
    workshop::{BAD, DIM, GOOD, PLAIN, pane::GOLD, sheet::Sheet},
};
use anyhow::Result;
use exile_net::{GuestStatus, MAX_PLAYERS, MissingMod, VisitEnd};
use std::net::Ipv4Addr;

const LONGEST_TYPED: usize = 320;
const MAX_LISTED: usize = 8;

pub enum Dialog {
    Hosting { has_copied: bool },
    Joining { typed: String, fault: Option<String> },
    Over(VisitEnd),
}

enum Answer {
    Listen(Ipv4Addr),
    Copy(String),
    Paste,
    Join,
    Allow,
    Part,
    Close,
}

fn before_hosting() -> Sheet<Answer> {
    let buttons = [
        ("This computer", Answer::Listen(Ipv4Addr::LOCALHOST)),
        ("My network", Answer::Listen(Ipv4Addr::UNSPECIFIED)),
        ("Close", Answer::Close),
    ];
    let about =
        "friends can join this game with their own heroes. They get your mods, and time no longer stops.";
    Sheet::new("Host a game", buttons)
        .say(format!("Up to {} {about}", MAX_PLAYERS - 1), PLAIN)
        .say("From where may they come? Only those with your invitation are let in.", PLAIN)
}

fn while_hosting(hosting: &Hosting, has_copied: bool) -> Sheet<Answer> {
    let invitation = hosting.server.invitation().to_string();
    let copy = (if has_copied { "Copied" } else { "Copy" }, Answer::Copy(invitation.clone()));
    let guests = hosting
        .guests
        .iter()
        .map(|(name, is_away)| format!("{name}{}", if *is_away { " (away)" } else { "" }));
    let guests = guests.collect::<Vec<_>>().join(", ");
    Sheet::new("Hosting", [copy, ("Stop hosting", Answer::Part), ("Close", Answer::Close)])
        .say("Give your friends this invitation:", PLAIN)
        .say(invitation, GOLD)
        .say(
            if guests.is_empty() { "Nobody has joined yet.".into() } else { format!("Here: {guests}") },
            GOOD,
        )
}

fn before_joining(typed: &str, fault: Option<&str>) -> Sheet<Answer> {
    let buttons = [("Join", Answer::Join), ("Paste", Answer::Paste), ("Close", Answer::Close)];
    Sheet::new("Join a friend", buttons)
        .say("Paste or type the invitation. Your hero keeps all that it gains there.", PLAIN)
        .say(format!("> {typed}_"), GOLD)
        .say(fault.unwrap_or_default(), BAD)
}

fn asking(wanted: &[MissingMod]) -> Sheet<Answer> {
    let describe = |it: &MissingMod| format!("{} {} ({} KiB)", it.name, it.version, it.bytes.div_ceil(1024));
    let mut listed: Vec<String> = wanted.iter().take(MAX_LISTED).map(describe).collect();
    if let rest @ [_, ..] = &wanted[listed.len()..] {
        let bytes: u64 = rest.iter().map(|it| it.bytes).sum();
        listed.push(format!("and {} more ({} KiB)", rest.len(), bytes.div_ceil(1024)));
    }
    Sheet::new("Fetch the host's mods?", [("Fetch", Answer::Allow), ("Leave", Answer::Part)])
        .say(listed.join("\n"), GOLD)
        .say(
            "They run in a sandbox, with no access to your files or the network, and are not installed.",
            PLAIN,
        )
        .say(
            "Any host can change your hero. The title screen can restore it as it was before the visit.",
            DIM,
        )
}

fn while_visiting(Visit { guest, address, .. }: &Visit, is_open: bool) -> Option<Sheet<Answer>> {
    let waiting =
        |text: String| Sheet::new("Joining", [("Leave", Answer::Part)]).with_first_keys(&[]).say(text, PLAIN);
    Some(match guest.status() {
        GuestStatus::Connecting => waiting(format!("Calling {address} ...")),
        GuestStatus::AwaitingConsent(wanted) => asking(&wanted),
        GuestStatus::Downloading(share) => waiting(format!("Fetching mods: {:.0}%", share * 100.0)),
        GuestStatus::Reconnecting => {
            waiting("The host is silent. Your hero waits there for a minute ...".into())
        }
        _ if is_open => Sheet::new("Visiting", [("Go home", Answer::Part), ("Close", Answer::Close)])
            .say(format!("You are a guest at {address}."), PLAIN),
        _ => return None,
    })
}

fn sentence(reason: &str) -> String {
    let mut letters = reason.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

fn edit(typed: &mut String, keys: &InputState) {
    for piece in &keys.typed {
        match piece.as_str() {
            "backspace" => drop(typed.pop()),
            "paste" => typed.clear(),
            "copy" | "cut" => clipboard::copy_field(typed, piece == "cut"),
            letter if letter.chars().count() == 1 && typed.len() < LONGEST_TYPED => typed.push_str(letter),
            _ => {}
        }
    }
}

impl Session {
    pub(crate) fn converse(&mut self, pen: Pen, keys: &InputState) -> Result<()> {
        let sheet = match (&self.company.role, &mut self.company.dialog) {
            (Role::Visiting(visit), dialog) => while_visiting(visit, dialog.is_some()),
            (_, None) => None,
            (Role::Hosting(hosting), Some(dialog)) => {
                Some(while_hosting(hosting, matches!(dialog, Dialog::Hosting { has_copied: true })))
            }
            (_, Some(Dialog::Hosting { .. })) => Some(before_hosting()),
            (_, Some(Dialog::Joining { typed, fault })) => {
                edit(typed, keys);
                Some(before_joining(typed, fault.as_deref()))
            }
            (_, Some(Dialog::Over(VisitEnd { reason, is_failure }))) => Some(
                Sheet::new("The visit is over", [("Close", Answer::Close)])
                    .say(sentence(reason), if *is_failure { BAD } else { PLAIN }),
            ),
        };
        sheet.and_then(|sheet| sheet.show(pen, keys)).map_or(Ok(()), |answer| self.heed(answer))
    }

    fn heed(&mut self, answer: Answer) -> Result<()> {
        match (answer, &mut self.company.dialog, &mut self.company.role) {
            (Answer::Listen(address), ..) => self.begin_hosting(address.into())?,
            (Answer::Copy(text), dialog, _) => {
                *dialog = Some(Dialog::Hosting { has_copied: clipboard::copy(&text) });
            }
            (Answer::Paste, ..) => clipboard::request_paste(),
            (Answer::Join, Some(Dialog::Joining { typed, .. }), _) => {
                let typed = typed.clone();
                if let Err(error) =
                    typed.parse().and_then(|invitation| self.visit_with_own_hero(&invitation, false))
                {
                    self.company.dialog =
                        Some(Dialog::Joining { typed, fault: Some(sentence(&format!("{error:#}"))) });
                }
            }
            (Answer::Allow, _, Role::Visiting(visit)) => visit.guest.allow_download(),
            (Answer::Part, ..) => self.part_company()?,
            (_, dialog, _) => *dialog = None,
        }
        Ok(())
    }
}

//! The player's quality and volumes.

use super::pane::Pane;
use anyhow::Result;
use exile_host::{Preferences, Quality, Shelf};

const VOLUME_STEP: i32 = 10;

type Volume = fn(&mut Preferences) -> &mut u8;

const VOLUMES: [(&str, Volume); 4] = [
    ("Volume", |it| &mut it.volume),
    ("Effects", |it| &mut it.effects_volume),
    ("Ambience", |it| &mut it.ambience_volume),
    ("Music", |it| &mut it.music_volume),
];

/// A change takes effect even if it cannot be saved.
pub fn draw(pane: Pane, preferences: &mut Preferences, shelf: Option<&Shelf>) -> Result<()> {
    let save =
        |change: &dyn Fn(&mut Preferences)| shelf.map_or(Ok(()), |shelf| shelf.change_preferences(change));
    for (place, row) in pane.rows(1 + VOLUMES.len(), &mut 0) {
        let Some((label, volume)) = place.checked_sub(1).map(|place| VOLUMES[place]) else {
            if let Some(clicks) = row.stepper("Quality", preferences.quality.word()) {
                let quality = Quality::ALL[(preferences.quality as i32 + clicks).clamp(0, 2) as usize];
                preferences.quality = quality;
                save(&|saved| saved.quality = quality)?;
            }
            continue;
        };
        if let Some(clicks) = row.stepper(label, &format!("{}%", volume(preferences))) {
            let percent = (i32::from(*volume(preferences)) + clicks * VOLUME_STEP).clamp(0, 100) as u8;
            *volume(preferences) = percent;
            save(&|saved| *volume(saved) = percent)?;
        }
    }
    Ok(())
}

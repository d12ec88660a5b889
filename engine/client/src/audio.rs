//! What the player hears: the sounds of visuals and of the interface, and the music of the monster being fought.

use crate::render::{
    feedback::OneShotVfx,
    vfx::{ActiveVfx, VfxTiming},
};
use exile_art::Sound;
use exile_data::{Definition, EntityId, Id, Typed};
use exile_map::{Camera, HALF_TILE};
use exile_script::{Catalog, FileReference, interface::UiOutput};
use exile_sim::{Content, view::View};
use exile_sound::{AudioOutput, Volumes};
use exile_storage::Preferences;
use glam::Vec2;
use std::{collections::BTreeMap, sync::Arc};

/// The seconds for which music goes on after its monster was last seen.
const MUSIC_LINGER_SECONDS: f32 = 8.0;

type SoundDefinitions = BTreeMap<Id, Arc<Definition>>;

pub struct AudioSystem {
    output: AudioOutput,
    /// The definitions and files that the sounds were loaded from.
    sources: (SoundDefinitions, Vec<FileReference>),
    /// The monster, its music, and the seconds that are left of it.
    music: Option<(EntityId, Id, f32)>,
}

/// A position's offset from the hero, in tiles along the screen's axes.
fn listener_offset(view: &View, position: Vec2) -> Vec2 {
    Camera::world_to_iso(position - view.hero.body.position) / HALF_TILE / std::f32::consts::SQRT_2
}

impl AudioSystem {
    pub fn new(output: AudioOutput) -> Self {
        Self { output, music: None, sources: Default::default() }
    }

    pub fn load(&mut self, catalog: &Catalog) {
        let sources = (catalog.definitions.get("sound").cloned().unwrap_or_default(), catalog.files.clone());
        let is_same = |old: &SoundDefinitions| {
            old.keys().eq(sources.0.keys())
                && old.values().zip(sources.0.values()).all(|(a, b)| Arc::ptr_eq(a, b))
        };
        if is_same(&self.sources.0) && self.sources.1 == sources.1 {
            return;
        }
        self.sources = sources;
        let sound = |(id, value): (&Id, &Arc<Definition>)| {
            Some((id.clone(), Sound::from_value(&value.peek())?, catalog.media_of("sound", id).cloned()))
        };
        self.output.load(catalog.definitions.get("sound").into_iter().flatten().filter_map(sound).collect());
    }

    pub fn set_volumes(&mut self, preferences: &Preferences) {
        let Preferences { volume, effects_volume, ambience_volume, music_volume, .. } = *preferences;
        // Squared, so that equal steps sound about equal.
        let [master, effects, ambience, music] = [volume, effects_volume, ambience_volume, music_volume]
            .map(|percent| (f32::from(percent.min(100)) / 100.0).powi(2));
        self.output.set_volumes(Volumes { master, effects, ambience, music });
    }

    pub fn play_click(&mut self, content: &Content) {
        let visual = content.game_rules().visuals.click.as_ref().map(|id| content.visuals.get(id));
        if let Some(sound) = visual.and_then(|visual| visual.sound.as_ref()) {
            self.output.play(sound, None);
        }
    }

    /// Plays a frame's sounds. `started` are the visuals that have begun since the last frame.
    pub fn update(
        &mut self,
        view: &View,
        started: &[OneShotVfx],
        active_vfx: &[ActiveVfx],
        interface: &UiOutput,
        seconds: f32,
    ) {
        for sound in &interface.sounds {
            self.output.play(sound, None);
        }
        for one_shot in started {
            if let Some(sound) = &view.content.visuals.get(&one_shot.visual).sound {
                self.output.play(sound, Some(listener_offset(view, one_shot.sector.centre)));
            }
        }
        self.update_music(view, seconds);
        let looping = active_vfx.iter().filter_map(|vfx| match vfx.timing {
            VfxTiming::Looping => {
                Some((vfx.visual.sound.as_ref()?, Some(listener_offset(view, vfx.sector.centre)), 1.0))
            }
            VfxTiming::Weather => Some((vfx.visual.sound.as_ref()?, None, 1.0)),
            _ => None,
        });
        let of_monster = self.music.iter().map(|(_, music, _)| (music, None, 1.0));
        let of_interface = interface.music.iter().map(|(music, volume)| (music, None, *volume));
        let loops: Vec<_> = looping.chain(of_monster).chain(of_interface).collect();
        self.output.set_loops(&loops);
    }

    pub fn monster_music(&self) -> Option<Id> {
        self.music.as_ref().map(|(_, music, _)| music.clone())
    }

    fn update_music(&mut self, view: &View, seconds: f32) {
        let music = |entity: &exile_sim::view::EntityView| {
            Some((
                entity.id,
                view.content.monsters.get(&entity.definition).music.clone()?,
                MUSIC_LINGER_SECONDS,
            ))
        };
        let lingering = self.music.take().map(|(monster, music, left)| (monster, music, left - seconds));
        let lingering = lingering.filter(|(monster, _, left)| *left > 0.0 && view.find(*monster).is_none());
        self.music = view.others.iter().filter(|entity| entity.is_enemy()).find_map(music).or(lingering);
    }
}

//! Draws actors from meshes into cells of the sprite texture, from where the sprite batch shows them.
//!
//! A smooth actor has a cell of its own, which is drawn anew whenever it has visibly moved. The others round their
//! pose to a frame and a heading, and share kept cells. A few of those are filled on each frame, and an actor
//! whose cell is missing shows its last one meanwhile.

mod cells;
mod filler;
mod layout;
mod meshes;
mod motion;
mod outfit;
mod pacing;
mod passes;
mod programs;

pub use cells::{ActorKey, Cell};
pub use meshes::MeshCache;
pub use motion::{Action, Steps};

use super::{frame::FrameParams, gpu::Gpu, sprites::SpriteTexture};
use cells::{CellCache, CellKey};
use exile_data::{Color, Id};
use exile_os::time::Instant;
use exile_storage::Quality;
use filler::{Actor, Filler};
use outfit::Outfit;
use pacing::Pacing;
use passes::CellPasses;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::{collections::BTreeMap, hash::BuildHasher};

/// A frame fills one kept cell, and one more for each of this many actors, so that filling stays a like share
/// of any frame.
const ACTORS_PER_FILL: usize = 12;
/// An actor that a frame wants to show.
pub struct ActorRequest<'a> {
    pub key: ActorKey,
    /// The wearer, then what it wears.
    pub models: &'a [&'a Id],
    /// The colours that replace those of materials, by their names.
    pub colors: &'a BTreeMap<&'a String, Color>,
    /// The physical pixels for each of its own at zoom 1.
    pub zoom: f32,
    pub action: Action,
    /// The tiles to the hero; the nearest actors are the smooth ones. `None` for one that is always smooth.
    pub distance: Option<f32>,
}

pub struct ActorRenderer {
    pub meshes: MeshCache,
    actors: FxHashMap<ActorKey, Actor>,
    cells: CellCache,
    passes: CellPasses,
    pacing: Pacing,
    last_fill: Instant,
    /// Whether every missing cell is filled at once, as a screenshot needs.
    is_blocking: bool,
    /// Whether all actors are smooth at high quality, whatever the frame rate.
    pub are_all_smooth: bool,
    with_surfaces: bool,
}

impl ActorRenderer {
    pub fn new(gpu: &mut Gpu, is_blocking: bool) -> Self {
        Self {
            meshes: MeshCache::new(is_blocking),
            actors: FxHashMap::default(),
            cells: CellCache::new(),
            passes: CellPasses::new(gpu),
            pacing: Pacing::default(),
            last_fill: Instant::now(),
            is_blocking,
            are_all_smooth: is_blocking,
            with_surfaces: false,
        }
    }

    pub fn begin_frame(&mut self, gpu: &mut Gpu, &FrameParams { quality, screen_scale, .. }: &FrameParams) {
        self.meshes.poll(gpu);
        self.cells.next_frame(screen_scale);
        if self.with_surfaces != (quality > Quality::Low) {
            self.with_surfaces = quality > Quality::Low;
            self.cells.clear();
        }
        for actor in self.actors.values_mut() {
            actor.is_requested = false;
        }
    }

    pub fn request(&mut self, gpu: &mut Gpu, request: &ActorRequest) {
        let &ActorRequest { key, models, colors, zoom, action, distance } = request;
        let mut meshes = models.iter().map(|id| self.meshes.get(gpu, id, zoom));
        let Some(Some(wearer)) = meshes.next() else { return };
        let actor = self.actors.entry(key).or_insert_with(|| Actor {
            outfit: Outfit::default(),
            look: 0,
            zoom,
            action,
            distance,
            is_requested: true,
            animator: None,
            own_cell: None,
            shown: None,
            frames_late: 0,
        });
        if actor
            .outfit
            .meshes
            .first()
            .is_some_and(|old| !std::ptr::eq(old.source.figure().rig(), wearer.source.figure().rig()))
        {
            actor.animator = None;
        }
        actor.outfit.set(wearer, meshes.flatten(), colors);
        actor.look = FxBuildHasher.hash_one((&actor.outfit, zoom.to_bits()));
        actor.zoom = zoom;
        actor.action = action;
        actor.distance = distance;
        actor.is_requested = true;
    }

    /// Chooses a cell for each actor that was requested, and draws the new ones.
    pub fn fill_cells(&mut self, gpu: &mut Gpu, texture: &mut SpriteTexture, frame: &FrameParams) {
        self.meshes.start_next(frame.screen_scale);
        for (key, _) in self.actors.extract_if(|_, actor| !actor.is_requested) {
            self.cells.remove(CellKey::Own(key));
        }
        let mut actors: Vec<(ActorKey, &mut Actor)> =
            self.actors.iter_mut().map(|(key, actor)| (*key, actor)).collect();
        let order = |(key, actor): &(ActorKey, &mut Actor)| (actor.distance.map(f32::to_bits), *key);
        actors.sort_unstable_by_key(order);
        let always_smooth = actors.partition_point(|(_, actor)| actor.distance.is_none());
        let smooth_others = match frame.quality {
            Quality::High if self.are_all_smooth => actors.len(),
            Quality::High => {
                // The game's own clock may be fixed, slowed or paused.
                let seconds = std::mem::replace(&mut self.last_fill, Instant::now()).elapsed().as_secs_f32();
                self.pacing.record(seconds, actors.len() - always_smooth);
                self.pacing.smooth_actors
            }
            _ => 0,
        };
        let fill_limit = if self.is_blocking { usize::MAX } else { 1 + actors.len() / ACTORS_PER_FILL };
        let smooth_count = (always_smooth + smooth_others).min(actors.len());
        let (smooth, rounded) = actors.split_at_mut(smooth_count);

        let mut filler = Filler { gpu, texture, cells: &mut self.cells, fills: Vec::new() };
        let missing = filler.show_kept_cells(rounded);
        for (key, actor) in smooth {
            filler.show_smoothly(*key, actor, frame.delta_seconds);
        }
        filler.fill_kept_cells(rounded, missing, fill_limit);
        let fills = filler.fills;
        self.passes.draw(gpu, texture, &fills, self.with_surfaces);
    }

    /// An actor's picture, and the y of its highest point as it stands.
    pub fn cell(&mut self, key: ActorKey) -> Option<(Cell, f32)> {
        let actor = self.actors.get(&key)?;
        let top = actor.outfit.meshes.iter().map(|mesh| mesh.top).fold(0.0, f32::min);
        Some((self.cells.get(actor.shown?)?, top))
    }
}

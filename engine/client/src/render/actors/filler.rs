//! Chooses the cell that each actor shows on a frame, and the cells that are drawn for it.

use super::{
    cells::{ActorKey, CellCache, CellKey, Fill},
    layout::{DrawnPose, Layout},
    motion::{Action, ActorPose, Animator},
    outfit::Outfit,
};
use crate::render::{gpu::Gpu, sprites::SpriteTexture};
use exile_art::Pose;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// An actor on screen, from frame to frame.
pub struct Actor {
    pub outfit: Outfit,
    /// A hash of the outfit and the zoom.
    pub look: u64,
    pub zoom: f32,
    pub action: Action,
    pub distance: Option<f32>,
    pub is_requested: bool,
    pub animator: Option<Animator>,
    /// The look and pose that its own cell shows.
    pub own_cell: Option<(u64, DrawnPose)>,
    pub shown: Option<CellKey>,
    /// The frames for which it has shown another pose than its own.
    pub frames_late: u32,
}

impl Actor {
    fn rounded_pose(&self) -> Pose {
        self.action.rounded(self.outfit.rig())
    }
}

/// One frame's choice of the cells to draw.
pub struct Filler<'a> {
    pub gpu: &'a mut Gpu,
    pub texture: &'a mut SpriteTexture,
    pub cells: &'a mut CellCache,
    pub fills: Vec<Fill>,
}

/// A kept cell that actors are waiting for.
pub struct Missing {
    key: CellKey,
    /// The index of the first of them.
    actor: usize,
    urgency: u32,
}

impl Filler<'_> {
    fn fill(&mut self, key: CellKey, actor: &Actor, pose: &ActorPose) {
        let layout = Layout::fitting(&actor.outfit, pose, actor.zoom, self.texture.block_side);
        self.fills.extend(layout.and_then(|layout| self.cells.insert(self.gpu, self.texture, key, layout)));
    }

    pub fn show_smoothly(&mut self, key: ActorKey, actor: &mut Actor, seconds: f32) {
        let rig = actor.outfit.rig();
        let animator = actor.animator.get_or_insert_with(|| Animator::new(rig, actor.action));
        animator.advance(rig, actor.action, seconds);
        let pose = animator.pose.clone();
        let wanted = DrawnPose::new(&actor.outfit, &pose, actor.zoom);
        let is_current = |(look, drawn): &(u64, DrawnPose)| {
            *look == actor.look && drawn.looks_like(&wanted, &actor.outfit)
        };
        let key = CellKey::Own(key);
        if self.cells.get(key).is_none() || !actor.own_cell.as_ref().is_some_and(is_current) {
            self.fill(key, actor, &pose);
            actor.own_cell = Some((actor.look, wanted));
        }
        actor.shown = Some(key);
    }

    /// Gives each actor its cell if that is kept. Returns those that are not, the most urgent first.
    pub fn show_kept_cells(&mut self, actors: &mut [(ActorKey, &mut Actor)]) -> Vec<Missing> {
        let mut missing = FxHashMap::<CellKey, Missing>::default();
        for (index, (_, actor)) in actors.iter_mut().enumerate() {
            actor.animator = None;
            let key = CellKey::Shared { look: actor.look, pose: actor.rounded_pose() };
            if self.cells.get(key).is_some() {
                actor.shown = Some(key);
                actor.frames_late = 0;
                continue;
            }
            actor.shown = actor.shown.filter(|last| self.cells.get(*last).is_some());
            actor.frames_late += 1;
            // A strike that shows late costs the player more than a late breath does.
            let weight = if actor.action.clip.is_looping() { 1 } else { 4 };
            let urgency = if actor.shown.is_none() { 100 } else { actor.frames_late * weight };
            missing.entry(key).or_insert(Missing { key, actor: index, urgency: 0 }).urgency += urgency;
        }
        let mut missing: Vec<Missing> = missing.into_values().collect();
        missing.sort_unstable_by_key(|cell| (Reverse(cell.urgency), cell.actor));
        missing
    }

    pub fn fill_kept_cells(
        &mut self,
        actors: &mut [(ActorKey, &mut Actor)],
        missing: Vec<Missing>,
        limit: usize,
    ) {
        if missing.is_empty() {
            return;
        }
        let shown = actors.iter().filter_map(|(_, actor)| Some((actor.look, actor.shown?)));
        let mut stand_ins: FxHashMap<u64, CellKey> =
            shown.filter(|(_, key)| matches!(key, CellKey::Shared { .. })).collect();
        // A look without any cell comes first, since one cell lets all of its actors appear.
        let mut is_first = |cell: &Missing| {
            let actor = &actors[cell.actor].1;
            actor.shown.is_none() && *stand_ins.entry(actor.look).or_insert(cell.key) == cell.key
        };
        let (first, later): (Vec<&Missing>, Vec<&Missing>) = missing.iter().partition(|cell| is_first(cell));
        for cell in first.into_iter().chain(later).take(limit) {
            let actor = &actors[cell.actor].1;
            self.fill(cell.key, actor, &ActorPose::of_frame(actor.outfit.rig(), actor.rounded_pose()));
        }
        for (_, actor) in actors.iter_mut().filter(|(_, actor)| actor.frames_late > 0) {
            let key = CellKey::Shared { look: actor.look, pose: actor.rounded_pose() };
            if self.cells.get(key).is_some() {
                actor.shown = Some(key);
                actor.frames_late = 0;
            } else if actor.shown.is_none() {
                actor.shown = stand_ins.get(&actor.look).copied();
            }
        }
    }
}

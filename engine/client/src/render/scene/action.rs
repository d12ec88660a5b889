//! Which clip an entity shows, and how far through it is.

use crate::render::{
    actors::{Action, Steps},
    frame::FrameParams,
};
use exile_art::{Clip, Model};
use exile_sim::view::{CreatureView, EntityView, Motion, Walk};
use std::f32::consts::TAU;

/// The clip of a walk, and the share of its cycle.
fn gait(Walk { tiles, speed }: Walk, rig: &Model, size: f32) -> (Clip, f32) {
    let is_fast = speed >= rig.run_speed * size || rig.clip(Clip::Walk).is_none();
    let is_running = is_fast && rig.clip(Clip::Run).is_some();
    let (clip, stride) = if is_running { (Clip::Run, rig.run_stride) } else { (Clip::Walk, rig.stride) };
    (clip, (tiles / (stride * size)).fract())
}

fn skill_clip(creature: &CreatureView, rig: &Model, frame: &FrameParams) -> Clip {
    let gesture = creature.skill.as_ref().and_then(|id| frame.view.content.skills.get(id).gesture.as_ref());
    let is_cast = matches!(creature.motion, Motion::Cast(_)) && rig.clip(Clip::Cast).is_some();
    gesture.and_then(|name| rig.gesture(name)).unwrap_or(if is_cast { Clip::Cast } else { Clip::Attack })
}

pub fn action_of(entity: &EntityView, rig: &Model, frame: &FrameParams) -> Action {
    let body = &entity.body;
    let eighths = body.facing.to_angle() / TAU * 8.0;
    let seconds_of = |clip| rig.clip_seconds(clip).unwrap_or(1.0);
    // Each entity has its own phase, so that a pack does not breathe in unison.
    let idle =
        (Clip::Idle, (frame.seconds / seconds_of(Clip::Idle) + (entity.id.0 % 100) as f32 * 0.37).fract());
    let Some(creature) = &entity.creature else {
        return Action { clip: idle.0, progress: idle.1, eighths, steps: None };
    };
    let gait = creature.walk.map(|walk| gait(walk, rig, creature.size));
    let (clip, progress) = match creature.motion {
        Motion::Idle => gait.unwrap_or(idle),
        Motion::Attack(progress) | Motion::Cast(progress) => (skill_clip(creature, rig, frame), progress),
        Motion::Dodge(progress) => (Clip::Dodge, progress),
        Motion::Stagger(progress) => (Clip::Hurt, progress),
        Motion::Dead(seconds) => (Clip::Death, seconds / seconds_of(Clip::Death)),
    };
    let steps = gait.filter(|_| clip.has_blow()).map(|(clip, progress)| Steps {
        clip,
        progress,
        radians: (body.position - body.previous_position)
            .try_normalize()
            .map(|way| body.facing.angle_to(way)),
    });
    Action { clip, progress, eighths, steps }
}

#[cfg(test)]
mod tests {
    use super::*;
    use exile_art::Animation;

    #[test]
    fn a_fast_body_runs_and_each_gait_keeps_its_own_stride() {
        let clip = |clip| (clip, Animation { frames: 8, seconds: None, headings: None, keys: Vec::new() });
        let walker =
            Model { stride: 1.0, run_stride: 2.0, clips: [clip(Clip::Walk)].into(), ..Model::default() };
        let runner = Model { clips: [Clip::Walk, Clip::Run].map(clip).into(), ..walker.clone() };
        let at = |speed| Walk { tiles: 2.5, speed };
        assert_eq!(gait(at(2.0), &runner, 1.0), (Clip::Walk, 0.5));
        assert_eq!(gait(at(4.0), &runner, 1.0), (Clip::Run, 0.25));
        assert_eq!(gait(at(4.0), &runner, 2.0), (Clip::Walk, 0.25));
        assert_eq!(gait(at(4.0), &walker, 1.0), (Clip::Walk, 0.5));
    }
}

//! Samples a glTF file's animations into clips.

use super::{
    file::GltfFile,
    rig::{Rig, Transform, Tree, unit_rotation},
};
use anyhow::{Context, Result, ensure};
use exile_art::{Animation, Clip, Keyframe, Model};
use exile_data::{Typed, suggest};
use glam::Vec4;
use gltf::animation::{Interpolation, Property};
use std::collections::{BTreeMap, BTreeSet};

const MAX_CLIPS: usize = 128;
/// The poses of a slow renderer, for each second of a clip.
const FRAMES_A_SECOND: f32 = 10.0;
const KEYS_A_SECOND: f32 = 30.0;
const MAX_KEYS: f32 = 128.0;

struct Channel {
    node: usize,
    property: Property,
    interpolation: Interpolation,
    times: Vec<f32>,
    /// A cubic spline has a tangent before and after each value.
    values: Vec<[f32; 4]>,
}

impl Channel {
    fn at(&self, time: f32) -> Vec4 {
        let width = if self.interpolation == Interpolation::CubicSpline { 3 } else { 1 };
        let value = |key: usize| Vec4::from(self.values[key * width + width / 2]);
        let next = self.times.partition_point(|start| *start <= time);
        if next == 0 || next == self.times.len() || self.interpolation == Interpolation::Step {
            return value(next.saturating_sub(1));
        }
        let span = (self.times[next] - self.times[next - 1]).max(1e-6);
        let share = ((time - self.times[next - 1]) / span).clamp(0.0, 1.0);
        let [from, to] = [next - 1, next].map(value);
        if self.interpolation == Interpolation::CubicSpline {
            let [leaving, arriving] =
                [next * 3 - 1, next * 3].map(|index| Vec4::from(self.values[index]) * span / 3.0);
            let [first, middle, last] =
                [(from, from + leaving), (from + leaving, to - arriving), (to - arriving, to)]
                    .map(|(start, end)| start.lerp(end, share));
            first.lerp(middle, share).lerp(middle.lerp(last, share), share)
        } else if self.property == Property::Rotation {
            unit_rotation(from.into()).slerp(unit_rotation(to.into()), share).into()
        } else {
            from.lerp(to, share)
        }
    }

    fn apply(&self, pose: &mut [Transform], time: f32) {
        let value = self.at(time);
        let transform = &mut pose[self.node];
        match self.property {
            Property::Translation => transform.translation = value.truncate(),
            Property::Rotation => transform.rotation = unit_rotation(value.into()),
            _ => transform.scale = value.truncate(),
        }
    }
}

fn read_channels(file: &GltfFile, tree: &Tree, animation: &gltf::Animation) -> Result<Vec<Channel>> {
    let mut channels = BTreeMap::new();
    for channel in animation.channels() {
        let property = channel.target().property();
        let node = tree.places.get(&channel.target().node().index());
        let Some(&node) = node.filter(|_| property != Property::MorphTargetWeights) else { continue };
        let sampler = channel.sampler();
        let times = file.array::<1>(&sampler.input())?.into_flattened();
        let values = file.array(&sampler.output())?;
        let interpolation = sampler.interpolation();
        let width = if interpolation == Interpolation::CubicSpline { 3 } else { 1 };
        ensure!(
            !times.is_empty() && values.len() == times.len() * width,
            "it is damaged (an animation lacks keys)"
        );
        channels.insert((node, property as u8), Channel { node, property, interpolation, times, values });
    }
    Ok(channels.into_values().collect())
}

/// Blender calls an action `Armature|Heavy Attack`, and we call that `heavy_attack`.
fn own_name(name: &str) -> String {
    name.rsplit('|').next().unwrap_or(name).trim().to_lowercase().replace([' ', '-'], "_")
}

/// The nodes that any animation moves.
pub fn animated_nodes(file: &GltfFile, tree: &Tree) -> BTreeSet<usize> {
    let channels = file.document.animations().flat_map(|animation| animation.channels().collect::<Vec<_>>());
    channels.filter_map(|channel| tree.places.get(&channel.target().node().index()).copied()).collect()
}

/// `chosen` names the file's animation for a clip. The other animations keep their own names.
pub fn add_clips(
    model: &mut Model,
    file: &GltfFile,
    tree: &Tree,
    rig: &Rig,
    chosen: &BTreeMap<String, String>,
    notes: &mut BTreeSet<&'static str>,
) -> Result<()> {
    let all: Vec<gltf::Animation> = file.document.animations().collect();
    ensure!(all.len() + chosen.len() <= MAX_CLIPS, "it has more than {MAX_CLIPS} animations");
    let name_of = |animation: &gltf::Animation| animation.name().unwrap_or("idle").to_owned();
    let is_free = |animation: &&gltf::Animation| {
        chosen.values().all(|name| own_name(name) != own_name(&name_of(animation)))
    };
    let mut named: BTreeMap<String, _> =
        all.iter().rev().filter(is_free).map(|it| (own_name(&name_of(it)), it)).collect();
    for (clip, name) in chosen {
        let exact = all.iter().find(|it| name_of(it) == *name);
        let found = exact.or(all.iter().find(|it| own_name(&name_of(it)) == own_name(name)));
        let hint = || suggest(name, all.iter().filter_map(|it| it.name()));
        named.insert(clip.clone(), found.with_context(|| format!("it has no animation `{name}`{}", hint()))?);
    }
    for (name, animation) in named {
        let clip = Clip::from_value(&name.as_str().into());
        let channels = read_channels(file, tree, animation)?;
        let is_uneven = |scale: &[f32; 4]| {
            (scale[0] - scale[1]).abs().max((scale[0] - scale[2]).abs()) > 0.02 * scale[0].abs()
        };
        if channels
            .iter()
            .any(|channel| channel.property == Property::Scale && channel.values.iter().any(is_uneven))
        {
            notes.insert("a bone that is stretched along one axis grows along all three");
        }
        let sampled = sample(tree, rig, &channels, clip.is_some_and(Clip::is_looping));
        match clip {
            Some(clip) => model.clips.insert(clip, sampled),
            None => model.gestures.insert(name, sampled),
        };
    }
    if !all.is_empty() && !model.clips.contains_key(&Clip::Idle) {
        notes
            .insert("it has no animation called idle, and stands in its rest pose; name one in `gltf.clips`");
    }
    // An attachment point is in its place only in a pose.
    model.clips.entry(Clip::Idle).or_insert_with(|| sample(tree, rig, &[], true));
    Ok(())
}

/// Every frame has a key of its own, so a slow renderer shows exact poses.
fn sample(tree: &Tree, rig: &Rig, channels: &[Channel], is_looping: bool) -> Animation {
    let times = || channels.iter().flat_map(|channel| channel.times.iter().copied());
    let start = times().reduce(f32::min).unwrap_or_default();
    let seconds = times().fold(start, f32::max) - start;
    // With an even number of steps, a blow at the middle has a frame.
    let steps =
        if seconds > 0.0 { ((seconds * FRAMES_A_SECOND / 2.0).round() as u32).clamp(3, 8) * 2 } else { 1 };
    let spans = steps * ((seconds * KEYS_A_SECOND).min(MAX_KEYS) / steps as f32).ceil().max(1.0) as u32;
    let key = |index: u32| {
        let time = index as f32 / spans as f32;
        let mut pose = tree.rest_pose();
        for channel in channels {
            channel.apply(&mut pose, start + time * seconds);
        }
        Keyframe { time, bones: rig.pose(&tree.globals(&pose)) }
    };
    let end = u32::from(!is_looping);
    let keys = (0..spans + end).map(key).collect();
    Animation {
        frames: steps + end,
        seconds: (seconds > 0.0).then(|| seconds.clamp(0.05, 60.0)),
        headings: None,
        keys,
    }
}

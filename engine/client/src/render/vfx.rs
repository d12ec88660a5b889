//! Which visuals are playing in a view, for the eye and the ear alike.

use crate::render::feedback::Feedback;
use exile_data::{Color, Id};
use exile_map::{TileRect, centre_of};
use exile_sim::{
    EntityKind, Sector,
    content::Visual,
    view::{EntityView, View},
};
use glam::{Vec2, Vec3};

/// More could not be told apart, and a floor of vents must not cost a frame its time.
const MAX_TILES: usize = 48;

#[derive(Clone, Copy, PartialEq)]
pub enum VfxTiming {
    /// With its age in seconds.
    Once(f32),
    /// With how far it has got, from 0 to 1.
    Driven(f32),
    Looping,
    /// Endless, and fixed to the world about a centre that moves.
    Weather,
}

#[derive(Clone, Copy)]
pub struct ActiveVfx<'a> {
    pub visual: &'a Visual,
    pub sector: Sector,
    pub tint: Vec3,
    pub timing: VfxTiming,
    pub seed: u32,
}

/// `position` says where an entity is drawn.
pub fn collect_active<'a>(
    view: &View<'a>,
    feedback: &Feedback,
    position: impl Fn(&EntityView) -> Vec2,
) -> Vec<ActiveVfx<'a>> {
    let (content, mut all) = (view.content, Vec::new());
    let usual = &content.game_rules().visuals;
    let mut show = |id: Option<&Id>, sector: Sector, color: Color, timing: VfxTiming, seed: u32| {
        let Some(visual) = id.map(|id| content.visuals.get(id)) else { return };
        all.push(ActiveVfx {
            visual,
            sector,
            tint: if visual.tinted { color.rgb() } else { Vec3::ONE },
            timing,
            seed,
        });
    };
    for seen in view.others.iter().chain([&view.hero]) {
        let (id, about) =
            (&seen.definition, Sector::around_body(position(seen), seen.body.facing, seen.radius));
        let mut wear =
            |visual: Option<&Id>, color: Color| show(visual, about, color, VfxTiming::Looping, seen.id.0);
        match (seen.kind, &seen.creature) {
            (_, Some(creature)) if seen.is_alive() => {
                wear(
                    content.creature(seen.kind, id).and_then(|build| build.visuals.always.as_ref()),
                    Color::WHITE,
                );
                for effect in creature.effects.iter().map(|(id, _)| content.effects.get(id)) {
                    let aura = usual.aura.as_ref().filter(|_| effect.aura.is_some());
                    wear(
                        effect.visual.as_ref().or(aura),
                        effect.aura.or(effect.mark).unwrap_or(Color::WHITE),
                    );
                }
            }
            (EntityKind::Prop, _) if view.fog.is_visible(exile_map::tile_of(about.centre)) => {
                let (prop, is_nearest) = (content.props.get(id), view.nearest_usable == Some(seen.id));
                wear(prop.visual.as_ref(), prop.light.as_ref().map_or(Color::WHITE, |light| light.color));
                wear(usual.usable.as_ref().filter(|_| is_nearest), prop.landmark.unwrap_or(Color::WHITE));
            }
            (EntityKind::Item, _) => {
                for loot in seen.loot.iter().filter(|loot| !loot.hidden) {
                    wear(
                        content.items.get(id).visual.as_ref().or(usual.beam.as_ref().filter(|_| loot.beam)),
                        loot.color,
                    );
                }
            }
            (EntityKind::Projectile, _) if !seen.is_delayed_strike => {
                let skill = content.skills.get(id);
                wear(skill.projectile.as_ref().and_then(|missile| missile.visual.as_ref()), skill.color);
            }
            _ => {}
        }
        if let Some(telegraph) = seen.telegraph {
            let visual = if seen.friendly { &usual.friendly_telegraph } else { &usual.telegraph };
            show(visual.as_ref(), telegraph.sector, Color::WHITE, VfxTiming::Driven(telegraph.progress), 0);
        }
    }
    let eye = position(&view.hero);
    let tiles = TileRect::around(eye, view.fog.radius()).tiles().filter(|tile| view.fog.is_visible(*tile));
    let lively =
        tiles.filter_map(|tile| Some((tile, content.tiles.get(view.grid.id(tile)).visual.as_ref()?)));
    for (tile, visual) in lively.take(MAX_TILES) {
        let (about, color) = (
            Sector::around_body(centre_of(tile), Vec2::X, 0.1),
            content.tile_appearance(view.biome, view.grid.id(tile)).edge,
        );
        show(Some(visual), about, color, VfxTiming::Looping, (tile.x << 12 ^ tile.y) as u32);
    }
    show(
        content.biomes.get(view.biome).weather.as_ref(),
        Sector::around_body(eye, Vec2::X, 0.0),
        Color::WHITE,
        VfxTiming::Weather,
        0,
    );
    for played in &feedback.visuals {
        show(
            Some(&played.value.visual),
            played.value.sector,
            played.value.color,
            VfxTiming::Once(played.age),
            played.value.seed,
        );
    }
    all
}

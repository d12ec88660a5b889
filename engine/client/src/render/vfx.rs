//! Lists the visuals that are playing in a view, for both the renderer and the audio.

use crate::render::feedback::Feedback;
use exile_data::{Color, Id};
use exile_map::{TileRect, centre_of};
use exile_script::interface::WorldStyle;
use exile_sim::{
    EntityKind, Sector,
    content::Visual,
    view::{EntityView, View},
};
use glam::{Vec2, Vec3};

/// The most tiles whose visuals play. More could not be told apart, and a floor of vents must not slow the
/// frame.
const MAX_TILES: usize = 48;

#[derive(Clone, Copy, PartialEq)]
pub enum VfxTiming {
    /// Plays once; the number is its age in seconds.
    Once(f32),
    /// Follows a telegraph; the number is its progress from 0 to 1.
    Driven(f32),
    Looping,
    /// Loops, and stays fixed to the world around a centre that moves.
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
    style: &WorldStyle,
    position: impl Fn(&EntityView) -> Vec2,
) -> Vec<ActiveVfx<'a>> {
    let content = view.content;
    let mut active = Vec::new();
    let defaults = &content.game_rules().visuals;
    let mut add = |id: Option<&Id>, sector: Sector, color: Color, timing: VfxTiming, seed: u32| {
        let Some(visual) = id.map(|id| content.visuals.get(id)) else { return };
        active.push(ActiveVfx {
            visual,
            sector,
            tint: if visual.tinted { color.rgb() } else { Vec3::ONE },
            timing,
            seed,
        });
    };
    for entity in view.others.iter().chain([&view.hero]) {
        let id = &entity.definition;
        let sector = Sector::around_body(position(entity), entity.body.facing, entity.radius);
        let mut attach =
            |visual: Option<&Id>, color: Color| add(visual, sector, color, VfxTiming::Looping, entity.id.0);
        match (entity.kind, &entity.creature) {
            (_, Some(creature)) if entity.is_alive() => {
                attach(
                    content
                        .creature(entity.kind, id)
                        .and_then(|definition| definition.visuals.always.as_ref()),
                    Color::WHITE,
                );
                for effect in creature.effects.iter().map(|(id, _)| content.effects.get(id)) {
                    let aura = defaults.aura.as_ref().filter(|_| effect.aura.is_some());
                    attach(
                        effect.visual.as_ref().or(aura),
                        effect.aura.or(effect.mark).unwrap_or(Color::WHITE),
                    );
                }
            }
            (EntityKind::Prop, _) if view.fog.is_visible(exile_map::tile_of(sector.centre)) => {
                let prop = content.props.get(id);
                let is_nearest = view.nearest_usable == Some(entity.id);
                attach(prop.visual.as_ref(), prop.light.as_ref().map_or(Color::WHITE, |light| light.color));
                attach(
                    defaults.usable.as_ref().filter(|_| is_nearest),
                    prop.landmark.unwrap_or(Color::WHITE),
                );
            }
            (EntityKind::Item, _) => {
                if let Some(loot) = &entity.loot
                    && !loot.hidden
                {
                    let item = content.items.get(id);
                    // An item's own visual stands for its beam, and goes when a filter takes that away.
                    let own = item.visual.as_ref().filter(|_| loot.beam || !item.beam);
                    attach(own.or(defaults.beam.as_ref().filter(|_| loot.beam)), loot.color);
                }
            }
            (EntityKind::Projectile, _) if !entity.is_delayed_strike => {
                let skill = content.skills.get(id);
                attach(
                    skill.projectile.as_ref().and_then(|projectile| projectile.visual.as_ref()),
                    skill.color,
                );
            }
            _ => {}
        }
        if let Some(telegraph) = entity.telegraph {
            let hostile = style.telegraph.as_ref().or(defaults.telegraph.as_ref());
            let visual = if entity.friendly { defaults.friendly_telegraph.as_ref() } else { hostile };
            add(visual, telegraph.sector, Color::WHITE, VfxTiming::Driven(telegraph.progress), 0);
        }
    }
    let eye = position(&view.hero);
    let tiles = TileRect::around(eye, view.fog.radius()).tiles().filter(|tile| view.fog.is_visible(*tile));
    let animated =
        tiles.filter_map(|tile| Some((tile, content.tiles.get(view.grid.id(tile)).visual.as_ref()?)));
    for (tile, visual) in animated.take(MAX_TILES) {
        let sector = Sector::around_body(centre_of(tile), Vec2::X, 0.1);
        let color = content.tile_appearance(view.biome, view.grid.id(tile)).edge;
        add(Some(visual), sector, color, VfxTiming::Looping, (tile.x << 12 ^ tile.y) as u32);
    }
    add(
        content.biomes.get(view.biome).weather.as_ref(),
        Sector::around_body(eye, Vec2::X, 0.0),
        Color::WHITE,
        VfxTiming::Weather,
        0,
    );
    for one_shot in &feedback.visuals {
        add(
            Some(&one_shot.value.visual),
            one_shot.value.sector,
            one_shot.value.color,
            VfxTiming::Once(one_shot.age),
            one_shot.value.seed,
        );
    }
    active
}

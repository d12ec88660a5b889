//! Which models an entity shows, and in what colours.

use crate::render::actors::MeshCache;
use exile_data::{Color, Id};
use exile_sim::{Content, EntityKind, view::EntityView};
use std::collections::BTreeMap;

pub struct Appearance<'a> {
    model: &'a Id,
    /// For a creature with attachments: its model, those that are drawn in one picture with it, and the rest.
    models: Vec<&'a Id>,
    /// How many of `models` make the first picture.
    joined: usize,
    pub colors: BTreeMap<&'a String, Color>,
    pub tint: Color,
    pub dye: &'a [Color],
    pub glow: Option<Color>,
    pub size: f32,
}

/// A model and its attachments, with the number of those at the front that are meshes on the model's own bones.
fn with_attachments<'a>(
    model: &'a Id,
    attachments: BTreeMap<&String, &'a Id>,
    meshes: &MeshCache,
) -> (Vec<&'a Id>, usize) {
    if attachments.is_empty() {
        return (Vec::new(), 0);
    }
    let body = meshes.source(model).filter(|source| source.wearer.is_none());
    // What was made for one model also fits another that extends it.
    let is_joined = |id: &&Id| {
        let wearer = meshes.source(id).and_then(|source| source.wearer.as_ref());
        body.zip(wearer).is_some_and(|(body, wearer)| body.model.bones == wearer.bones)
    };
    let (joined, apart): (Vec<&Id>, Vec<&Id>) = attachments.into_values().partition(is_joined);
    ([&[model][..], &joined, &apart].concat(), 1 + joined.len())
}

impl<'a> Appearance<'a> {
    fn from_model(model: &'a Id) -> Self {
        Self {
            model,
            models: Vec::new(),
            joined: 0,
            colors: BTreeMap::new(),
            tint: Color::WHITE,
            dye: &[],
            glow: None,
            size: 1.0,
        }
    }

    pub fn for_entity(entity: &EntityView, content: &'a Content, meshes: &MeshCache) -> Option<Self> {
        let id = &entity.definition;
        Some(match entity.kind {
            EntityKind::Hero | EntityKind::Monster => {
                let definition = content.creature(entity.kind, id)?;
                let creature = entity.creature.as_ref()?;
                let effects = || creature.effects.iter().map(|(id, _)| content.effects.get(id));
                let attachments =
                    definition.attachments.iter().chain(effects().flat_map(|effect| &effect.attachments));
                let (models, joined) = with_attachments(definition.model, attachments.collect(), meshes);
                Self {
                    model: definition.model,
                    models,
                    joined,
                    colors: effects()
                        .flat_map(|effect| &effect.colors)
                        .map(|(name, color)| (name, *color))
                        .collect(),
                    tint: definition.tint,
                    dye: effects()
                        .map(|effect| &*effect.dye)
                        .rfind(|dye| !dye.is_empty())
                        .unwrap_or(definition.dye),
                    glow: effects()
                        .filter_map(|effect| effect.glow)
                        .next_back()
                        .or(definition.glow)
                        .filter(|_| entity.is_alive()),
                    size: creature.size,
                }
            }
            EntityKind::Prop => {
                let prop = content.props.get(id);
                Self {
                    tint: prop.tint,
                    dye: &prop.dye,
                    glow: prop.glow,
                    size: prop.size,
                    ..Self::from_model(&prop.model)
                }
            }
            EntityKind::Item => Self::from_model(&content.items.get(id).model),
            EntityKind::Cast => return None,
            EntityKind::Projectile if entity.is_delayed_strike => return None,
            EntityKind::Projectile => Self::from_model(&content.skills.get(id).projectile.as_ref()?.model),
        })
    }

    /// The models of each picture, from the back.
    pub fn layers(&self) -> impl Iterator<Item = &[&'a Id]> {
        let (joined, apart) = self.models.split_at(self.joined);
        let first = if joined.is_empty() { std::slice::from_ref(&self.model) } else { joined };
        [first].into_iter().chain(apart.chunks(1))
    }
}

//! Breaks the parts of a posed model into convex pieces, and links those that affect each other.

use super::{
    camera::Camera,
    figure::Figure,
    shapes::{part_solids, part_transform},
    surface::Surface,
    wisp::Wisp,
};
use crate::{
    geometry::{Aabb, Solid},
    noise::hash,
};
use exile_art::{Model, Part, Role};
use glam::Affine3A;

/// More pieces would not fit the `u16` indices, or be worth the wait.
const MAX_PIECES: usize = 20_000;

pub struct Piece {
    pub solid: Solid,
    /// The bounds, with room for blending and roughness.
    pub bounds: Aabb,
    pub role: Role,
    /// An index into [`Scene::to_rest`].
    pub bone: usize,
    /// An index into [`Scene::surfaces`].
    pub surface: usize,
    /// The index, in its model, of the part that the piece came from.
    pub part: usize,
    /// A random brightness from -1 to 1, the same for every piece of a part.
    pub tone: f32,
    /// The carves and coats that act on the piece.
    pub modifiers: Vec<u16>,
    /// The pieces that may shape the surface, this one included. Empty unless the material blends or is rough.
    pub blend_group: Vec<u16>,
}

pub struct Scene {
    /// The pieces in the order of the parts, the wearer's first.
    pub pieces: Vec<Piece>,
    /// The pieces before this one are the wearer's: they hide and shade, but are not painted.
    pub first_own: u16,
    pub wisps: Vec<Wisp>,
    pub surfaces: Vec<Surface>,
    /// The transforms from view space to the rest pose, where textures are fixed: one for each bone, then one for no bone.
    pub to_rest: Vec<Affine3A>,
    /// The pixels for one unit of the model's lengths.
    pub pixels_per_length: f32,
}

impl Scene {
    pub fn new(figure: Figure, bones: &[Affine3A], camera: &Camera) -> Self {
        let rig = figure.rig();
        let bones_to_view = camera.bones_to_view(rig, bones);
        let mut scene = Self {
            pieces: Vec::new(),
            first_own: 0,
            wisps: Vec::new(),
            surfaces: Vec::new(),
            to_rest: bones_to_view.iter().map(Affine3A::inverse).collect(),
            pixels_per_length: camera.scale * rig.scale,
        };
        if let Some(wearer) = figure.wearer {
            scene.add_model(wearer, rig, &bones_to_view);
            scene.first_own = scene.pieces.len() as u16;
            scene.wisps.clear();
        }
        scene.add_model(figure.model, rig, &bones_to_view);
        scene
    }

    fn add_model(&mut self, model: &Model, rig: &Model, bones_to_view: &[Affine3A]) {
        let first_surface = self.surfaces.len();
        self.surfaces.extend(model.materials.values().map(|material| Surface::new(material, model.palette)));
        for (index, part) in model.parts.iter().enumerate() {
            let bone = rig.bone_index(part.bone.as_ref()).unwrap_or(bones_to_view.len() - 1);
            let is_shown =
                bones_to_view[bone].matrix3.x_axis.length() > 0.01 && self.pieces.len() < MAX_PIECES;
            let surface = model.materials.keys().position(|name| *name == part.material);
            if is_shown && let Some(surface) = surface {
                self.add_part(part, index as u32, &bones_to_view[bone], bone, first_surface + surface);
            }
        }
        self.link_pieces();
    }

    fn add_part(&mut self, part: &Part, index: u32, bone_to_view: &Affine3A, bone: usize, surface: usize) {
        if matches!(part.role, Role::Flame | Role::Swirl) {
            let transform =
                part_transform(part, bone_to_view) * Affine3A::from_scale(part.size.unwrap_or_default());
            if let Some(wisp) = Wisp::new(part.role, &transform, &self.surfaces[surface], index) {
                self.wisps.push(wisp);
            }
            return;
        }
        // The seed includes the position, so that similar lists of parts do not give the same stones.
        let seed = index ^ ((part.at.element_sum() * 1000.0) as i32 as u32).wrapping_mul(613);
        let tone = hash(seed, 99) * 2.0 - 1.0;
        let margin = self.surfaces[surface].max_displacement() * self.pixels_per_length;
        for (solid, bounds) in part_solids(part, bone_to_view, seed).unwrap_or_default() {
            if bounds.is_within_limits() {
                self.pieces.push(Piece {
                    solid,
                    bounds: bounds.inflated(margin),
                    role: part.role,
                    bone,
                    surface,
                    part: index as usize,
                    tone,
                    modifiers: Vec::new(),
                    blend_group: Vec::new(),
                });
            }
        }
    }

    /// Fills in the modifiers and the blend group of each piece of the model that was added last.
    fn link_pieces(&mut self) {
        let own = self.first_own..self.pieces.len() as u16;
        let (solids, all_modifiers): (Vec<u16>, Vec<u16>) =
            own.partition(|&index| self.pieces[index as usize].role == Role::Solid);
        for &index in &solids {
            let piece = &self.pieces[index as usize];
            let overlapping = |candidates: &[u16], is_related: &dyn Fn(u16, &Piece) -> bool| -> Vec<u16> {
                let matches = |&other_index: &u16| {
                    let other = &self.pieces[other_index as usize];
                    is_related(other_index, other) && other.bounds.overlaps(&piece.bounds)
                };
                candidates.iter().copied().filter(matches).collect()
            };
            let modifiers = overlapping(&all_modifiers, &|other_index, modifier| {
                other_index > index && modifier.bone == piece.bone
            });
            let blend_group = match &self.surfaces[piece.surface] {
                surface if surface.blend > 0.0 => {
                    overlapping(&solids, &|_, other| other.surface == piece.surface)
                }
                surface if surface.rough > 0.0 => vec![index],
                _ => Vec::new(),
            };
            self.pieces[index as usize].modifiers = modifiers;
            self.pieces[index as usize].blend_group = blend_group;
        }
    }

    pub fn own_pieces(&self) -> &[Piece] {
        &self.pieces[self.first_own as usize..]
    }

    /// The bounds of everything that is painted.
    pub fn bounds(&self) -> Aabb {
        let solids =
            self.own_pieces().iter().filter(|piece| piece.role == Role::Solid).map(|piece| piece.bounds);
        solids.chain(self.wisps.iter().map(|wisp| wisp.bounds)).reduce(Aabb::union).unwrap_or(Aabb::ZERO)
    }

    /// The radius of the glow in pixels; 0 if nothing glows.
    pub fn halo_radius(&self, camera: &Camera) -> f32 {
        let glows = |piece: &Piece| self.surfaces[piece.surface].glow > 0.0;
        let has_halo = !self.wisps.is_empty() || self.own_pieces().iter().any(glows);
        if has_halo { (camera.scale * 0.035).ceil().min(12.0) } else { 0.0 }
    }
}

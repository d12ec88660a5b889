//! The meshes of actors on the GPU. A worker makes them, and until one is ready its last version stands in.

use crate::render::gpu::{Geometry, Gpu};
use exile_art::{Model, Pose, Primitive};
use exile_assets::{ArtSource, AtlasRecipes};
use exile_data::Id;
use exile_os::{threads::Worker, time::Instant};
use exile_paint::{BonePoint, Camera, Figure, LocalPose, Mesh, MeshWisp, TooManyTriangles, Triangles};
use glam::UVec2;
use macroquad::miniquad::{FilterMode, TextureId};
use rustc_hash::FxHashMap;
use std::{collections::VecDeque, rc::Rc, sync::Arc, time::Duration};

/// The most actors that are meshed before they are seen. It bounds the memory that large sets of mods take.
const MAX_PREPARED: usize = 128;
/// Enough for a hero with all that it wears, so that the worker does not wait for a frame between meshes.
const MAX_IN_PROGRESS: usize = 16;
/// A frame takes in no more meshes after this long. Without threads, that includes making them.
const POLL_TIME: Duration = Duration::from_millis(4);

/// A model with its wearer.
#[derive(Clone, PartialEq)]
pub struct ActorSource {
    pub model: Arc<Model>,
    pub wearer: Option<Arc<Model>>,
}

pub struct ActorMesh {
    /// A number that no other mesh has had.
    pub serial: u32,
    pub source: ActorSource,
    /// `None` for a model of flames alone.
    pub body: Option<Geometry>,
    pub shadow: Option<Geometry>,
    /// The triangles of an imported model, each with its base colour's and its emissive texture.
    pub skins: Vec<(Geometry, [TextureId; 2])>,
    pub wisps: Vec<MeshWisp>,
    pub extremes: Vec<BonePoint>,
    pub glowing_extremes: Vec<BonePoint>,
    /// The y of its highest point as it stands, in pixels at zoom 1.
    pub top: f32,
}

struct Entry {
    source: ActorSource,
    /// The meshes, each with its level of detail and whether it is of the present source.
    meshes: Vec<(i32, Rc<ActorMesh>, bool)>,
    has_failed: bool,
}

struct Job {
    id: Id,
    source: ActorSource,
    level: i32,
}

pub struct MeshCache {
    entries: FxHashMap<Id, Entry>,
    /// The meshes that were asked for on this frame and are missing.
    wanted: Vec<(Id, i32)>,
    /// The actors that are meshed while nothing is wanted.
    unprepared: VecDeque<Id>,
    worker: Worker<Job, (Job, Result<Mesh, TooManyTriangles>)>,
    /// The meshes that the worker has been asked for.
    in_progress: Vec<(Id, i32)>,
    is_blocking: bool,
    next_serial: u32,
    /// Whether the last frame asked for a mesh that was missing.
    pub has_missed: bool,
    /// Why models could not be meshed, for the player to read.
    pub failures: Vec<String>,
}

impl ActorSource {
    pub fn figure(&self) -> Figure<'_> {
        Figure { model: &self.model, wearer: self.wearer.as_deref() }
    }
}

/// A mesh of level n is fine enough for a zoom of 2^n.
fn level_for(zoom: f32) -> i32 {
    (zoom.log2() - 0.05).ceil().clamp(0.0, 4.0) as i32
}

fn run_job(job: Job) -> (Job, Result<Mesh, TooManyTriangles>) {
    let mesh = job.source.figure().mesh((job.level as f32).exp2());
    (job, mesh)
}

fn upload_skin(gpu: &mut Gpu, primitive: &Primitive) -> (Geometry, [TextureId; 2]) {
    let textures = primitive.textures.each_ref().map(|texture| {
        let size = UVec2::splat(texture.side);
        let id = gpu.create_texture(size, FilterMode::Linear);
        gpu.write_texture(id, UVec2::ZERO, size, &texture.rgba);
        id
    });
    (gpu.create_geometry(&primitive.vertices, &primitive.indices), textures)
}

impl ActorMesh {
    fn upload(gpu: &mut Gpu, serial: u32, source: ActorSource, mesh: Mesh) -> Self {
        let rig = source.figure().rig();
        let standing = LocalPose::of_frame(rig, Pose::STANDING).solve(rig);
        let to_view = Camera::isometric(0, 1.0).bones_to_view(rig, &standing);
        let top = mesh
            .extremes
            .iter()
            .map(|extreme| to_view[extreme.bone].transform_point3a(extreme.point).y)
            .fold(0.0, f32::min);
        let primitives = source.model.mesh.iter().flat_map(|mesh| &mesh.primitives);
        let skins = primitives.map(|primitive| upload_skin(gpu, primitive)).collect();
        let mut upload = |triangles: &Triangles| {
            (triangles.count() > 0).then(|| gpu.create_geometry(&triangles.vertices, &triangles.indices))
        };
        Self {
            serial,
            body: upload(&mesh.body),
            shadow: upload(&mesh.shadow),
            skins,
            wisps: mesh.wisps,
            extremes: mesh.extremes,
            glowing_extremes: mesh.glowing_extremes,
            top,
            source,
        }
    }

    fn delete(&self, gpu: &mut Gpu) {
        for geometry in self.body.into_iter().chain(self.shadow) {
            gpu.delete_geometry(geometry);
        }
        for (geometry, textures) in &self.skins {
            gpu.delete_geometry(*geometry);
            for texture in textures {
                gpu.delete_texture(*texture);
            }
        }
    }
}

impl MeshCache {
    /// With `is_blocking`, a missing mesh is made at once, as a screenshot needs.
    pub fn new(is_blocking: bool) -> Self {
        Self {
            entries: FxHashMap::default(),
            wanted: Vec::new(),
            unprepared: VecDeque::new(),
            worker: Worker::spawn("mesh actors", MAX_IN_PROGRESS, run_job).expect("a thread can be started"),
            in_progress: Vec::new(),
            is_blocking,
            next_serial: 0,
            has_missed: false,
            failures: Vec::new(),
        }
    }

    /// Takes the actors of newly loaded rules. Those that have not changed keep their meshes.
    pub fn set_models(&mut self, gpu: &mut Gpu, recipes: &AtlasRecipes) {
        let mut old = std::mem::take(&mut self.entries);
        self.unprepared.clear();
        for (id, source) in recipes.recipes.values().flat_map(|recipe| &recipe.sources) {
            let ArtSource::Model { model, wearer } = source else { continue };
            let source = ActorSource { model: model.clone(), wearer: wearer.clone() };
            if !source.figure().is_actor() {
                continue;
            }
            let entry = match old.remove(id) {
                Some(entry) if entry.source == source => entry,
                previous => {
                    let meshes = previous.into_iter().flat_map(|entry| entry.meshes);
                    let meshes = meshes.map(|(level, mesh, _)| (level, mesh, false)).collect();
                    Entry { source, meshes, has_failed: false }
                }
            };
            // Most gear is never worn, and each piece is quickly made.
            let is_worth_preparing = entry.meshes.is_empty() && wearer.is_none() && !self.is_blocking;
            if is_worth_preparing && self.unprepared.len() < MAX_PREPARED {
                self.unprepared.push_back(id.clone());
            }
            self.entries.insert(id.clone(), entry);
        }
        for (_, mesh, _) in old.values().flat_map(|entry| &entry.meshes) {
            mesh.delete(gpu);
        }
    }

    /// `None` for a model that is drawn from baked sprites.
    pub fn source(&self, id: &Id) -> Option<&ActorSource> {
        self.entries.get(id).filter(|entry| !entry.has_failed).map(|entry| &entry.source)
    }

    /// The mesh of an actor that suits a zoom best, if it has any yet.
    pub fn get(&mut self, gpu: &mut Gpu, id: &Id, zoom: f32) -> Option<Rc<ActorMesh>> {
        let level = level_for(zoom);
        let entry = self.entries.get(id)?;
        if !entry.meshes.iter().any(|(other, _, is_current)| *other == level && *is_current) {
            if self.is_blocking {
                let (job, mesh) = run_job(Job { id: id.clone(), source: entry.source.clone(), level });
                self.receive(gpu, job, mesh);
            } else if !self.wanted.iter().any(|(other, other_level)| other == id && *other_level == level) {
                self.wanted.push((id.clone(), level));
            }
        }
        let meshes = &self.entries.get(id)?.meshes;
        meshes.iter().min_by_key(|(other, ..)| other.abs_diff(level)).map(|(_, mesh, _)| mesh.clone())
    }

    /// Takes in the meshes that the worker has made. Call it before a frame asks for any.
    pub fn poll(&mut self, gpu: &mut Gpu) {
        let start = Instant::now();
        while start.elapsed() < POLL_TIME
            && let Some((job, mesh)) = self.worker.try_recv()
        {
            self.in_progress.retain(|(id, level)| (id, *level) != (&job.id, job.level));
            self.receive(gpu, job, mesh);
        }
    }

    /// Gives the worker the meshes that this frame missed, those of unseen actors first. An idle worker prepares
    /// one for `zoom`.
    pub fn start_next(&mut self, zoom: f32) {
        let is_shown = |id: &Id| {
            self.entries.get(id).is_some_and(|entry| entry.meshes.iter().any(|(.., is_current)| *is_current))
        };
        self.has_missed = !self.wanted.is_empty();
        self.wanted.retain(|wanted| !self.in_progress.contains(wanted));
        self.wanted.sort_by_key(|(id, _)| is_shown(id));
        if self.wanted.is_empty() && self.in_progress.is_empty() {
            let unprepared = std::iter::from_fn(|| self.unprepared.pop_front()).find(|id| !is_shown(id));
            self.wanted.extend(unprepared.map(|id| (id, level_for(zoom))));
        }
        for (id, level) in self.wanted.drain(..).take(MAX_IN_PROGRESS - self.in_progress.len()) {
            if let Some(entry) = self.entries.get(&id).filter(|entry| !entry.has_failed) {
                self.in_progress.push((id.clone(), level));
                self.worker.send(Job { id, source: entry.source.clone(), level });
            }
        }
    }

    fn receive(
        &mut self,
        gpu: &mut Gpu,
        Job { id, source, level }: Job,
        mesh: Result<Mesh, TooManyTriangles>,
    ) {
        let Some(entry) = self.entries.get_mut(&id).filter(|entry| entry.source == source) else { return };
        match mesh {
            Ok(mesh) => {
                for (_, stale, _) in entry.meshes.extract_if(.., |(.., is_current)| !*is_current) {
                    stale.delete(gpu);
                }
                self.next_serial += 1;
                entry.meshes.push((
                    level,
                    Rc::new(ActorMesh::upload(gpu, self.next_serial, source, mesh)),
                    true,
                ));
            }
            Err(error) => {
                entry.has_failed = true;
                self.failures.push(format!("cannot draw the model `{id}`: {error}"));
            }
        }
    }
}

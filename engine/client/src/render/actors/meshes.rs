//! The meshes of actors on the GPU. A worker makes them, and until one is ready its last version stands in.

use crate::render::gpu::{Geometry, Gpu};
use exile_art::{Pose, Primitive};
use exile_assets::{AtlasRecipes, ModelSource};
use exile_data::Id;
use exile_os::{threads::Worker, time::Instant};
use exile_paint::{BonePoint, Camera, LocalPose, Mesh, MeshWisp, TooManyTriangles, Triangles};
use glam::UVec2;
use macroquad::miniquad::{FilterMode, TextureId};
use rustc_hash::{FxHashMap, FxHashSet};
use std::{collections::VecDeque, rc::Rc, time::Duration};

/// The most models of a zone that are meshed before they are seen. It bounds the memory that large sets of mods take.
const MAX_PREPARED: usize = 128;
/// Enough for a hero with all that it wears, so that the worker does not wait for a frame between meshes.
const MAX_IN_PROGRESS: usize = 16;
/// A frame takes in no more meshes after this long. Without threads, that includes making them.
const POLL_TIME: Duration = Duration::from_millis(4);

pub struct ActorMesh {
    /// A number that no other mesh has had.
    pub serial: u32,
    pub source: ModelSource,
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
    source: ModelSource,
    /// The meshes, each with its level of detail and whether it is of the present source.
    meshes: Vec<(i32, Rc<ActorMesh>, bool)>,
}

struct Job {
    id: Id,
    source: ModelSource,
    level: i32,
}

pub struct MeshCache {
    recipes: Rc<AtlasRecipes>,
    entries: FxHashMap<Id, Entry>,
    /// The actors that cannot be meshed.
    failed: FxHashSet<Id>,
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

fn actor<'a>(recipes: &'a AtlasRecipes, id: &Id) -> Option<&'a ModelSource> {
    recipes.model(id).filter(|source| source.figure().is_actor())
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
    fn upload(gpu: &mut Gpu, serial: u32, source: ModelSource, mesh: Mesh) -> Self {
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
            recipes: Rc::default(),
            entries: FxHashMap::default(),
            failed: FxHashSet::default(),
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

    /// Takes the models of newly loaded rules. Actors that have not changed keep their meshes.
    pub fn set_models(&mut self, gpu: &mut Gpu, recipes: &Rc<AtlasRecipes>) {
        self.recipes = recipes.clone();
        self.failed.clear();
        for (id, entry) in &mut self.entries {
            if let Some(source) = actor(recipes, id).filter(|source| !source.is_same(&entry.source)) {
                entry.source = source.clone();
                for (.., is_current) in &mut entry.meshes {
                    *is_current = false;
                }
            }
        }
        self.retain(gpu, |id, _| actor(recipes, id).is_some());
    }

    /// Has these models meshed before they are seen, and drops the meshes of others that nobody shows.
    pub fn prepare(&mut self, gpu: &mut Gpu, models: Vec<Id>) {
        let is_shown = |entry: &Entry| entry.meshes.iter().any(|(_, mesh, _)| Rc::strong_count(mesh) > 1);
        self.retain(gpu, |id, entry| is_shown(entry) || models.contains(id));
        let count = if self.is_blocking { 0 } else { MAX_PREPARED };
        self.unprepared = models.into_iter().take(count).collect();
    }

    fn retain(&mut self, gpu: &mut Gpu, is_kept: impl Fn(&Id, &Entry) -> bool) {
        for (_, entry) in self.entries.extract_if(|id, entry| !is_kept(id, entry)) {
            for (_, mesh, _) in entry.meshes {
                mesh.delete(gpu);
            }
        }
    }

    /// `None` for a model that is drawn from baked sprites.
    pub fn source(&self, id: &Id) -> Option<&ModelSource> {
        let known = self.entries.get(id).map(|entry| &entry.source);
        known.or_else(|| actor(&self.recipes, id).filter(|_| !self.failed.contains(id)))
    }

    fn entry(&mut self, id: &Id) -> Option<&Entry> {
        if !self.entries.contains_key(id) {
            let source = self.source(id)?.clone();
            self.entries.insert(id.clone(), Entry { source, meshes: Vec::new() });
        }
        self.entries.get(id)
    }

    /// The mesh of an actor that suits a zoom best, if it has any yet.
    pub fn get(&mut self, gpu: &mut Gpu, id: &Id, zoom: f32) -> Option<Rc<ActorMesh>> {
        let level = level_for(zoom);
        let entry = self.entry(id)?;
        if !entry.meshes.iter().any(|(other, _, is_current)| *other == level && *is_current) {
            let source = entry.source.clone();
            if self.is_blocking {
                let (job, mesh) = run_job(Job { id: id.clone(), source, level });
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
        let room = MAX_IN_PROGRESS - self.in_progress.len();
        for (id, level) in std::mem::take(&mut self.wanted).into_iter().take(room) {
            if let Some(source) = self.entry(&id).map(|entry| entry.source.clone()) {
                self.in_progress.push((id.clone(), level));
                self.worker.send(Job { id, source, level });
            }
        }
    }

    fn receive(
        &mut self,
        gpu: &mut Gpu,
        Job { id, source, level }: Job,
        mesh: Result<Mesh, TooManyTriangles>,
    ) {
        let Some(entry) = self.entries.get_mut(&id).filter(|entry| entry.source.is_same(&source)) else {
            return;
        };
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
                self.retain(gpu, |other, _| *other != id);
                self.failures.push(format!("cannot draw the model `{id}`: {error}"));
                self.failed.insert(id);
            }
        }
    }
}

//! The meshes of chunks, kept within a budget of bytes.

use super::mesh::ChunkMesh;
use glam::IVec2;
use lru::LruCache;
use rustc_hash::FxBuildHasher;

pub struct ChunkCache {
    /// Each mesh, with the revision of its chunk when it was built.
    meshes: LruCache<IVec2, (u32, ChunkMesh), FxBuildHasher>,
    budget: usize,
    pub bytes: usize,
    /// The number of meshes built.
    pub builds: u32,
    /// The number of builds that replaced a mesh which was still cached.
    pub rebuilds: u32,
    pub evictions: u32,
}

impl ChunkCache {
    pub fn new(budget: usize) -> Self {
        Self {
            meshes: LruCache::unbounded_with_hasher(FxBuildHasher),
            budget,
            bytes: 0,
            builds: 0,
            rebuilds: 0,
            evictions: 0,
        }
    }

    pub fn clear(&mut self) {
        self.meshes.clear();
        self.bytes = 0;
    }

    /// Builds a mesh for each of `chunks` that lacks an up-to-date one. None of them is evicted, whatever the
    /// budget.
    pub fn update(
        &mut self,
        chunks: impl Iterator<Item = IVec2>,
        revision: impl Fn(IVec2) -> u32,
        build: impl Fn(IVec2) -> ChunkMesh,
    ) {
        let mut wanted = 0;
        for chunk in chunks {
            wanted += 1;
            if self.meshes.get(&chunk).is_some_and(|(built, _)| *built == revision(chunk)) {
                continue;
            }
            let mesh = build(chunk);
            self.bytes += mesh.bytes();
            self.builds += 1;
            let replaced = self.meshes.put(chunk, (revision(chunk), mesh));
            if let Some((_, stale)) = replaced {
                self.bytes -= stale.bytes();
                self.rebuilds += 1;
            }
        }
        while self.bytes > self.budget && self.meshes.len() > wanted {
            let Some((_, (_, oldest))) = self.meshes.pop_lru() else { break };
            self.bytes -= oldest.bytes();
            self.evictions += 1;
        }
    }

    pub fn peek(&self, chunk: IVec2) -> Option<&ChunkMesh> {
        self.meshes.peek(&chunk).map(|(_, mesh)| mesh)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mesh(_: IVec2) -> ChunkMesh {
        ChunkMesh { layers: std::array::from_fn(|_| vec![Default::default(); 2]) }
    }

    fn row(columns: std::ops::Range<i32>) -> impl Iterator<Item = IVec2> {
        columns.map(|x| IVec2::new(x, 0))
    }

    #[test]
    fn rebuilds_only_the_chunk_that_changed_and_only_once() {
        let mut cache = ChunkCache::new(usize::MAX);
        cache.update(row(0..4), |_| 0, mesh);
        for _ in 0..3 {
            cache.update(row(0..4), |chunk| u32::from(chunk.x == 2), mesh);
        }
        assert_eq!((cache.builds, cache.rebuilds, cache.bytes), (5, 1, 4 * mesh(IVec2::ZERO).bytes()));
    }

    #[test]
    fn evicts_the_longest_unseen_but_never_what_is_on_screen() {
        let mut cache = ChunkCache::new(3 * mesh(IVec2::ZERO).bytes());
        let kept = |cache: &ChunkCache| {
            row(0..9).filter(|chunk| cache.peek(*chunk).is_some()).map(|chunk| chunk.x).collect::<Vec<_>>()
        };
        for columns in [0..3, 0..1, 3..4] {
            cache.update(row(columns), |_| 0, mesh);
        }
        assert_eq!(kept(&cache), [0, 2, 3]);
        cache.update(row(4..9), |_| 0, mesh);
        assert_eq!(kept(&cache), [4, 5, 6, 7, 8]);
    }
}

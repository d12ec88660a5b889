//! The MaxRects algorithm, for baked pages and for the renderer's textures.
//!
//! It is written here because `binpack2d` cannot free a rectangle, and `etagere` packs less tightly, in shelves.

use glam::UVec2;

#[derive(Clone, Copy)]
struct Rect {
    min: UVec2,
    /// Exclusive.
    max: UVec2,
}

impl Rect {
    fn contains(self, other: Self) -> bool {
        self.min.cmple(other.min).all() && other.max.cmple(self.max).all()
    }

    fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// The parts of this rectangle on each side of `hole`. They overlap at the corners.
    fn around(self, hole: Self) -> impl Iterator<Item = Self> {
        let left = Self { max: self.max.with_x(hole.min.x), ..self };
        let right = Self { min: self.min.with_x(hole.max.x), ..self };
        let above = Self { max: self.max.with_y(hole.min.y), ..self };
        let below = Self { min: self.min.with_y(hole.max.y), ..self };
        [left, right, above, below].into_iter().filter(|part| part.min.cmplt(part.max).all())
    }
}

/// Allocates rectangles in a fixed area. Every coordinate is a sum of allocated sizes, so even sizes give even corners.
pub struct RectPacker {
    size: UVec2,
    used: Vec<Rect>,
    /// Every empty rectangle that cannot grow in any direction. They may overlap.
    empty: Vec<Rect>,
    /// Whether `empty` must be computed from `used` before the next allocation.
    is_stale: bool,
}

impl RectPacker {
    pub fn new(size: UVec2) -> Self {
        Self { size, used: Vec::new(), empty: Vec::new(), is_stale: true }
    }

    /// Takes the topmost, then leftmost, room of this size, and returns its top left corner.
    /// Returns `None` if there is no room, or if the size has no area.
    pub fn allocate(&mut self, size: UVec2) -> Option<UVec2> {
        if size.min_element() == 0 {
            return None;
        }
        if self.is_stale {
            self.empty = vec![Rect { min: UVec2::ZERO, max: self.size }];
            for &used in &self.used {
                subtract(&mut self.empty, used);
            }
            self.is_stale = false;
        }
        let large_enough = self.empty.iter().filter(|empty| size.cmple(empty.max - empty.min).all());
        let corner = large_enough.map(|empty| empty.min).min_by_key(|corner| (corner.y, corner.x))?;
        let allocated = Rect { min: corner, max: corner + size };
        subtract(&mut self.empty, allocated);
        self.used.push(allocated);
        Some(corner)
    }

    /// Frees the rectangle that was allocated at this corner.
    pub fn free(&mut self, corner: UVec2) {
        self.used.retain(|used| used.min != corner);
        self.is_stale = true;
    }
}

/// Cuts `hole` out of the empty rectangles, and keeps the parts that lie within no other rectangle.
fn subtract(empty: &mut Vec<Rect>, hole: Rect) {
    let overlapping = empty.extract_if(.., |rect| rect.overlaps(hole));
    let mut parts: Vec<Rect> = overlapping.flat_map(|rect| rect.around(hole)).collect();
    while let Some(part) = parts.pop() {
        if !parts.iter().chain(empty.iter()).any(|other| other.contains(part)) {
            empty.push(part);
        }
    }
}

//! Convex solids in view space. Each is met by four rays at once, in closed form, which is what
//! makes painting fast.

use crate::camera::Aabb;
use crate::hull::Hull;
use glam::{Affine3A, Mat3A, Vec3A, Vec4};

/// Four rays that run along z, away from the viewer.
#[derive(Clone, Copy)]
pub struct Rays {
    pub x: Vec4,
    pub y: Vec4,
}

/// Four points.
#[derive(Clone, Copy)]
pub struct Points {
    pub x: Vec4,
    pub y: Vec4,
    pub z: Vec4,
}

impl Points {
    pub fn lane(self, lane: usize) -> Vec3A {
        Vec3A::new(self.x[lane], self.y[lane], self.z[lane])
    }

    #[inline(always)]
    pub fn dot(self, way: Vec3A) -> Vec4 {
        self.x * way.x + self.y * way.y + self.z * way.z
    }

    #[inline(always)]
    fn length(self) -> Vec4 {
        sqrt(self.x * self.x + self.y * self.y + self.z * self.z)
    }

    /// Each moved along one way by its own amount.
    #[inline(always)]
    fn add_scaled(self, way: Vec3A, by: Vec4) -> Self {
        Self { x: self.x + by * way.x, y: self.y + by * way.y, z: self.z + by * way.z }
    }

    /// The product with each column of a matrix.
    #[inline(always)]
    fn dot_columns(self, axes: &Mat3A) -> Self {
        Self { x: self.dot(axes.x_axis), y: self.dot(axes.y_axis), z: self.dot(axes.z_axis) }
    }
}

/// Where each ray enters and leaves a solid. A ray that misses has `front` less than `back`.
pub struct RayInterval {
    pub front: Vec4,
    pub back: Vec4,
}

impl RayInterval {
    pub const MISS: Self = Self { front: Vec4::MIN, back: Vec4::MAX };
}

pub enum Solid {
    Ellipsoid(Ellipsoid),
    Capsule(Capsule),
    Hull(Hull),
}

impl Solid {
    #[inline(always)]
    pub fn intersect(&self, rays: Rays) -> RayInterval {
        match self {
            Self::Ellipsoid(ball) => ball.intersect(rays),
            Self::Capsule(rod) => rod.intersect(rays),
            Self::Hull(hull) => hull.intersect(rays),
        }
    }

    /// In pixels, and negative inside. It is exact only near the surface.
    #[inline(always)]
    pub fn distance(&self, points: Points) -> Vec4 {
        match self {
            Self::Ellipsoid(ball) => ball.distance(points),
            Self::Capsule(rod) => rod.distance(points),
            Self::Hull(hull) => hull.distance(points),
        }
    }

    /// The same solid, so many pixels larger all round.
    pub fn inflated(&self, by: f32) -> Self {
        match self {
            Self::Ellipsoid(ball) => {
                let Affine3A { matrix3: axes, translation } = ball.to_unit.inverse();
                let [x, y, z] =
                    [axes.x_axis, axes.y_axis, axes.z_axis].map(|axis| axis * (1.0 + by / axis.length()));
                Ellipsoid::from_transform(&Affine3A { matrix3: Mat3A::from_cols(x, y, z), translation }).0
            }
            Self::Capsule(Capsule { start, axis: run, radius, radius_change: growth, .. }) => {
                Capsule::between((*start, radius + by), (start + run, radius + growth + by)).0
            }
            Self::Hull(hull) => hull.inflated(by),
        }
    }

    /// Points outwards at a point of the surface; of any length.
    pub fn normal(&self, point: Vec3A) -> Vec3A {
        match self {
            Self::Ellipsoid(ball) => ball.to_unit.matrix3.transpose() * ball.to_unit.transform_point3a(point),
            Self::Capsule(rod) => rod.normal(point),
            Self::Hull(hull) => hull.normal(point),
        }
    }
}

/// An ellipsoid.
pub struct Ellipsoid {
    to_unit: Affine3A,
}

impl Ellipsoid {
    pub fn from_transform(place: &Affine3A) -> (Solid, Aabb) {
        (Solid::Ellipsoid(Self { to_unit: place.inverse() }), Aabb::of_ellipsoid(place))
    }

    #[inline(always)]
    fn distance(&self, points: Points) -> Vec4 {
        let Affine3A { matrix3: matrix, translation } = self.to_unit;
        let unit = points.dot_columns(&matrix.transpose()).add_scaled(translation, Vec4::ONE);
        let radius = unit.length().max(Vec4::splat(1e-3));
        radius * (radius - 1.0) / unit.dot_columns(&matrix).length().max(Vec4::splat(1e-6))
    }

    #[inline(always)]
    fn intersect(&self, rays: Rays) -> RayInterval {
        let Affine3A { matrix3: matrix, translation } = self.to_unit;
        let start = [0, 1, 2]
            .map(|axis| rays.x * matrix.x_axis[axis] + rays.y * matrix.y_axis[axis] + translation[axis]);
        let step = matrix.z_axis;
        let per_step = step.length_squared().recip();
        let middle = (start[0] * step.x + start[1] * step.y + start[2] * step.z) * -per_step;
        let [x, y, z] = [0, 1, 2].map(|axis| start[axis] + middle * step[axis]);
        let half = sqrt_or_miss((1.0 - x * x - y * y - z * z) * per_step);
        RayInterval { front: middle + half, back: middle - half }
    }
}

/// The space swept by a ball that moves along a line while its radius changes.
pub struct Capsule {
    start: Vec3A,
    axis: Vec3A,
    radius: f32,
    radius_change: f32,
    /// On screen, how much faster the ball moves than it grows, in squares.
    spread: f32,
    /// How far the highest ball over a ray is drawn towards the nearer end.
    tilt: f32,
}

impl Capsule {
    pub fn between((start, radius): (Vec3A, f32), (end, end_radius): (Vec3A, f32)) -> (Solid, Aabb) {
        let (run, growth) = (end - start, end_radius - radius);
        if run.length() <= growth.abs() + 0.01 {
            let (centre, radius) = if growth > 0.0 { (end, end_radius) } else { (start, radius) };
            return Ellipsoid::from_transform(&Affine3A {
                matrix3: Mat3A::IDENTITY * radius,
                translation: centre,
            });
        }
        let slack = run.length_squared() - growth * growth;
        let spread = run.truncate().length_squared() - growth * growth;
        let spread = if spread.abs() < slack * 1e-3 { slack * 1e-3 } else { spread };
        let rod =
            Self { start, axis: run, radius, radius_change: growth, spread, tilt: run.z / slack.sqrt() };
        let ends = Aabb::from_center(start, Vec3A::splat(radius))
            .union(Aabb::from_center(end, Vec3A::splat(end_radius)));
        (Solid::Capsule(rod), ends)
    }

    #[inline(always)]
    fn intersect(&self, rays: Rays) -> RayInterval {
        // At share t of the run, the square of the ball's height over a ray is c + 2bt - spread t^2.
        let (x, y) = (rays.x - self.start.x, rays.y - self.start.y);
        let b = x * self.axis.x + y * self.axis.y + self.radius * self.radius_change;
        let c = self.radius * self.radius - x * x - y * y;
        let discriminant = b * b + c * self.spread;
        if self.spread > 0.0 && discriminant.cmplt(Vec4::ZERO).all() {
            return RayInterval::MISS;
        }
        let offset = sqrt(discriminant.max(Vec4::ZERO)) * self.tilt;
        let surface = |side: f32| {
            // Seen end-on, the larger ball is the whole of its side.
            let share = if self.spread < 0.0 && side * self.axis.z * self.radius_change > 0.0 {
                if self.radius_change > 0.0 { Vec4::ONE } else { Vec4::ZERO }
            } else {
                ((b + offset * side) * self.spread.recip()).clamp(Vec4::ZERO, Vec4::ONE)
            };
            let height = sqrt_or_miss(c + share * (2.0 * b - share * self.spread));
            self.start.z + share * self.axis.z + height * side
        };
        RayInterval { front: surface(1.0), back: surface(-1.0) }
    }

    #[inline(always)]
    fn distance(&self, points: Points) -> Vec4 {
        let offset = points.add_scaled(self.start, Vec4::NEG_ONE);
        let slack = self.axis.length_squared() - self.radius_change * self.radius_change;
        let share =
            ((offset.dot(self.axis) + self.radius * self.radius_change) / slack).clamp(Vec4::ZERO, Vec4::ONE);
        offset.add_scaled(self.axis, -share).length() - self.radius - share * self.radius_change
    }

    fn normal(&self, point: Vec3A) -> Vec3A {
        let offset = point - self.start;
        let slack = self.axis.length_squared() - self.radius_change * self.radius_change;
        let share = (offset.dot(self.axis) + self.radius * self.radius_change) / slack;
        offset - self.axis * share.clamp(0.0, 1.0)
    }
}

/// One instruction, where `Vec4::sqrt` makes four calls into libm.
#[inline(always)]
pub fn sqrt(square: Vec4) -> Vec4 {
    square.map(f32::sqrt)
}

/// The square root, or a huge negative number where there is none, so that a span turns inside out.
#[inline(always)]
fn sqrt_or_miss(square: Vec4) -> Vec4 {
    Vec4::select(square.cmpge(Vec4::ZERO), sqrt(square), Vec4::splat(-1e9))
}

//! Convex solids in view space. Each is met by four rays at once, in closed form, which is what
//! makes painting fast.

use crate::camera::Bounds;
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
        root(self.x * self.x + self.y * self.y + self.z * self.z)
    }

    /// Each moved along one way by its own amount.
    #[inline(always)]
    fn moved(self, way: Vec3A, by: Vec4) -> Self {
        Self { x: self.x + by * way.x, y: self.y + by * way.y, z: self.z + by * way.z }
    }

    /// The product with each column of a matrix.
    #[inline(always)]
    fn along(self, axes: &Mat3A) -> Self {
        Self { x: self.dot(axes.x_axis), y: self.dot(axes.y_axis), z: self.dot(axes.z_axis) }
    }
}

/// Where each ray enters and leaves a solid. A ray that misses has `front` less than `back`.
pub struct Span {
    pub front: Vec4,
    pub back: Vec4,
}

impl Span {
    pub const MISS: Self = Self { front: Vec4::MIN, back: Vec4::MAX };
}

pub enum Solid {
    Ball(Ball),
    Rod(Rod),
    Hull(Hull),
}

impl Solid {
    #[inline(always)]
    pub fn span(&self, rays: Rays) -> Span {
        match self {
            Self::Ball(ball) => ball.span(rays),
            Self::Rod(rod) => rod.span(rays),
            Self::Hull(hull) => hull.span(rays),
        }
    }

    /// In pixels, and negative inside. It is exact only near the surface.
    #[inline(always)]
    pub fn distance(&self, points: Points) -> Vec4 {
        match self {
            Self::Ball(ball) => ball.distance(points),
            Self::Rod(rod) => rod.distance(points),
            Self::Hull(hull) => hull.distance(points),
        }
    }

    /// The same solid, so many pixels larger all round.
    pub fn grown(&self, by: f32) -> Self {
        match self {
            Self::Ball(ball) => {
                let Affine3A { matrix3: axes, translation } = ball.to_unit.inverse();
                let [x, y, z] =
                    [axes.x_axis, axes.y_axis, axes.z_axis].map(|axis| axis * (1.0 + by / axis.length()));
                Ball::placed(&Affine3A { matrix3: Mat3A::from_cols(x, y, z), translation }).0
            }
            Self::Rod(Rod { start, run, radius, growth, .. }) => {
                Rod::between((*start, radius + by), (start + run, radius + growth + by)).0
            }
            Self::Hull(hull) => hull.grown(by),
        }
    }

    /// Points outwards at a point of the surface; of any length.
    pub fn normal(&self, point: Vec3A) -> Vec3A {
        match self {
            Self::Ball(ball) => ball.to_unit.matrix3.transpose() * ball.to_unit.transform_point3a(point),
            Self::Rod(rod) => rod.normal(point),
            Self::Hull(hull) => hull.normal(point),
        }
    }
}

/// An ellipsoid.
pub struct Ball {
    to_unit: Affine3A,
}

impl Ball {
    pub fn placed(place: &Affine3A) -> (Solid, Bounds) {
        (Solid::Ball(Self { to_unit: place.inverse() }), Bounds::of_ball(place))
    }

    #[inline(always)]
    fn distance(&self, points: Points) -> Vec4 {
        let Affine3A { matrix3: matrix, translation } = self.to_unit;
        let unit = points.along(&matrix.transpose()).moved(translation, Vec4::ONE);
        let radius = unit.length().max(Vec4::splat(1e-3));
        radius * (radius - 1.0) / unit.along(&matrix).length().max(Vec4::splat(1e-6))
    }

    #[inline(always)]
    fn span(&self, rays: Rays) -> Span {
        let Affine3A { matrix3: matrix, translation } = self.to_unit;
        let start = [0, 1, 2]
            .map(|axis| rays.x * matrix.x_axis[axis] + rays.y * matrix.y_axis[axis] + translation[axis]);
        let step = matrix.z_axis;
        let per_step = step.length_squared().recip();
        let middle = (start[0] * step.x + start[1] * step.y + start[2] * step.z) * -per_step;
        let [x, y, z] = [0, 1, 2].map(|axis| start[axis] + middle * step[axis]);
        let half = signed_root((1.0 - x * x - y * y - z * z) * per_step);
        Span { front: middle + half, back: middle - half }
    }
}

/// The space swept by a ball that moves along a line while its radius changes.
pub struct Rod {
    start: Vec3A,
    run: Vec3A,
    radius: f32,
    growth: f32,
    /// On screen, how much faster the ball moves than it grows, in squares.
    spread: f32,
    /// How far the highest ball over a ray is drawn towards the nearer end.
    tilt: f32,
}

impl Rod {
    pub fn between((start, radius): (Vec3A, f32), (end, end_radius): (Vec3A, f32)) -> (Solid, Bounds) {
        let (run, growth) = (end - start, end_radius - radius);
        if run.length() <= growth.abs() + 0.01 {
            let (centre, radius) = if growth > 0.0 { (end, end_radius) } else { (start, radius) };
            return Ball::placed(&Affine3A { matrix3: Mat3A::IDENTITY * radius, translation: centre });
        }
        let slack = run.length_squared() - growth * growth;
        let spread = run.truncate().length_squared() - growth * growth;
        let spread = if spread.abs() < slack * 1e-3 { slack * 1e-3 } else { spread };
        let rod = Self { start, run, radius, growth, spread, tilt: run.z / slack.sqrt() };
        let ends =
            Bounds::about(start, Vec3A::splat(radius)).union(Bounds::about(end, Vec3A::splat(end_radius)));
        (Solid::Rod(rod), ends)
    }

    #[inline(always)]
    fn span(&self, rays: Rays) -> Span {
        // At share t of the run, the square of the ball's height over a ray is c + 2bt - spread t^2.
        let (x, y) = (rays.x - self.start.x, rays.y - self.start.y);
        let b = x * self.run.x + y * self.run.y + self.radius * self.growth;
        let c = self.radius * self.radius - x * x - y * y;
        let discriminant = b * b + c * self.spread;
        if self.spread > 0.0 && discriminant.cmplt(Vec4::ZERO).all() {
            return Span::MISS;
        }
        let offset = root(discriminant.max(Vec4::ZERO)) * self.tilt;
        let surface = |side: f32| {
            // Seen end-on, the larger ball is the whole of its side.
            let share = if self.spread < 0.0 && side * self.run.z * self.growth > 0.0 {
                if self.growth > 0.0 { Vec4::ONE } else { Vec4::ZERO }
            } else {
                ((b + offset * side) * self.spread.recip()).clamp(Vec4::ZERO, Vec4::ONE)
            };
            let height = signed_root(c + share * (2.0 * b - share * self.spread));
            self.start.z + share * self.run.z + height * side
        };
        Span { front: surface(1.0), back: surface(-1.0) }
    }

    #[inline(always)]
    fn distance(&self, points: Points) -> Vec4 {
        let offset = points.moved(self.start, Vec4::NEG_ONE);
        let slack = self.run.length_squared() - self.growth * self.growth;
        let share = ((offset.dot(self.run) + self.radius * self.growth) / slack).clamp(Vec4::ZERO, Vec4::ONE);
        offset.moved(self.run, -share).length() - self.radius - share * self.growth
    }

    fn normal(&self, point: Vec3A) -> Vec3A {
        let offset = point - self.start;
        let slack = self.run.length_squared() - self.growth * self.growth;
        let share = (offset.dot(self.run) + self.radius * self.growth) / slack;
        offset - self.run * share.clamp(0.0, 1.0)
    }
}

/// One instruction, where `Vec4::sqrt` makes four calls into libm.
#[inline(always)]
pub fn root(square: Vec4) -> Vec4 {
    square.map(f32::sqrt)
}

/// The square root, or a huge negative number where there is none, so that a span turns inside out.
#[inline(always)]
fn signed_root(square: Vec4) -> Vec4 {
    Vec4::select(square.cmpge(Vec4::ZERO), root(square), Vec4::splat(-1e9))
}

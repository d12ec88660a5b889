//! The steps that paint one sprite or icon of a model.

use crate::{
    raster::{Canvas, DepthMap, Lighting, PosedTriangles, Shadows, Viewport},
    scene::{Camera, Figure, Scene, Wisp, skeleton},
    sprite::Sprite,
};
use exile_art::{Icon, Pose};
use glam::{Affine3A, Vec2};

/// Any model can be painted, valid or not, and the same arguments always give the same pixels.
impl<'a> Figure<'a> {
    /// Paints the body, and its shadow on the ground if the model casts one and is made of parts.
    pub fn paint(self, pose: Pose, zoom: f32) -> (Sprite, Option<Sprite>) {
        let camera = Camera::isometric(pose.heading, zoom);
        let bones = skeleton::pose_bones(self.rig(), pose);
        if let Some(triangles) = self.triangles_in_view(&bones, &camera) {
            let viewport = Viewport::around(triangles.bounds(), 2.0 + 2.0 * halo_radius(&camera));
            return (self.render_triangles(&triangles, &camera, viewport), None);
        }
        let scene = Scene::new(self, &bones, &camera);
        let viewport = Viewport::around(scene.bounds(), 2.0 + 2.0 * scene.halo_radius(&camera));
        let shadows = Shadows::new(self, &bones, &camera);
        let body = self.render(pose, &scene, &camera, viewport, &shadows);
        let shadow =
            self.model.shadow.then(|| shadows.paint_ground_shadow(&scene, &camera, self.rig().is_animated()));
        (body, shadow)
    }

    /// Paints the close-up, with its pivot in the middle of its square.
    pub fn paint_icon(self, icon: &Icon) -> Sprite {
        let bones = skeleton::pose_bones(self.rig(), Pose::STANDING);
        let camera_at = |scale: f32| Camera::new(icon.turn + 45.0, icon.pitch, scale);
        // A first view, at any scale, measures the model.
        let probe = camera_at(100.0);
        let bounds = match self.triangles_in_view(&bones, &probe) {
            Some(triangles) => triangles.bounds(),
            None => Scene::new(self, &bones, &probe).bounds(),
        };
        let project = |point| probe.model_to_view.transform_point3(point * self.rig().scale).truncate();
        let center = icon.at.map_or(bounds.min.midpoint(bounds.max).truncate(), project) / probe.scale;
        let fitting_radius = (bounds.max - bounds.min).truncate().max_element() / 2.0 / probe.scale * 1.06;
        let radius = icon.radius.map_or(fitting_radius, |radius| radius * self.rig().scale).max(0.02);

        let camera = camera_at(icon.pixels as f32 / 2.0 / radius);
        let side = icon.pixels as usize;
        let origin = (center * camera.scale - Vec2::splat(side as f32 / 2.0)).round().as_ivec2();
        let viewport = Viewport { origin, width: side, height: side };
        let sprite = match self.triangles_in_view(&bones, &camera) {
            Some(triangles) => self.render_triangles(&triangles, &camera, viewport),
            None => {
                let scene = Scene::new(self, &bones, &camera);
                self.render(Pose::STANDING, &scene, &camera, viewport, &Shadows::new(self, &bones, &camera))
            }
        };
        let pivot = Vec2::from(sprite.pivot) + origin.as_vec2() + side as f32 / 2.0;
        Sprite { pivot: pivot.into(), scale: side as f32, ..sprite }
    }

    fn triangles_in_view(self, bones: &[Affine3A], camera: &Camera) -> Option<PosedTriangles<'a>> {
        Some(PosedTriangles::new(self.model.mesh.as_ref()?, &camera.bones_to_view(self.rig(), bones), camera))
    }

    fn render_triangles(self, triangles: &PosedTriangles, camera: &Camera, viewport: Viewport) -> Sprite {
        let mut canvas = triangles.paint(viewport, self.model.outline);
        if self.model.outline {
            canvas.outline();
        }
        canvas.add_halo(halo_radius(camera) as usize);
        canvas.into_sprite(false, camera.zoom())
    }

    fn render(
        self,
        pose: Pose,
        scene: &Scene,
        camera: &Camera,
        viewport: Viewport,
        shadows: &Shadows,
    ) -> Sprite {
        let depths = DepthMap::new(scene, camera, viewport);
        let mut canvas = Canvas::new(viewport);
        Lighting::new(self, scene, camera, &depths, shadows).shade(&mut canvas);
        // Sharpening does not show on a moving model, and would cost a sixth of the bytes.
        if !self.rig().is_animated() {
            canvas.sharpen();
        }
        if self.model.outline {
            canvas.outline();
        }
        for wisp in &scene.wisps {
            draw_wisp(wisp, skeleton::clip_progress(self.rig(), pose), &depths, &mut canvas);
        }
        canvas.add_halo(scene.halo_radius(camera) as usize);
        canvas.into_sprite(self.model.palette, camera.zoom())
    }
}

fn halo_radius(camera: &Camera) -> f32 {
    (camera.scale * 0.035).ceil().min(12.0)
}

fn draw_wisp(wisp: &Wisp, progress: f32, depths: &DepthMap, canvas: &mut Canvas) {
    for index in depths.viewport.rows(&wisp.bounds).flatten() {
        let pixel = &depths.pixels[index];
        if let Some(emission) = wisp.emission(pixel.center, pixel.depths, progress) {
            canvas.blend_over(index, emission.color, emission.opacity, 0.5);
        }
    }
}

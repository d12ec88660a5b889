//! Drawing into textures. These calls are not among the frame's counted draw calls.

use super::{BlendMode, Gpu, Pipeline, Program};
use glam::{UVec2, Vec4};
use macroquad::miniquad::{
    BufferId, BufferLayout, BufferSource, BufferType, BufferUsage, Comparison, CullFace, FilterMode,
    PassAction, PipelineParams, RenderPass, TextureAccess, TextureFormat, TextureId, TextureParams,
    TextureSource, UniformsSource, VertexAttribute, VertexFormat,
};

/// A texture that can be drawn into.
pub struct RenderTarget {
    pub colors: TextureId,
    pub depths: Option<TextureId>,
    pub size: UVec2,
    pass: RenderPass,
}

/// Triangles on the GPU.
#[derive(Clone, Copy)]
pub struct Geometry {
    vertices: BufferId,
    indices: BufferId,
    index_count: usize,
}

impl Gpu {
    pub fn create_target(&mut self, size: UVec2, with_depths: bool) -> RenderTarget {
        let mut texture = |format, filter| {
            let params = TextureParams {
                width: size.x,
                height: size.y,
                format,
                min_filter: filter,
                mag_filter: filter,
                ..Default::default()
            };
            self.context.new_texture(TextureAccess::RenderTarget, TextureSource::Empty, params)
        };
        let colors = texture(TextureFormat::RGBA8, FilterMode::Linear);
        let depths = with_depths.then(|| texture(TextureFormat::Depth, FilterMode::Nearest));
        RenderTarget { colors, depths, size, pass: self.context.new_render_pass(colors, depths) }
    }

    /// Deletes its textures too.
    pub fn delete_target(&mut self, target: &RenderTarget) {
        self.unbind_textures();
        self.context.delete_render_pass(target.pass);
    }

    pub fn create_geometry<T>(&mut self, vertices: &[T], indices: &[u32]) -> Geometry {
        let mut buffer = |kind, source| self.context.new_buffer(kind, BufferUsage::Immutable, source);
        Geometry {
            vertices: buffer(BufferType::VertexBuffer, BufferSource::slice(vertices)),
            indices: buffer(BufferType::IndexBuffer, BufferSource::slice(indices)),
            index_count: indices.len(),
        }
    }

    pub fn delete_geometry(&mut self, geometry: Geometry) {
        self.context.delete_buffer(geometry.vertices);
        self.context.delete_buffer(geometry.indices);
    }

    /// Two triangles, whose vertices are one `Vec2` from 0 to 1 each.
    pub fn unit_quad(&self) -> Geometry {
        Geometry { vertices: self.corners, indices: self.indices.id, index_count: 6 }
    }

    /// A pipeline that replaces the target's pixels. With [`BlendMode::Solid`] it draws only the nearest
    /// triangles that face the viewer.
    pub fn create_offscreen_pipeline(
        &mut self,
        program: &Program,
        attributes: &[(&'static str, VertexFormat)],
        blend_mode: BlendMode,
    ) -> Pipeline {
        let shader = self.create_shader(program);
        let attributes: Vec<_> =
            attributes.iter().map(|(name, format)| VertexAttribute::new(name, *format)).collect();
        let is_solid = blend_mode == BlendMode::Solid;
        let params = PipelineParams {
            cull_face: if is_solid { CullFace::Back } else { CullFace::Nothing },
            depth_write: is_solid,
            depth_test: Comparison::LessOrEqual,
            ..Default::default()
        };
        Pipeline {
            id: self.context.new_pipeline(&[BufferLayout::default()], &attributes, shader, params),
            name: program.name,
        }
    }

    /// Draws into a target. Its pixels up to the corner `cleared` are made transparent first.
    pub fn with_target(&mut self, target: &RenderTarget, cleared: UVec2, draw: impl FnOnce(&mut Self)) {
        self.context.begin_pass(Some(target.pass), PassAction::Nothing);
        if cleared != UVec2::ZERO {
            self.context.apply_scissor_rect(0, 0, cleared.x as i32, cleared.y as i32);
            self.context.clear(Some(Vec4::ZERO.into()), target.depths.map(|_| 1.0), None);
        }
        draw(self);
        self.context.end_render_pass();
    }

    /// Keeps the next draws into a target within a rectangle.
    pub fn clip_to(&mut self, corner: UVec2, size: UVec2) {
        self.context.apply_scissor_rect(corner.x as i32, corner.y as i32, size.x as i32, size.y as i32);
    }

    /// `uniforms` must have the layout that the pipeline's program lists.
    pub fn draw_geometry<T>(
        &mut self,
        pipeline: &Pipeline,
        geometry: Geometry,
        textures: &[TextureId],
        uniforms: &T,
    ) {
        self.timed(pipeline.name, |context| {
            context.apply_pipeline(&pipeline.id);
            context.apply_bindings_from_slice(&[geometry.vertices], geometry.indices, textures);
            context.apply_uniforms(UniformsSource::table(uniforms));
            context.draw(0, geometry.index_count as i32, 1);
        });
    }
}

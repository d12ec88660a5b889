//! A thin layer over miniquad, which counts draw calls.

mod dialect;
mod offscreen;

pub use offscreen::{Geometry, RenderTarget};

use crate::platform::window;
use exile_os::time::Instant;
use glam::{UVec2, Vec2, Vec3};
use macroquad::miniquad::{
    self, BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage,
    Comparison, Equation, FilterMode, PassAction, PipelineParams, RenderingBackend, ShaderId, ShaderMeta,
    ShaderSource, TextureId, TextureParams, TextureWrap, UniformBlockLayout, UniformDesc, UniformType,
    UniformsSource, VertexAttribute, VertexFormat, VertexStep,
};
use std::{collections::BTreeMap, ffi::CStr, time::Duration};

/// The colour of unexplored ground, #020617.
pub const DARKNESS: Vec3 = Vec3::new(2.0 / 255.0, 6.0 / 255.0, 23.0 / 255.0);

const INITIAL_QUADS: usize = 1024;

/// The uniforms of every shader; see `shaders/common.glsl`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Uniforms {
    pub centre: Vec2,
    pub scale: Vec2,
    pub eye: Vec2,
    pub darkness: Vec3,
    pub seconds: f32,
    pub texel_size: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BlendMode {
    Opaque,
    /// Premultiplied, so that a colour without alpha adds light.
    Blended,
    BlendedWithDepth,
    /// Opaque, with depth.
    Solid,
}

/// The sources of a shader, and what it is given.
pub struct Program<'a> {
    /// The name of the pass in the benchmark's report.
    pub name: &'static str,
    /// Lines that come before both stages.
    pub header: &'a str,
    pub vertex: &'a str,
    pub fragment: &'a str,
    pub uniforms: Vec<UniformDesc>,
    pub images: &'a [&'a str],
}

pub struct PipelineDesc<'a> {
    /// The name of the pass in the benchmark's report.
    pub name: &'static str,
    /// Lines that come before both shaders.
    pub defines: &'a str,
    pub vertex: &'a str,
    pub fragment: &'a str,
    pub attributes: &'a [(&'static str, VertexFormat)],
    /// Whether the attributes are per quad. Each quad's corners then come from one shared `corner` buffer.
    pub is_instanced: bool,
    pub blend_mode: BlendMode,
}

#[derive(Clone, Copy)]
pub struct Pipeline {
    id: miniquad::Pipeline,
    name: &'static str,
}

pub struct Gpu {
    context: &'static mut dyn RenderingBackend,
    pub uniforms: Uniforms,
    pub draw_calls: u32,
    /// While this is set, each call is waited for, and its time is added under its name.
    pub pass_timings: Option<BTreeMap<&'static str, Duration>>,
    /// Miniquad has no instancing on OpenGL 2. There, each instance is repeated for each corner of its quad.
    has_instancing: bool,
    /// The corners of one quad or, without instancing, of as many quads as there are indices for.
    corners: BufferId,
    /// Two triangles for every four vertices.
    indices: Buffer,
}

/// A buffer that grows to fit.
pub struct Buffer {
    id: BufferId,
    pub bytes: usize,
}

impl Gpu {
    /// Call this inside the window, and do not use the result after the window has closed.
    #[allow(unsafe_code)]
    pub fn new() -> Self {
        // SAFETY: there is one thread, and no macroquad call runs while a method of this uses the context.
        let context = unsafe { macroquad::window::get_internal_gl().quad_context };
        let has_instancing = context.info().features.instancing;
        if !has_instancing && !has_extension("_draw_instanced") {
            // Miniquad makes every call, also for one instance, with `glDrawElementsInstanced`.
            window::abort(format!(
                "the graphics driver has OpenGL {} without GL_ARB_draw_instanced",
                context.info().gl_version_string
            ));
        }
        let corners = quad_corners(context, if has_instancing { 1 } else { INITIAL_QUADS });
        let indices = quad_indices(context, INITIAL_QUADS);
        Self {
            context,
            uniforms: Uniforms::default(),
            draw_calls: 0,
            pass_timings: None,
            has_instancing,
            corners,
            indices,
        }
    }

    /// Waits until every submitted call has been drawn.
    #[allow(unsafe_code)]
    pub fn finish(&mut self) {
        // SAFETY: the window's OpenGL context is current on this thread.
        unsafe { miniquad::gl::glFinish() }
    }

    #[allow(unsafe_code)]
    pub fn max_texture_size(&self) -> u32 {
        let mut side = 0;
        // SAFETY: the context is current on this thread, and this query writes one integer.
        unsafe { miniquad::gl::glGetIntegerv(miniquad::gl::GL_MAX_TEXTURE_SIZE, &raw mut side) };
        side.max(2048) as u32
    }

    fn create_shader(&mut self, program: &Program) -> ShaderId {
        let [vertex, fragment] = dialect::preambles(&self.context.info().glsl_support);
        let vertex = format!("{vertex}\n{}\n{}", program.header, program.vertex);
        let fragment = format!("{fragment}\n{}\n{}", program.header, program.fragment);
        let meta = ShaderMeta {
            images: program.images.iter().map(|name| (*name).into()).collect(),
            uniforms: UniformBlockLayout { uniforms: program.uniforms.clone() },
        };
        let shader =
            self.context.new_shader(ShaderSource::Glsl { vertex: &vertex, fragment: &fragment }, meta);
        shader.unwrap_or_else(|error| {
            window::abort(format!("the graphics driver refuses the shader for {}: {error}", program.name))
        })
    }

    pub fn create_pipeline(&mut self, desc: &PipelineDesc) -> Pipeline {
        let uniforms = [
            ("centre", UniformType::Float2),
            ("scale", UniformType::Float2),
            ("eye", UniformType::Float2),
            ("darkness", UniformType::Float3),
            ("seconds", UniformType::Float1),
            ("texel_size", UniformType::Float2),
        ];
        let shader = self.create_shader(&Program {
            name: desc.name,
            header: &format!("{}\n{}", desc.defines, include_str!("../shaders/common.glsl")),
            vertex: desc.vertex,
            fragment: desc.fragment,
            uniforms: uniforms.map(|(name, kind)| UniformDesc::new(name, kind)).into(),
            images: &["atlas", "second", "dyes"],
        });

        let own_attributes =
            desc.attributes.iter().map(|(name, format)| VertexAttribute::with_buffer(name, *format, 0));
        let corner =
            desc.is_instanced.then(|| VertexAttribute::with_buffer("corner", VertexFormat::Float2, 1));
        let step_func = if desc.is_instanced && self.has_instancing {
            VertexStep::PerInstance
        } else {
            VertexStep::PerVertex
        };
        let layouts = [BufferLayout { step_func, ..Default::default() }, BufferLayout::default()];
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let params = PipelineParams {
            color_blend: (desc.blend_mode != BlendMode::Opaque).then_some(over),
            depth_write: desc.blend_mode == BlendMode::BlendedWithDepth,
            depth_test: Comparison::LessOrEqual,
            ..Default::default()
        };
        let attributes: Vec<VertexAttribute> = own_attributes.chain(corner).collect();
        let id = self.context.new_pipeline(
            &layouts[..1 + usize::from(desc.is_instanced)],
            &attributes,
            shader,
            params,
        );
        Pipeline { id, name: desc.name }
    }

    pub fn create_texture(&mut self, size: UVec2, filter: FilterMode) -> TextureId {
        // Only the light map and the noise wrap, and not every driver can wrap other sizes.
        let wraps = size.x == size.y && size.x.is_power_of_two();
        let wrap = if wraps { TextureWrap::Repeat } else { TextureWrap::Clamp };
        let params = TextureParams {
            width: size.x,
            height: size.y,
            wrap,
            min_filter: filter,
            mag_filter: filter,
            ..Default::default()
        };
        self.context.new_texture(miniquad::TextureAccess::Static, miniquad::TextureSource::Empty, params)
    }

    pub fn set_filter(&mut self, texture: TextureId, filter: FilterMode) {
        self.context.texture_set_filter(texture, filter, miniquad::MipmapFilterMode::None);
    }

    pub fn delete_texture(&mut self, texture: TextureId) {
        self.unbind_textures();
        self.context.delete_texture(texture);
    }

    /// Miniquad takes a deleted texture for still bound. Where the driver gives its name to the next texture, that one
    /// would never be bound, and get no pixels. On OpenGL, `commit_frame` only clears the bindings.
    fn unbind_textures(&mut self) {
        self.context.commit_frame();
    }

    pub fn write_texture(&mut self, texture: TextureId, corner: UVec2, size: UVec2, rgba: &[u8]) {
        self.context.texture_update_part(
            texture,
            corner.x as i32,
            corner.y as i32,
            size.x as i32,
            size.y as i32,
            rgba,
        );
    }

    pub fn create_buffer(&mut self, bytes: usize) -> Buffer {
        Buffer {
            id: self.context.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Stream,
                BufferSource::empty::<u8>(bytes),
            ),
            bytes,
        }
    }

    pub fn write_buffer<T>(&mut self, buffer: &mut Buffer, items: &[T]) {
        if size_of_val(items) > buffer.bytes {
            self.context.delete_buffer(buffer.id);
            *buffer = self.create_buffer(size_of_val(items) * 3 / 2);
        }
        self.context.buffer_update(buffer.id, BufferSource::slice(items));
    }

    /// Draws on the screen again, after cells.
    pub fn resume_pass(&mut self) {
        self.context.begin_default_pass(PassAction::Nothing);
    }

    pub fn begin_pass(&mut self) {
        let color = Some((DARKNESS.x, DARKNESS.y, DARKNESS.z, 1.0));
        self.context.begin_default_pass(PassAction::Clear { color, depth: Some(1.0), stencil: Some(0) });
    }

    /// Ends the pass and flushes it, so that the driver draws while the interface's scripts run.
    #[allow(unsafe_code)]
    pub fn end_pass(&mut self) {
        self.context.end_render_pass();
        // SAFETY: the window's OpenGL context is current on this thread.
        unsafe { miniquad::gl::glFlush() }
    }

    /// While passes are timed, draws what macroquad has queued, as one more of them.
    pub fn time_interface(&mut self) {
        if self.pass_timings.is_some() {
            self.timed("interface", |_| window::begin_overlay());
        }
    }

    pub fn index_bytes(&self) -> usize {
        self.indices.bytes
    }

    /// Draws a run of quads, four vertices each.
    pub fn draw_quads(
        &mut self,
        pipeline: &Pipeline,
        vertices: &Buffer,
        textures: [TextureId; 3],
        quads: std::ops::Range<usize>,
    ) {
        self.reserve_quads(quads.end);
        self.draw(pipeline, &[vertices.id], textures, quads, 1);
    }

    fn reserve_quads(&mut self, quads: usize) {
        if quads * size_of::<[u32; 6]>() <= self.indices.bytes {
            return;
        }
        let capacity = quads * 3 / 2;
        self.context.delete_buffer(self.indices.id);
        self.indices = quad_indices(self.context, capacity);
        if !self.has_instancing {
            self.context.delete_buffer(self.corners);
            self.corners = quad_corners(self.context, capacity);
        }
    }

    pub fn draw_instances<T: Copy>(
        &mut self,
        pipeline: &Pipeline,
        buffer: &mut Buffer,
        textures: [TextureId; 3],
        instances: &[T],
    ) {
        if self.has_instancing {
            self.write_buffer(buffer, instances);
            self.draw(pipeline, &[buffer.id, self.corners], textures, 0..1, instances.len());
        } else {
            let vertices: Vec<[T; 4]> = instances.iter().map(|instance| [*instance; 4]).collect();
            self.write_buffer(buffer, &vertices);
            self.reserve_quads(instances.len());
            self.draw(pipeline, &[buffer.id, self.corners], textures, 0..instances.len(), 1);
        }
    }

    fn draw(
        &mut self,
        pipeline: &Pipeline,
        buffers: &[BufferId],
        textures: [TextureId; 3],
        quads: std::ops::Range<usize>,
        instances: usize,
    ) {
        if quads.is_empty() || instances == 0 {
            return;
        }
        let indices = self.indices.id;
        let uniforms = self.uniforms;
        self.timed(pipeline.name, |context| {
            context.apply_pipeline(&pipeline.id);
            context.apply_bindings_from_slice(buffers, indices, &textures);
            context.apply_uniforms(UniformsSource::table(&uniforms));
            context.draw(quads.start as i32 * 6, quads.len() as i32 * 6, instances as i32);
        });
        self.draw_calls += 1;
    }

    fn timed(&mut self, name: &'static str, draw: impl FnOnce(&mut dyn RenderingBackend)) {
        if self.pass_timings.is_none() {
            return draw(self.context);
        }
        self.finish();
        let start = Instant::now();
        draw(self.context);
        self.finish();
        *self.pass_timings.get_or_insert_default().entry(name).or_default() += start.elapsed();
    }
}

/// Whether the driver has an extension whose name has this suffix. Only OpenGL 2 lists them in one string.
#[allow(unsafe_code)]
fn has_extension(suffix: &str) -> bool {
    // SAFETY: the context is current on this thread, and the text that it gives ends with a zero.
    let names = unsafe {
        let names = miniquad::gl::glGetString(miniquad::gl::GL_EXTENSIONS);
        (!names.is_null()).then(|| CStr::from_ptr(names.cast()).to_string_lossy())
    };
    names.is_some_and(|names| names.split(' ').any(|name| name.ends_with(suffix)))
}

fn quad_corners(context: &mut dyn RenderingBackend, quads: usize) -> BufferId {
    let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].repeat(quads);
    context.new_buffer(BufferType::VertexBuffer, BufferUsage::Immutable, BufferSource::slice(&corners))
}

fn quad_indices(context: &mut dyn RenderingBackend, quads: usize) -> Buffer {
    let indices: Vec<u32> =
        (0..quads as u32).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner)).collect();
    let id =
        context.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, BufferSource::slice(&indices));
    Buffer { id, bytes: size_of_val(&*indices) }
}

#[expect(clippy::disallowed_methods, reason = "the test runs on the real system")]
#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    /// GLSL leaves such a smoothstep undefined, and drivers differ.
    #[test]
    fn no_shader_has_a_smoothstep_whose_edges_fall() {
        let mut checked = 0;
        let shaders = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/render/shaders");
        let entries = [shaders.join("cells"), shaders.join("../../ui/shaders"), shaders]
            .into_iter()
            .flat_map(|folder| fs::read_dir(folder).unwrap());
        for path in entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
            let source = fs::read_to_string(path).unwrap();
            for call in source.split("smoothstep(").skip(1) {
                let edges: Vec<f32> =
                    call.split(',').take(2).filter_map(|edge| edge.trim().parse().ok()).collect();
                if let [low, high] = edges[..] {
                    assert!(low < high, "smoothstep({low}, {high}, ...)");
                    checked += 1;
                }
            }
        }
        assert!(checked > 0);
    }
}

//! Shaders are written in GLSL 100, which every driver takes. A newer dialect is used where there is one, since it
//! can mark a varying as `FLAT`, and a software renderer then need not interpolate it for each pixel.

use macroquad::miniquad::GlslSupport;

const VERTEX_NAMES: &str = "#define attribute in\n#define varying out";
const FRAGMENT_NAMES: &str =
    "#define varying in\n#define gl_FragColor fragment_color\nout highp vec4 fragment_color;";

/// The first lines of a vertex shader and of a fragment shader.
pub fn preambles(support: &GlslSupport) -> [String; 2] {
    let version = match support {
        GlslSupport { v300es: true, .. } => "300 es",
        GlslSupport { v150: true, .. } | GlslSupport { v330: true, .. } => "150",
        _ => return [(); 2].map(|()| "#version 100\n#define FLAT".into()),
    };
    [VERTEX_NAMES, FRAGMENT_NAMES]
        .map(|names| format!("#version {version}\n#define FLAT flat\n#define texture2D texture\n{names}"))
}

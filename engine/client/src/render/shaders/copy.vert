attribute vec2 corner;
// The part of the target that the source fills.
uniform vec2 share;
varying vec2 uv;

void main() {
    uv = corner;
    gl_Position = vec4(corner * share * 2.0 - 1.0, 0.0, 1.0);
}

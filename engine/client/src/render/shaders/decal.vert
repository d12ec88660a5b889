attribute vec2 corner;
// Its centre, and its direction times its radius.
attribute vec4 frame;
attribute vec4 color;
attribute vec4 fill;
attribute vec4 form;

varying vec2 local;
varying vec2 world;
varying vec4 paint;
varying vec4 filling;
varying vec4 shaping;

void main() {
    local = corner * 2.0 - 1.0;
    world = frame.xy + frame.zw * local.x + vec2(-frame.w, frame.z) * local.y;
    paint = color;
    filling = fill;
    shaping = form;
    gl_Position = to_clip(vec2(world.x - world.y, world.x + world.y) * vec2(32.0, 16.0), 0.0);
}

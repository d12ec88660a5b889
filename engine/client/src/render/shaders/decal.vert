attribute vec2 corner;
// Its centre, and its direction times its radius.
attribute vec4 frame;
attribute vec4 color;
attribute vec4 fill;
attribute vec4 form;
attribute vec4 extras;

varying vec2 local;
varying vec2 world;
varying vec4 paint;
varying vec4 filling;
varying vec4 shaping;
varying vec3 trimming;

void main() {
    // A cone needs no pixels behind or beside its opening.
    vec2 lower = vec2(min(cos(form.x), 0.0), -sin(min(form.x, 1.571)));
    local = mix(lower, vec2(1.0, -lower.y), corner);
    world = frame.xy + frame.zw * local.x + vec2(-frame.w, frame.z) * local.y;
    paint = color;
    filling = fill;
    shaping = form;
    trimming = extras.xyz;
    gl_Position = to_clip(vec2(world.x - world.y, world.x + world.y) * vec2(32.0, 16.0), 0.0);
}

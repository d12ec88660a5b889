attribute vec2 corner;
attribute vec2 origin;
attribute vec4 axes;
attribute vec4 region;
attribute vec4 tint;
// Light that is added where it is opaque, and its nearness.
attribute vec4 flash;

varying vec2 uv;
varying vec4 multiplied;
varying vec3 added;

void main() {
    uv = mix(region.xy, region.zw, corner);
    multiplied = tint;
    added = flash.rgb;
    gl_Position = to_clip(origin + axes.xy * corner.x + axes.zw * corner.y, flash.a);
}

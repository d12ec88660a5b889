precision highp float;

// Lengths are in a cell's pixels. In view space x points right, y down and z at the viewer.

// What takes a place on the scratch page to clip space: a factor and an offset.
uniform vec4 to_target;
// The left, top, right and bottom of the quad that is drawn, on the scratch page.
uniform vec4 quad;
// Where the model's origin lies on the scratch page: for its body, and for its light map.
uniform vec4 origins;
// The bounds of the model's light map on the scratch page.
uniform vec4 light_bounds;
// The light of an actor or of a prop: the rim's colour, and the fill.
uniform vec4 rim_and_fill;
// A wisp's core colour and seed, and its fringe colour and progress.
uniform vec4 wisp_core;
uniform vec4 wisp_fringe;
// One over the scratch page's side.
uniform float page_scale;
uniform float pixels_per_tile;
// The height above the ground that a depth of 0 stands for.
uniform float top;
uniform float outline_width;
uniform float occlusion_radius;
uniform float halo_radius;

uniform sampler2D noise_map;
// For each point of the ground, the height of the highest surface between it and the key light.
uniform sampler2D light_map;
// The shaded body, with 2 by 2 samples to a pixel, and its depths.
uniform sampler2D samples;
uniform sampler2D depths;
uniform sampler2D glows;
uniform sampler2D halos;

const vec3 UP = vec3(0.0, -0.866025, 0.5);
const vec3 KEY_LIGHT = vec3(-0.55, -0.56, 0.62);
// The light map's texels for each pixel of the ground, which the view foreshortens.
const vec2 LIGHT_MAP_SCALE = vec2(0.5, 1.0);
// A covered sample's alpha is at least this, so that a pixel's mean alpha still tells how many are covered.
const float COVERED = 0.78;

// Depth is height, which orders the points of a ray as well, and lets the far plane hide what is underground.
vec4 to_clip(vec2 place, float height) {
    return vec4(place * to_target.xy + to_target.zw, 1.0 - 2.0 * height / top, 1.0);
}

vec2 light_map_place(vec3 point) {
    vec2 on_ground = point.xy - KEY_LIGHT.xy * (dot(point, UP) / dot(KEY_LIGHT, UP));
    return origins.zw + on_ground * LIGHT_MAP_SCALE;
}

// Each of a pixel's four samples keeps one channel of the surface in its alpha: the normal to the right and
// upwards, the roughness and the glow. `parity` is 0 or 1 along each axis.
float sample_alpha(vec2 parity, vec4 surface) {
    vec2 pair = mix(surface.xy, surface.zw, parity.y);
    return mix(COVERED, 1.0, mix(pair.x, pair.y, parity.x));
}

// The value that the sample with this parity keeps, and 1 if it is covered.
vec2 surface_channel(vec2 pixel, vec2 parity) {
    float alpha = texture2D(samples, (pixel + parity * 0.5 - 0.25) * page_scale).a;
    return vec2(max(alpha - COVERED, 0.0) / (1.0 - COVERED), step(0.5, alpha));
}

// Two smooth noises from 0 to 1. A texel holds each one's values on two neighbouring layers.
vec2 noises(vec3 point) {
    vec3 cell = floor(point);
    vec3 within = point - cell;
    within *= within * (3.0 - 2.0 * within);
    vec4 layers = texture2D(noise_map, (cell.xy + vec2(37.0, 17.0) * cell.z + within.xy + 0.5) / 128.0);
    return mix(layers.xz, layers.yw, within.z);
}

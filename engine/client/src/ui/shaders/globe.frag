#version 100
precision highp float;

// In radii from the middle, with y downwards.
varying vec2 point;
varying vec4 color;

uniform sampler2D Texture;
// The middle of the liquid's picture in the texture, and its side.
uniform vec4 liquid;
// The turn and zoom of the picture's two layers.
uniform vec4 turns;
// The fill, the trail and the seconds.
uniform vec4 levels;
// The radii of the rim and of the dark back, which are 0 without them, and the pixels in a radius.
uniform vec4 lengths;

// How much of the pixel lies within an edge, if its centre is this many radii inside.
float coverage(float inside) {
    return clamp(inside * lengths.z + 0.5, 0.0, 1.0);
}

vec4 over(vec4 below, vec3 paint, float alpha) {
    return mix(below, vec4(paint, 1.0), alpha);
}

// How far the point lies under the surface of a fill. A full globe and an empty one are calm.
float depth_under(float fill, float waves) {
    return point.y - (1.0 - 2.0 * fill + waves * min(fill * (1.0 - fill) * 24.0, 1.0));
}

float marble(vec2 turn) {
    return texture2D(Texture, liquid.xy + liquid.z * (turn * point.x + vec2(-turn.y, turn.x) * point.y)).r;
}

// An oval reflection, whose strength goes from one value at its top to another at its bottom.
float gleam(vec2 middle, vec2 radii, float top, float bottom) {
    vec2 within = (point - middle) / radii;
    return coverage((1.0 - length(within)) * radii.y) * mix(top, bottom, within.y * 0.5 + 0.5);
}

void main() {
    float radius = length(point);
    float down = clamp(point.y * 0.5 + 0.5, 0.0, 1.0);
    vec3 bronze = mix(vec3(0.62, 0.52, 0.34), vec3(0.16, 0.12, 0.08), down);
    vec4 sum = over(vec4(0.0), bronze, coverage(lengths.x - radius) * step(1.0, lengths.x));
    vec3 back = mix(vec3(0.03, 0.025, 0.04), color.rgb * 0.1 + 0.02, down);
    sum = over(sum, back, coverage(lengths.y - radius) * step(1.0, lengths.y));

    float in_glass = coverage(1.0 - radius);
    float waves = sin(point.x * 3.1 + levels.z * 2.1) * 0.03 + sin(point.x * 5.3 - levels.z * 3.0) * 0.016;
    float depth = depth_under(levels.x, waves);
    float in_liquid = coverage(depth) * in_glass;
    vec3 pale = mix(color.rgb, vec3(1.0), 0.55);
    sum = over(sum, pale, 0.4 * max(coverage(depth_under(levels.y, waves)) * in_glass - in_liquid, 0.0));
    vec3 lit = min(color.rgb * (0.3 + 1.1 * max(1.0 - radius * radius, 0.0)), 1.0);
    sum = over(sum, lit * mix(marble(turns.xy), marble(turns.zw), 0.45), in_liquid);
    sum = over(sum, pale, 0.8 * in_liquid * clamp(1.0 - depth / 0.07, 0.0, 1.0) * step(levels.x, 0.999));

    sum = over(sum, vec3(1.0), gleam(vec2(0.0, -0.55), vec2(0.56, 0.34), 0.26, 0.0));
    sum = over(sum, vec3(1.0), gleam(vec2(-0.42, -0.56), vec2(0.1, 0.07), 0.7, 0.2));
    gl_FragColor = sum * color.a;
}

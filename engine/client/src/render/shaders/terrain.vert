attribute vec2 pixel;
attribute vec2 texel;
// Where it takes its light from, plus 1 and times 16; then 1 if it stands; then its nearness times 8.
attribute vec4 place;
// Alpha is how far a fringe covers it.
attribute vec4 base;
// Alpha holds the glow in its upper four bits and the ripple in its lower.
attribute vec4 edge;

varying vec2 uv;
varying vec3 base_light;
varying vec3 edge_light;
varying float cover;

void main() {
    vec4 lit = light_at(place.xy / 16.0 - 1.0);
    float glow = floor(edge.a / 16.0) / 15.0;
    float ripple = mod(edge.a, 16.0) / 2.0;
    uv = (texel + ripple * sin(seconds * vec2(0.9, 0.7) + place.yx * 0.07)) / 2048.0;
    vec3 shine = lit.rgb * 2.0;
    base_light = base.rgb / 255.0 * 2.0 * shine;
    edge_light = edge.rgb / 255.0 * mix(shine, vec3(min(shine.b * 3.0, 1.2)), glow);
    cover = base.a / 128.0;
    // What stands on an unexplored tile is not drawn at all, or its outline would poke out of the dark.
    float is_hidden = place.z * step(lit.a, 0.0);
    gl_Position = is_hidden > 0.5 ? vec4(2.0, 2.0, 2.0, 1.0) : to_clip(pixel, place.w / 8.0);
}

attribute vec2 pixel;
// In eighths of a texel.
attribute vec2 texel;
// Where it takes its light from, plus 1 and times 16; then its kind (see `mesh.rs`); then its depth times 8.
attribute vec4 place;
// Alpha is how far a fringe covers it; for what stands, how far to the right of its tile it lies.
attribute vec4 base;
// Alpha holds the glow in its upper four bits and the ripple in its lower.
attribute vec4 edge;

varying vec2 uv;
// What each channel of the atlas is worth.
varying vec3 red_light;
varying vec3 green_light;
varying vec3 blue_light;
varying float cover;
// Where a second look at moving water is taken from, and how much it counts.
varying vec3 wave;

void main() {
    vec2 at = place.xy / 16.0 - 1.0;
    float has_own_colors = step(3.5, place.z);
    float kind = mod(place.z, 4.0);
    bool stands = kind > 0.5 && kind < 1.5;
    vec4 lit = light_at(at);
    vec3 shine = lit.rgb * 2.0;
    float sidelight = 0.0;
    if (stands) {
        // Each side leans towards the light of its neighbour, so that a row of walls shows no steps.
        vec4 left = light_at(at + vec2(0.0, 1.0));
        vec4 right = light_at(at + vec2(1.0, 0.0));
        float side = base.a / 255.0;
        shine += (left.rgb * 2.0 - shine) * step(0.5, left.a) * 0.5 * (1.0 - side)
            + (right.rgb * 2.0 - shine) * step(0.5, right.a) * 0.5 * side;
        vec2 to_eye = eye - at - 0.5;
        float apart = length(to_eye) + 1.0;
        // What stands before the hero turns its dark side to the viewer.
        shine *= 1.0 + 0.17 * (to_eye.x + to_eye.y) / apart;
        sidelight = 0.4 * (to_eye.x - to_eye.y) / apart * (1.0 - smoothstep(6.0, 12.0, apart));
    }
    float glow = floor(edge.a / 16.0) / 15.0;
    float ripple = mod(edge.a, 16.0) / 15.0;
    uv = (texel / 8.0 + ripple * vec2(7.0, 3.5) * sin(seconds * vec2(0.9, 0.7) + at.yx * 1.1)) * texel_size;
    wave = vec3((texel / 8.0 + vec2(9.0, 5.0) * sin(seconds * vec2(-1.3, 1.1) + at * 1.7 + 2.0)) * texel_size, ripple);

    vec3 color = base.rgb / 255.0 * 2.0 * shine;
    float pulse = 1.0 + 0.18 * sin(seconds * 2.0 + at.x + at.y);
    red_light = mix(color * (1.0 - sidelight), vec3(color.r, 0.0, 0.0), has_own_colors);
    green_light = mix(edge.rgb / 255.0 * mix(shine, vec3(min(shine.b * 3.0, 1.2) * pulse), glow), vec3(0.0, color.g, 0.0), has_own_colors);
    // A standing sprite's blue is its red, as far as it faces right.
    blue_light = mix(color * 2.0 * sidelight, vec3(0.0, 0.0, color.b), has_own_colors);
    cover = base.a / 128.0;
    gl_Position = to_clip(pixel, place.w / 8.0);
}

// The mean normal, roughness and glow of a square of four pixels. They reach past the body's edge, so that a
// filtered read is still right there.
varying vec2 place;

const vec4 BLANK = vec4(0.5, 0.5, 1.0, 0.0);
const vec4 EMISSIVE = vec4(0.5, 0.5, 1.0, 1.0);

void add_pixel(vec2 offset, float weight, inout vec4 sum, inout vec4 weights) {
    vec2 pixel = clamp(place + offset, quad.xy + 0.5, quad.zw - 0.5);
    vec2 right = surface_channel(pixel, vec2(0.0, 0.0));
    vec2 upwards = surface_channel(pixel, vec2(1.0, 0.0));
    vec2 roughness = surface_channel(pixel, vec2(0.0, 1.0));
    vec2 glow = surface_channel(pixel, vec2(1.0, 1.0));
    sum += vec4(right.x, upwards.x, roughness.x, glow.x) * weight;
    weights += vec4(right.y, upwards.y, roughness.y, glow.y) * weight;
}

void main() {
    vec4 sum = BLANK * 0.0001;
    vec4 weights = vec4(0.0001);
    add_pixel(vec2(-0.5, -0.5), 0.25, sum, weights);
    add_pixel(vec2(0.5, 0.5), 0.25, sum, weights);
    add_pixel(vec2(1.5, -0.5), 0.05, sum, weights);
    add_pixel(vec2(-1.5, 0.5), 0.05, sum, weights);
    add_pixel(vec2(0.5, -1.5), 0.05, sum, weights);
    add_pixel(vec2(-0.5, 1.5), 0.05, sum, weights);
    float halo = texture2D(halos, place * page_scale).a * 0.7;
    gl_FragColor = mix(sum, EMISSIVE, halo) / mix(weights, vec4(1.0), halo);
}

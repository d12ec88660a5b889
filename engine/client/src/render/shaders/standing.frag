varying vec2 uv;
varying vec3 red_light;
varying vec3 green_light;
varying vec3 blue_light;

// Solid texels are drawn first, nearest first; a second pass blends the edges in.
void main() {
    vec4 weights = texture2D(atlas, uv);
#ifdef EDGES
    float alpha = weights.a;
    if (alpha < 0.12 || alpha >= SOLID) {
#else
    float alpha = 1.0;
    if (weights.a < SOLID) {
#endif
        discard;
    }
    gl_FragColor = vec4(max(weights.r * red_light + weights.g * green_light + weights.b * blue_light, darkness), 1.0) * alpha;
}

varying vec2 uv;
varying vec3 red_light;
varying vec3 green_light;
varying vec3 blue_light;

void main() {
    vec4 weights = texture2D(atlas, uv);
    // What is this faint must not hide a sprite by its depth.
    if (weights.a < 0.12) {
        discard;
    }
    gl_FragColor = vec4(max(weights.r * red_light + weights.g * green_light + weights.b * blue_light, darkness), 1.0) * weights.a;
}

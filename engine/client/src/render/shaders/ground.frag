varying vec2 uv;
varying vec3 red_light;
varying vec3 green_light;
varying vec3 wave;

void main() {
    vec4 weights = texture2D(atlas, uv);
#ifdef RICH
    if (wave.z > 0.0) {
        // Two waves cross, and glint where their crests meet.
        vec4 other = texture2D(atlas, wave.xy);
        float crest = max(weights.r * other.r - 0.22, 0.0) * 5.0 + weights.g * other.g * 7.0;
        weights = mix(weights, other, 0.45);
        weights.g += min(crest * crest, 1.0) * wave.z;
    }
#endif
    gl_FragColor = vec4(max(weights.r * red_light + weights.g * green_light, darkness), 1.0);
}

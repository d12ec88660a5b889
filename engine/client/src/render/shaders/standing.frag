varying vec2 uv;
varying vec3 base_light;
varying vec3 edge_light;

void main() {
    vec4 weights = texture2D(atlas, uv);
    if (weights.a < 0.5) {
        discard;
    }
    gl_FragColor = vec4(max(weights.r * base_light + weights.g * edge_light, darkness), 1.0);
}

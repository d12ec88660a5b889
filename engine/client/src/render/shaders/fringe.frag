varying vec2 uv;
varying vec3 base_light;
varying vec3 edge_light;
varying float cover;

// A pattern's blue is the cover at which each of its texels appears.
void main() {
    vec4 weights = texture2D(atlas, uv);
    float alpha = clamp((cover - weights.b) * 7.0, 0.0, 1.0);
    gl_FragColor = vec4(max(weights.r * base_light + weights.g * edge_light, darkness), 1.0) * alpha;
}

varying vec2 uv;
varying vec3 red_light;
varying vec3 green_light;
varying vec3 blue_light;
varying float cover;

// A pattern's blue is the cover at which each of its texels appears. Scatter has all the cover there is, and a
// shadow, which has no blue, just enough to be faint.
void main() {
    vec4 weights = texture2D(atlas, uv);
    vec3 color = weights.r * red_light + weights.g * green_light;
    float alpha = clamp((cover - weights.b) * 7.0, 0.0, 1.0);
#ifdef RICH
    color += weights.b * blue_light;
    alpha *= weights.a;
#endif
    gl_FragColor = vec4(max(color, darkness), 1.0) * alpha;
}

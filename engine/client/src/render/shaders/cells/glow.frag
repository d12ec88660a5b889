// What glows in a square of four pixels.
varying vec2 place;

vec3 glow_at(vec2 pixel) {
    vec4 shaded = texture2D(samples, (pixel + 0.25) * page_scale);
    // Squaring gives the halo a deeper colour than its source.
    return shaded.rgb * shaded.rgb * max(shaded.a - COVERED - 0.002, 0.0);
}

void main() {
    vec3 sum = glow_at(place - 0.5) + glow_at(place + 0.5) + glow_at(place + vec2(0.5, -0.5)) + glow_at(place + vec2(-0.5, 0.5));
    gl_FragColor = vec4(sum * 0.25 / (1.0 - COVERED), 1.0);
}

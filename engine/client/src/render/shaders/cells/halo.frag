// Blurs what glows, with weights that fall to nothing at twice the halo's radius.
varying vec2 place;

void main() {
    vec3 sum = vec3(0.0);
    for (int row = -2; row <= 2; row++) {
        for (int column = -2; column <= 2; column++) {
            vec2 offset = vec2(column, row);
            vec2 weights = 3.0 - abs(offset);
            vec2 source = clamp(place + offset * (halo_radius * 0.72), quad.xy + 1.0, quad.zw - 1.0);
            sum += texture2D(glows, source * page_scale).rgb * (weights.x * weights.y);
        }
    }
    vec3 halo = sum * (1.5 / 81.0);
    halo /= 1.0 + max(halo.r, max(halo.g, halo.b)) * 1.5;
    gl_FragColor = vec4(halo, max(halo.r, max(halo.g, halo.b)));
}

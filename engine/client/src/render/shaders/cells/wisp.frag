// The painter's flames and swirls; see `wisp.rs` there.
varying vec3 unit_point;

#ifdef SWIRL
vec4 emission(vec3 point, float seed, float progress) {
    float radius = length(point.yz);
    float angle = atan(point.z, point.y) * 3.0 + radius * 9.0 + progress * 6.28319;
    vec2 direction = vec2(cos(angle), sin(angle));
    float streak = noises(vec3(direction * 1.3, radius * 7.0) + seed).x;
    float heat = (direction.x * 0.25 + streak * 0.75) * (0.35 + radius * 0.7)
        + smoothstep(0.72, 0.95, radius) * 0.28 + (1.0 - smoothstep(0.0, 0.3, radius)) * 0.8;
    vec3 fringe = wisp_fringe.rgb * mix(0.1, 1.0, smoothstep(0.05, 0.62, heat));
    float opacity = 1.0 - smoothstep(0.9, 1.0, radius + (1.0 - streak) * 0.06);
    return vec4(mix(fringe, wisp_core.rgb, smoothstep(0.5, 1.15, heat)), opacity);
}
#else
float rising(vec3 point, float seed, float time) {
    vec3 position = point * vec3(2.4, 2.4, 1.9) - vec3(0.0, 0.0, time * 4.0) + seed;
    return noises(position).x * 0.65 + noises(position * 2.1).x * 0.35;
}

vec4 emission(vec3 point, float seed, float progress) {
    // Fading into the same flow one clip earlier closes the loop.
    float flicker = mix(rising(point, seed, progress), rising(point, seed, progress - 1.0), progress) - 0.5;
    float height = point.z * 0.5 + 0.5;
    float body = 1.0 - length(point.xy) * (0.85 + height * 0.7) - height * 0.62;
    float heat = (body + flicker * (0.5 + height * 1.7)) * (1.0 - smoothstep(0.8, 1.0, length(point)));
    float opacity = smoothstep(0.0, 0.2, heat);
    return vec4(mix(wisp_fringe.rgb * mix(0.8, 1.0, opacity), wisp_core.rgb, smoothstep(0.15, 0.7, heat)), opacity);
}
#endif

void main() {
    vec2 parity = step(0.5, fract(gl_FragCoord.xy * 0.5));
    vec4 light = emission(unit_point, wisp_core.a, wisp_fringe.a);
    // Opacity is the share of a pixel's samples. The one that keeps the glow is covered first.
    if (light.a < 0.625 + parity.x * 0.25 - parity.y * 0.25 - parity.x * parity.y * 0.5) {
        discard;
    }
    gl_FragColor = vec4(light.rgb, sample_alpha(parity, vec4(0.5, 0.5, 1.0, 1.0)));
}

varying vec2 local;
varying vec2 world;
varying vec4 paint;
// The strength at the centre, at the edge, of the rim, and of the part within the progress.
varying vec4 filling;
// Half the opening, the width of the rim, the number of dashes in it, and the progress.
varying vec4 shaping;
// The strength of the runes, their number in half a turn, and 1 if it sweeps.
varying vec3 trimming;

// Strokes in a cell from -1 to 1, which differ with its number.
float rune(vec2 at, float number) {
    vec3 random = fract(sin(number * vec3(12.99, 78.23, 37.72)) * 43.75) * 2.0 - 1.0;
    float stem = abs(at.x - random.x * 0.3);
    float twig = abs(at.y - random.y * 0.5 - at.x * sign(random.z) * 0.9);
    float fork = abs(at.y + random.z * 0.6 + abs(at.x) * random.x * 1.5);
    return (1.0 - smoothstep(0.08, 0.24, min(stem * 1.2, min(twig, fork)))) * step(abs(at.x), 0.6) * step(abs(at.y), 1.0);
}

void main() {
    float radius = length(local);
    // GLSL leaves undefined the angle of the centre, a smoothstep between equal edges, and a division by zero.
    float turn = radius > 0.0 ? atan(local.y, local.x) : 0.0;
    float rim = max(shaping.y, 0.0001);
    float to_side = shaping.x > 3.1 ? 1.0 : (shaping.x - abs(turn)) * radius;
    float depth = min(1.0 - radius, to_side);
    float dash = step(-0.3, cos(turn * shaping.z));
    float outward = radius * radius;
    float strength = mix(filling.x, filling.y, outward * outward)
        + filling.z * dash * (1.0 - smoothstep(rim * 0.4, rim, trimming.z > 0.5 ? 1.0 - radius : depth))
        + filling.w * (1.0 - smoothstep(shaping.w - 0.02, shaping.w, radius)) * (0.5 + 0.5 * radius / max(shaping.w, 0.01));
    if (trimming.x > 0.0) {
        float along = turn / 3.1416 * trimming.y;
        float half_cell = 1.3 / trimming.y;
        strength += trimming.x * rune(vec2(fract(along) * 2.0 - 1.0, (1.0 - rim * 1.4 - radius) / half_cell - 1.0), floor(along) + 0.5);
    }
    // A sweep is brightest at its front, and leaves a fading wake.
    float behind = shaping.w * 2.2 - (0.5 - 0.5 * turn / max(shaping.x, 0.0001));
    strength *= mix(1.0, smoothstep(0.0, 0.06, behind) * max(1.0 - behind * 0.8, 0.0) * smoothstep(0.0, 0.2, to_side), trimming.z);
    // The alpha of a corner's texel says whether the tile below it is in sight.
    float in_sight = light_at(floor(world)).a;
    gl_FragColor = paint * strength * smoothstep(0.0, min(rim * 0.4, 0.03), depth) * in_sight;
}

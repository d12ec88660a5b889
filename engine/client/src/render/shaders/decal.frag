varying vec2 local;
varying vec2 world;
varying vec4 paint;
// The strength at the centre, at the edge, of the rim, and of the part within `progress`.
varying vec4 filling;
// Half the opening, the width of the rim, the number of dashes in it, and the progress.
varying vec4 shaping;

void main() {
    float radius = length(local);
    float angle = abs(atan(local.y, local.x));
    float rim = shaping.y;
    float to_side = shaping.x > 3.1 ? 1.0 : (shaping.x - angle) * radius;
    float depth = min(1.0 - radius, to_side);
    float dash = step(-0.3, cos(angle * shaping.z));
    float strength = mix(filling.x, filling.y, smoothstep(0.2, 1.0, radius))
        + filling.z * dash * (1.0 - smoothstep(rim * 0.6, rim, depth))
        + filling.w * (1.0 - smoothstep(shaping.w - 0.02, shaping.w, radius));
    // The alpha of a corner's texel says whether the tile below it is in sight.
    float in_sight = light_at(floor(world)).a;
    gl_FragColor = paint * strength * smoothstep(0.0, rim * 0.4, depth) * in_sight;
}

// The shade on the ground, in alpha: the cast shadow, and occlusion near the body.
varying vec2 place;

// Only what is lower than this many tiles darkens the ground around it.
const float CONTACT_HEIGHT = 0.8;

vec4 light_map_at(vec2 at) {
    return texture2D(light_map, clamp(at, light_bounds.xy + 0.5, light_bounds.zw - 0.5) * page_scale);
}

float contact(vec2 at) {
    vec4 blocker = light_map_at(at);
    return clamp(blocker.a * 1.5 - blocker.r * top / (CONTACT_HEIGHT * pixels_per_tile), 0.0, 1.0);
}

void main() {
    float softness = pixels_per_tile * 0.014;
    // What stands a little above this point casts its shadow there.
    vec2 overhead = place + light_map_place(UP * 0.4 * pixels_per_tile) - origins.zw;
    float blocked = 0.0;
    float occlusion = 0.0;
    for (int index = 0; index < 8; index++) {
        // A sunflower spiral spreads the reads evenly over a disc.
        float turn = float(index) * 2.4;
        vec2 spiral = vec2(cos(turn), sin(turn)) * sqrt((float(index) + 0.5) / 8.0);
        blocked += light_map_at(place + spiral * 2.0 * softness).a;
        occlusion += contact(overhead + spiral * 0.1 * pixels_per_tile);
    }
    float shade = 1.0 - (1.0 - 0.72 * blocked / 8.0) * (1.0 - 0.8 * clamp(occlusion / 8.0 * 1.7 - 0.15, 0.0, 1.0));
    // The shade fades out at the cell's border, so that the border never shows.
    vec2 room = min(place - quad.xy, quad.zw - place);
    gl_FragColor = vec4(0.0, 0.0, 0.0, shade * clamp(min(room.x, room.y) / (0.03 * pixels_per_tile) - 0.4, 0.0, 1.0));
}

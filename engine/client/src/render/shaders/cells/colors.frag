// Joins a pixel's samples, darkens crevices and the far side of steps, and adds the outline and the halo.
varying vec2 place;

// A surface is darkened beside any other that is nearer by this many tiles.
const float DEPTH_STEP = 0.11;
const float OUTLINE_OPACITY = 0.65;

float mean_alpha(vec2 pixel) {
    return texture2D(samples, pixel * page_scale).a;
}

float coverage_of(float alpha) {
    return ceil(alpha * 4.0 - 0.06) * 0.25;
}

// The z of the surface at a place, give or take the same amount in the whole cell.
float nearness(vec2 at) {
    return ((1.0 - texture2D(depths, at * page_scale).r) * top - UP.y * at.y) / UP.z;
}

float occlusion_by(vec2 direction, float own, vec3 normal) {
    vec2 offset = floor(direction * occlusion_radius * 2.0 + 0.5) * 0.5;
    vec3 towards = vec3(offset, nearness(clamp(place - 0.25 + offset, quad.xy + 0.25, quad.zw - 0.25)) - own);
    float reach = max(length(towards), 0.01);
    return max(dot(towards, normal) / reach - 0.15, 0.0) * clamp(1.25 - reach / (occlusion_radius * 5.0), 0.0, 1.0);
}

// The factor for the colour of a pixel whose first sample is covered.
float shade(vec2 normal_x, float line) {
    vec2 normal_y = surface_channel(place, vec2(1.0, 0.0));
    vec2 lean = vec2(normal_x.x * 2.0 - 1.0, (1.0 - normal_y.x * 2.0) * normal_y.y);
    vec3 normal = vec3(lean, sqrt(max(1.0 - dot(lean, lean), 0.0)));
    vec2 first = place - 0.25;
    float own = nearness(first);
    float occlusion = occlusion_by(vec2(0.3, 0.12), own, normal) + occlusion_by(vec2(-0.36, -0.15), own, normal)
        + occlusion_by(vec2(-0.12, 0.4), own, normal) + occlusion_by(vec2(0.8, -0.6), own, normal)
        + occlusion_by(vec2(-0.4, -0.9), own, normal) + occlusion_by(vec2(-0.6, 0.5), own, normal);
    float open = max(1.0 - occlusion * 0.32, 0.1);
    float nearest = max(
        max(nearness(first + vec2(line, 0.0)), nearness(first - vec2(line, 0.0))),
        max(nearness(first + vec2(0.0, line)), nearness(first - vec2(0.0, line))));
    float beside_step = smoothstep(0.6, 1.8, (nearest - own - line) / (DEPTH_STEP * pixels_per_tile)) * min(outline_width, 1.0);
    float factor = sqrt((0.3 + 0.7 * open) * (1.0 - 0.35 * beside_step));
    return mix(factor, 1.0, surface_channel(place, vec2(1.0)).x);
}

void main() {
    vec4 color = texture2D(samples, place * page_scale);
    color.a = coverage_of(color.a);
    float line = floor(max(outline_width, 1.0) + 0.5);
    vec2 normal_x = surface_channel(place, vec2(0.0));
    if (normal_x.y > 0.5) {
        color.rgb *= shade(normal_x, line);
    }
    vec4 halo = texture2D(halos, place * page_scale);
    vec2 low = max(place - line, quad.xy + 0.5);
    vec2 high = min(place + line, quad.zw - 0.5);
    float beside = max(
        max(mean_alpha(vec2(low.x, place.y)), mean_alpha(vec2(high.x, place.y))),
        max(mean_alpha(vec2(place.x, low.y)), mean_alpha(vec2(place.x, high.y))));
    // Flames have no outline, and their halo tells where they are.
    float outline = coverage_of(beside) * min(outline_width, 1.0) * max(1.0 - halo.a * 5.0, 0.0);
    color.a += outline * OUTLINE_OPACITY * (1.0 - color.a);
    gl_FragColor = color + halo * (1.0 - color);
}

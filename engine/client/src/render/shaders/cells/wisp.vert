attribute vec2 corner;
// The three rows of the transform from view space to the wisp's unit sphere.
uniform vec4 bones[3];
varying vec3 unit_point;

vec3 to_unit(vec4 point) {
    return vec3(dot(bones[0], point), dot(bones[1], point), dot(bones[2], point));
}

void main() {
    vec2 place = mix(quad.xy, quad.zw, corner);
    vec3 start = to_unit(vec4(place - origins.xy, 0.0, 1.0));
    vec3 ray = to_unit(vec4(0.0, 0.0, 1.0, 0.0));
#ifdef SWIRL
    // A swirl is a disc.
    float depth = -start.x / (abs(ray.x) < 1e-6 ? 1e-6 : ray.x);
    float front = depth;
#else
    // A flame is sampled where the ray passes closest to its middle.
    float depth = -dot(start, ray) / dot(ray, ray);
    float front = depth + 0.4 / length(ray);
#endif
    unit_point = start + ray * depth;
    gl_Position = to_clip(place, dot(vec3(place - origins.xy, front), UP));
}

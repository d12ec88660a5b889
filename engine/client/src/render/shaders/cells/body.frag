// The painter's materials and lights; see `surface.rs` and `lighting.rs` there.
varying vec4 normal_and_sky;
#ifdef SKINNED
uniform sampler2D base_map;
uniform sampler2D emissive_map;
varying vec4 tint;
varying vec4 emission_and_cutoff;
varying vec4 uv_gloss_metal;
varying vec4 light_point_and_height;
#define light_point light_point_and_height
#else
// The alphas are the glow, and the noise at which stains begin.
FLAT varying vec4 color;
FLAT varying vec4 stain;
FLAT varying vec4 gloss_metal_bump_cracks;
// The point in the rest pose, and its height in tiles.
varying vec4 texture_point;
FLAT varying vec4 texture_grain;
varying vec3 light_point;
#endif

const vec3 HALF_VECTOR = vec3(-0.305, -0.311, 0.9);
const vec3 RIM_LIGHT = vec3(0.8, -0.55, -0.24);
const vec3 KEY_COLOR = vec3(1.15, 1.05, 0.9);
const vec3 SKY_COLOR = vec3(0.23, 0.26, 0.35);
const vec3 GROUND_COLOR = vec3(0.12, 0.09, 0.07);
const float SPECK_GRAIN = 44.0;

// Each of a pixel's samples looks at another place of the light map, which softens shadows.
float key_visibility(vec2 parity) {
    float blocker = texture2D(light_map, (light_point.xy + (parity - 0.5) * 0.9) * page_scale).r * top;
    return clamp((light_point.z - blocker) / (3.0 + top * 0.016) + 1.3, 0.0, 1.0);
}

// Metal reflects dark ground, bright sky and a broad window where the key light is.
vec3 reflection(vec3 normal) {
    vec3 reflected = normal * (2.0 * normal.z) - vec3(0.0, 0.0, 1.0);
    vec3 horizon = mix(GROUND_COLOR * 0.6, SKY_COLOR * 2.0, smoothstep(-0.1, 0.5, dot(reflected, UP)));
    return horizon + KEY_COLOR * (0.7 * smoothstep(0.45, 0.9, dot(reflected, KEY_LIGHT)));
}

void main() {
    vec2 parity = step(0.5, fract(gl_FragCoord.xy * 0.5));
    vec3 smooth_normal = normalize(normal_and_sky.xyz);
#ifdef SKINNED
    vec4 base = texture2D(base_map, uv_gloss_metal.xy) * tint;
    vec3 shine = texture2D(emissive_map, uv_gloss_metal.xy).rgb * emission_and_cutoff.rgb;
    if (base.a < emission_and_cutoff.a) discard;
    float gloss = uv_gloss_metal.z;
    float metal = uv_gloss_metal.w;
    float glow = max(shine.r, max(shine.g, shine.b));
    float height = light_point_and_height.w;
    vec3 albedo = base.rgb * base.rgb;
    vec3 normal = smooth_normal;
#else
    float glow = color.a;
    float height = texture_point.w;
    float gloss = gloss_metal_bump_cracks.x;
    float metal = gloss_metal_bump_cracks.y;
    float bump = gloss_metal_bump_cracks.z;

    vec3 point = texture_point.xyz;
    vec2 broad = noises(point * texture_grain.xyz) - 0.5;
    vec2 fine = noises(point * (texture_grain.xyz * 1.7 + texture_grain.w) + broad.x) - 0.5;
    vec2 speck = noises(point * SPECK_GRAIN) - 0.5;
    float blotch = 0.5 + broad.x * 0.62 + fine.x * 0.38;
    vec3 albedo = mix(color.rgb, stain.rgb, smoothstep(-0.14, 0.14, blotch - stain.a));
    albedo *= 1.0 + speck.x * (0.2 + bump * 0.6);
    albedo *= 1.0 - gloss_metal_bump_cracks.w * (1.0 - smoothstep(0.009, 0.063, abs(broad.y + fine.x * 0.25)));

    // A second noise stands in for the slope of the first, which would take more reads.
    vec3 tilt = vec3((broad.yx * 0.7 + fine * vec2(-1.2, 1.2) + speck * 0.5) * bump, 0.0);
    vec3 normal = normalize(smooth_normal + tilt - smooth_normal * dot(tilt, smooth_normal));
#endif

    float ambient_visibility = normal_and_sky.w;
    float key = key_visibility(parity) * (0.5 + 0.5 * ambient_visibility);
    float facing = dot(normal, KEY_LIGHT) + 0.1;
    vec3 ambient = mix(GROUND_COLOR, SKY_COLOR, dot(normal, UP) * 0.5 + 0.5) + rim_and_fill.a * max(normal.z, 0.0);
    vec3 lit = albedo * (KEY_COLOR * (max(facing, 0.0) * key) + ambient * ambient_visibility) * (1.0 - 0.68 * metal);
    lit += albedo * reflection(normal) * (metal * ambient_visibility);
    float highlight = max(dot(normal, HALF_VECTOR), 0.0);
    highlight *= highlight;
    highlight *= highlight;
    highlight *= highlight;
    highlight *= highlight;
    lit += mix(vec3(0.3), albedo * 3.0, metal) * KEY_COLOR * (highlight * highlight * key * gloss * 1.4);
    float grazing = clamp(1.0 - normal.z, 0.0, 1.0);
    lit += (albedo + 0.1) * rim_and_fill.rgb * (max(dot(normal, RIM_LIGHT), 0.0) * grazing * ambient_visibility);
    lit *= 0.55 + 0.45 * smoothstep(-0.15, 0.6, height);
    // Bright colours roll off instead of clipping, so that pale bone keeps its form.
    lit /= 1.0 + max(max(lit.r, max(lit.g, lit.b)) - 0.55, 0.0) * 0.42;

#ifdef SKINNED
    lit += shine * shine;
#else
    lit = mix(lit, albedo * (0.75 + 0.5 * smooth_normal.z) + 0.22 * smoothstep(0.75, 1.0, smooth_normal.z), glow);
#endif
    vec4 surface = vec4(smooth_normal.xy * vec2(0.5, -0.5) + 0.5, 1.0 - gloss, glow);
    gl_FragColor = vec4(sqrt(clamp(lit, 0.0, 1.0)), sample_alpha(parity, surface));
}

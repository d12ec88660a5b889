// See `Vertex` in the painter. Bytes arrive as numbers from 0 to 255.
attribute vec3 position;
attribute vec3 grain;
attribute vec4 normal_and_bone;
attribute vec4 color_and_glow;
attribute vec4 stain_and_share;
attribute vec4 finish;
attribute vec3 sky_brightness_material;

// The three rows of each bone's transform from the rest pose to view space.
uniform vec4 bones[195];
// Colours, each with the index of the material that gets it.
uniform vec4 recolors[8];

#ifdef LIGHT_MAP
varying float height_share;
#else
varying vec4 normal_and_sky;
FLAT varying vec4 color;
FLAT varying vec4 stain;
FLAT varying vec4 gloss_metal_bump_cracks;
varying vec4 texture_point;
FLAT varying vec4 texture_grain;
varying vec3 light_point;
#endif

void main() {
    int row = int(normal_and_bone.w + 0.5) * 3;
    vec4 rest = vec4(position, 1.0);
    vec3 point = vec3(dot(bones[row], rest), dot(bones[row + 1], rest), dot(bones[row + 2], rest));
    float height = dot(point, UP);
#ifdef LIGHT_MAP
    height_share = height / top;
    gl_Position = to_clip(light_map_place(point), height);
#else
    vec3 rest_normal = normal_and_bone.xyz - 127.5;
    vec3 normal = vec3(dot(bones[row].xyz, rest_normal), dot(bones[row + 1].xyz, rest_normal), dot(bones[row + 2].xyz, rest_normal));
    normal /= max(length(normal), 0.001);
    normal_and_sky = vec4(normal, 0.45 + 0.7 * sky_brightness_material.x);
    color = color_and_glow / 255.0;
    stain = stain_and_share / 255.0;
    // A recoloured material's stains stay as much darker or lighter as they were.
    float stain_ratio = (dot(stain.rgb, vec3(1.0)) + 0.05) / (dot(color.rgb, vec3(1.0)) + 0.05);
    for (int index = 0; index < 8; index++) {
        float matches = step(abs(recolors[index].a - sky_brightness_material.z), 0.5);
        color.rgb = mix(color.rgb, recolors[index].rgb, matches);
        stain.rgb = mix(stain.rgb, recolors[index].rgb * stain_ratio, matches);
    }
    // Colours are linear, taken as the square of sRGB.
    color.rgb *= color.rgb * sky_brightness_material.y;
    stain = vec4(stain.rgb * stain.rgb * sky_brightness_material.y, 0.85 - 0.7 * stain.a);
    gloss_metal_bump_cracks = finish / vec4(255.0, 255.0, 127.5, 255.0);
    // Shearing hides the noise's square lattice.
    texture_point = vec4(position + vec3(position.y, -position.x, 0.0) * 0.4, height / pixels_per_tile);
    texture_grain = vec4(grain, (grain.x + grain.y + grain.z) / 3.0);
    // Stepping off the surface keeps it from shading itself.
    vec3 lifted = point + normal * (1.6 + pixels_per_tile * 0.014);
    light_point = vec3(light_map_place(lifted), dot(lifted, UP));
    gl_Position = to_clip(origins.xy + point.xy, height);
#endif
}

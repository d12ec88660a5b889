// See `SkinVertex` in the art crate. Bytes arrive as numbers from 0 to 255.
attribute vec3 position;
attribute vec4 uv_material_cutoff;
attribute vec4 normal_and_gloss;
attribute vec4 base_color;
attribute vec4 emission_and_metal;
attribute vec4 bone_indices;
attribute vec4 bone_weights;

// As in `mesh.vert`.
uniform vec4 bones[195];
uniform vec4 recolors[8];

#ifdef LIGHT_MAP
varying float height_share;
#else
varying vec4 normal_and_sky;
varying vec4 tint;
varying vec4 emission_and_cutoff;
varying vec4 uv_gloss_metal;
varying vec4 light_point_and_height;
#endif

vec4 blended_row(int row) {
    ivec4 rows = ivec4(bone_indices + 0.5) * 3 + row;
    vec4 shares = bone_weights / 255.0;
    return bones[rows.x] * shares.x + bones[rows.y] * shares.y + bones[rows.z] * shares.z + bones[rows.w] * shares.w;
}

void main() {
    vec4 row_x = blended_row(0);
    vec4 row_y = blended_row(1);
    vec4 row_z = blended_row(2);
    vec4 rest = vec4(position, 1.0);
    vec3 point = vec3(dot(row_x, rest), dot(row_y, rest), dot(row_z, rest));
    float height = dot(point, UP);
#ifdef LIGHT_MAP
    height_share = height / top;
    gl_Position = to_clip(light_map_place(point), height);
#else
    vec3 rest_normal = normal_and_gloss.xyz - 127.5;
    vec3 normal = vec3(dot(row_x.xyz, rest_normal), dot(row_y.xyz, rest_normal), dot(row_z.xyz, rest_normal));
    normal /= max(length(normal), 0.001);
    normal_and_sky = vec4(normal, 1.0);
    tint = base_color / 255.0;
    for (int index = 0; index < 8; index++) {
        tint.rgb = mix(tint.rgb, recolors[index].rgb, step(abs(recolors[index].a - uv_material_cutoff.z), 0.5));
    }
    emission_and_cutoff = vec4(emission_and_metal.rgb / 255.0, uv_material_cutoff.w);
    uv_gloss_metal = vec4(uv_material_cutoff.xy, normal_and_gloss.w / 255.0, emission_and_metal.w / 255.0);
    vec3 lifted = point + normal * (1.6 + pixels_per_tile * 0.014);
    light_point_and_height = vec4(light_map_place(lifted), dot(lifted, UP), height / pixels_per_tile);
    gl_Position = to_clip(origins.xy + point.xy, height);
#endif
}

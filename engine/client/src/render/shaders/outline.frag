// The hero once more, over all else: faint, and within a line along its edge. z is half that line's width in texels.
varying vec3 uv;
FLAT varying vec4 multiplied;
// The line's colour and strength.
FLAT varying vec4 added;
FLAT varying vec3 ambient_light;
// The corners of the hero's picture in the texture.
FLAT varying vec4 picture;

vec4 texel(float right, float down) {
    return texture2D(atlas, clamp(uv.xy + vec2(right, down) * texel_size * uv.z, picture.xy, picture.zw));
}

void main() {
    vec4 around = vec4(texel(1.0, 0.0).a, texel(-1.0, 0.0).a, texel(0.0, 1.0).a, texel(0.0, -1.0).a);
    vec4 color = texel(0.0, 0.0);
    // Halos are half transparent, and are no part of the body.
    float beside = smoothstep(0.55, 0.95, max(max(around.x, around.y), max(around.z, around.w)));
    float line = beside * (1.0 - smoothstep(0.7, 1.0, color.a)) * added.a;
    gl_FragColor = mix(vec4(color.rgb * ambient_light, color.a) * multiplied, vec4(added.rgb, 1.0), line);
}

// z is a row of `dyes`, or 0, or below 0 the shape of a particle.
varying vec3 uv;
varying vec4 multiplied;
varying vec4 added;
varying vec3 all_round;

const vec3 GHOST = vec3(0.35, 0.7, 1.0);

float speck(vec2 at, float shape) {
    float room = max(1.0 - dot(at, at), 0.0);
    float column = max(1.0 - abs(at.x), 0.0);
    float beam = column * column * (0.5 + 0.5 * at.y) * min((1.0 - at.y) * 12.0, 1.0);
    float chip = clamp((1.0 - abs(at.x) - abs(at.y)) * 5.0, 0.0, 1.0);
    return shape < 1.5 ? room * room * room : shape < 2.5 ? room * room : shape < 3.5 ? beam : shape < 4.5 ? room * room : chip;
}

#ifdef RICH
varying vec3 rim_light;
varying vec3 torch_light;
varying vec3 lamp_light;
varying vec3 to_torch;
varying vec3 to_lamps;

// Blinn-Phong with a power of 32.
float highlight(vec3 normal, vec3 way) {
    float facing = max(dot(normal, normalize(way + vec3(0.0, 0.0, 1.0))), 0.0);
    facing *= facing;
    facing *= facing;
    facing *= facing;
    facing *= facing;
    return facing * facing;
}
#endif

void main() {
    if (uv.z < 0.0) {
        gl_FragColor = multiplied * speck(uv.xy, -uv.z);
        return;
    }
    vec4 color = texture2D(atlas, uv.xy);
    float brightness = dot(color.rgb, vec3(0.35, 0.5, 0.15));
    if (uv.z > 0.0) {
        vec4 dye = texture2D(dyes, vec2(0.02 + 0.96 * min(brightness * 1.15 / max(color.a, 0.01), 1.0), uv.z));
        color.rgb = mix(color.rgb, dye.rgb * color.a, dye.a);
    }
    vec3 shine = added.rgb;
#ifdef RICH
    vec4 surface = texture2D(second, uv.xy);
    vec2 lean = surface.xy * 2.0 - 1.0;
    float edge = min(dot(lean, lean), 1.0);
    vec3 normal = vec3(lean, sqrt(1.0 - edge));
    // Light wraps a little around the form, which keeps what is lit from behind readable.
    vec2 facing = max(vec2(dot(normal, to_torch), dot(normal, to_lamps)) * 0.75 + 0.25, 0.0);
    vec3 direct = torch_light * facing.x + lamp_light * facing.y;
    // What glows is at full strength in any sight, and dimmed with all else where it is only remembered.
    color.rgb *= mix(all_round + direct, vec3(min(all_round.b * 1.7 + torch_light.r * 4.0, 1.05)), surface.a);
    shine += (torch_light * highlight(normal, to_torch) + lamp_light * highlight(normal, to_lamps)) * (1.0 - surface.b) * (0.1 + 0.35 * brightness);
    shine += (rim_light + lamp_light * facing.y * 0.3) * edge * (0.3 + brightness);
#else
    float edge = 0.3;
    color.rgb *= all_round;
#endif
    vec4 solid = vec4(color.rgb + shine * color.a, color.a);
    vec4 ghostly = vec4(GHOST * (brightness * 0.9 + edge * 0.8 * color.a), color.a * 0.35);
    gl_FragColor = mix(solid, ghostly, added.a) * multiplied;
}

attribute vec2 corner;
// The place on the scratch page.
varying vec2 place;

void main() {
    place = mix(quad.xy, quad.zw, corner);
    gl_Position = vec4(place * to_target.xy + to_target.zw, 0.0, 1.0);
}

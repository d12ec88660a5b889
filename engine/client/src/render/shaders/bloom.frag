varying vec3 uv;
FLAT varying vec4 multiplied;

void main() {
    float room = max(1.0 - dot(uv.xy, uv.xy), 0.0);
    gl_FragColor = multiplied * room * room * room;
}

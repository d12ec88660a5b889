varying vec2 uv;
varying vec4 multiplied;
varying vec3 added;

void main() {
    vec4 color = texture2D(atlas, uv);
    gl_FragColor = color * multiplied + vec4(added * color.a, 0.0);
}

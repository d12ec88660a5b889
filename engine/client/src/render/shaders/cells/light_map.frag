varying float height_share;

void main() {
    gl_FragColor = vec4(height_share, 0.0, 0.0, 1.0);
}

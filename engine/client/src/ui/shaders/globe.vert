#version 100
// The names are macroquad's.
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Model;
uniform mat4 Projection;

varying vec2 point;
varying vec4 color;

void main() {
    point = texcoord;
    color = color0 / 255.0;
    gl_Position = Projection * Model * vec4(position, 1.0);
}

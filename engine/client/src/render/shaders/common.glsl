#version 100
precision highp float;

// The camera, in pixels at zoom 1, and what takes such pixels to clip space.
uniform vec2 centre;
uniform vec2 scale;
uniform vec3 darkness;
uniform float seconds;
uniform sampler2D atlas;
uniform sampler2D light;

const float LIGHT_SIDE = 128.0;
const float DEEPEST = 4200.0;

// `nearness` is x + y in the world.
vec4 to_clip(vec2 pixel, float nearness) {
    return vec4((pixel - centre) * scale, 0.99 - 1.9 * nearness / DEEPEST, 1.0);
}

// A light map wraps around the world.
vec4 light_at(vec2 place) {
    return texture2D(light, (mod(place, LIGHT_SIDE) + 0.5) / LIGHT_SIDE);
}

import { MATERIAL } from './mesh';

export type Uniform =
  | 'viewProjection'
  | 'fromEye'
  | 'eye'
  | 'laneHalfWidth'
  | `${'sky' | 'horizon' | 'floor' | 'grid' | 'accent' | 'cool' | 'marker'}Colour`;

/** Positions are taken from the eye, which keeps float32 exact enough far down the lane. */
export const VERTEX_SHADER = `#version 300 es
uniform mat4 viewProjection;
uniform vec3 fromEye;
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 finish;
out vec3 ray;
out float inset;
flat out vec3 facing;
flat out int material;

void main() {
  ray = position + fromEye;
  inset = finish.x;
  facing = normal;
  material = int(finish.y);
  gl_Position = viewProjection * vec4(ray, 1.0);
}`;

export const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform vec3 eye;
uniform vec3 skyColour, horizonColour, floorColour, gridColour, accentColour, coolColour;
uniform vec4 markerColour;
// Zero where the course is not one straight lane along x.
uniform float laneHalfWidth;
in vec3 ray;
in float inset;
flat in vec3 facing;
flat in int material;
out vec4 colour;

// How much of this pixel a line covers, given the distance to its middle and the pixel's size.
// A line neither grows fat up close nor breaks up far away.
vec2 cover(vec2 away, vec2 pixel, float halfWidth) {
  vec2 drawn = clamp(vec2(halfWidth), pixel * 0.5, pixel * (0.5 + 0.5 * halfWidth));
  return clamp((drawn - away) / pixel + 0.5, 0.0, 1.0) * sqrt(min(halfWidth / drawn, 1.0));
}

// Lines fade out before they crowd into moire.
float grid(vec2 at, vec2 pixel, float spacing, float halfWidth) {
  vec2 away = abs(fract(at / spacing) - 0.5) * spacing;
  vec2 lines = cover(away, pixel, halfWidth) * clamp(1.5 - 5.0 * pixel / spacing, 0.0, 1.0);
  return max(lines.x, lines.y);
}

void main() {
  float distance = length(ray);
  vec3 haze = mix(skyColour, horizonColour, exp(-6.0 * abs(ray.z) / distance));
  if (material == ${MATERIAL.sky}) {
    colour = vec4(haze, 1.0);
    return;
  }

  bool isFloor = abs(facing.z) > 0.5;
  vec3 world = ray + eye;
  vec2 at = isFloor ? world.xy : vec2(abs(facing.x) > 0.5 ? world.y : world.x, world.z);
  vec2 pixel = max(fwidth(at), 1e-4);
  float rim = clamp(1.5 - inset / max(fwidth(inset), 1e-4), 0.0, 1.0);
  float light = 0.8 + 0.2 * facing.z + 0.12 * facing.y;

  vec3 surface;
  if (material >= ${MATERIAL.marker}) {
    vec3 paint = material == ${MATERIAL.accent} ? accentColour : markerColour.rgb;
    surface = paint * mix(light * 0.75, 1.0, rim);
  } else {
    bool isSlick = material == ${MATERIAL.slick};
    vec3 line = isSlick ? coolColour : gridColour;
    surface = mix(floorColour, line, isSlick ? 0.2 : isFloor ? 0.06 : 0.26 * light);
    // Slick floors have diagonal lines, so that colour is not the only sign.
    vec2 ruled = isSlick ? vec2(at.x + at.y, at.x - at.y) : at;
    float lines = max(0.7 * grid(ruled, pixel, 64.0, 0.35), grid(at, pixel, 448.0, 1.0));
    surface = mix(surface, line, lines);
    if (isFloor && laneHalfWidth > 0.0) {
      vec2 lane = cover(abs(abs(at.yy) - vec2(laneHalfWidth, 0.0)), pixel.yy, 4.0);
      float dash = clamp((abs(fract(at.x / 256.0) - 0.5) - 0.3) * 256.0 / pixel.x + 0.5, 0.0, 1.0);
      surface = mix(surface, accentColour, max(0.9 * lane.x, 0.25 * lane.y * dash));
    }
    surface = mix(surface, gridColour * 2.0, rim);
  }
  colour = vec4(mix(haze, surface, exp(-distance / 5200.0)), markerColour.a);
}`;

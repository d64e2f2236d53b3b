attribute vec3 a_position;
attribute vec3 a_normal;
attribute vec4 a_color;
uniform mat4 u_camera;
uniform mat4 u_place;
uniform vec3 u_eye;
uniform vec3 u_sun;
uniform vec3 u_haze;
uniform vec3 u_daylight;
uniform float u_soot;
varying vec2 v_uv;
varying vec3 v_color;
varying vec3 v_haze;

void main() {
    vec4 position = u_place * vec4(a_position, 1.0);
    vec3 normal = (u_place * vec4(a_normal, 0.0)).xyz;
    vec3 skylight = mix(vec3(0.36, 0.35, 0.33), vec3(0.52, 0.58, 0.68), 0.5 + 0.5 * normal.y);
    vec3 sunlight = vec3(1.05, 0.95, 0.76) * max(0.0, dot(normal, u_sun));
    vec3 paint = mix(a_color.rgb, a_color.rgb * 0.12 + 0.11, u_soot);
    float haze = 1.0 - exp(-max(0.0, distance(position.xyz, u_eye) - 50.0) / 620.0);

    // The texture is laid on from above, except on walls.
    vec2 onWall = vec2(dot(a_position.xz, vec2(a_normal.z, -a_normal.x)), a_position.y);
    v_uv = (abs(a_normal.y) < 0.3 ? onWall : a_position.xz) / 26.0;
    v_color = paint * (skylight + sunlight) * (1.0 - haze) * u_daylight;
    v_haze = u_haze * haze * u_daylight;
    gl_Position = u_camera * position;
}

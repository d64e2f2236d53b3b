attribute vec3 a_position;
uniform mat4 u_camera;
uniform vec3 u_eye;
uniform vec3 u_sun;
uniform vec3 u_haze;
uniform vec3 u_daylight;
uniform float u_drift;
varying vec2 v_uv;
varying vec3 v_color;
varying vec3 v_haze;

void main() {
    float up = max(0.0, a_position.y);
    vec3 sky = mix(u_haze, vec3(0.24, 0.48, 0.84), smoothstep(0.0, 0.5, up));
    sky = mix(sky, vec3(1.0, 0.96, 0.84), pow(max(0.0, dot(a_position, u_sun)), 14.0));

    // The texture is a flat layer of cloud, which whitens the sky and thins out toward the horizon.
    v_uv = a_position.xz / (up + 0.2) * 0.3 + u_drift;
    v_color = (1.0 - sky) * smoothstep(0.03, 0.22, up) * 0.9 * u_daylight;
    v_haze = sky * u_daylight;
    gl_Position = u_camera * vec4(u_eye + a_position * 1400.0, 1.0);
}

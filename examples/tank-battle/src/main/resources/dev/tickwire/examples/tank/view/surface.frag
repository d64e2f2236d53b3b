uniform sampler2D u_texture;
varying vec2 v_uv;
varying vec3 v_color;
varying vec3 v_haze;

void main() {
    gl_FragColor = vec4(texture2D(u_texture, v_uv).rgb * v_color + v_haze, 1.0);
}

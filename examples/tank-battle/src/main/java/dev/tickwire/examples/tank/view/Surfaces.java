package dev.tickwire.examples.tank.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.utils.MeshBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.SphereShapeBuilder;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import dev.tickwire.examples.common.window.Theme;
import dev.tickwire.examples.tank.rules.Geometry;
import dev.tickwire.net.sync.Vec;
import java.util.List;

/** Draws lit meshes and the sky. Light and haze are worked out for each vertex, which a software renderer can afford. */
final class Surfaces implements Disposable {
    /** Toward the sun. */
    static final Vec SUN = Geometry.direction(268, -40);

    static final Color HAZE = Theme.color(0xc3d6e4);

    private final ShaderProgram solid;
    private final ShaderProgram sky;
    private final Textures textures;
    private final Mesh dome = newDome();
    private final Matrix4 unmoved = new Matrix4();

    Surfaces(Assets assets, Textures textures) {
        this.solid = assets.shader("solid.vert");
        this.sky = assets.shader("sky.vert");
        this.textures = textures;
    }

    /** {@code dusk} runs from 0, broad day, to 1, dark enough for menus to be read against it. */
    void begin(Camera camera, float dusk) {
        for (ShaderProgram shader : List.of(sky, solid)) {
            shader.bind();
            shader.setUniformMatrix("u_camera", camera.combined);
            shader.setUniformf("u_eye", camera.position);
            shader.setUniformf("u_sun", Solids.vector(SUN));
            shader.setUniformf("u_haze", HAZE.r, HAZE.g, HAZE.b);
            shader.setUniformf("u_daylight", 1 - 0.74f * dusk, 1 - 0.7f * dusk, 1 - 0.56f * dusk);
        }
        textures.grain.bind();
        Gdx.gl.glDisable(GL20.GL_BLEND);
        Gdx.gl.glEnable(GL20.GL_DEPTH_TEST);
        Gdx.gl.glEnable(GL20.GL_CULL_FACE);
        Gdx.gl.glDepthMask(true);
    }

    void draw(Mesh mesh) {
        draw(mesh, unmoved, 0);
    }

    /** {@code soot} runs from 0 to 1, burnt out. */
    void draw(Mesh mesh, Matrix4 place, float soot) {
        solid.setUniformMatrix("u_place", place);
        solid.setUniformf("u_soot", soot);
        mesh.render(solid, GL20.GL_TRIANGLES);
    }

    /** The sky comes last, so that only the pixels that show it are shaded. */
    void endWithSky(float seconds) {
        Gdx.gl.glDisable(GL20.GL_CULL_FACE);
        Gdx.gl.glDepthMask(false);
        sky.bind();
        sky.setUniformf("u_drift", seconds * 0.003f % 1);
        textures.clouds.bind();
        dome.render(sky, GL20.GL_TRIANGLES);
    }

    private static Mesh newDome() {
        MeshBuilder builder = new MeshBuilder();
        builder.begin(Usage.Position, GL20.GL_TRIANGLES);
        SphereShapeBuilder.build(builder, 2, 2, 2, 32, 40);
        return builder.end();
    }

    @Override
    public void dispose() {
        dome.dispose();
    }
}

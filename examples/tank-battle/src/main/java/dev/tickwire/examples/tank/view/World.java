package dev.tickwire.examples.tank.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.tickwire.examples.common.window.GameWindow;
import dev.tickwire.examples.tank.client.BaseTank;
import dev.tickwire.examples.tank.client.Content;
import dev.tickwire.examples.tank.client.Field;
import dev.tickwire.examples.tank.rules.Geometry;
import dev.tickwire.examples.tank.rules.Shell;
import dev.tickwire.examples.tank.rules.Tank;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.util.ArrayList;
import java.util.List;

/** Draws a battle in 3D; or, behind the menus, two tanks at dusk. */
final class World implements Disposable {
    final PerspectiveCamera camera = new PerspectiveCamera(52, GameWindow.WIDTH, GameWindow.HEIGHT);
    final Textures textures = new Textures();
    final Effects effects = new Effects();

    private final Sprites sprites = new Sprites(textures, camera);
    private final Surfaces surfaces;
    private final List<TankModel> models;
    private final TankMap showroom;
    private final Color shadow = new Color(0.02f, 0.05f, 0.08f, 0.6f);
    private final Color tracer = new Color();
    private Landscape landscape;
    private float seconds;

    World(Assets assets, Content content) {
        surfaces = new Surfaces(assets, textures);
        models = content.skins().stream().map(TankModel::new).toList();
        showroom = content.maps().apply("highlands");
        landscape = new Landscape(showroom);
        camera.near = 2;
        camera.far = 1500;
    }

    void drawBattle(Field field, float elapsed) {
        effects.update(field.tanks(), elapsed);
        begin(field.map(), field.camera().eye(), field.camera().direction(), 0, elapsed);
        for (BaseTank tank : field.tanks()) {
            if (camera.frustum.sphereInFrustum(Solids.vector(tank.position()), 9)) {
                models.get(tank.camp() - 1).draw(surfaces, tank.pose(), tank::rolled, !tank.isAlive());
            }
        }
        drawGround(field.tanks().stream().map(BaseTank::pose).toList());
        sprites.pass(false, () -> effects.draw(sprites, camera, false));
        sprites.pass(true, () -> {
            effects.draw(sprites, camera, true);
            field.shells().forEach(this::drawShell);
        });
        end();
    }

    void drawShowroom(float elapsed) {
        effects.clear();
        Vec middle = showroom.birth(1, 0).position();
        Vec eye = middle.plus(new Vec(2 * Math.sin(seconds / 7), 7.5, -25));
        begin(showroom, eye, Geometry.direction(0, 3), 1, elapsed);
        List<Pose> parked = new ArrayList<>();
        for (int side : new int[] {1, -1}) {
            Vec at = showroom.onGround(middle.plus(new Vec(15 * side, 0, 0)));
            Pose pose = Pose.of(at, 0, -125 * side, 0, 25 * Math.sin(seconds / 3 + side), -7);
            models.get(parked.size()).draw(surfaces, pose, track -> 0, false);
            parked.add(pose);
        }
        drawGround(parked);
        end();
    }

    private void begin(TankMap map, Vec eye, Vec direction, float dusk, float elapsed) {
        seconds += elapsed;
        if (!landscape.map.name().equals(map.name())) {
            landscape.dispose();
            landscape = new Landscape(map);
        }
        camera.position.set(Solids.vector(eye));
        camera.direction.set(Solids.vector(direction));
        camera.update();
        surfaces.begin(camera, dusk);
    }

    private void drawGround(List<Pose> tanks) {
        landscape.draw(surfaces, camera);
        surfaces.endWithSky(seconds);
        sprites.pass(false, () -> {
            landscape.drawShadows(sprites);
            effects.drawScorches(sprites, landscape.map);
            tanks.forEach(this::drawShadow);
        });
    }

    private void drawShadow(Pose tank) {
        Vec cast = Geometry.flat(Surfaces.SUN).times(-1);
        double heading = tank.angle(Tank.HEADING);
        double aim = heading + tank.angle(Tank.TURRET);
        Vec barrel = tank.position()
                .plus(cast.times(4.5))
                .plus(Geometry.direction(aim, 0).times(4));
        sprites.onGround(
                landscape.map, Textures.Shape.SLAB, tank.position().plus(cast.times(1.6)), heading, 10, 11, shadow);
        sprites.onGround(landscape.map, Textures.Shape.SLAB, barrel, aim, 0.7, 6, shadow);
    }

    private void drawShell(Shell shell) {
        for (int behind = 0; behind < 10; behind++) {
            Vector3 at = Solids.vector(shell.position().minus(shell.direction().times(0.55 * behind)));
            tracer.set(1, 0.85f - 0.05f * behind, 0.4f, 1 - 0.09f * behind);
            sprites.facing(Textures.Shape.GLOW, at, 1 - 0.06f * behind, 0, tracer);
        }
    }

    private static void end() {
        Gdx.gl.glDisable(GL20.GL_DEPTH_TEST);
        Gdx.gl.glDepthMask(true);
    }

    @Override
    public void dispose() {
        models.forEach(TankModel::dispose);
        List.of(landscape, surfaces, sprites, textures).forEach(Disposable::dispose);
    }
}

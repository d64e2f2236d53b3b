package dev.tickwire.examples.tank.client;

import dev.tickwire.examples.tank.protocol.MsgEnterBattle;
import dev.tickwire.examples.tank.protocol.MsgFire;
import dev.tickwire.examples.tank.protocol.MsgHit;
import dev.tickwire.examples.tank.protocol.MsgLeaveBattle;
import dev.tickwire.examples.tank.protocol.MsgSyncTank;
import dev.tickwire.examples.tank.protocol.Poses;
import dev.tickwire.examples.tank.rules.Shell;
import dev.tickwire.examples.tank.rules.Tank;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.examples.tank.rules.TankSpec;
import dev.tickwire.examples.tank.rules.Target;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One battle as the client knows it: the tanks, the shells in the air, and what the player looks at. */
public final class Field {
    /** A longer frame counts as this long, so that a hiccup does not throw the tank about. */
    private static final double LONGEST_FRAME = 0.25;

    private static final double MOURNING_SECONDS = 3;

    private final GameMain game;
    private final TankMap map;
    private final CtrlTank own;
    private final Map<String, BaseTank> tanks = new LinkedHashMap<>();
    private final Map<Shell, BaseTank> shooters = new LinkedHashMap<>();
    private final FollowCamera camera;
    private final Aim aim = new Aim(this);
    private double secondsDead;
    private boolean over;

    Field(GameMain game, MsgEnterBattle battle) {
        this.game = game;
        map = game.content.maps().apply(battle.getMap());
        String name = Objects.requireNonNull(game.net.room()).me().name();
        for (MsgEnterBattle.Tank tank : battle.getTanksList()) {
            tanks.put(
                    tank.getId(),
                    tank.getId().equals(name)
                            ? new CtrlTank(tank, game.net, map, spec())
                            : new SyncTank(tank, game.net::serverNanos, game.smoothing));
        }
        own = (CtrlTank) Objects.requireNonNull(tanks.get(name));
        camera = new FollowCamera(map, own);
    }

    void update(Display.Input input, double elapsed) {
        double seconds = Math.min(elapsed, LONGEST_FRAME);
        others().forEach(tank -> tank.update(seconds));
        secondsDead += own.isAlive() ? 0 : seconds;
        BaseTank watched = watched();
        camera.follow(watched, seconds);
        // A tank that drove on unheard would be put back afterwards.
        if (isFighting() && game.net.state() == NetManager.State.CONNECTED) {
            control(input, seconds);
        } else {
            own.moveTo(own.pose(), seconds);
            camera.turn(input.turn(), input.tilt());
            if (!watched.equals(own)) {
                Pose pose = watched.pose();
                camera.settle(pose.angle(Tank.HEADING) + pose.angle(Tank.TURRET), FollowCamera.share(1, seconds));
            }
        }
        shooters.entrySet().removeIf(flight -> lands(flight.getKey(), flight.getValue(), seconds));
    }

    private void control(Display.Input input, double seconds) {
        aim.update(input, game.autoAim, seconds);
        own.drive(input, aim.point(), others().map(BaseTank::position).toList(), seconds);
        if (input.fire() && own.fire()) {
            launch(own, own.muzzle());
        }
    }

    private void launch(BaseTank shooter, Pose muzzle) {
        Shell shell = new Shell(map, spec(), muzzle);
        shooters.put(shell, shooter);
        game.display.show(
                Display.Blast.SHOT, shell.position().plus(shell.direction().times(3)));
    }

    private boolean lands(Shell shell, BaseTank shooter, double seconds) {
        Shell.Impact impact = shell.fly(seconds, targetsOf(shooter));
        if (impact == null) {
            return false;
        }
        Target target = impact.target();
        if (target == null) {
            game.display.show(Display.Blast.MISS, impact.point());
        } else if (shooter.equals(own)) {
            game.net.send(Poses.toHit(target.id(), impact.point()).build());
        }
        return true;
    }

    /** Where a shell of the player's would end. */
    Shell.Impact trace(Pose start) {
        return Objects.requireNonNull(new Shell(map, spec(), start).fly(Double.MAX_VALUE, targetsOf(own)));
    }

    private List<Target> targetsOf(BaseTank shooter) {
        return tanks.values().stream()
                .filter(tank -> tank.isAlive() && !tank.equals(shooter))
                .map(BaseTank::asTarget)
                .toList();
    }

    void onSync(MsgSyncTank sync) {
        if (tanks.get(sync.getId()) instanceof SyncTank tank) {
            tank.onSync(sync);
        }
    }

    void onFire(MsgFire fire) {
        BaseTank shooter = tanks.get(fire.getId());
        Pose muzzle = Poses.of(fire);
        if (shooter != null && muzzle != null) {
            launch(shooter, muzzle);
        }
    }

    void onHit(MsgHit hit) {
        BaseTank shooter = tanks.get(hit.getId());
        BaseTank target = tanks.get(hit.getTargetId());
        if (shooter == null || target == null) {
            return;
        }
        int left = Math.max(0, hit.getHp());
        if (shooter.camp() != target.camp()) {
            shooter.damageDealt += target.hp() - left;
            shooter.kills += left == 0 ? 1 : 0;
        }
        target.setHp(left);
        // The shooter saw the tank elsewhere than it is drawn here, so only the side that was struck is kept.
        Vec centre = target.asTarget().centre();
        Vec side = Poses.impactOf(hit).minus(centre);
        game.display.show(Display.Blast.HIT, centre.plus(side.times(2.5 / Math.max(2.5, side.length()))));
        if (left == 0) {
            game.display.show(Display.Blast.KILL, centre);
        }
    }

    void onLeave(MsgLeaveBattle left) {
        tanks.remove(left.getId());
    }

    void end() {
        over = true;
    }

    Stream<SyncTank> others() {
        return tanks.values().stream().filter(SyncTank.class::isInstance).map(SyncTank.class::cast);
    }

    Stream<BaseTank> living(int camp) {
        return tanks.values().stream().filter(tank -> tank.camp() == camp && tank.isAlive());
    }

    @Nullable
    BaseTank find(String id) {
        return tanks.get(id);
    }

    TankSpec spec() {
        return game.content.spec();
    }

    boolean isOver() {
        return over;
    }

    /** The player's tank; soon after it is destroyed, an ally's. */
    public BaseTank watched() {
        return secondsDead < MOURNING_SECONDS
                ? own
                : living(own.camp()).findFirst().orElse(own);
    }

    /** Whether the player can still drive and shoot. */
    public boolean isFighting() {
        return own.isAlive() && !over;
    }

    public TankMap map() {
        return map;
    }

    public CtrlTank own() {
        return own;
    }

    /** Wrecks included. */
    public Collection<BaseTank> tanks() {
        return Collections.unmodifiableCollection(tanks.values());
    }

    public Collection<Shell> shells() {
        return Collections.unmodifiableSet(shooters.keySet());
    }

    public FollowCamera camera() {
        return camera;
    }

    public Aim aim() {
        return aim;
    }
}

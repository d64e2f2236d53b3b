package dev.tickwire.examples.tank;

import dev.tickwire.core.message.Reply;
import dev.tickwire.examples.common.Bot;
import dev.tickwire.examples.common.Match;
import dev.tickwire.examples.tank.protocol.MsgBattleResult;
import dev.tickwire.examples.tank.protocol.MsgEnterBattle;
import dev.tickwire.examples.tank.protocol.MsgGetRoomInfo;
import dev.tickwire.examples.tank.protocol.MsgHit;
import dev.tickwire.examples.tank.protocol.MsgLeaveBattle;
import dev.tickwire.examples.tank.protocol.MsgSyncTank;
import dev.tickwire.examples.tank.protocol.Poses;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.examples.tank.rules.Pilot;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.examples.tank.rules.TankSpec;
import dev.tickwire.examples.tank.rules.Target;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.room.JoinedRoom;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A {@link Pilot} on a client of its own: it registers, logs in, finds a room and fights one battle. */
final class TankBot implements Bot, Pilot.Orders {
    private final NetManager net;
    private final String name;
    private final long seed;
    private final BooleanSupplier everyoneIsSeated;
    private final TankSpec spec = TankSpec.standard();
    private final Map<String, Target> others = new LinkedHashMap<>();
    private @Nullable Pilot pilot;
    private @Nullable String fault;
    private boolean askedToStart;
    private boolean alive = true;
    private long nextStep;
    private int camp;
    private int winner;
    private int damageDealt;
    private double progress;

    /** As the owner of a room it starts once that is full, or nobody else will come. */
    TankBot(NetManager net, String name, long seed, BooleanSupplier everyoneIsSeated) {
        this.net = net;
        this.name = name;
        this.seed = seed;
        this.everyoneIsSeated = everyoneIsSeated;
        net.addMsgListener(MsgEnterBattle.class, this::onBattle);
        net.addMsgListener(MsgSyncTank.class, this::onSync);
        net.addMsgListener(MsgHit.class, this::onHit);
        net.addMsgListener(MsgLeaveBattle.class, left -> others.remove(left.getId()));
        net.addMsgListener(MsgBattleResult.class, result -> winner = result.getWinCamp());
        net.addMsgListener(
                TankProtocol.PutBack.class,
                back -> Objects.requireNonNull(pilot).tank().placeAt(back.position(), back.heading()));
        String password = UUID.randomUUID().toString();
        expectOk(net.register(name, password));
        expectOk(net.login(name, password));
        expectOk(net.join(TankProtocol.ROOM));
    }

    private void expectOk(CompletableFuture<? extends Reply<?>> request) {
        request.thenAccept(reply -> reply.ifRefused(
                refusal -> fault = Objects.requireNonNullElse(fault, name + " was refused: " + refusal.reason())));
    }

    private void onBattle(MsgEnterBattle battle) {
        for (MsgEnterBattle.Tank tank : battle.getTanksList()) {
            if (tank.getId().equals(name)) {
                camp = tank.getCamp();
                pilot = new Pilot(
                        TankMap.named(battle.getMap()), spec, camp, Poses.of(tank), Pilot.Skill.SHARP, seed, this);
            } else {
                others.put(
                        tank.getId(),
                        new Target(tank.getId(), tank.getCamp(), Poses.of(tank).position()));
            }
        }
        nextStep = net.nowNanos();
    }

    private void onSync(MsgSyncTank sync) {
        Vec position = Objects.requireNonNull(Poses.of(sync)).position();
        others.computeIfPresent(sync.getId(), (id, seen) -> new Target(id, seen.camp(), position));
    }

    private void onHit(MsgHit hit) {
        damageDealt += hit.getId().equals(name) ? hit.getDamage() : 0;
        if (hit.getHp() <= 0) {
            others.remove(hit.getTargetId());
            alive &= !hit.getTargetId().equals(name);
        }
    }

    @Override
    public void update() {
        JoinedRoom room = net.room();
        if (pilot == null && room != null) {
            startIfReady(room);
        } else if (pilot != null && winner == 0 && net.nowNanos() >= nextStep) {
            // Steps that were missed are dropped, so a bot never drives faster than the clock.
            nextStep = Math.max(nextStep + Pilot.STEP.toNanos(), net.nowNanos());
            progress += (1 - progress) * 0.005;
            // Like a sensible player, it stands still while the server cannot hear it.
            if (net.state() == NetManager.State.CONNECTED) {
                pilot.step(alive, List.copyOf(others.values()));
            }
        }
    }

    private void startIfReady(JoinedRoom room) {
        if (!askedToStart && room.me().owner() && (!room.info().joinable() || everyoneIsSeated.getAsBoolean())) {
            askedToStart = true;
            // Asked afresh, since word of the last joiner may still be on its way.
            net.request(MsgGetRoomInfo.getDefaultInstance(), MsgGetRoomInfo.class)
                    .thenAccept(info -> {
                        if (info.isOk() && info.value().getPlayersCount() % 2 == 1) {
                            expectOk(net.request(new TankProtocol.AddBot()));
                        }
                        expectOk(net.request(new RoomRequest.Start()));
                    });
        }
    }

    @Override
    public void move(Pose tank) {
        net.send(Poses.toSync(tank).build());
    }

    @Override
    public void fire(Pose muzzle) {
        net.send(Poses.toFire(muzzle).build());
    }

    @Override
    public void hit(String targetId, Vec impact) {
        net.send(Poses.toHit(targetId, impact).build());
    }

    @Override
    public double progress() {
        return winner != 0 || fault != null ? 1 : Math.min(0.99, progress);
    }

    /** Whether it is in a room, or never will be. */
    boolean isSeated() {
        return net.room() != null || fault != null;
    }

    /** 0 until its battle is decided. */
    int winner() {
        return winner;
    }

    Match.Score score() {
        return new Match.Score(name + " (camp " + camp + ")", damageDealt);
    }

    @Override
    public @Nullable String fault() {
        return fault;
    }
}

package dev.tickwire.examples.tank.server;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.examples.tank.protocol.MsgBattleResult;
import dev.tickwire.examples.tank.protocol.MsgEnterBattle;
import dev.tickwire.examples.tank.protocol.MsgFire;
import dev.tickwire.examples.tank.protocol.MsgGetRoomInfo;
import dev.tickwire.examples.tank.protocol.MsgHit;
import dev.tickwire.examples.tank.protocol.MsgLeaveBattle;
import dev.tickwire.examples.tank.protocol.MsgSyncTank;
import dev.tickwire.examples.tank.protocol.Poses;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.examples.tank.rules.Battle;
import dev.tickwire.examples.tank.rules.Fighter;
import dev.tickwire.examples.tank.rules.Pilot;
import dev.tickwire.examples.tank.rules.Tank;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.net.room.Booking;
import dev.tickwire.net.room.Member;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.room.RoomRefusal;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Two camps that wait, fight a battle, and wait again. */
final class TankRoom extends Room {

    /** The only one that the Unity clients know. */
    private static final int MAP_ID = 1;

    private final TankServer server;
    private final Lineup lineup = new Lineup();
    private final Map<Member, Relay> drivers = new HashMap<>();
    private final Map<Fighter, Pilot> pilots = new LinkedHashMap<>();
    /** Null from the moment when it is decided. */
    private @Nullable Battle battle;

    private Subscription ticks = () -> {};

    TankRoom(TankServer server) {
        this.server = server;
        // A tank outlasts an interruption, but not its session.
        rules().capacity(Lineup.SEATS).teams(2).ownerStarts().holdSeats(Duration.ZERO);
        onRequest(MsgGetRoomInfo.class, MsgGetRoomInfo.class, (member, request) -> reply(lineup.describe()));
        onRequest(TankProtocol.AddBot.class, (member, request) -> asOwner(member, this::addBot));
        onRequest(TankProtocol.RemoveBot.class, (member, request) -> asOwner(member, () -> removeBot(request.id())));
        onRequest(RoomRequest.ChooseTeam.class, (member, request) -> chooseCamp(member, request.team()));
        onClaim(MsgSyncTank.class, (relay, sync) -> relay.move(Poses.of(sync)));
        onClaim(MsgFire.class, (relay, fire) -> relay.fire(Poses.of(fire)));
        onClaim(MsgHit.class, (relay, hit) -> relay.hit(hit.getTargetId(), Poses.impactOf(hit)));
    }

    /** Outside a battle claims are ignored: Unity clients go on sending them. */
    private <M> void onClaim(Class<M> type, BiConsumer<Relay, M> handler) {
        onMessage(type, (member, claim) -> {
            Relay relay = drivers.get(member);
            if (relay != null) {
                handler.accept(relay, claim);
            }
        });
    }

    /** Only guests, and players whom an identity check names, can share a name. */
    @Override
    protected @Nullable Refusal checkJoin(Member candidate) {
        return members().stream().anyMatch(member -> member.name().equals(candidate.name()))
                ? Refusal.of(RoomRefusal.TURNED_AWAY, "Somebody in the room has your name")
                : null;
    }

    @Override
    protected void onJoin(Member member) {
        if (!isGathering()) {
            // The room's own choice does not count the bots.
            setTeam(member, lineup.smallerCamp());
        }
        lineup.add(member);
        broadcast(lineup.describe());
    }

    /** A quick match: bots take the places that the queue did not fill. */
    @Override
    protected void onGathered(Booking booking) {
        for (int camp = 1; camp <= 2; camp++) {
            while (lineup.size(camp) < booking.teamSize()) {
                lineup.addBot(camp);
            }
        }
        lineupChanged();
        start();
    }

    @Override
    protected void onLeave(Member member) {
        drivers.remove(member);
        if (server.isStopping()) {
            // Nobody loses because the server stops.
            stopFighting();
        } else if (battle != null) {
            battle.leave(member.name());
            store(lineup.score(List.of(member), 0), () -> {});
            broadcast(MsgLeaveBattle.newBuilder().setId(member.name()).build());
        }
        lineup.remove(member);
        broadcast(lineup.describe());
        endIfDecided();
    }

    private Reply<Done> asOwner(Member member, Supplier<Reply<Done>> change) {
        if (!member.isOwner()) {
            return refuse(RoomRefusal.NOT_ALLOWED, "Only the owner can add and remove bots");
        }
        return isPlaying() || isGathering() ? battleHasStarted() : change.get();
    }

    private Reply<Done> addBot() {
        if (lineup.camps().size() == Lineup.SEATS) {
            return refuse(RoomRefusal.ROOM_FULL, "The room is full");
        }
        lineup.addBot(lineup.smallerCamp());
        return lineupChanged();
    }

    private Reply<Done> removeBot(String id) {
        return lineup.removeBot(id) ? lineupChanged() : refuse(RoomRefusal.NO_SUCH_SEAT, "There is no such bot");
    }

    private Reply<Done> chooseCamp(Member member, int camp) {
        if (isPlaying() || isGathering()) {
            return battleHasStarted();
        } else if (camp != 1 && camp != 2) {
            return refuse(RoomRefusal.INVALID, "There is no camp " + camp);
        } else if (camp != member.team() && lineup.size(camp) == TankMap.CAMP_SIZE) {
            return refuse(RoomRefusal.ROOM_FULL, "That camp is full");
        }
        setTeam(member, camp);
        return lineupChanged();
    }

    private Reply<Done> lineupChanged() {
        rules().capacity(Lineup.SEATS - lineup.bots().size());
        broadcast(lineup.describe());
        return Reply.done();
    }

    private static Reply<Done> battleHasStarted() {
        return refuse(RoomRefusal.ALREADY_PLAYING, "The battle has started");
    }

    @Override
    protected @Nullable Refusal checkStart() {
        return lineup.size(1) > 0 && lineup.size(2) > 0
                ? null
                : Refusal.of(RoomRefusal.NOT_READY, "Each camp needs a tank; wait for a player or add a bot");
    }

    @Override
    protected void onStart() {
        Battle begun = new Battle(server.map, server.spec, lineup.camps(), this::nowNanos);
        battle = begun;
        for (Member member : players()) {
            drivers.put(member, new Relay(this, begun, Objects.requireNonNull(begun.find(member.name())), member));
        }
        for (String id : lineup.bots()) {
            Fighter bot = Objects.requireNonNull(begun.find(id));
            long seed = nowNanos() + id.hashCode();
            pilots.put(
                    bot,
                    new Pilot(
                            server.map,
                            server.spec,
                            bot.camp(),
                            bot.pose(),
                            Pilot.Skill.GENTLE,
                            seed,
                            new Relay(this, begun, bot, null)));
        }
        ticks = every(Pilot.STEP, () -> tick(begun));
        broadcast(opening(begun));
    }

    private MsgEnterBattle opening(Battle begun) {
        MsgEnterBattle.Builder opening = MsgEnterBattle.newBuilder()
                .setMapId(MAP_ID)
                .setMap(server.map.name())
                .setTimeLimitSeconds(server.spec.timeLimitSeconds());
        for (Fighter tank : begun.fighters()) {
            Vec at = tank.pose().position();
            opening.addTanksBuilder()
                    .setId(tank.id())
                    .setCamp(tank.camp())
                    .setHp(tank.hp())
                    .setX((float) at.x())
                    .setY((float) at.y())
                    .setZ((float) at.z())
                    .setEy((float) Pose.turn(0, tank.pose().angle(Tank.HEADING)));
        }
        return opening.build();
    }

    private void tick(Battle running) {
        // A copy, since a bot's hit may end the battle.
        for (Fighter bot : List.copyOf(pilots.keySet())) {
            Pilot pilot = pilots.get(bot);
            if (pilot != null) {
                pilot.step(bot.isAlive(), running.targetsOf(bot));
            }
        }
        endIfDecided();
    }

    void endIfDecided() {
        int winner = battle == null ? 0 : battle.winner();
        if (winner != 0 && !players().isEmpty()) {
            stopFighting();
            store(lineup.score(players(), winner), () -> {
                broadcast(MsgBattleResult.newBuilder().setWinCamp(winner).build());
                finish();
            });
        }
    }

    private void stopFighting() {
        battle = null;
        ticks.cancel();
        drivers.clear();
        pilots.clear();
    }

    /** If even the data folder fails, which the outbox logs, the room must still go on. */
    private void store(Profiles.Outcome outcome, Runnable then) {
        server.profiles.store(this, outcome).whenComplete((stored, error) -> then.run());
    }

    void countRefusal() {
        server.refusals.incrementAndGet();
    }
}

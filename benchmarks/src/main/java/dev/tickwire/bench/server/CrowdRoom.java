package dev.tickwire.bench.server;

import dev.tickwire.bench.common.Messages.State;
import dev.tickwire.bench.common.Messages.Walker;
import dev.tickwire.net.room.Member;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.sync.EntitySet;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Replication;
import dev.tickwire.net.sync.Vec;
import java.time.Duration;
import java.util.Random;

/** One square world, in which every player walks all the time. {@code Crowd} in Colyseus's server does the same. */
final class CrowdRoom extends Room {
    /** The side of the square that each player adds to the world. With the range below, one sees about 50. */
    private static final double SPACING = 100;

    private static final double STRIDE = 5;

    private static final Replication<Walker> WALKERS = Replication.of("walkers", Walker.getDefaultInstance())
            .pose(walker -> Pose.of(new Vec(walker.getX(), walker.getY())))
            .range(415, 40)
            .build();

    private final EntitySet<Walker> walkers = new EntitySet<>(this, WALKERS);
    private final Duration step;
    private double[] headings = {};
    private double side;

    CrowdRoom(Duration step) {
        this.step = step;
        rules().capacity(Integer.MAX_VALUE).hideMembers();
        onMessage(State.class, (member, state) -> {
            if (isPlaying()) {
                headings[walkers.ownedBy(member) - 1] = state.getBody().byteAt(0) * Math.PI / 128;
            }
        });
    }

    @Override
    protected void onStart() {
        Random random = new Random(1);
        side = SPACING * Math.sqrt(players().size());
        headings = random.doubles(players().size(), 0, 2 * Math.PI).toArray();
        for (Member member : players()) {
            walkers.give(member, walkers.add(at(side * random.nextDouble(), side * random.nextDouble())));
        }
        tick(step, this::step);
    }

    private void step() {
        for (int id = 1; id <= headings.length; id++) {
            Walker walker = walkers.get(id);
            double heading = headings[id - 1];
            walkers.set(id, at(walker.getX() + STRIDE * Math.cos(heading), walker.getY() + STRIDE * Math.sin(heading)));
        }
        walkers.publish();
    }

    /** Who walks off one edge comes in at the other, which keeps the crowd even. */
    private Walker at(double x, double y) {
        return Walker.newBuilder()
                .setX((float) ((x + side) % side))
                .setY((float) ((y + side) % side))
                .build();
    }
}

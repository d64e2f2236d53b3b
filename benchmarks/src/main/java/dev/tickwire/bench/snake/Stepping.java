package dev.tickwire.bench.snake;

import dev.tickwire.examples.snake.rules.Order;
import dev.tickwire.examples.snake.rules.Settings;
import dev.tickwire.examples.snake.rules.SnakeWorld;
import dev.tickwire.lockstep.sim.Checksum;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.Start;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** Times the simulation alone, on whole three-minute matches between computer snakes. */
final class Stepping {
    private static final int ROLLBACK_FRAMES = 10;
    private static final List<Frame<Order>> FRAMES = LongStream.rangeClosed(1, Settings.DEFAULT.frames())
            .mapToObj(number -> new Frame<Order>(number, List.of(), List.of()))
            .toList();

    private final Settings arena;
    private final int matches;

    Stepping(Settings arena, int matches) {
        this.arena = arena.endless();
        this.matches = matches;
    }

    /** So many times the snakes, the food and the area. */
    static Settings scaled(Settings arena, int times) {
        double side = Math.sqrt(times);
        return new Settings(
                (int) Math.round(arena.width() * side),
                (int) Math.round(arena.height() * side),
                arena.snakes() * times,
                arena.food() * times,
                arena.frames());
    }

    /** The mean cost of a frame as a client pays it: a step, a snapshot and a checksum. */
    double nanosPerFrame() {
        long[] checksums = new long[FRAMES.size()];
        long began = System.nanoTime();
        for (int seed = 0; seed < matches; seed++) {
            SnakeWorld world = newWorld(seed);
            for (int i = 0; i < checksums.length; i++) {
                world.step(FRAMES.get(i));
                checksums[i] = Checksum.of(world.snapshot());
            }
        }
        long took = System.nanoTime() - began;
        if (Arrays.stream(checksums).distinct().count() < checksums.length) {
            throw new IllegalStateException("The world stood still");
        }
        return (double) took / matches / checksums.length;
    }

    /** The 99th percentile of restoring a second world and running it ten frames ahead, as prediction does. */
    double nanosPerRollback() {
        LongStream.Builder samples = LongStream.builder();
        for (int seed = 0; seed < matches; seed++) {
            SnakeWorld confirmed = newWorld(seed);
            SnakeWorld predicted = newWorld(seed);
            for (int done = 0; done + ROLLBACK_FRAMES <= FRAMES.size(); done += ROLLBACK_FRAMES) {
                List<Frame<Order>> ahead = FRAMES.subList(done, done + ROLLBACK_FRAMES);
                SnakeWorld.State state = confirmed.snapshot();
                long began = System.nanoTime();
                predicted.restore(state);
                ahead.forEach(predicted::step);
                samples.add(System.nanoTime() - began);
                ahead.forEach(confirmed::step);
            }
            if (Checksum.of(predicted.snapshot()) != Checksum.of(confirmed.snapshot())) {
                throw new IllegalStateException("A rollback changed the game");
            }
        }
        long[] sorted = samples.build().sorted().toArray();
        return (double) sorted[sorted.length * 99 / 100];
    }

    private SnakeWorld newWorld(int seed) {
        return new SnakeWorld(new Start<>(seed, 0, arena));
    }
}

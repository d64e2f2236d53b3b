package dev.tickwire.lockstep.game;

import dev.tickwire.lockstep.math.Fixed;
import dev.tickwire.lockstep.math.GameRandom;
import dev.tickwire.lockstep.sim.Command;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.Rules;
import dev.tickwire.lockstep.sim.SeatChange;
import dev.tickwire.lockstep.sim.Simulation;
import dev.tickwire.lockstep.sim.Start;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A small game: tanks drive along a line and lob shells that hurt a random tank. Subclasses choose the state's form. */
public abstract class Tanks<S> implements Simulation<Tanks.Order, S> {
    public sealed interface Order {}

    public record Steer(int heading) implements Order {}

    public record Fire(int fuse) implements Order {}

    public record Say(String text) implements Order {}

    /** A length of 0 is endless. */
    public record Settings(long length, int health) {}

    public record Score(int shots) {}

    public record Tank(String name, long x, int heading, int health, int shots, int absences) {
        Tank changed(long moved, int newHeading, int damage, int fired, int absent) {
            return new Tank(name, x + moved, newHeading, health - damage, shots + fired, absences + absent);
        }
    }

    public record Shell(int id, int fuse) {}

    public record Field(long frame, Map<Integer, Tank> tanks, List<Shell> shells, int nextShell, long draws) {}

    private static final Settings ENDLESS = new Settings(0, 100);

    public static final Rules<Order, Settings, Tanks<Field>> RECORDS = Rules.<Order, Field, Settings, Tanks<Field>>of(
                    "tanks", Order.class, Field.class, ENDLESS, WithRecords::new)
            .held(Steer.class)
            .result(Score.class);

    public static final Rules<Order, Settings, Tanks<TankProtos.Field>> PROTOBUF =
            Rules.<Order, TankProtos.Field, Settings, Tanks<TankProtos.Field>>of(
                            "tanks", Order.class, TankProtos.Field.class, ENDLESS, WithProtobuf::new)
                    .held(Steer.class)
                    .result(Score.class);

    public final Map<Integer, Tank> tanks = new TreeMap<>();
    public final List<Shell> shells = new ArrayList<>();
    public final GameRandom random;
    public long frame;
    public long steps;
    /** Runs at the end of each step, for a test to plant a fault. */
    public Consumer<Tanks<S>> fault = world -> {};

    private final Settings settings;
    private int nextShell;

    Tanks(Start<Settings> start) {
        settings = start.settings();
        random = GameRandom.stream(start.seed(), "shells");
    }

    public static Order randomOrder(GameRandom random) {
        return random.nextInt(4) == 0 ? new Fire(1 + random.nextInt(9)) : new Steer(random.nextInt(360));
    }

    @Override
    public void step(Frame<Order> input) {
        steps++;
        frame = input.number();
        input.seatChanges().forEach(this::seat);
        input.commands().forEach(this::obey);
        tanks.replaceAll((slot, tank) ->
                tank.changed(Fixed.cos(Fixed.toRadians(Fixed.of(tank.heading()))), tank.heading(), 0, 0, 0));
        shells.replaceAll(shell -> new Shell(shell.id(), shell.fuse() - 1));
        shells.stream().filter(shell -> shell.fuse() <= 0).forEach(shell -> hurt(random.nextInt(8), 1));
        shells.removeIf(shell -> shell.fuse() <= 0);
        fault.accept(this);
        if (frame == settings.length()) {
            input.finish(new Score(nextShell));
        }
    }

    private void seat(SeatChange change) {
        switch (change.kind()) {
            case JOINED -> tanks.put(change.slot(), new Tank(change.name(), 0, 0, settings.health(), 0, 0));
            case LEFT -> tanks.remove(change.slot());
            case AWAY -> tanks.computeIfPresent(change.slot(), (slot, tank) -> tank.changed(0, 90, 0, 0, 1));
            case BACK -> {}
        }
    }

    private void obey(Command<Order> command) {
        Tank tank = tanks.get(command.slot());
        if (tank != null && command.value() instanceof Steer steer) {
            tanks.put(command.slot(), tank.changed(0, steer.heading(), 0, 0, 0));
        } else if (tank != null && command.value() instanceof Fire fire) {
            tanks.put(command.slot(), tank.changed(0, tank.heading(), 0, 1, 0));
            shells.add(new Shell(nextShell++, fire.fuse()));
        }
    }

    public void hurt(int slot, int damage) {
        tanks.computeIfPresent(slot, (key, tank) -> tank.changed(0, tank.heading(), damage, 0, 0));
    }

    public Field field() {
        return new Field(frame, Map.copyOf(tanks), List.copyOf(shells), nextShell, random.calls());
    }

    void become(Field field) {
        frame = field.frame();
        tanks.clear();
        tanks.putAll(field.tanks());
        shells.clear();
        shells.addAll(field.shells());
        nextShell = field.nextShell();
        random.restore(field.draws());
    }

    private static final class WithRecords extends Tanks<Field> {
        WithRecords(Start<Settings> start) {
            super(start);
        }

        @Override
        public Field snapshot() {
            return field();
        }

        @Override
        public void restore(Field state) {
            become(state);
        }
    }

    private static final class WithProtobuf extends Tanks<TankProtos.Field> {
        WithProtobuf(Start<Settings> start) {
            super(start);
        }

        @Override
        public TankProtos.Field snapshot() {
            Field field = field();
            var state = TankProtos.Field.newBuilder()
                    .setFrame(frame)
                    .setNextShell(field.nextShell())
                    .setDraws(field.draws());
            field.tanks()
                    .forEach((slot, tank) -> state.putTanks(
                            slot,
                            TankProtos.Tank.newBuilder()
                                    .setName(tank.name())
                                    .setX(tank.x())
                                    .setHeading(tank.heading())
                                    .setHealth(tank.health())
                                    .setShots(tank.shots())
                                    .setAbsences(tank.absences())
                                    .build()));
            shells.forEach(shell -> state.addShellsBuilder().setId(shell.id()).setFuse(shell.fuse()));
            return state.build();
        }

        @Override
        public void restore(TankProtos.Field state) {
            Map<Integer, Tank> all = new TreeMap<>();
            state.getTanksMap()
                    .forEach((slot, tank) -> all.put(
                            slot,
                            new Tank(
                                    tank.getName(),
                                    tank.getX(),
                                    tank.getHeading(),
                                    tank.getHealth(),
                                    tank.getShots(),
                                    tank.getAbsences())));
            List<Shell> flying = state.getShellsList().stream()
                    .map(shell -> new Shell(shell.getId(), shell.getFuse()))
                    .toList();
            become(new Field(state.getFrame(), all, flying, state.getNextShell(), state.getDraws()));
        }
    }
}

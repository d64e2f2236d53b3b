package dev.tickwire.examples.snake.rules;

import static dev.tickwire.lockstep.sim.SeatChange.Kind.AWAY;
import static dev.tickwire.lockstep.sim.SeatChange.Kind.BACK;
import static dev.tickwire.lockstep.sim.SeatChange.Kind.JOINED;
import static dev.tickwire.lockstep.sim.SeatChange.Kind.LEFT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.tickwire.lockstep.math.Fixed;
import dev.tickwire.lockstep.sim.Checksum;
import dev.tickwire.lockstep.sim.Command;
import dev.tickwire.lockstep.sim.Determinism;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.SeatChange;
import dev.tickwire.lockstep.sim.Start;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnakeWorldTest {
    private SnakeWorld world;

    @Test
    void isDeterministicAndItsSnapshotIsComplete() {
        Determinism.check(
                SnakeWorld.RULES,
                2_000,
                random -> random.nextInt(8) == 0
                        ? new Order.Revive()
                        : new Order.Steer(random.nextInt(-20, 380), random.nextBoolean()));
    }

    @Test
    void theSameFramesPlayOutAsTheyAlwaysHave() {
        open(Settings.DEFAULT);
        run(1_000);
        assertThat(Checksum.hex(Checksum.of(world.snapshot())))
                .as("if the rules changed on purpose, raise the version of RULES, so that old replays are refused")
                .isEqualTo("5122abdf27ad586f");
    }

    @Test
    void aSnakeCarriesOnAtTenUnitsAFrameOrTwentyBoosted() {
        Snake snake = players(1).get(0);
        place(snake, 500, 500, 0);
        run(3);
        assertThat(head(snake)).containsExactly(530, 500);
        step("0:0!");
        run(1);
        assertThat(head(snake)).containsExactly(570, 500);
    }

    @Test
    void itTurnsTheShortWayAndItsNodesStayTenApart() {
        Snake snake = players(1).get(0);
        place(snake, 500, 500, 0);
        step("0:280");
        assertThat(snake.facing()).isEqualTo(330);
        step("0:280!");
        run(1);
        assertThat(snake.facing()).isEqualTo(280);
        Body body = snake.body();
        for (int i = 1; i < body.length(); i++) {
            assertThat(Math.hypot(Fixed.toFloat(body.x(i) - body.x(i - 1)), Fixed.toFloat(body.y(i) - body.y(i - 1))))
                    .isCloseTo(10, within(0.001));
        }
    }

    @Test
    void boostCostsLengthDownToFiveNodes() {
        Snake snake = players(1).get(0);
        place(snake, 200, 500, 0);
        step("0:0!");
        run(15);
        assertThat(snake.body().length()).isEqualTo(8);
        run(50);
        assertThat(snake.body().length()).isEqualTo(5);
    }

    @Test
    void senselessOrdersChangeNothing() {
        Snake snake = players(1).get(0);
        place(snake, 500, 500, 0);
        world.step(new Frame<>(
                2,
                List.of(),
                List.of(new Command<>(0, new Order.Steer(9999, true)), new Command<>(0, new Order.Revive()))));
        assertThat(head(snake)).containsExactly(510, 500);
    }

    @ParameterizedTest
    @CsvSource({"1894,500,0", "500,934,90", "26,500,180", "500,26,270"})
    void aWallKillsEvenANewborn(int x, int y, int heading) {
        Snake snake = players(1).get(0);
        place(snake, x, y, heading);
        run(1);
        assertThat(snake.isAlive()).isTrue();
        run(1);
        assertThat(snake.isAlive()).isFalse();
        assertThat(snake.killer()).isEqualTo(Snake.WALL);
    }

    @ParameterizedTest
    @CsvSource({"0,1", "1,0"})
    void headOnKillsBoth(int west, int east) {
        List<Snake> snakes = players(2);
        place(snakes.get(west), 400, 500, 0);
        place(snakes.get(east), 1200, 500, 180);
        run(38);
        assertThat(snakes).allMatch(Snake::isAlive);
        run(1);
        assertThat(snakes).noneMatch(Snake::isAlive).extracting(Snake::killer).containsExactly(1, 0);
    }

    @ParameterizedTest
    @CsvSource({"30,true", "31,false"})
    void aHeadOnABodyDiesOnceItsThirtySafeFramesAreOver(int frames, boolean survives) {
        List<Snake> snakes = players(2);
        place(snakes.get(0), 800, 470 - 10 * frames, 90);
        place(snakes.get(1), 860 - 10 * frames, 500, 0);
        run(frames);
        assertThat(snakes).extracting(Snake::isAlive).containsExactly(survives, true);
    }

    @Test
    void aNewbornHarmsNobody() {
        List<Snake> snakes = players(2);
        place(snakes.get(0), 400, 500, 0);
        place(snakes.get(1), 400, 100, 0);
        run(40);
        place(snakes.get(1), 900, 500, 180);
        run(20);
        assertThat(snakes).allMatch(Snake::isAlive);
    }

    @Test
    void remainsAreWorthTwoAndDeathCostsHalfTheScore() {
        List<Snake> snakes = players(2);
        place(snakes.get(0), 1850, 500, 0);
        place(snakes.get(1), 1500, 500, 0);
        run(36);
        assertThat(snakes.get(1).score()).as("four pieces from ten nodes").isEqualTo(8);
        run(5);
        assertThat(snakes.get(1).score()).isEqualTo(4);
    }

    @Test
    void onePieceFeedsOneSnakeAndGrowsAgain() {
        List<Snake> snakes = players(new Settings(1920, 960, 2, 1, 0));
        place(snakes.get(0), 470, 500, 0);
        place(snakes.get(1), 530, 500, 180);
        world.food().put(0, Fixed.of(500), Fixed.of(500));
        run(2);
        assertThat(snakes).extracting(Snake::score).containsExactlyInAnyOrder(1, 0);
        assertThat(snakes).extracting(snake -> snake.body().length()).containsExactlyInAnyOrder(11, 10);
        assertThat(world.food().exists(0)).isTrue();
    }

    @Test
    void aPlayerRevivesOnRequestAndAComputerSnakeAfterTwentyFrames() {
        List<Snake> snakes = players(2);
        seat(1, LEFT);
        snakes.forEach(snake -> snake.die(Snake.WALL, world.food()));
        run(20);
        assertThat(snakes).noneMatch(Snake::isAlive);
        run(1);
        assertThat(snakes).extracting(Snake::isAlive).containsExactly(false, true);
        step("(0)");
        assertThat(snakes).allMatch(Snake::isAlive);
    }

    @Test
    void theComputerStandsInForWhoeverIsAwayOrHasLeft() {
        Snake snake = players(1).get(0);
        seat(0, AWAY);
        assertThat(world.standings().lines()).containsExactly(new Standings.Line(0, "Ann", 0, true));
        seat(0, BACK);
        assertThat(snake.isComputer()).isFalse();
        seat(0, LEFT);
        assertThat(world.standings().lines()).containsExactly(new Standings.Line(0, "Adder", 0, true));
    }

    @Test
    void aComputerSnakeFindsFoodAndKeepsOffTheWalls() {
        open(new Settings(1920, 960, 1, 50, 0));
        run(3_000);
        Snake snake = world.snakes().get(0);
        assertThat(snake.age()).isEqualTo(3_000);
        assertThat(snake.score()).isGreaterThan(Snake.LONGEST);
        assertThat(snake.body().length()).isEqualTo(Snake.LONGEST);
    }

    @Test
    void aComputerSnakeSteersRoundAnother() {
        List<Snake> snakes = players(2);
        place(snakes.get(0), 300, 100, 0);
        snakes.get(1).hatch(Fixed.of(1300), Fixed.of(500), 0, 120);
        run(31);
        place(snakes.get(0), 1200, 400, 90);
        seat(0, LEFT);
        for (int i = 0; i < 20; i++) {
            run(1);
            assertThat(head(snakes.get(0)).get(1)).isLessThanOrEqualTo(500 - 2 * Snake.RADIUS);
        }
    }

    @Test
    void inTheMostCrowdedArenaNothingIsBornInAWall() {
        open(new Settings(480, 480, 100, 200, 0));
        TreeSet<Integer> lengths = new TreeSet<>();
        for (int i = 0; i < 300; i++) {
            run(1);
            Food food = world.food();
            assertThat(IntStream.range(0, food.pieces()).filter(food::exists))
                    .noneMatch(piece -> world.touchesWall(food.x(piece), food.y(piece)));
            for (Snake snake : world.snakes()) {
                Body body = snake.body();
                if (snake.isAlive() && snake.age() == 1) {
                    lengths.add(body.length());
                    assertThat(world.touchesWall(body.x(body.length() - 1), body.y(body.length() - 1)))
                            .isFalse();
                }
            }
        }
        assertThat(lengths).containsExactly(5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    }

    @Test
    void aMatchEndsAfterThreeMinutesWithTheStandingsUnlessItIsEndless() {
        open(Settings.DEFAULT);
        run(2_998);
        assertThat(step("").result()).isEmpty();
        assertThat(step("").result()).contains(world.standings());
        assertThat(world.standings().lines()).hasSize(8).isSortedAccordingTo((a, b) -> b.score() - a.score());

        open(Settings.DEFAULT.endless());
        run(2_999);
        assertThat(step("").result()).isEmpty();
    }

    @Test
    void theLargestArenaPlaysAndItsSnakesGrowNoLongerThanTwoHundredNodes() {
        open(new Settings(16_384, 16_384, 100, 5_000, 0));
        world.snakes().forEach(snake -> snake.hatch(Fixed.of(8_000), Fixed.of(100 + 160 * snake.slot()), 0, 200));
        run(30);
        assertThat(world.snakes())
                .anyMatch(snake -> snake.score() > 0)
                .allMatch(snake -> snake.body().length() <= 200)
                .anyMatch(snake -> snake.body().length() == 200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            479   | 480   | 1   | 0    | width must be from 480 to 16384, not 479
            16385 | 480   | 1   | 0    | width must be from 480 to 16384, not 16385
            480   | 479   | 1   | 0    | height must be from 480 to 16384, not 479
            480   | 16385 | 1   | 0    | height must be from 480 to 16384, not 16385
            480   | 480   | 0   | 0    | snakes must be from 1 to 100, not 0
            480   | 480   | 101 | 0    | snakes must be from 1 to 100, not 101
            480   | 480   | 1   | -1   | food must be from 0 to 5000, not -1
            480   | 480   | 1   | 5001 | food must be from 0 to 5000, not 5001
            """)
    void settingsJustPastALimitAreRefused(int width, int height, int snakes, int food, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Settings(width, height, snakes, food, 0))
                .withMessage(message);
    }

    private void open(Settings settings) {
        world = new SnakeWorld(new Start<>(1, settings.snakes(), settings));
    }

    private List<Snake> players(int count) {
        return players(new Settings(1920, 960, count, 0, 0));
    }

    private List<Snake> players(Settings settings) {
        open(settings);
        world.snakes().forEach(snake -> seat(snake.slot(), JOINED));
        return world.snakes();
    }

    private void seat(int slot, SeatChange.Kind kind) {
        world.step(new Frame<>(world.frame() + 1, List.of(new SeatChange(slot, kind, "Ann")), List.of()));
    }

    private static void place(Snake snake, int x, int y, int heading) {
        snake.hatch(Fixed.of(x), Fixed.of(y), heading, 10);
    }

    private static List<Integer> head(Snake snake) {
        return List.of(Fixed.round(snake.body().x(0)), Fixed.round(snake.body().y(0)));
    }

    private Frame<Order> step(String commands) {
        Frame<Order> frame = FrameText.parse(commands + "#" + (world.frame() + 1));
        world.step(frame);
        return frame;
    }

    private void run(int frames) {
        for (int i = 0; i < frames; i++) {
            step("");
        }
    }
}

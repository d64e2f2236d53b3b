package dev.tickwire.lockstep;

import static dev.tickwire.lockstep.Arena.DEFAULTS;
import static dev.tickwire.lockstep.Arena.LAGGY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.protobuf.ByteString;
import dev.tickwire.lockstep.Arena.Client;
import dev.tickwire.lockstep.game.Tanks;
import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.replay.Replay;
import dev.tickwire.lockstep.replay.internal.Coding;
import dev.tickwire.lockstep.replay.internal.Stored;
import dev.tickwire.lockstep.sim.Checksum;
import dev.tickwire.lockstep.sim.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The largest states, and what a client can make the room spend on one. */
class LargeStateTest {
    private static final int MOST = Lockstep.MAX_SNAPSHOT_BYTES;

    private static final Coding<Tanks.Order, ?> CODING = new Coding<>(Tanks.RECORDS);

    /** One tank, whose name fills the state to this size. */
    static Tanks.Field field(int bytes) {
        int over = CODING.encodeState(named("x".repeat(bytes))).size() - bytes;
        Tanks.Field field = named("x".repeat(bytes - over));
        assertThat(CODING.encodeState(field).size()).isEqualTo(bytes);
        return field;
    }

    private static Tanks.Field named(String name) {
        return new Tanks.Field(32, Map.of(0, new Tanks.Tank(name, 0, 0, 0, 0, 0)), List.of(), 0, 0);
    }

    static Snapshot snapshot(Tanks.Field field) {
        return new Snapshot(32, Checksum.of(field), CODING.encodeState(field));
    }

    /** The client reports this state for the last frame of the first batch, and hands it over when asked. */
    static void pretend(Arena arena, Client client, Snapshot state, List<Wire.Chunk> chunks) {
        client.cmd.close();
        Backlog upload = new Backlog();
        client.net.addMsgListener(Wire.Want.class, want -> upload.add(chunks));
        arena.network.every(Arena.DRAW, () -> upload.sendSome(client.net::send, client.net::stats));
        arena.runTo(32);
        var checksums = Stored.Checksums.newBuilder().setFirst(32).setEvery(32).addValues(state.checksum());
        client.net.send(Wire.Report.newBuilder().setChecksums(checksums).build());
    }

    @Test
    void theLargestSnapshotReachesAJoiner() {
        Arena arena = new Arena(1, DEFAULTS.checkEvery(32).snapshotEvery(32));
        Tanks.Field largest = field(MOST);
        Snapshot state = snapshot(largest);
        pretend(arena, arena.join(LAGGY), state, state.chunks());
        arena.advance(10_000);
        arena.inRoom(room -> room.pause(true));
        Client late = arena.watch(LAGGY);
        arena.network.await(late.cmd::hasStarted);
        assertThat(late.cmd.confirmed().tanks.get(0).name().length())
                .isEqualTo(largest.tanks().get(0).name().length());
    }

    @Test
    void oneByteMoreIsRefusedAtBothEnds() {
        assertThatIllegalStateException()
                .isThrownBy(() -> new Snapshot(32, 0, ByteString.copyFrom(new byte[MOST + 1])))
                .withMessage("The state at frame 32 takes 8388609 bytes, over the limit of 8388608");
        Wire.Chunk.Builder first = Wire.Chunk.newBuilder().setSize(MOST + 1);
        assertThatIOException()
                .isThrownBy(() -> new Download(CODING, 0, MOST).add(first.build()))
                .withMessageContaining("8388608 bytes");
        first.setSize(MOST).setPart(ByteString.copyFrom(new byte[Snapshot.CHUNK_BYTES + 1]));
        assertThatIOException()
                .isThrownBy(() -> new Download(CODING, 0, MOST).add(first.build()))
                .withMessage("A chunk of 16385 bytes is over the limit of 16384");
        first.setPart(ByteString.copyFrom(new byte[Snapshot.CHUNK_BYTES - 1]));
        assertThatIOException()
                .isThrownBy(() -> new Download(CODING, 0, MOST).add(first.build()))
                .withMessage("Only the last chunk may be under 16384 bytes");
    }

    /** Decodes as {@link Tanks.Field} does, but a shell refuses to be built. */
    record Unbuilt(long frame, Map<Integer, Tanks.Tank> tanks, List<Dud> shells, int nextShell, long draws) {}

    record Dud(int id, int fuse) {
        Dud {
            throw new AssertionError("built");
        }
    }

    @Test
    void aSnapshotIsCheckedWithoutBeingBuilt() throws IOException {
        Snapshot state =
                snapshot(new Tanks.Field(32, Map.of(), Collections.nCopies(20_000, new Tanks.Shell(1, 2)), 0, 0));
        Coding<?, ?> duds = new Coding<>(Rules.of("duds", Tanks.Order.class, Unbuilt.class, start -> null));
        assertThatIOException().isThrownBy(() -> duds.decodeState(state.bytes()));

        Download download = new Download(duds, state.checksum(), MOST);
        List<Snapshot> answers = new ArrayList<>();
        for (Wire.Chunk chunk : state.chunks()) {
            answers.add(download.add(chunk));
        }
        assertThat(answers).containsExactly(null, null, null, state);
    }

    @ParameterizedTest
    @CsvSource({"65536, true", "65537, false"})
    void theRoomComparesSmallStatesAndLeavesLargeOnesToTheReplay(int bytes, boolean compared, @TempDir Path folder)
            throws IOException {
        Arena arena = new Arena(3, DEFAULTS.checkEvery(32));
        List<Client> all = arena.join(3, LAGGY);
        Snapshot state = snapshot(field(bytes));
        pretend(arena, all.get(0), state, state.chunks());
        arena.network.await(() -> !arena.desyncs.isEmpty());

        Desync desync = arena.desyncs.get(0);
        assertThat(desync.toString()).contains(compared ? "tanks[0].name is xxx" : "verify its replay to see how");
        desync.saveReplay(folder.resolve("desync"));
        assertThat(Replay.read(folder.resolve("desync"), Tanks.RECORDS)
                        .verify()
                        .fault()
                        .orElseThrow())
                .contains("tanks[0].name is xxx");
        arena.assertInStep(all.subList(1, 3));
    }

    @ParameterizedTest
    @CsvSource({"65536, tanks[0].name is xxx", "65537, the states could not be fetched"})
    void aRoomThatSimulatesTakesNoStateFarLargerThanItsOwn(int bytes, String report) {
        Arena arena = new Arena(1, DEFAULTS.checkEvery(32).simulate(true));
        Snapshot state = snapshot(field(bytes));
        pretend(arena, arena.join(LAGGY), state, state.chunks());
        arena.advance(1_000);
        assertThat(arena.desyncs).singleElement().asString().contains(report);
    }

    @Test
    void anUploadEndsWhenItsSenderLeaves() {
        Arena arena = new Arena(3, DEFAULTS.checkEvery(32));
        Client odd = arena.join(3, LAGGY).get(0);
        Snapshot state = snapshot(field(1 << 19));
        pretend(arena, odd, state, state.chunks().subList(0, 31));
        arena.advance(10_000);
        assertThat(arena.desyncs).as("each chunk has earned a second").isEmpty();
        odd.net.leave();
        arena.advance(500);
        assertThat(arena.desyncs).singleElement().asString().endsWith("the states could not be fetched");
    }
}

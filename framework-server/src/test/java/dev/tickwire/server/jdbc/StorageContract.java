package dev.tickwire.server.jdbc;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Identity;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.login.LoginRefusal;
import dev.tickwire.net.testkit.TestNetwork;
import dev.tickwire.server.account.Accounts;
import dev.tickwire.server.work.BlockingPool;
import dev.tickwire.server.work.ServiceRefusal;
import dev.tickwire.testing.JavaProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What must hold on every database. */
abstract class StorageContract {
    static final Executor HERE = Runnable::run;
    static final Document<Purse> PURSE = Document.of("purse", Purse.class, new Purse(100, ""));

    @TempDir
    Path folder;

    String url;
    Database database;

    record Purse(long gold, String note) {
        Purse plus(long more) {
            return new Purse(gold + more, note);
        }
    }

    record Prize(String player, long gold) {}

    /** Null for SQLite in the data folder. */
    abstract String newUrl() throws Exception;

    /** Makes writes fail until the result is closed. */
    abstract AutoCloseable outage() throws Exception;

    @BeforeEach
    void open() throws Exception {
        url = newUrl();
        database = builder().open();
    }

    @AfterEach
    void close() {
        database.close();
    }

    Database.Builder builder() {
        return Database.builder(folder).url(url);
    }

    void reopenImpatient() {
        database.close();
        database = builder().patience(ofMillis(500)).open();
    }

    CompletableFuture<Reply<Purse>> pay(String player, long gold) {
        return database.write(HERE, tx -> Reply.reply(tx.update(PURSE, player, purse -> purse.plus(gold))));
    }

    <R> R read(Function<Transaction, R> query) {
        return database.read(HERE, query.andThen(Reply::reply)).join().value();
    }

    void write(Consumer<Transaction> work) {
        database.write(HERE, tx -> {
                    work.accept(tx);
                    return Reply.done();
                })
                .join()
                .value();
    }

    long gold(String player) {
        return read(tx -> tx.get(PURSE, player)).gold();
    }

    Outbox<Prize> prizes() {
        return database.outbox(
                "prizes", Prize.class, (tx, prize) -> tx.update(PURSE, prize.player, purse -> purse.plus(prize.gold)));
    }

    @Test
    void textStaysTextAndIdsAreExact() {
        String note = "你好 🎮 '); DROP TABLE tw_documents; -- \\ \" \0 :name ? <x>";
        write(tx -> tx.update(PURSE, "O'Néil 🎮", purse -> new Purse(1, note)));
        assertThat(this.<Purse>read(tx -> tx.get(PURSE, "O'Néil 🎮"))).isEqualTo(new Purse(1, note));
        assertThat(List.of(gold("o'néil 🎮"), gold("O'Neil 🎮"), gold("O'Néil 🎮 ")))
                .containsOnly(100L);
        assertThat(pay("李".repeat(85), 1).join().value().gold()).isEqualTo(101);
        assertThatThrownBy(() -> pay("李".repeat(85) + "x", 1).join()).hasMessageContaining("255 bytes");
    }

    @Test
    void simultaneousUpdatesNeverOverwriteEachOther() {
        List<CompletableFuture<Reply<Purse>>> writes =
                IntStream.range(0, 100).mapToObj(i -> pay("ada", 1)).toList();
        assertThat(writes.stream().map(write -> write.join().value().gold())).doesNotHaveDuplicates();
        assertThat(gold("ada")).isEqualTo(200);
        assertThat(this.<Long>read(tx -> tx.version(PURSE, "ada"))).isEqualTo(100);
    }

    @Test
    void transfersInOppositeOrdersAllCommit() {
        List<CompletableFuture<Reply<Purse>>> writes = IntStream.range(0, 40)
                .mapToObj(i -> database.write(HERE, tx -> {
                    tx.update(PURSE, i % 2 == 0 ? "ada" : "bob", purse -> purse.plus(-i));
                    return Reply.reply(tx.update(PURSE, i % 2 == 0 ? "bob" : "ada", purse -> purse.plus(i)));
                }))
                .toList();
        assertThat(writes).allMatch(write -> write.join().isOk());
        assertThat(List.of(gold("ada"), gold("bob"))).containsExactly(120L, 80L);
    }

    @Test
    void refusingOrThrowingRollsBack() {
        Reply<Done> refused = database.<Done>write(HERE, tx -> {
                    tx.update(PURSE, "ada", purse -> purse.plus(-500));
                    return Reply.refuse("Too poor");
                })
                .join();
        assertThat(refused.refusal().reason()).isEqualTo("Too poor");
        assertThatThrownBy(() -> write(tx -> {
                    tx.update(PURSE, "ada", purse -> purse.plus(-500));
                    tx.update(PURSE, "bob", purse -> purseOf((1 << 20) + 1));
                }))
                .hasMessageContaining("over the limit");
        assertThat(gold("ada")).isEqualTo(100);
    }

    private static Purse purseOf(int bytes) {
        return new Purse(0, "x".repeat(bytes - PURSE.write(new Purse(0, "")).length()));
    }

    @Test
    void aDocumentAndATopMayReachTheirLimits() {
        write(tx -> {
            tx.update(PURSE, "ada", purse -> purseOf(1 << 20));
            IntStream.rangeClosed(0, 1000).forEach(i -> tx.setScore("wins", new Identity("" + i, "Ada"), i));
        });
        assertThat(this.<Purse>read(tx -> tx.get(PURSE, "ada"))).isEqualTo(purseOf(1 << 20));
        assertThat(this.<List<Ranking>>read(tx -> tx.top("wins", 1000))).hasSize(1000);
        assertThatThrownBy(() -> read(tx -> tx.top("wins", 1001))).hasMessageContaining("from 0 to 1000");
    }

    @Test
    void aTransactionSeesWhatWasJustAddedToAnOutbox() {
        CompletableFuture<Void> gate = new CompletableFuture<>();
        Outbox<Prize> slow = database.outbox("slow", Prize.class, (tx, prize) -> {
            gate.join();
            tx.update(PURSE, prize.player, purse -> purse.plus(prize.gold));
        });
        slow.add(HERE, new Prize("ada", 7));
        CompletableFuture<Reply<Purse>> seen = database.read(HERE, tx -> Reply.reply(tx.get(PURSE, "ada")));
        gate.completeOnTimeout(null, 100, MILLISECONDS);
        assertThat(seen.join().value().gold()).isEqualTo(107);
    }

    @Test
    void anAppliedIdGoesAWeekAfterItsFile() {
        write(tx -> AppliedIds.add(tx, "of a server that crashed"));
        long before = System.currentTimeMillis();
        prizes().add(HERE, new Prize("ada", 7)).join();
        database.close();
        long after = System.currentTimeMillis();
        database = builder().open();
        assertThat(idsAfterAWeekFrom(before)).hasSize(2);
        assertThat(idsAfterAWeekFrom(after + 1)).containsExactly("of a server that crashed");
    }

    private List<String> idsAfterAWeekFrom(long millis) {
        write(tx -> AppliedIds.retire(tx, List.of(), millis + AppliedIds.KEPT_FOR.toMillis()));
        return read(tx ->
                tx.sql().select("SELECT id FROM tw_applied").mapTo(String.class).list());
    }

    @Test
    void scoresGiveATopAndARank() {
        Identity li = new Identity("三", "李雷");
        write(tx -> {
            tx.setScore("wins", new Identity("1", "Ada"), 9);
            tx.setScore("wins", new Identity("1", "Ada"), 5);
            tx.addScore("wins", new Identity("2", "Bob"), 2);
            tx.addScore("wins", li, 3);
            tx.addScore("wins", li, 2);
            tx.setScore("other", li, 99);
        });
        assertThat(this.<List<Ranking>>read(tx -> tx.top("wins", 2)))
                .containsExactly(new Ranking(1, new Identity("1", "Ada"), 5), new Ranking(1, li, 5));
        assertThat(this.<Optional<Ranking>>read(tx -> tx.rank("wins", "2")))
                .contains(new Ranking(3, new Identity("2", "Bob"), 2));
        assertThat(this.<Optional<Ranking>>read(tx -> tx.rank("wins", "4"))).isEmpty();
    }

    @Test
    void aGameAddsItsOwnTables() {
        for (int start = 0; start < 2; start++) {
            database.close();
            database = builder().migrations("dev/tickwire/server/guilds").open();
            write(tx -> tx.sql().execute("INSERT INTO guilds (name) VALUES (?)", "Owls"));
        }
        assertThat(this.<List<String>>read(tx -> tx.sql()
                        .select("SELECT name FROM guilds")
                        .mapTo(String.class)
                        .list()))
                .containsExactly("Owls", "Owls");
    }

    @RepeatedTest(10)
    void serversMayStartTogetherOnANewDatabase() throws Exception {
        Database.Builder fresh =
                Database.builder(folder.resolve("new")).url(newUrl()).migrations("dev/tickwire/server/guilds");

        List<CompletableFuture<Void>> starts = IntStream.range(0, 6)
                .mapToObj(
                        i -> CompletableFuture.runAsync(() -> fresh.open().close(), start -> new Thread(start).start()))
                .toList();

        assertThat(starts).allSatisfy(start -> assertThat(start).succeedsWithin(ofSeconds(60)));
    }

    @Test
    void aServerThatWaitsInVainForItsTurnToMigrateSaysSo() throws Exception {
        String jdbc = url == null ? "jdbc:sqlite:" + folder.resolve("other.db") : url.replace(":mysql:", ":mariadb:");
        Schema schema = new Schema(jdbc, Dialect.of(jdbc), folder, ofSeconds(0));

        try (AutoCloseable other = schema.lock()) {
            assertThatThrownBy(() -> schema.migrate(null)).hasMessage("Another server is still migrating it after 0 s");
        }
    }

    @Test
    void duringAnOutageWritesFailClearlyAndTheOutboxKeepsItsEntries() throws Exception {
        reopenImpatient();
        Outbox<Prize> prizes = prizes();
        try (AutoCloseable down = outage()) {
            assertThat(prizes.add(HERE, new Prize("ada", 7)).join().isOk()).isTrue();
            assertThat(pay("ada", 1000).join().isRefused(ServiceRefusal.UNAVAILABLE))
                    .isTrue();
            assertThat(prizes.pending()).isEqualTo(1);
        }
        await().atMost(ofSeconds(60)).until(() -> prizes.pending() == 0);
        assertThat(gold("ada")).isEqualTo(107);
    }

    @Test
    void anEntryIsAppliedOnceEvenIfItsFileSurvivesTheCommit() throws IOException {
        Outbox<Prize> broken = database.outbox("prizes", Prize.class, (tx, prize) -> {
            throw new IllegalStateException("This version of the game has a bug");
        });
        broken.add(HERE, new Prize("ada", 7)).join();
        database.close();
        Path entry = new OutboxFiles(folder.resolve("outbox/prizes")).list().get(0);
        byte[] bytes = Files.readAllBytes(entry);
        for (int start = 0; start < 2; start++) {
            Files.write(entry, bytes);
            database = builder().open();
            prizes();
            assertThat(gold("ada")).isEqualTo(107);
            assertThat(entry).doesNotExist();
            database.close();
        }
    }

    @Test
    void namesInAnyScriptCompareAlike() {
        database.close();
        database = builder().inline().open();
        TestNetwork network = TestNetwork.seeded(1);
        Protocol protocol = Protocol.builder().build();
        try (NetServer server = NetServer.builder(protocol)
                .network(network.host())
                .install(Accounts.builder()
                        .passwords(database)
                        .hashCost(8, 1)
                        .pool(BlockingPool.inline())
                        .build())
                .start()) {
            NetManager net = NetManager.builder(protocol)
                    .network(network.host())
                    .executor(Runnable::run)
                    .build();
            net.connect(server.address());
            for (String name : List.of("Straße", "Ζεύς", "René", "Rene", "李雷🎮", "李雷🎲", "o'--x")) {
                assertThat(network.await(net.register(name, "password")).isOk())
                        .as(name)
                        .isTrue();
            }
            for (String name : List.of("STRASSE", "ΖΕΎΣ", "RENE\u0301", "Ｒｅｎｅ ")) {
                assertThat(network.await(net.register(name, "password")).isRefused(LoginRefusal.NAME_TAKEN))
                        .as(name)
                        .isTrue();
            }
            assertThat(network.await(net.login("rENÉ", "password")).value().name())
                    .isEqualTo("René");
        }
    }

    @Test
    void killingTheServerLosesNoAcknowledgedWrite() throws IOException {
        Set<Integer> acknowledged = ConcurrentHashMap.newKeySet();
        int sent = 2000;
        try (NetManager net = NetManager.builder(PayingServer.PROTOCOL)
                        .executor(Runnable::run)
                        .build();
                JavaProcess server = JavaProcess.start(folder, PayingServer.class, Objects.toString(url, ""))) {
            net.connect(server.awaitLine("listening "));
            for (int i = 0; i < sent; i++) {
                int number = i;
                net.request(new PayingServer.Pay(number))
                        .thenAccept(reply -> reply.ifOk(done -> acknowledged.add(number)));
            }
            await().atMost(ofSeconds(60)).pollInterval(ofMillis(1)).until(() -> acknowledged.size() >= 100);
        }
        assertThat(acknowledged.size()).as("killed in the middle").isLessThan(sent);

        database.close();
        database = builder().open();
        prizes();
        assertThat(acknowledged).allMatch(number -> gold("player " + number) == 101);
    }
}

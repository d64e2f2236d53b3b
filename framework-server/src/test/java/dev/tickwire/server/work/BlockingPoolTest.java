package dev.tickwire.server.work;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Reply;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BlockingPoolTest {
    private static final Executor HERE = Runnable::run;

    @Test
    void workPastTheCapacityIsRefusedAtOnce() {
        CompletableFuture<Reply<Done>> gate = new CompletableFuture<>();
        try (BlockingPool pool = BlockingPool.of("test", 1, 2)) {
            pool.submit(HERE, gate::join);
            CompletableFuture<Reply<Done>> second = pool.submit(HERE, Reply::done);
            assertThat(pool.submit(HERE, Reply::done).getNow(null).isRefused(ServiceRefusal.BUSY))
                    .isTrue();
            gate.complete(Reply.done());
            assertThat(second.join().isOk()).isTrue();
            assertThat(pool.submit(HERE, Reply::done).join().isOk()).isTrue();
        }
    }

    @Test
    void workUnderOneKeyKeepsItsOrderAndClosingLetsItEnd() {
        List<Integer> order = new CopyOnWriteArrayList<>();
        try (BlockingPool pool = BlockingPool.of("test", 4, 500)) {
            IntStream.range(0, 500).forEach(i -> pool.submitInOrder("key", HERE, () -> Reply.reply(order.add(i))));
        }
        assertThat(order).hasSize(500).isSorted();
    }

    @Test
    void resultsAndFailuresArriveOnTheHome() throws InterruptedException {
        BlockingQueue<Runnable> home = new LinkedBlockingQueue<>();
        try (BlockingPool pool = BlockingPool.of("test", 1, 1)) {
            CompletableFuture<Reply<Done>> result = pool.submit(home::add, () -> {
                throw new IOException("The shop is closed");
            });
            Runnable handOver = home.take();
            assertThat(result).isNotDone();
            handOver.run();
            assertThat(result).isCompletedExceptionally();
        }
    }
}

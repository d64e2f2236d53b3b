package dev.tickwire.net.transport.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NapPolicyTest {
    private static final long MS = 1_000_000;

    private final NapPolicy policy = new NapPolicy();
    private long now;

    /** Runs for a minute, and returns the share of it spent napping. */
    private double nappingShare(int links, long wakeEvery, int eventsPerNap) {
        long napped = 0;
        for (long end = now + 60_000 * MS; now < end; ) {
            boolean napping = policy.isNapping();
            napped += napping ? NapPolicy.NAP : 0;
            now += napping ? NapPolicy.NAP : wakeEvery;
            policy.onTurn(now, napping ? eventsPerNap : 1, 0, links);
        }
        return napped / (60_000.0 * MS);
    }

    @Test
    void playersWhoSendAtTheirOwnPaceAreCollected() {
        assertThat(nappingShare(1000, MS / 20, 20)).isGreaterThan(0.98);
        assertThat(policy.isBusy()).isTrue();
    }

    @Test
    void anOverloadedLoopCountsAsBusyThoughItNeverWaits() {
        for (int turn = 0; turn < 10; turn++) {
            now += 60 * MS;
            policy.onTurn(now, 4500, 0, 5000);
        }

        assertThat(policy.isBusy()).isTrue();
    }

    @Test
    void peersWhoWaitForEachAnswerAreLeftAlone() {
        assertThat(nappingShare(64, MS / 70, 64)).isZero();
    }

    @Test
    void suchPeersAmongManyIdleOnesAreFoundOutByTrying() {
        assertThat(nappingShare(5000, MS / 200, 64)).isLessThan(0.02);
        assertThat(policy.isBusy()).isFalse();
    }

    @Test
    void aQuietOrSmallServerNeverNapsAndABusyOneStopsWhenItCalmsDown() {
        assertThat(nappingShare(1000, MS, 1)).isZero();
        assertThat(nappingShare(8, MS / 20, 20)).isZero();

        nappingShare(1000, MS / 20, 20);
        assertThat(nappingShare(1000, 10 * MS, 0)).isLessThan(0.01);
        assertThat(policy.isBusy()).isFalse();
    }
}

package dev.tickwire.bench.features;

/** Work that is set up, and can be done again and again. */
interface Job extends AutoCloseable {

    /** Does a batch of some milliseconds, checks the outcome, and returns how many units of work it was. */
    long run() throws Exception;

    @Override
    void close();
}

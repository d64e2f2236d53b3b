package dev.tickwire.examples.launcher.soak;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Request;

/** The soak's messages. They are numbered, so that one which is lost, doubled or out of order shows. */
sealed interface Soak {
    Protocol PROTOCOL = Protocol.builder().add(Soak.class).build();
    String ROOM = "soak";

    /** A bot's nth message. The room repeats it if it is {@code aloud}. */
    record Step(int number, boolean aloud) implements Soak {}

    /** A room's nth broadcast. */
    record Echo(long number, int memberId) implements Soak {}

    /** Asks to be sent ballast for as long as the session lasts. */
    record Pour() implements Soak {}

    record Ballast(String filler) implements Soak {}

    record Examine(boolean detectLeaks) implements Soak, Request<Vitals> {}

    /** The server's state, after a full collection. */
    record Vitals(
            long heapBytes,
            long directBytes,
            long bufferedBytes,
            int threads,
            long handles,
            int sessions,
            int rooms,
            long steps,
            long misordered) {}
}

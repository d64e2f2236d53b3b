package dev.tickwire.examples.tank.protocol;

import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Request;
import dev.tickwire.net.sync.Vec;

/** Every message of the game. All are reliable, since the server judges each shot against the moves before it. */
public final class TankProtocol {
    /** The kind of room. */
    public static final String ROOM = "tank";

    /** The mode for {@code MatchSearch}, with teams of 1 to 3. */
    public static final String QUICK_MATCH = "quick";

    public static final Protocol PROTOCOL = Protocol.builder()
            .add(SharedMessages.class, ClassicMessages.class, AddBot.class, RemoveBot.class, PutBack.class)
            .build();

    /** The owner puts a computer tank into the smaller camp. */
    public record AddBot() implements Request<Done> {}

    public record RemoveBot(String id) implements Request<Done> {}

    /** The server refused a move, as it may after a long interruption. The tank should go on from here. */
    public record PutBack(Vec position, double heading) {}

    private TankProtocol() {}
}

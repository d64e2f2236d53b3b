package dev.tickwire.lockstep;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/**
 * Tells the server what a match holds for its clients. The parts are metered apart, so that what one client makes it
 * hold is not blamed on the whole room.
 */
final class Holdings {
    /** An honest player's commands stay below this, and so cost no counting as they come. */
    private static final int FEW_COMMAND_BYTES = 8 << 10;

    private record Slot(Seat seat, LongConsumer meter) {}

    private final Host.Venue venue;
    private final Collection<Peer> peers;
    private final FrameLog log;
    private final Claims claims;
    private final Uploads uploads;
    private final Keeper keeper;
    private final LongConsumer history;
    private final LongConsumer transfers;
    private final List<Slot> slots = new ArrayList<>();

    Holdings(Host.Venue venue, Collection<Peer> peers, FrameLog log, Claims claims, Uploads uploads, Keeper keeper) {
        this.venue = venue;
        this.peers = peers;
        this.log = log;
        this.claims = claims;
        this.uploads = uploads;
        this.keeper = keeper;
        this.history = venue.meterMemory(venue::close);
        this.transfers = venue.meterMemory(reason -> dropTransfers());
    }

    /** Seats come in the order of their slots. */
    void add(Seat seat) {
        int slot = slots.size();
        slots.add(new Slot(seat, venue.meterMemory(reason -> {
            seat.dropCommands();
            venue.kick(slot, reason);
        })));
    }

    void countCommands(int slot, Seat seat) {
        if (seat.heldBytes() > FEW_COMMAND_BYTES) {
            slots.get(slot).meter().accept(seat.heldBytes());
        }
    }

    /** Transfers go first: a finished upload moves from them to the log, and must not count twice. */
    void count() {
        transfers.accept(uploads.heldBytes() + keptByTransfers());
        slots.forEach(slot -> slot.meter().accept(slot.seat().heldBytes()));
        history.accept(log.heldBytes() + claims.heldBytes());
    }

    /** What joiners and desync reports keep alive, though the log has no use for it. */
    private long keptByTransfers() {
        List<FrameLog.Tail> tails = new ArrayList<>();
        for (Peer peer : peers) {
            if (peer.tail != null) {
                tails.add(peer.tail);
            }
        }
        if (tails.isEmpty() && !keeper.isInquiring()) {
            return 0;
        }
        return keeper.heldBytes() + log.outlivingBytes(Stream.concat(tails.stream(), keeper.leads()));
    }

    /** Nobody is thrown out: snapshots are asked for again, and joiners start over from the newest. */
    private void dropTransfers() {
        for (Peer peer : peers) {
            if (peer.tail != null && log.isOutlivedBy(peer.tail)) {
                peer.backlog.clear();
                peer.tail = null;
                peer.wantsBegin |= !peer.questioned;
            }
        }
        uploads.abandon();
    }

    /** For when the room lets go of the match. */
    void release() {
        transfers.accept(0);
        slots.forEach(slot -> slot.meter().accept(0));
        history.accept(0);
    }
}

package dev.tickwire.net.sync;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import dev.tickwire.core.message.Codec;
import dev.tickwire.core.message.Protocol;
import java.time.Duration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One kind of entity that a server owns, and how it reaches clients. The server makes an {@link EntitySet} of it, and
 * each client a {@link Replica}. Immutable.
 *
 * <pre>{@code
 * static final Replication<Fighter> FIGHTERS = Replication.of("fighters", Fighter.getDefaultInstance())
 *         .pose(fighter -> Pose.of(new Vec(fighter.getX(), fighter.getY()), fighter.getHeading()))
 *         .range(900, 100)
 *         .build();
 * }</pre>
 */
public final class Replication<E extends Message> {
    /** Include this in the game's protocol. The entities' own types need not be there. */
    public static final Protocol PROTOCOL = Protocol.builder()
            .add(EntityUpdate.class, Codec.of(update -> update.bytes, EntityUpdate::new))
            .name(EntityUpdate.class, "tw.Entities")
            .build();

    /** The most bytes of one entity, and the largest budget. Three of these fit in a message of the default limit. */
    public static final int MAX_BYTES = 256 * 1024;

    private static final Pose NOWHERE = Pose.of(Vec.ZERO);

    final String name;
    final double range;
    final double margin;
    final int budget;
    final @Nullable Duration history;
    private final E prototype;
    private final @Nullable Function<? super E, Pose> poseOf;
    private final int[] numbers;
    private final BitSet ownerOnly;

    private Replication(Builder<E> builder) {
        this.name = builder.name;
        this.range = builder.range;
        this.margin = builder.margin;
        this.budget = builder.budget;
        this.history = builder.history;
        this.prototype = builder.prototype;
        this.poseOf = builder.poseOf;
        this.numbers = builder.numbers;
        this.ownerOnly = (BitSet) builder.ownerOnly.clone();
    }

    /** Starts a description. Each set in a room needs a name of its own. */
    public static <E extends Message> Builder<E> of(String name, E prototype) {
        return new Builder<>(name, prototype);
    }

    boolean hasPoses() {
        return poseOf != null;
    }

    Pose poseOf(E entity) {
        return poseOf == null ? NOWHERE : poseOf.apply(entity);
    }

    int fieldCount() {
        return numbers.length;
    }

    int numberOf(int field) {
        return numbers[field];
    }

    /** A field's place in the order of numbers; negative if the type has no such field. */
    int fieldWith(int number) {
        return Arrays.binarySearch(numbers, number);
    }

    boolean isOwnerOnly(int field) {
        return ownerOnly.get(field);
    }

    @SuppressWarnings("unchecked")
    E parse(byte[] bytes) throws InvalidProtocolBufferException {
        return (E) prototype.getParserForType().parsePartialFrom(bytes);
    }

    /** The settings of a {@link Replication}. */
    public static final class Builder<E extends Message> {
        private final String name;
        private final E prototype;
        private final int[] numbers;
        private final BitSet ownerOnly = new BitSet();
        private @Nullable Function<? super E, Pose> poseOf;
        private double range = Double.POSITIVE_INFINITY;
        private double margin;
        private int budget = 16 * 1024;
        private @Nullable Duration history;

        private Builder(String name, E prototype) {
            if (prototype.getDescriptorForType().isExtendable()) {
                throw new IllegalArgumentException(
                        "Extensions are not replicated; put the extendable message in a field of " + name);
            }
            this.name = name;
            this.prototype = prototype;
            this.numbers = prototype.getDescriptorForType().getFields().stream()
                    .mapToInt(FieldDescriptor::getNumber)
                    .sorted()
                    .toArray();
        }

        /** Says where an entity is, for range, history and smoothing. */
        public Builder<E> pose(Function<? super E, Pose> poseOf) {
            this.poseOf = poseOf;
            return this;
        }

        /**
         * An entity comes into view within {@code range}, and leaves only past {@code range + margin}, so that one at
         * the edge does not flicker. By default distance hides nothing.
         */
        public Builder<E> range(double range, double margin) {
            if (!(range > 0 && margin >= 0)) {
                throw new IllegalArgumentException(
                        "range is " + range + " and margin " + margin + "; they must be above 0 and at least 0");
            }
            this.range = range;
            this.margin = margin;
            return this;
        }

        /** Keeps fields from all but an entity's owner. Others read their defaults. */
        public Builder<E> ownerOnly(int... fieldNumbers) {
            for (int number : fieldNumbers) {
                int field = Arrays.binarySearch(numbers, number);
                if (field < 0) {
                    throw new IllegalArgumentException(
                            prototype.getDescriptorForType().getName() + " has no field number " + number);
                }
                ownerOnly.set(field);
            }
            return this;
        }

        /**
         * The most bytes in one update to one client; the default is 16 KiB. What does not fit waits, and nearer
         * entities wait less. Removals, the client's own entity and one other go even if they do not fit.
         */
        public Builder<E> budget(int bytesPerUpdate) {
            if (bytesPerUpdate < 1 || bytesPerUpdate > MAX_BYTES) {
                throw new IllegalArgumentException(
                        "budget is " + bytesPerUpdate + " bytes; it must be from 1 to " + MAX_BYTES);
            }
            this.budget = bytesPerUpdate;
            return this;
        }

        /** How far back {@link EntitySet#seenAt} may look. By default no history is kept. */
        public Builder<E> history(Duration span) {
            if (span.isNegative()) {
                throw new IllegalArgumentException("history is " + span + "; it cannot be negative");
            }
            this.history = span;
            return this;
        }

        public Replication<E> build() {
            if (poseOf == null && (history != null || Double.isFinite(range))) {
                throw new IllegalStateException("range() and history() need pose(), to say where " + name + " are");
            }
            return new Replication<>(this);
        }
    }
}

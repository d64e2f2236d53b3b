package dev.tickwire.net.sync;

import com.google.protobuf.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Finds the entities near a point, at a cost that follows the crowd there and not the size of the world. */
final class Grid<E extends Message> {
    /** Cells past this many from the origin merge, which costs time there but hides nothing. */
    private static final int EDGE = (1 << 20) - 1;

    private final double cellSize;
    private final Map<Long, Cell<E>> cells = new HashMap<>();

    // The cells ever used, by axis. A flat world is one cell thick, and is searched as such.
    private final int[] lowest = {EDGE, EDGE, EDGE};
    private final int[] highest = {-EDGE, -EDGE, -EDGE};

    /** With an infinite size, all is one cell. */
    Grid(double cellSize) {
        this.cellSize = cellSize;
    }

    static double distanceSquared(double x, double y, double z, Vec to) {
        double dx = x - to.x();
        double dy = y - to.y();
        double dz = z - to.z();
        return dx * dx + dy * dy + dz * dz;
    }

    /** Adds an entity, or moves it to its pose. */
    void place(Entity<E> entity) {
        Vec at = entity.pose.position();
        entity.x = at.x();
        entity.y = at.y();
        entity.z = at.z();
        long key = key(use(0, at.x()), use(1, at.y()), use(2, at.z()));
        Cell<E> cell = entity.cell;
        if (cell == null || cell.key != key) {
            remove(entity);
            cell = cells.computeIfAbsent(key, Cell::new);
            entity.cell = cell;
            entity.placeInCell = cell.entities.size();
            cell.entities.add(entity);
        }
        cell.store(entity);
    }

    void remove(Entity<E> entity) {
        Cell<E> cell = entity.cell;
        if (cell == null) {
            return;
        }
        entity.cell = null;
        Entity<E> last = cell.entities.remove(cell.entities.size() - 1);
        if (last != entity) {
            last.placeInCell = entity.placeInCell;
            cell.entities.set(last.placeInCell, last);
            cell.store(last);
        } else if (cell.entities.isEmpty()) {
            cells.remove(cell.key);
        }
    }

    void forEachWithin(Vec centre, double radius, Consumer<Entity<E>> action) {
        int fromX = Math.max(lowest[0], index(centre.x() - radius));
        int fromY = Math.max(lowest[1], index(centre.y() - radius));
        int fromZ = Math.max(lowest[2], index(centre.z() - radius));
        int toX = Math.min(highest[0], index(centre.x() + radius));
        int toY = Math.min(highest[1], index(centre.y() + radius));
        int toZ = Math.min(highest[2], index(centre.z() + radius));
        if (toX < fromX || toY < fromY || toZ < fromZ) {
            return;
        }
        if ((toX - fromX + 1.0) * (toY - fromY + 1.0) * (toZ - fromZ + 1.0) > cells.size()) {
            cells.values().forEach(cell -> cell.forEachWithin(centre, radius, action));
            return;
        }
        for (int x = fromX; x <= toX; x++) {
            for (int y = fromY; y <= toY; y++) {
                for (int z = fromZ; z <= toZ; z++) {
                    Cell<E> cell = cells.get(key(x, y, z));
                    if (cell != null) {
                        cell.forEachWithin(centre, radius, action);
                    }
                }
            }
        }
    }

    private int index(double coordinate) {
        return Math.max(-EDGE, Math.min(EDGE, (int) Math.floor(coordinate / cellSize)));
    }

    private int use(int axis, double coordinate) {
        int index = index(coordinate);
        lowest[axis] = Math.min(lowest[axis], index);
        highest[axis] = Math.max(highest[axis], index);
        return index;
    }

    /** Unique to a cell. The odd factor spreads neighbours over the hash table. */
    private static long key(long x, long y, long z) {
        return ((x << 42) + (y << 21) + z) * 0x9E3779B97F4A7C15L;
    }

    /** The entities in one cube, with their positions side by side so that a search reads memory in order. */
    static final class Cell<E extends Message> {
        private final long key;
        private final List<Entity<E>> entities = new ArrayList<>();
        private double[] positions = new double[12];

        private Cell(long key) {
            this.key = key;
        }

        private void store(Entity<E> entity) {
            int at = 3 * entity.placeInCell;
            if (at == positions.length) {
                positions = Arrays.copyOf(positions, 2 * at);
            }
            positions[at] = entity.x;
            positions[at + 1] = entity.y;
            positions[at + 2] = entity.z;
        }

        private void forEachWithin(Vec centre, double radius, Consumer<Entity<E>> action) {
            double[] xyz = positions;
            for (int i = 0, count = entities.size(); i < count; i++) {
                if (distanceSquared(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2], centre) <= radius * radius) {
                    action.accept(entities.get(i));
                }
            }
        }
    }
}

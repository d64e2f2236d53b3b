package dev.tickwire.examples.tank;

import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.examples.tank.rules.TankSpec;
import dev.tickwire.examples.tank.server.TankServer;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.testkit.TestNetwork;
import dev.tickwire.server.account.Accounts;
import dev.tickwire.server.jdbc.Database;
import dev.tickwire.server.work.BlockingPool;

/** A tank server in virtual time, with passwords that cost nothing. */
public final class VirtualServer implements AutoCloseable {
    private final TankServer tanks;
    private final NetServer server;

    public VirtualServer(TestNetwork network, Database.Builder database, TankMap map) {
        Accounts.Builder accounts =
                Accounts.builder().pool(BlockingPool.inline()).hashCost(8, 1);
        tanks = new TankServer(database.inline().open(), accounts, map, TankSpec.standard());
        server = NetServer.builder(TankProtocol.PROTOCOL)
                .network(network.host())
                .install(tanks)
                .start();
    }

    public String address() {
        return server.address();
    }

    public long refusedClaims() {
        return tanks.refusedClaims();
    }

    @Override
    public void close() {
        server.close();
    }
}

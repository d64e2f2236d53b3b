package dev.tickwire.server.jdbc;

import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.message.Request;
import dev.tickwire.net.NetServer;
import dev.tickwire.server.jdbc.StorageContract.Prize;
import java.nio.file.Path;
import java.util.function.BiConsumer;

/** A server to be killed. It pays each player once: the even ones directly, the odd ones through an outbox. */
final class PayingServer {
    static final Protocol PROTOCOL = Protocol.builder().add(Pay.class).build();

    record Pay(int number) implements Request<Done> {}

    private PayingServer() {}

    public static void main(String[] args) {
        Database database = Database.builder(Path.of(""))
                .url(args[0].isEmpty() ? null : args[0])
                .open();
        BiConsumer<Transaction, Prize> pay =
                (tx, prize) -> tx.update(StorageContract.PURSE, prize.player(), purse -> purse.plus(prize.gold()));
        Outbox<Prize> prizes = database.outbox("prizes", Prize.class, pay);
        NetServer server = NetServer.builder(PROTOCOL)
                .listen("tcp://127.0.0.1:0")
                .onRequest(Pay.class, (session, request) -> {
                    Prize prize = new Prize("player " + request.number, 1);
                    return Reply.later(
                            request.number % 2 == 1
                                    ? prizes.add(session.executor(), prize)
                                    : database.write(session, tx -> {
                                        pay.accept(tx, prize);
                                        return Reply.done();
                                    }));
                })
                .start();
        System.out.println("listening " + server.address());
    }
}

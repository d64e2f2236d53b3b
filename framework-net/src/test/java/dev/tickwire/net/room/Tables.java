package dev.tickwire.net.room;

import static java.time.Duration.ofMillis;

import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.message.Request;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.World;
import dev.tickwire.net.World.Client;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A server with one kind of room, for the tests that extend this. */
abstract class Tables {
    final World world = new World();
    final List<String> hooks = new ArrayList<>();
    final List<Table> tables = new ArrayList<>();
    Consumer<Member> whenJoining = member -> {};

    /** Relays numbers to the others, and logs its hooks. */
    final class Table extends Room {
        Table(Consumer<Table> setUp) {
            tables.add(this);
            onMessage(Num.class, this::broadcastExcept);
            setUp.accept(this);
        }

        @Override
        protected Refusal checkJoin(Member candidate) {
            return candidate.name().equals("banned") ? new Refusal("BANNED", "You are banned") : null;
        }

        @Override
        protected void onJoin(Member member) {
            hooks.add("join " + member.id());
            whenJoining.accept(member);
        }

        @Override
        protected void onAway(Member member) {
            hooks.add("away " + member.id());
        }

        @Override
        protected void onBack(Member member) {
            hooks.add("back " + member.id());
        }

        @Override
        protected void onRejoin(Member member) {
            hooks.add("rejoin " + member.id());
        }

        @Override
        protected void onLeave(Member member) {
            hooks.add("leave " + member.id());
        }

        @Override
        protected void onStart() {
            hooks.add("start");
        }

        @Override
        protected void onClose() {
            hooks.add("close");
        }
    }

    void serve(Consumer<Table> setUp, Consumer<NetServer.Builder> more) {
        world.serve(server -> server.room("table", () -> new Table(setUp)).install(more));
    }

    void serve(Consumer<Table> setUp) {
        serve(setUp, server -> {});
    }

    <R> Reply<R> ask(Client client, Request<R> request) {
        Reply<R> reply = world.network.await(client.net.request(request));
        world.network.advance(ofMillis(200));
        return reply;
    }

    Client seated(Join join) {
        Client client = world.connected();
        ask(client, join).value();
        return client;
    }

    Client seated() {
        return seated(Join.orCreate("table"));
    }

    List<Reply<Seat>> joinTogether(int count, Join join) {
        List<Client> clients = Stream.generate(world::connected).limit(count).toList();
        List<CompletableFuture<Reply<Seat>>> joins =
                clients.stream().map(client -> client.net.join(join)).toList();
        return joins.stream().map(world.network::await).toList();
    }

    void inRoom(Consumer<Table> action) {
        tables.get(0).execute(() -> action.accept(tables.get(0)));
        world.network.advance(ofMillis(200));
    }
}

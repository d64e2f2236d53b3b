package dev.tickwire.net.room;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Identity;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.World.Client;
import dev.tickwire.net.room.RoomRequest.ChooseTeam;
import dev.tickwire.net.room.RoomRequest.Kick;
import dev.tickwire.net.room.RoomRequest.Ready;
import dev.tickwire.net.room.RoomRequest.Start;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeping a seat, taking it back, teams, and starting a match. */
class SeatTest extends Tables {
    @Test
    void anAppInTheBackgroundKeepsItsSeat() {
        serve(table -> {});
        Client watcher = seated();
        Client phone = seated();

        phone.link.cut();
        world.network.advance(ofMillis(1));
        phone.host.freeze(ofSeconds(15));
        world.network.advance(ofSeconds(5));
        assertThat(watcher.net.room().members()).extracting(MemberInfo::away).containsExactly(false, true);
        watcher.net.send(new Num(7));
        world.network.advance(ofSeconds(12));

        assertThat(hooks).containsExactly("join 1", "join 2", "away 2", "back 2");
        assertThat(watcher.net.room().members()).extracting(MemberInfo::away).containsExactly(false, false);
        assertThat(phone.got(Num.class)).containsExactly(new Num(7));
        assertThat(phone.net.room().me().id()).isEqualTo(2);
    }

    @Test
    void aNewProcessTakesItsSeatBackLongAfterTheSessionIsLost() {
        serve(table -> {});
        Client stayer = seated();
        Client crashed = seated();
        Seat seat = crashed.net.room().seat();
        inRoom(Room::start);

        crashed.host.kill();
        world.network.advance(ofMinutes(20));
        assertThat(ask(world.connected(), Join.seat(seat.key() + "0")).isRefused(RoomRefusal.NO_SUCH_SEAT))
                .isTrue();
        Client reborn = seated(Join.seat(seat.key()));
        stayer.net.send(new Num(1));
        world.network.advance(ofSeconds(1));

        assertThat(hooks).containsExactly("join 1", "join 2", "start", "away 2", "rejoin 2", "back 2");
        assertThat(reborn.net.room().me()).isEqualTo(new MemberInfo(2, "Player 2", 1, 0, false, false, false, false));
        assertThat(reborn.got(Num.class)).containsExactly(new Num(1));
    }

    @Test
    void takingASeatClosesTheSessionThatHadIt() {
        serve(table -> {});
        Client old = seated();

        seated(Join.seat(old.net.room().seat().key()));

        assertThat(old.awaitEnd().code()).isEqualTo(CloseReason.Code.REPLACED);
        assertThat(hooks).containsExactly("join 1", "rejoin 1", "back 1");
    }

    @Test
    void aSeatKeyDoesNotServeAnotherIdentity() {
        serve(
                table -> {},
                server -> server.onConnect(session -> session.identify(new Identity("u" + session.id(), "Ada"))));
        Client owner = seated(Join.orCreate("table").withName("ignored"));

        assertThat(owner.net.room().me().name()).isEqualTo("Ada");
        assertThat(ask(world.connected(), Join.seat(owner.net.room().seat().key()))
                        .isOk())
                .isFalse();
    }

    @Test
    void aLostSeatIsFreedWhileWaitingAndWhenItsHoldOrItsMatchEnds() {
        serve(table -> table.rules().holdSeats(ofMinutes(5)));
        List<Client> clients = Stream.generate(this::seated).limit(4).toList();

        clients.get(1).host.kill();
        world.network.advance(ofSeconds(31));
        assertThat(hooks).endsWith("away 2", "leave 2");

        inRoom(Room::start);
        clients.get(2).host.kill();
        world.network.advance(ofMinutes(5));
        assertThat(hooks).endsWith("away 3");
        clients.get(3).host.kill();
        world.network.advance(ofSeconds(31));
        assertThat(hooks).endsWith("away 4", "leave 3");

        inRoom(Room::finish);
        assertThat(hooks).endsWith("leave 4");
    }

    @Test
    void aMatchThatEveryoneLostCloses() {
        serve(table -> {});
        Client only = seated();
        inRoom(Room::start);

        only.host.kill();
        world.network.advance(ofMinutes(3));

        assertThat(hooks).endsWith("away 1", "leave 1", "close");
    }

    @Test
    void theLongestStandingPlayerInheritsTheRoomAndSlotsAreReused() {
        serve(table -> {});
        Client first = seated();
        Client second = seated();

        world.network.await(first.net.leave());
        Client third = seated();

        assertThat(first.net.room()).isNull();
        assertThat(third.net.room().members())
                .isEqualTo(second.net.room().members())
                .containsExactly(
                        new MemberInfo(2, "Player 2", 1, 0, false, true, false, false),
                        new MemberInfo(3, "Player 3", 0, 0, false, false, false, false));
        assertThat(ask(first, new RoomRequest.Leave()).isRefused(RoomRefusal.NOT_IN_ROOM))
                .isTrue();
        assertThat(ask(second, Join.create("table")).isRefused(RoomRefusal.ALREADY_IN_ROOM))
                .isTrue();
    }

    @Test
    void teamsStayBalancedAndCapped() {
        serve(table -> table.rules().capacity(4).teams(2));
        List<Client> clients = Stream.generate(this::seated).limit(3).toList();
        assertThat(clients.get(0).net.room().members())
                .extracting(MemberInfo::team)
                .containsExactly(1, 2, 1);

        assertThat(ask(clients.get(1), new ChooseTeam(1)).isRefused(RoomRefusal.ROOM_FULL))
                .isTrue();
        assertThat(ask(clients.get(1), new ChooseTeam(3)).isRefused(RoomRefusal.INVALID))
                .isTrue();
        assertThat(ask(clients.get(0), new ChooseTeam(2)).isOk()).isTrue();

        assertThat(seated().net.room().members()).extracting(MemberInfo::team).containsExactly(2, 2, 1, 1);
    }

    @Test
    void onlyTheOwnerStartsAndOnlyWhenAllAreReady() {
        serve(table -> table.rules().ownerStarts().readyCheck().spectators(1));
        Client owner = seated();
        Client guest = seated();

        assertThat(ask(guest, new Start()).isRefused(RoomRefusal.NOT_ALLOWED)).isTrue();
        assertThat(ask(owner, new Start()).isRefused(RoomRefusal.NOT_READY)).isTrue();
        ask(guest, new Ready(true));
        assertThat(ask(owner, new Start()).isOk()).isTrue();
        assertThat(guest.net.room().info().playing()).isTrue();

        assertThat(ask(world.connected(), Join.byId(1)).isRefused(RoomRefusal.ALREADY_PLAYING))
                .isTrue();
        assertThat(seated(Join.byId(1).asSpectator()).net.room().me().slot()).isEqualTo(-1);
        assertThat(ask(world.connected(), Join.byId(1).asSpectator()).isRefused(RoomRefusal.ROOM_FULL))
                .isTrue();

        inRoom(Room::finish);
        assertThat(guest.net.room().me().ready()).isFalse();
    }

    @Test
    void aStrangerWhoHappensToOwnAQuickMatchCannotStartOrKick() {
        serve(table -> {});
        Client owner = seated();
        seated();

        assertThat(ask(owner, new Start()).isRefused(RoomRefusal.NOT_ALLOWED)).isTrue();
        assertThat(ask(owner, new Kick(2)).isRefused(RoomRefusal.NOT_ALLOWED)).isTrue();
    }
}

package dev.tickwire.net.room;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Limits;
import dev.tickwire.net.Messages.Ask;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.Messages.Told;
import dev.tickwire.net.World;
import dev.tickwire.net.World.Client;
import dev.tickwire.net.room.RoomRequest.Kick;
import dev.tickwire.net.room.RoomRequest.ListRooms;
import dev.tickwire.net.room.RoomRequest.Page;
import dev.tickwire.net.room.RoomRequest.Ready;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Finding and entering rooms, and what a room does for its code. */
class RoomTest extends Tables {
    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void playersWhoComeTogetherFillRoomsInTurn(int loops) {
        serve(table -> table.rules().capacity(4), server -> server.loops(loops));

        assertThat(joinTogether(10, Join.orCreate("table")))
                .extracting(seat -> seat.value().roomId())
                .containsExactlyInAnyOrder(1, 1, 1, 1, 2, 2, 2, 2, 3, 3);
    }

    @Test
    void hiddenMembersHearOnlyOfThemselves() {
        serve(table -> table.rules().hideMembers());
        Client first = seated(Join.orCreate("table"));
        Client second = seated(Join.orCreate("table"));
        ask(second, new Ready(true));
        assertThat(second.net.room().members()).singleElement().matches(MemberInfo::ready);
        ask(second, new RoomRequest.Leave());
        assertThat(first.got(RoomEvent.class)).singleElement().isInstanceOf(RoomEvent.Entered.class);
    }

    @Test
    void capacityHoldsUnderConcurrentJoinsById() {
        serve(table -> table.rules().capacity(3), server -> server.loops(3));
        int id = seated().net.room().info().id();

        List<Reply<Seat>> replies = joinTogether(8, Join.byId(id));

        assertThat(replies).filteredOn(Reply::isOk).hasSize(2);
        assertThat(replies)
                .filteredOn(reply -> reply.isRefused(RoomRefusal.ROOM_FULL))
                .hasSize(6);
    }

    @Test
    void twoJoinTogetherWhileTheHookIsSlow() {
        serve(table -> table.rules().capacity(2));
        whenJoining = member -> world.serverHost.freeze(ofSeconds(3));

        assertThat(joinTogether(2, Join.orCreate("table")))
                .extracting(seat -> seat.value().roomId())
                .containsExactly(1, 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aHookThatKicksOrThrowsFailsTheJoinAndFreesTheSeat(boolean kick) {
        serve(table -> table.rules().capacity(2));
        Client first = seated();
        Client second = world.connected();
        whenJoining = member -> {
            if (!kick) {
                throw new IllegalStateException("expected by the test");
            }
            member.room().kick(member, "Not today");
        };

        Reply<Seat> reply = ask(second, Join.orCreate("table"));

        assertThat(reply.refusal())
                .isEqualTo(Refusal.of(RoomRefusal.TURNED_AWAY, kick ? "Not today" : "The room failed to take you in"));
        assertThat(second.net.room()).isNull();
        assertThat(first.net.room().members()).hasSize(1);
        whenJoining = member -> {};
        assertThat(ask(second, Join.orCreate("table")).value().roomId()).isEqualTo(1);
    }

    @Test
    void aRefusedCandidateIsNeverSeenAndLeavesNoRoomBehind() {
        serve(table -> {});

        assertThat(ask(world.connected(), Join.orCreate("table").withName("banned"))
                        .refusal()
                        .code())
                .isEqualTo("BANNED");
        assertThat(hooks).containsExactly("close");
        assertThat(world.server.rooms().count()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void whatIsSentRightBehindAJoinReachesTheRoomInOrder(int loops) {
        serve(table -> {}, server -> server.loops(loops));
        Client listener = seated();
        Client eager = world.client(World.LAGGY);

        eager.net.connect(world.server.address());
        eager.net.join("table");
        IntStream.range(0, 600).forEach(n -> eager.net.send(new Num(n)));
        world.network.advance(ofSeconds(1));

        assertThat(listener.got(Num.class))
                .isEqualTo(IntStream.range(0, 600).mapToObj(Num::new).toList());
        assertThat(eager.got(Num.class)).isEmpty();
        assertThat(ask(eager, new Ask(4)).value())
                .as("the server's own handler")
                .isEqualTo(new Told(4));
    }

    @Test
    void aPrivateRoomIsFoundOnlyByItsCodeAndItsOwnerMayKick() {
        serve(table -> {});
        Client owner = seated(Join.createPrivate("table").withName("Ada"));
        String code = owner.net.room().seat().code();
        Client friend = world.connected();

        assertThat(ask(friend, ListRooms.firstPage("table")).value().rooms()).isEmpty();
        assertThat(ask(friend, Join.byId(1)).isRefused(RoomRefusal.NO_SUCH_ROOM))
                .isTrue();
        assertThat(seated().net.room().info().id()).isEqualTo(2);
        String typed = " " + code.substring(0, 4).toLowerCase(Locale.ROOT) + "-" + code.substring(4);
        assertThat(ask(friend, Join.byCode(typed)).value().roomId()).isEqualTo(1);

        assertThat(ask(friend, new Kick(1)).isRefused(RoomRefusal.NOT_ALLOWED)).isTrue();
        ask(owner, new Kick(2));
        assertThat(friend.got(RoomEvent.Left.class)).containsExactly(new RoomEvent.Left("Kicked by Ada"));
        assertThat(friend.session.isOpen()).isTrue();
    }

    @Test
    void optionsAreCheckedAndKeepRoomsApart() {
        world.serve(server -> server.room(
                "stakes", Num.class, stakes -> new Table(table -> table.rules().capacity(stakes.n()))));
        Client client = world.connected();

        assertThat(ask(client, Join.orCreate("poker")).refusal().reason()).contains("poker");
        assertThat(ask(client, Join.orCreate("stakes")).refusal().reason()).contains("takes Num");
        assertThat(ask(client, Join.orCreate("stakes").withOptions(new Num(0)))
                        .refusal()
                        .reason())
                .contains("capacity is 0");
        assertThat(ask(client, Join.orCreate("stakes").withName("a\nb")).isRefused(RoomRefusal.INVALID))
                .isTrue();

        RoomInfo five = seated(Join.orCreate("stakes").withOptions(new Num(5)))
                .net
                .room()
                .info();
        assertThat(five.options().message()).isEqualTo(new Num(5));
        assertThat(seated(Join.orCreate("stakes").withOptions(new Num(6)))
                        .net
                        .room()
                        .info()
                        .id())
                .isNotEqualTo(five.id());
        assertThat(seated(Join.orCreate("stakes").withOptions(new Num(5)))
                        .net
                        .room()
                        .info()
                        .id())
                .isEqualTo(five.id());
    }

    record Nest(Nest inner) {}

    @Test
    void optionsTooDeepToListAreRefused() {
        Protocol protocol = Protocol.builder().add(Nest.class).build();
        world.serveOnly(protocol, server -> server.room("nest", Nest.class, nest -> new Room() {}));
        Client client = world.client(protocol, World.LAGGY, builder -> {}).connect("tcp");
        Nest deep =
                Stream.iterate(new Nest(null), Nest::new).skip(61).findFirst().orElseThrow();

        assertThat(ask(client, Join.create("nest").withOptions(deep)).refusal().reason())
                .contains("nested too deeply");
        assertThat(ask(client, Join.create("nest").withOptions(deep.inner().inner()))
                        .isOk())
                .isTrue();
        assertThat(ask(client, ListRooms.firstPage("nest")).value().rooms()).hasSize(1);
    }

    @Test
    void theListComesInPagesAndRoomsAreLimited() {
        serve(
                table -> table.rules().keepWhenEmpty(),
                server -> server.limits(Limits.builder().maxRooms(250).build()));
        IntStream.range(0, 250)
                .forEach(i -> world.network
                        .await(world.server.rooms().create("table", null))
                        .value());
        Client client = world.connected();

        List<Integer> ids = new ArrayList<>();
        int after = 0;
        do {
            Page page = ask(client, new ListRooms("table", after, 1_000_000)).value();
            assertThat(page.rooms().size()).isLessThanOrEqualTo(100);
            page.rooms().forEach(room -> ids.add(room.id()));
            after = page.next();
        } while (after != 0);

        assertThat(ids).isEqualTo(IntStream.rangeClosed(1, 250).boxed().toList());
        assertThat(ask(client, Join.create("table")).isRefused(RoomRefusal.TOO_MANY_ROOMS))
                .isTrue();
        inRoom(table -> table.close("Making space"));
        assertThat(ask(client, Join.create("table")).isOk()).isTrue();
    }

    @Test
    void aViewGoesToItsMemberAloneOnChangeJoinAndReturn() {
        int[] hands = {10, 20};
        serve(table -> table.views(member -> new Told(hands[member.slot()])));
        Client first = seated();
        Client second = seated();

        inRoom(table -> hands[0]++);
        inRoom(table -> {});
        second.link.setOffline(true);
        world.network.advance(ofSeconds(1));
        inRoom(table -> hands[1]++);
        inRoom(table -> hands[1]++);
        second.link.setOffline(false);
        world.network.advance(ofSeconds(5));

        assertThat(first.got(Told.class)).containsExactly(new Told(10), new Told(11));
        assertThat(second.got(Told.class)).containsExactly(new Told(20), new Told(22));
        assertThat(seated(Join.seat(second.net.room().seat().key())).got(Told.class))
                .containsExactly(new Told(22));
    }

    @Test
    void timersKeepTheirScheduleAndEndWithTheRoom() {
        serve(table -> {});
        Client client = seated();
        List<Long> ticks = new ArrayList<>();
        inRoom(table -> {
            long start = table.nowNanos();
            table.every(ofMillis(60), () -> ticks.add((table.nowNanos() - start) / 1_000_000));
            table.after(ofMinutes(1), () -> hooks.add("too late"));
        });

        world.serverHost.freeze(ofMillis(130));
        world.network.advance(ofMillis(220));
        assertThat(ticks).containsExactly(60L, 120L, 180L, 330L, 330L, 360L, 420L);

        world.network.await(client.net.leave());
        int ticksAtClose = ticks.size();
        world.network.advance(ofMinutes(2));
        assertThat(ticks).hasSize(ticksAtClose);
        assertThat(hooks).containsExactly("join 1", "leave 1", "close");
    }

    @Test
    void aStoppingServerClosesItsRooms() {
        serve(table -> table.rules().keepWhenEmpty());
        Client client = seated();

        world.server.close();

        assertThat(hooks).containsExactly("join 1", "leave 1", "close");
        assertThat(client.awaitEnd().code()).isEqualTo(CloseReason.Code.SHUTDOWN);
        assertThat(client.net.room()).isNull();
    }

    @Test
    void usingARoomInItsConstructorNamesTheFix() {
        assertThatThrownBy(() -> new Table(table -> table.every(ofSeconds(1), () -> {})))
                .hasMessageContaining("onOpen()");
    }
}

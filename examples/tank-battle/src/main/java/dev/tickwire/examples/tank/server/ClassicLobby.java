package dev.tickwire.examples.tank.server;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tickwire.core.message.Answer;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Session;
import dev.tickwire.examples.tank.protocol.ClassicMessages;
import dev.tickwire.examples.tank.protocol.MsgCreateRoom;
import dev.tickwire.examples.tank.protocol.MsgEnterRoom;
import dev.tickwire.examples.tank.protocol.MsgGetRoomList;
import dev.tickwire.examples.tank.protocol.MsgKick;
import dev.tickwire.examples.tank.protocol.MsgLeaveRoom;
import dev.tickwire.examples.tank.protocol.MsgLogin;
import dev.tickwire.examples.tank.protocol.MsgRegister;
import dev.tickwire.examples.tank.protocol.MsgStartBattle;
import dev.tickwire.examples.tank.protocol.SharedMessages;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.login.LoginRefusal;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.Member;
import dev.tickwire.net.room.RoomInfo;
import dev.tickwire.net.room.RoomRefusal;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.net.room.Rooms;
import dev.tickwire.net.wire.ClassicFormat;
import dev.tickwire.server.account.Accounts;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** Maps the Unity clients' requests onto the methods behind the built-in ones. The format turns a refusal into 1. */
final class ClassicLobby {
    /** What fits into one frame. */
    private static final int MAX_LISTED = 700;

    private final Accounts accounts;
    private final Supplier<Rooms> rooms;

    ClassicLobby(Accounts accounts, Supplier<Rooms> rooms) {
        this.accounts = accounts;
        this.rooms = rooms;
    }

    void install(NetServer.Builder server) {
        ClassicFormat format = ClassicFormat.of(TankProtocol.PROTOCOL, SharedMessages.class, ClassicMessages.class)
                .ignoring(LoginRefusal.NOT_LOGGED_IN)
                .withFarewell(
                        reason -> reason.code() == CloseReason.Code.REPLACED ? MsgKick.getDefaultInstance() : null);
        server.format(ClassicFormat.SCHEME, format)
                .onRequest(MsgRegister.class, MsgRegister.class, this::register)
                .onRequest(MsgLogin.class, MsgLogin.class, this::login)
                .onRequest(
                        MsgGetRoomList.class,
                        MsgGetRoomList.class,
                        (session, request) -> Reply.later(list(0, MsgGetRoomList.newBuilder())))
                .onRequest(MsgCreateRoom.class, MsgCreateRoom.class, this::create)
                .onRequest(MsgEnterRoom.class, MsgEnterRoom.class, this::enter)
                .onRequest(MsgLeaveRoom.class, MsgLeaveRoom.class, this::leave)
                .onRequest(MsgStartBattle.class, MsgStartBattle.class, this::start);
    }

    private Answer<MsgRegister> register(Session session, MsgRegister request) {
        return answer(
                accounts.register(session, request.getId(), request.getPw()),
                done -> MsgRegister.newBuilder().setId(request.getId()).build());
    }

    private Answer<MsgLogin> login(Session session, MsgLogin request) {
        return answer(
                accounts.login(session, request.getId(), request.getPw()),
                player -> MsgLogin.newBuilder().setId(player.name()).build());
    }

    private CompletableFuture<Reply<MsgGetRoomList>> list(int after, MsgGetRoomList.Builder list) {
        return rooms.get()
                .list(new RoomRequest.ListRooms(TankProtocol.ROOM, after, 0))
                .thenCompose(reply -> {
                    RoomRequest.Page page = reply.value();
                    for (RoomInfo room : page.rooms()) {
                        int bots = Lineup.SEATS - room.capacity();
                        list.addRoomsBuilder()
                                .setId(room.id())
                                .setCount(room.players() + bots)
                                .setStatus(room.playing() ? 1 : 0);
                    }
                    return page.next() == 0 || list.getRoomsCount() >= MAX_LISTED
                            ? completedFuture(Reply.reply(list.build()))
                            : list(page.next(), list);
                });
    }

    private Answer<MsgCreateRoom> create(Session session, MsgCreateRoom request) {
        return answer(
                rooms.get().join(session, Join.create(TankProtocol.ROOM)), seat -> MsgCreateRoom.getDefaultInstance());
    }

    private Answer<MsgEnterRoom> enter(Session session, MsgEnterRoom request) {
        return answer(
                rooms.get().join(session, Join.byId(request.getId())),
                seat -> MsgEnterRoom.newBuilder().setId(seat.roomId()).build());
    }

    private Answer<MsgLeaveRoom> leave(Session session, MsgLeaveRoom request) {
        return answer(rooms.get().leave(session), done -> MsgLeaveRoom.getDefaultInstance());
    }

    private Answer<MsgStartBattle> start(Session session, MsgStartBattle request) {
        Member member = rooms.get().memberOf(session);
        return member == null
                ? Reply.refuse(RoomRefusal.NOT_IN_ROOM, "You are not in a room")
                : member.room().startBy(member).map(done -> MsgStartBattle.getDefaultInstance());
    }

    private static <T, R> Answer<R> answer(CompletableFuture<Reply<T>> outcome, Function<T, R> success) {
        return Reply.later(outcome.thenApply(reply -> reply.map(success)));
    }
}

package dev.tickwire.net.login;

import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Request;
import dev.tickwire.core.session.Identity;

/** The ways into and out of an account. Send them with {@code net.request(…)}. Their text form hides secrets. */
public sealed interface LoginRequest {
    /** Creates an account. It does not log in. */
    record Register(String name, String password) implements LoginRequest, Request<Done>, Secret {
        @Override
        public String toString() {
            return "Register[" + name + "]";
        }
    }

    record Login(String name, String password) implements LoginRequest, Request<Identity>, Secret {
        @Override
        public String toString() {
            return "Login[" + name + "]";
        }
    }

    /** For a server with an identity check of its own: a platform's ticket, for one. */
    record TokenLogin(String token) implements LoginRequest, Request<Identity>, Secret {
        @Override
        public String toString() {
            return "TokenLogin";
        }
    }

    /** Asks for an identity that lasts as long as this login. */
    record GuestLogin(String name) implements LoginRequest, Request<Identity> {}

    /** Also leaves the room. The session goes on. */
    record Logout() implements LoginRequest, Request<Done> {}
}

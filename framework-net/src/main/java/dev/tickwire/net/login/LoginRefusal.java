package dev.tickwire.net.login;

/** The codes with which login requests are refused. */
public enum LoginRefusal {
    /** Any other message came before a login. */
    NOT_LOGGED_IN,
    ALREADY_LOGGED_IN,
    /** The name, the password or the token is wrong. */
    WRONG_CREDENTIALS,
    TOO_MANY_ATTEMPTS,
    NAME_TAKEN,
    INVALID_NAME,
    INVALID_PASSWORD,
    /** The link is neither encrypted nor within one machine. */
    NOT_PRIVATE,
    /** The server does not let players in this way. */
    NOT_OFFERED
}

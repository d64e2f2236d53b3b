package dev.tickwire.server.work;

/** The codes with which a request is refused when something that the server relies on cannot serve it now. */
public enum ServiceRefusal {
    /** Too much work is waiting. Nothing was done. */
    BUSY,
    /** The database does not answer. If it went down during the commit, the write may have been stored. */
    UNAVAILABLE
}

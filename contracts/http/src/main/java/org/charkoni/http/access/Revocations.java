package org.charkoni.http.access;

/** The tokens that the league topic has revoked, as far as this instance has read it. */
public interface Revocations {
    /** Asked for every request that has a token, even on an event loop, so it must not wait. */
    boolean isRevoked(String tokenId);
}

package org.charkoni.contracts.log;

import org.charkoni.contracts.id.Hash;

/** A record that continues its stream, with the very bytes that its hash is over. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too hot to copy.
public record Accepted<E>(Envelope<E> envelope, byte[] bytes, Hash hash, long offset) {
    public Head head() {
        return new Head(envelope.version(), hash, envelope.at());
    }
}

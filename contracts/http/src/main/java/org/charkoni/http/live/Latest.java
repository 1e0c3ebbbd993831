package org.charkoni.http.live;

/**
 * A route's answer that has an ETag, and is a 304 for a client that has it already.
 *
 * @param <T> what the OpenAPI document says that it holds
 */
@SuppressWarnings("UnusedTypeParameter")
public final class Latest<T> {
    private final Edition edition;

    Latest(Edition edition) {
        this.edition = edition;
    }

    Edition edition() {
        return edition;
    }
}

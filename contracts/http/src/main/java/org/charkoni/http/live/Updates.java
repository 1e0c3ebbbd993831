package org.charkoni.http.live;

/** A route's answer as Server-Sent Events: the whole resource now, and again whenever it differs. */
public final class Updates<T> {
    private final Edition first;
    private final Source<T> source;

    Updates(Edition first, Source<T> source) {
        this.first = first;
        this.source = source;
    }

    Edition first() {
        return first;
    }

    Source<T> source() {
        return source;
    }
}

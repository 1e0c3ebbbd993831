package org.charkoni.http.live;

import java.util.function.Supplier;
import org.charkoni.contracts.id.Id;

/**
 * Reads a resource as it is now. It may block, and may raise a refusal. A stream calls it again after each change, on
 * a thread of its own, so it must not use request-scoped beans.
 *
 * @param <T> a {@link RenderedBody}, or else a view to be written as JSON
 */
@FunctionalInterface
public interface Renderer<T> {
    T read(Dependencies dependencies);

    /** A resource that follows from one stream alone: a club's, or a game's. */
    static <T> Renderer<T> of(Id stream, Supplier<T> read) {
        return dependencies -> {
            dependencies.on(stream.value());
            return read.get();
        };
    }
}

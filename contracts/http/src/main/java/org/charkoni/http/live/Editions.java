package org.charkoni.http.live;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.charkoni.http.door.Door;
import org.charkoni.http.limits.HeapShare;
import org.charkoni.http.limits.Recent;
import org.jspecify.annotations.Nullable;

/** The latest edition at each address, kept as a CDN would keep it. */
@Singleton
public class Editions {
    /** After this a reader renders for itself, so that an outage does not make a queue. */
    private static final long WAIT_FOR_ANOTHER_MILLIS = 1000;

    private final News news;
    private final Recent<Address, Edition> kept = new Recent<>(HeapShare.percent(5), Edition::heapBytes);
    private final Cache<Address, Lock> rendering =
            Caffeine.newBuilder().executor(Runnable::run).weakValues().build();

    /** By the identity of the view, and only until it is first served. */
    private final Cache<Object, Content> writtenAhead = Caffeine.newBuilder()
            .executor(Runnable::run)
            .weakKeys()
            .maximumWeight(HeapShare.percent(1).bytes())
            .<Object, Content>weigher((view, content) -> content.bytes().length)
            .build();

    Editions(News news) {
        this.news = news;
    }

    void install(@Observes Router router) {
        router.route().order(Door.INSIDE).handler(this::answerFromMemory);
    }

    /** For a view that a source is about to give, so that its reader need not wait while it is written. */
    public void writeAhead(Object view) {
        writtenAhead.put(view, Content.of(view));
    }

    /** No older than the call. Readers who come together share one rendering. */
    Edition latest(Address address, Source<?> source) {
        Edition edition = current(address);
        if (edition != null) {
            return edition;
        }
        Lock lock = rendering.get(address, unused -> new ReentrantLock());
        boolean locked = tryFor(lock);
        try {
            return Objects.requireNonNullElseGet(current(address), () -> render(address, source));
        } finally {
            if (locked) {
                lock.unlock();
            }
        }
    }

    /** On the event loop. A request with credentials goes on to its route, which checks them every time. */
    private void answerFromMemory(RoutingContext context) {
        var request = context.request();
        Edition edition = request.method().equals(HttpMethod.GET) ? current(Address.of(request)) : null;
        if (edition == null || !edition.address().isAnonymous()) {
            context.next();
            return;
        }
        var response = context.response();
        edition.describe(response::putHeader);
        if (edition.isKnownTo(request)) {
            response.setStatusCode(304).end(sent -> {});
        } else {
            response.putHeader(HttpHeaders.CONTENT_TYPE, edition.mediaType()).end(edition.body(), sent -> {});
        }
    }

    private @Nullable Edition current(Address address) {
        Edition edition = kept.get(address);
        return edition != null && edition.isCurrent() ? edition : null;
    }

    private Edition render(Address address, Source<?> source) {
        Watch watch = new Watch(news);
        Object view = source.read(watch);
        Content written = writtenAhead.asMap().remove(view);
        Edition edition = new Edition(address, written == null ? Content.of(view) : written, watch);
        kept.put(address, edition);
        return edition;
    }

    private static boolean tryFor(Lock lock) {
        try {
            return lock.tryLock(WAIT_FOR_ANOTHER_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}

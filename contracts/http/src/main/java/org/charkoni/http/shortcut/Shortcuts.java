package org.charkoni.http.shortcut;

import com.fasterxml.jackson.databind.ObjectReader;
import io.quarkus.logging.Log;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import org.charkoni.contracts.json.Json;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.refusal.Refused;
import org.charkoni.http.access.Caller;
import org.charkoni.http.access.Callers;
import org.charkoni.http.access.TokenCheck;
import org.charkoni.http.filters.RequestLimitsFilter;
import org.charkoni.http.input.JsonBodies;
import org.charkoni.http.limits.WriteRateLimiter;
import org.charkoni.http.live.RenderedBody;
import org.charkoni.http.problem.Problem;

/**
 * Serves a POST of a little JSON on the event loop. The same path must have a Jakarta REST route, which documents it and
 * takes every request that is in any way unusual. {@code bench actions} is what this is for.
 */
@Singleton
public class Shortcuts {
    private static final int MAX_BODY_BYTES = 4096;
    private static final Set<String> JSON_TYPES =
            Set.of("application/json", "application/json;charset=utf-8", "application/json; charset=utf-8");
    private static final Set<String> TAKES_JSON = Set.of("*/*", "application/json");

    /** What the route does. It must not block, and may raise a refusal. */
    public interface Work<B> {
        CompletionStage<RenderedBody> answer(Caller caller, UUID id, B body);
    }

    private final TokenCheck tokens;
    private final WriteRateLimiter rate;

    Shortcuts(TokenCheck tokens, WriteRateLimiter rate) {
        this.tokens = tokens;
        this.rate = rate;
    }

    /** The path has one parameter, {@code :id}. */
    public <B> void post(Router router, String path, Class<B> bodyType, Work<B> work) {
        ObjectReader reader = Json.MAPPER.readerFor(bodyType);
        router.post(path).order(RequestLimitsFilter.INSIDE + 2).handler(context -> {
            UUID id = RawRecord.streamOf(context.pathParam("id"));
            if (id == null || !isPlain(context.request())) {
                context.next();
            } else {
                serve(
                        context,
                        (caller, bytes) -> work.answer(caller, id, bodyType.cast(JsonBodies.parse(reader, bytes))));
            }
        });
    }

    private static boolean isPlain(HttpServerRequest request) {
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        String type = request.getHeader(HttpHeaders.CONTENT_TYPE);
        String accept = request.getHeader(HttpHeaders.ACCEPT);
        return length != null
                && Long.parseLong(length) <= MAX_BODY_BYTES
                && type != null
                && JSON_TYPES.contains(type.toLowerCase(Locale.ROOT))
                && (accept == null || TAKES_JSON.contains(accept))
                && request.getHeader(HttpHeaders.EXPECT) == null;
    }

    private void serve(RoutingContext context, BiFunction<Caller, byte[], CompletionStage<RenderedBody>> work) {
        HttpServerRequest request = context.request();
        Context loop = context.vertx().getOrCreateContext();
        try {
            Caller caller = new Callers(request, tokens).current();
            rate.take(caller.grant());
            request.body()
                    .onSuccess(body -> Future.succeededFuture(body.getBytes())
                            .compose(bytes -> Future.fromCompletionStage(work.apply(caller, bytes), loop))
                            .onComplete(content -> send(content, request), failure -> refuse(failure, request)));
        } catch (RuntimeException e) {
            refuse(e, request);
        }
        request.resume();
    }

    private static void send(RenderedBody content, HttpServerRequest request) {
        request.response()
                .putHeader(HttpHeaders.CONTENT_TYPE, content.mediaType())
                .end(Buffer.buffer(content.bytes()), sent -> {});
    }

    private static void refuse(Throwable failure, HttpServerRequest request) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        if (cause instanceof Refused refused) {
            Problem.of(refused.refusal()).send(request.response());
        } else {
            Log.error("A request failed", failure);
            Problem.ofStatus(500).send(request.response());
        }
    }
}

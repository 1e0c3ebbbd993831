package org.charkoni.http.live;

import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.inject.Instance;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.Provider;
import java.io.OutputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveResourceInfo;
import org.jboss.resteasy.reactive.server.spi.ServerMessageBodyWriter;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;

/** Takes a route's {@link SseResponse} out of Jakarta REST's hands, so that an open stream holds no thread and no scope. */
@Provider
@Produces(MediaType.SERVER_SENT_EVENTS)
public class SseResponseWriter implements ServerMessageBodyWriter<SseResponse<?>> {
    /** Looked up late, since a provider is made before the settings can be read. */
    private final Instance<SseConnections> connections;

    SseResponseWriter(Instance<SseConnections> connections) {
        this.connections = connections;
    }

    @Override
    public boolean isWriteable(Class<?> type, Type generic, ResteasyReactiveResourceInfo target, MediaType mediaType) {
        return type == SseResponse.class;
    }

    @Override
    public boolean isWriteable(Class<?> type, Type generic, Annotation[] annotations, MediaType mediaType) {
        return type == SseResponse.class;
    }

    @Override
    public void writeResponse(SseResponse<?> updates, Type generic, ServerRequestContext context) {
        context.serverResponse().setPreCommitListener(unused -> {});
        connections.get().admit(((ResteasyReactiveRequestContext) context).unwrap(RoutingContext.class), updates);
    }

    @Override
    public void writeTo(
            SseResponse<?> updates,
            Class<?> type,
            Type generic,
            Annotation[] annotations,
            MediaType mediaType,
            MultivaluedMap<String, Object> headers,
            OutputStream out) {
        throw new IllegalStateException("A stream cannot pass through a WriterInterceptor");
    }
}

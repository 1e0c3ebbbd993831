package org.charkoni.http.live;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.MediaType;
import java.lang.annotation.Annotation;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;

/** Turns a route's {@link Latest} into its bytes, or into a 304. */
public class LatestFilter {
    @ServerResponseFilter
    public void unwrap(ContainerResponseContext response, HttpServerRequest request) {
        if (response.getEntity() instanceof Latest<?> latest) {
            Edition edition = latest.edition();
            if (edition.isKnownTo(request)) {
                response.setEntity(null);
                response.setStatus(304);
            } else {
                response.setEntity(
                        edition.body().getBytes(), new Annotation[0], MediaType.valueOf(edition.mediaType()));
            }
            edition.describe(response.getHeaders()::putSingle);
        }
    }
}

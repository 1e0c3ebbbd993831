package org.charkoni.baseline;

import io.smallrye.common.annotation.NonBlocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;

/** Serves from memory whatever it was last given. */
@Path("document")
@NonBlocking
public class StaticDocument {
    private volatile byte[] bytes = {};

    @POST
    public void keep(byte[] document) {
        bytes = document;
    }

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    public byte[] serve() {
        return bytes;
    }
}

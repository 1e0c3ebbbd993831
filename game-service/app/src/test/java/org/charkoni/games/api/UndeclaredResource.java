package org.charkoni.games.api;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** A route whose author forgot to declare its access. */
@Path(UndeclaredResource.PATH)
public class UndeclaredResource {
    static final String PATH = "/play/undeclared/route";

    @GET
    @Operation(hidden = true)
    public String get() {
        return "A secret";
    }
}

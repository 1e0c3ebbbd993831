package org.charkoni.http.signing;

import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Base64;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.keys.Keys;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/v1/signing-key")
@Tag(name = "Audit", description = "Settling a disputed game by replay")
public class SigningKeyResource {

    private final SigningKey key;

    @Schema(description = "The public key of this installation's exports")
    public record SigningKey(
            @Schema(description = "The signature scheme", examples = "Ed25519")
            String algorithm,

            @Schema(description = "An X.509 SubjectPublicKeyInfo, in Base64")
            String publicKey,

            @Schema(description = "The SHA-256 of those bytes, which `charkoni verify` prints")
            Hash fingerprint) {}

    SigningKeyResource(Keys keys) {
        key = new SigningKey(
                "Ed25519",
                Base64.getEncoder().encodeToString(keys.verifyingKey().getEncoded()),
                keys.fingerprint());
    }

    @GET
    @PermitAll
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "getSigningKey",
            summary = "Get the key that signs exports",
            description = "Give it, or its fingerprint, to `charkoni verify --key`.")
    public SigningKey get() {
        return key;
    }
}

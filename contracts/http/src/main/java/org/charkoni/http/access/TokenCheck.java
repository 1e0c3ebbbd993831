package org.charkoni.http.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.time.Instant;
import org.charkoni.contracts.access.Grant;
import org.charkoni.contracts.access.Keys;
import org.charkoni.contracts.access.Tokens;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Verifies tokens against the installation's keys, each signature once. */
@Startup
@Singleton
public class TokenCheck {
    private final Tokens tokens;
    private final Cache<String, Grant> verified =
            Caffeine.newBuilder().maximumSize(10_000).build();

    TokenCheck(@ConfigProperty(name = "charkoni.keys") Path keys) {
        this.tokens = new Tokens(Keys.createIfMissing(keys));
    }

    Grant verify(String token) {
        Grant grant = verified.get(token, tokens::verify);
        return grant.expires().isAfter(Instant.now()) ? grant : tokens.verify(token);
    }
}

package org.charkoni.http.access;

import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import org.charkoni.contracts.keys.Keys;
import org.charkoni.contracts.keys.Tokens;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Reads the installation's keys once, for whatever signs or verifies. */
@Singleton
public class InstallationKeys {
    @Produces
    @Singleton
    Keys keys(@ConfigProperty(name = "charkoni.keys") Path directory) {
        return Keys.createIfMissing(directory);
    }

    @Produces
    @Singleton
    Tokens tokens(Keys keys) {
        return new Tokens(keys);
    }
}

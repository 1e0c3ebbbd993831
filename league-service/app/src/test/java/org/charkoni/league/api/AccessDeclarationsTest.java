package org.charkoni.league.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.charkoni.openapi.AccessDeclarations;
import org.junit.jupiter.api.Test;

class AccessDeclarationsTest {
    @Test
    void everyRouteAndPageDeclaresItsAccess() throws IOException {
        assertThat(AccessDeclarations.faultsIn("target/classes")).isEmpty();
    }
}

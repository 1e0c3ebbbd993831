package org.charkoni.games.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.charkoni.openapi.AccessDeclarations;
import org.junit.jupiter.api.Test;

class AccessDeclarationsTest {
    @Test
    void everyRouteAndPageDeclaresItsAccess() throws IOException {
        assertThat(AccessDeclarations.faultsIn("target/classes")).isEmpty();
    }

    @Test
    void soDoThoseThatBothServicesShare() throws IOException {
        assertThat(AccessDeclarations.faultsIn("../../contracts/http/target/classes"))
                .isEmpty();
    }

    @Test
    void aRouteWithNoDeclarationIsFound() throws IOException {
        assertThat(AccessDeclarations.faultsIn("target/test-classes"))
                .containsExactly("UndeclaredResource.get needs @PermitAll, @Authenticated or @RolesAllowed");
    }
}

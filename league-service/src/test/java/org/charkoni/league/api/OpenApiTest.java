package org.charkoni.league.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import org.charkoni.openapi.Document;
import org.charkoni.openapi.Gaps;
import org.charkoni.openapi.Garbling;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OpenApiTest {
    @Test
    void theCommittedDocumentIsTheOneServed() throws IOException {
        Document.requireCommitted("league-service");
    }

    @Test
    void everyRouteErrorAndFieldIsDescribedAndEveryListIsPaged() {
        assertThat(Gaps.in(Document.served())).isEmpty();
    }

    @Test
    void anAnswerThatDepartsFromTheDocumentFailsItsTest() {
        assertThatThrownBy(() -> RestAssured.given().filter(new Garbling()).get("/api/v1/clubs"))
                .hasMessageContaining("departs from the OpenAPI document");
    }
}

package org.charkoni.games.audit.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.charkoni.contracts.variant.Family;
import org.charkoni.games.audit.replay.AuditVerdict;
import org.charkoni.games.game.GameStatus;
import org.charkoni.games.rules.Revision;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Exports of whole games, as each revision of the rules played them. They are never regenerated. */
class StoredRevisionsTest {
    static Stream<Arguments> everyRevisionAndFamily() {
        return IntStream.rangeClosed(1, Revision.LATEST)
                .boxed()
                .flatMap(revision -> Stream.of(Family.values()).map(family -> Arguments.of(revision, family)));
    }

    @ParameterizedTest
    @MethodSource("everyRevisionAndFamily")
    void anOldGameIsStillSound(int revision, Family family) throws IOException {
        Path file = Path.of("src/test/resources/revisions/" + revision, family.keyword() + ".jsonl.gz");
        assertThat(file)
                .as("the gzipped export of a finished game of this revision and family")
                .exists();
        byte[] export;
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            export = in.readAllBytes();
        }

        AuditVerdict verdict = Verifier.verify(export, null, List.of());

        assertThat(new String(export, UTF_8).lines().findFirst().orElseThrow())
                .contains("\"rulesRevision\":" + revision + ",", "\"family\":\"" + family.keyword() + "\"");
        assertThat(verdict.faults()).isEmpty();
        assertThat(verdict.status()).isEqualTo(GameStatus.FINISHED);
    }
}

package org.charkoni.league.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.charkoni.contracts.refusal.Refused;
import org.junit.jupiter.api.Test;

class MangledFilesTest {
    private static final byte[] TROUBLE = "\",;\t\n\0<>&-.09 AZ".getBytes(UTF_8);

    @Test
    void aMangledFileIsReadOrClearlyRefused() throws IOException {
        ImportFixture source = ImportFixture.manual("pachisi", 2);
        source.results("""
                round,table,name,ref,partner,place,score,result,points
                1,1,José,7,Ila,1,8,,
                1,1,आशा,,,2,2.5,,
                1,,Ravi,,,,,bye,1
                2,1,Ravi,,,1,,,
                2,1,आशा,,,,,forfeit,
                2,,Ravi,,,,,adjustment,-1
                ,,आशा,,,,,withdrawn,
                """);
        byte[] csv = source.exported().csv();
        byte[] xlsx = source.exported().xlsx();
        Set<String> outcomes = new HashSet<>();
        for (int seed = 0; seed < 600; seed++) {
            Random random = new Random(seed);
            byte[] file = seed % 6 == 0
                    ? mangled(xlsx, random)
                    : seed % 6 == 1 ? mangledInside(xlsx, random) : mangled(csv, random);
            ImportFixture deskAccess = random.nextBoolean() ? source : ImportFixture.manual("pachisi", 2);
            for (Function<byte[], ImportPlan> plan : List.<Function<byte[], ImportPlan>>of(
                    deskAccess::planRoster, deskAccess::planEntries, deskAccess::planResults)) {
                try {
                    plan.apply(file).settledEvents();
                    outcomes.add("read");
                } catch (Refused refused) {
                    outcomes.add(refused.refusal().code());
                    assertThat(refused.refusal().detail())
                            .as("seed %d", seed)
                            .endsWith(".")
                            .doesNotContain("Exception", "null");
                } catch (RuntimeException e) {
                    throw new AssertionError("seed " + seed, e);
                }
            }
        }
        assertThat(outcomes)
                .contains("read", "bad-rows", "unreadable-file")
                .isSubsetOf("read", "bad-rows", "unreadable-file", "missing-column", "near-match", "too-large");
    }

    private static byte[] mangled(byte[] file, Random random) {
        byte[] bytes = Arrays.copyOf(file, random.nextInt(5) == 0 ? 1 + random.nextInt(file.length) : file.length);
        for (int i = random.nextInt(4); i >= 0; i--) {
            bytes[random.nextInt(bytes.length)] =
                    random.nextBoolean() ? TROUBLE[random.nextInt(TROUBLE.length)] : (byte) random.nextInt();
        }
        return bytes;
    }

    /** A sound zip file around a mangled part. */
    private static byte[] mangledInside(byte[] workbook, Random random) throws IOException {
        String victim =
                List.of("sheet1.xml", "sharedStrings.xml", "workbook.xml").get(random.nextInt(3));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipFile in = ZipFile.builder().setByteArray(workbook).get();
                ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (ZipArchiveEntry part : Collections.list(in.getEntries())) {
                byte[] content = in.getInputStream(part).readAllBytes();
                out.putNextEntry(new ZipEntry(part.getName()));
                out.write(part.getName().endsWith(victim) ? mangled(content, random) : content);
            }
        }
        return bytes.toByteArray();
    }
}

package org.charkoni.deploy.system;

import java.io.IOException;
import java.nio.file.Path;
import org.charkoni.contracts.json.Json;

/** The files that release 0.1.0 left, which every later one must open. Its keys are public, and guard nothing. */
final class Fixture {
    static final Path FOLDER = Path.of("src/test/releases/0.1.0").toAbsolutePath();
    static final Path BACKUP = FOLDER.resolve("throw-away-keys.backup");
    static final Path DIRECTORY = FOLDER.resolve("data-directory.tar.gz");
    static final Path DATABASE = FOLDER.resolve("database.sql.gz");
    static final Path EXPORT = FOLDER.resolve("game-export.jsonl");
    static final Path ANSWERS = FOLDER.resolve("answers.jsonl");
    static final Path INDEX = FOLDER.resolve("index.json");

    private Fixture() {}

    /** A token, or the path of a resource, by its name in the index. */
    static String named(String name) throws IOException {
        return Json.MAPPER.readTree(INDEX.toFile()).required(name).asText();
    }
}

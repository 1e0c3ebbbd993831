package org.charkoni.deploy.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Tab key in real shells, on a terminal that zsh provides. */
class CompletionIT {

    /** Sets completion up as the manual says. Then it types each line and Tab, and the shell says what that made of it. */
    private static final String TYPIST = """
        zmodload zsh/zpty
        cd
        zpty shell "$1"
        shift
        zpty -w shell 'source <(charkoni completion); charkoni() { echo "<$*>"; }; echo rea""dy'
        zpty -r shell seen '*ready*'
        for line; do
          zpty -w shell "charkoni $line"$'\\t'
          zpty -r shell seen '*<*>*'
          print -r -- "$seen"
        done
        zpty -d shell
        """;

    private static final Map<String, String> COMPLETIONS = Map.of(
            "bac", "<backup>",
            "up --de", "<up --demo>",
            "bench audit pro", "<bench audit projection>",
            "restore gam", "<restore game.jsonl>",
            "verify gam", "<verify game.jsonl>");

    @ParameterizedTest
    @ValueSource(strings = {"bash --norc", "zsh -f"})
    @Timeout(120)
    void tabCompletesCommandsOptionsNamesAndFiles(String shell, @TempDir Path home) throws Exception {
        assumeTrue(System.getenv("CI") != null || CommandRun.succeeds("zsh", "--version"), "zsh is not installed");
        Files.createFile(home.resolve("game.jsonl"));
        Map<String, String> environment = new HashMap<>(Site.AS_BUILT);
        environment.put("PATH", Site.SCRIPT.getParent() + ":" + System.getenv("PATH"));
        environment.putAll(Map.of("HOME", home.toString(), "TERM", "dumb", "HISTFILE", ""));
        List<String> command = new ArrayList<>(List.of("zsh", "-f", "-c", TYPIST, "typist", shell));
        command.addAll(COMPLETIONS.keySet());

        try (CommandRun typist = new CommandRun(command, environment)) {
            assertThat(typist.endsWith(0)).contains(COMPLETIONS.values());
        }
    }
}

package org.charkoni.contracts.id;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HashTest {
    @Test
    void isTheSha256InLowerCaseHex() {
        assertThat(Hash.of("abc".getBytes(UTF_8)).hex())
                .isEqualTo("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    }

    @Test
    void takesNoOtherCharacterForADigit() {
        String taken = IntStream.range(0, 0x500)
                .mapToObj(Character::toString)
                .filter(last -> catchThrowable(() -> new Hash("0".repeat(63) + last)) == null)
                .collect(Collectors.joining());

        assertThat(taken).isEqualTo("0123456789abcdef");
    }
}

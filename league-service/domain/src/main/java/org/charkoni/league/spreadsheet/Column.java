package org.charkoni.league.spreadsheet;

import com.ibm.icu.text.Normalizer2;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Something that an import understands, and the headings that people give it. */
public record Column(String name, Set<String> keys) {
    private static final Pattern NOT_OF_A_WORD = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

    public static Column of(String name, String... otherHeadings) {
        return new Column(
                name,
                Stream.concat(Stream.of(name), Stream.of(otherHeadings))
                        .map(Column::key)
                        .collect(Collectors.toUnmodifiableSet()));
    }

    /** A heading or a keyword without its case, spaces and punctuation. */
    public static String key(String words) {
        return NOT_OF_A_WORD
                .matcher(Normalizer2.getNFKCCasefoldInstance().normalize(words))
                .replaceAll("");
    }
}

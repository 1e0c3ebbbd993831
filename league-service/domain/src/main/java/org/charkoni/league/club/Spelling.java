package org.charkoni.league.club;

import com.ibm.icu.text.Normalizer2;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** When two ways of writing a name are the same, and when they nearly are. */
public final class Spelling {
    private static final Pattern SPACES = Pattern.compile("\\p{Z}+");
    private static final Pattern APOSTROPHES = Pattern.compile("[\u2018\u2019\u02BC]");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}\\p{So}]+");
    private static final Pattern DASHES = Pattern.compile("\\p{Pd}");
    /** The accents of Latin, Greek and Cyrillic, and the nukta. An Indian vowel sign is a letter, not an accent. */
    private static final Pattern ACCENTS =
            Pattern.compile("[\\u0300-\\u036F\\u093C\\u09BC\\u0A3C\\u0ABC\\u0B3C\\u0CBC]");

    private Spelling() {}

    /** Without case or spacing. */
    public static String key(String name) {
        return SPACES.matcher(withoutCase(name)).replaceAll("");
    }

    /** Without accents too. */
    public static String bareKey(String name) {
        return withoutAccents(key(name));
    }

    /** For a search, in which spaces part the words. An Indian vowel sign is a mark that belongs to its word. */
    public static List<String> words(String name) {
        return WORD.matcher(withoutAccents(withoutCase(name)))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static String withoutCase(String name) {
        String folded = Normalizer2.getNFKCCasefoldInstance().normalize(name);
        return DASHES.matcher(APOSTROPHES.matcher(folded).replaceAll("'")).replaceAll("-");
    }

    private static String withoutAccents(String name) {
        return ACCENTS.matcher(Normalizer2.getNFDInstance().normalize(name))
                .replaceAll("")
                .replace('ø', 'o')
                .replace('ł', 'l')
                .replace('đ', 'd')
                .replace('ı', 'i');
    }
}

package org.charkoni.servers;

/** Something stands in the way of starting. The message tells the operator what, in a sentence. */
public final class CannotStart extends RuntimeException {
    /** Comes before the sentence when a program prints it, so that its parent can find it in the log. */
    public static final String PREFIX = "Charkoni cannot start: ";

    private static final long serialVersionUID = 1L;

    public CannotStart(String sentence) {
        super(sentence);
    }

    public CannotStart(String sentence, Throwable cause) {
        super(sentence, cause);
    }
}

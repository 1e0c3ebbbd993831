package org.charkoni.deploy.installation;

/** A command cannot do its work. The message tells the operator why, in a sentence. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Failure(String sentence) {
        super(sentence);
    }

    public Failure(String sentence, Throwable cause) {
        super(sentence, cause);
    }
}

package org.charkoni.contracts.refusal;

/** Why a command was not carried out. Nothing has changed. */
public interface Refusal {
    /** Stable and in kebab-case: programs match on it. */
    String code();

    /** A sentence that tells a person what is wrong and, where it can, what to do. */
    String detail();

    default Kind kind() {
        return Kind.AGAINST_THE_RULES;
    }

    /** For a guard deep inside a decision: {@code throw refusal.raised()}. */
    default Refused raised() {
        return new Refused(this);
    }

    /** The sorts of refusal, with the HTTP status of each. */
    enum Kind {
        MALFORMED(400),
        UNAUTHENTICATED(401),
        FORBIDDEN(403),
        NOT_FOUND(404),
        CONFLICT(409),
        TOO_LARGE(413),
        AGAINST_THE_RULES(422),
        TOO_MANY(429),
        UNAVAILABLE(503);

        private final int status;

        Kind(int status) {
            this.status = status;
        }

        public int status() {
            return status;
        }

        /** A refusal that needs no type of its own. */
        public Refusal because(String code, String detail) {
            return new Plain(this, code, detail);
        }
    }

    /** A refusal with no facts beyond its sentence. */
    record Plain(Kind kind, String code, String detail) implements Refusal {}
}

package org.charkoni.deploy.installation;

/** The two services, as the command sees them. */
public enum Service {
    LEAGUE("league", 0),
    GAME("game", 1);

    private final String subject;
    private final int portOffset;

    Service(String subject, int portOffset) {
        this.subject = subject;
        this.portOffset = portOffset;
    }

    /** Its Maven module, which also names its files. */
    public String module() {
        return subject + "-service";
    }

    String title() {
        return "The " + subject + " service";
    }

    int portOffset() {
        return portOffset;
    }
}

package org.charkoni.http.pages;

import io.smallrye.config.ConfigMapping;
import java.util.Optional;
import java.util.OptionalInt;

/** Behind one reverse proxy none of these is needed. {@code charkoni up} sets them, having no proxy. */
@ConfigMapping(prefix = "charkoni.site")
public interface SiteSettings {
    /** On the league service: the port, on the same host, that has the pages under {@code /play}. */
    OptionalInt gamesPort();

    /** On the game service: the port, on the same host, that has every other page. */
    OptionalInt leaguePort();

    /** How other devices reach the league's pages, such as {@code http://192.168.1.20:8080}: for links and QR codes. */
    Optional<String> address();
}

package org.charkoni.league.web.organiser;

import io.nayuki.qrcodegen.QrCode;
import org.charkoni.http.pages.Links;
import org.charkoni.league.commands.TokenCommands.IssuedToken;

/**
 * A link that signs somebody in, and its QR code.
 *
 * @param size of the code's square, quiet zone included
 * @param modules its dark modules, as an SVG path
 */
public record SignInLink(String holder, String link, int size, String modules) {
    private static final int QUIET_ZONE = 4;

    static SignInLink of(String holder, Links links, String path, IssuedToken token) {
        String link = links.signingIn(path, token.token());
        // A token is long. The least error correction leaves the largest modules, which cheap cameras need most.
        QrCode code = QrCode.encodeText(link, QrCode.Ecc.LOW);
        return new SignInLink(holder, link, code.size + 2 * QUIET_ZONE, path(code));
    }

    /** Whether the link leads nowhere from another device. */
    public boolean local() {
        return link.matches("https?://(localhost|127\\.[\\d.]+|\\[::1])[:/].*");
    }

    private static String path(QrCode code) {
        StringBuilder path = new StringBuilder();
        for (int y = 0; y < code.size; y++) {
            int run = 0;
            for (int x = 0; x <= code.size; x++) {
                if (code.getModule(x, y)) {
                    run++;
                } else if (run > 0) {
                    path.append('M').append(x - run + QUIET_ZONE).append(' ').append(y + QUIET_ZONE);
                    path.append('h').append(run).append("v1h-").append(run).append('z');
                    run = 0;
                }
            }
        }
        return path.toString();
    }
}

package org.charkoni.deploy.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Reads QR codes as a phone would: from the pixels of a screen or of a printed page. */
final class QrScanner {
    private static final int FRAMES = 24;

    private QrScanner() {}

    static String scan(Locator code) throws IOException, ReaderException {
        return scan(ImageIO.read(new ByteArrayInputStream(code.screenshot())));
    }

    /** A phone tries frame after frame as the hand moves: the reader misses a dense code in some of them. */
    static String scan(BufferedImage picture) throws ReaderException {
        for (int frame = 0; frame < FRAMES; frame++) {
            try {
                return read(seen(picture, 1 + frame % 4 * 0.45, frame * 0.4));
            } catch (ReaderException missed) {
                // The next frame is at another distance and angle.
            }
        }
        return read(picture);
    }

    private static BufferedImage seen(BufferedImage picture, double scale, double angle) {
        int side = (int) (scale * Math.hypot(picture.getWidth(), picture.getHeight()));
        BufferedImage frame = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        Graphics2D lens = frame.createGraphics();
        lens.setColor(Color.WHITE);
        lens.fillRect(0, 0, side, side);
        lens.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        lens.translate(side / 2, side / 2);
        lens.rotate(angle);
        lens.scale(scale, scale);
        lens.drawImage(picture, -picture.getWidth() / 2, -picture.getHeight() / 2, null);
        lens.dispose();
        return frame;
    }

    private static String read(BufferedImage picture) throws ReaderException {
        int width = picture.getWidth();
        int height = picture.getHeight();
        RGBLuminanceSource light =
                new RGBLuminanceSource(width, height, picture.getRGB(0, 0, width, height, null, 0, width));
        return new QRCodeReader()
                .decode(new BinaryBitmap(new HybridBinarizer(light)), Map.of(DecodeHintType.TRY_HARDER, true))
                .getText();
    }

    /** The sheets that a printer of 300 dots an inch would give. */
    static List<BufferedImage> print(Page page, String paper, Path directory) throws IOException, InterruptedException {
        boolean installed = CommandRun.succeeds("pdftoppm", "-v");
        assumeTrue(
                installed || System.getenv("CI") != null, "There is no pdftoppm on the PATH. Install poppler-utils.");
        Path pdf = Path.of("target/screenshots", "slips-" + paper + ".pdf");
        page.pdf(new Page.PdfOptions().setFormat(paper).setPath(pdf));
        Path sheets = Files.createDirectory(directory.resolve(paper));
        assertThat(CommandRun.succeeds("pdftoppm", "-r", "300", "-png", pdf.toString(), sheets + "/sheet"))
                .isTrue();
        List<BufferedImage> printed = new ArrayList<>();
        try (Stream<Path> files = Files.list(sheets)) {
            for (Path sheet : files.sorted().toList()) {
                printed.add(ImageIO.read(sheet.toFile()));
            }
        }
        return printed;
    }
}

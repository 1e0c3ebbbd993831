package org.charkoni.deploy;

import java.io.IOException;
import java.io.PrintWriter;
import org.charkoni.deploy.demo.Demo;
import org.charkoni.deploy.installation.AdminToken;
import org.charkoni.deploy.installation.DataDirectory;
import org.charkoni.deploy.installation.RunningInstallation;
import picocli.CommandLine.Command;

@Command(
        name = "demo",
        description =
                "Plays a whole Pachisi round robin, with a dispute, on the running installation, in a club of its own.")
final class DemoCommand extends Subcommand {
    @Override
    void run(DataDirectory data, PrintWriter out) throws IOException, InterruptedException {
        new Demo(RunningInstallation.in(data), AdminToken.read(data), out).play();
    }
}

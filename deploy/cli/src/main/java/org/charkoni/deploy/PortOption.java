package org.charkoni.deploy;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The {@code --port} option. */
final class PortOption {
    private static final int HIGHEST = 65_534;

    @Option(
            names = "--port",
            paramLabel = "N",
            defaultValue = "8080",
            converter = FirstOfTwo.class,
            description = "The league service listens on N and the game service on N+1 (default: ${DEFAULT-VALUE}).")
    int first;

    static final class FirstOfTwo implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            int port = text.matches("[0-9]{1,5}") ? Integer.parseInt(text) : 0;
            if (port < 1 || port > HIGHEST) {
                throw new TypeConversionException("'%s' is not a number from 1 to %d.".formatted(text, HIGHEST));
            }
            return port;
        }
    }
}

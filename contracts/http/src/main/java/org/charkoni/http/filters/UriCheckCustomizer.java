package org.charkoni.http.filters;

import io.smallrye.config.SmallRyeConfigBuilder;
import io.smallrye.config.SmallRyeConfigBuilderCustomizer;

/**
 * Leaves the check of a request's URI to the {@link RequestLimitsFilter}, since Quarkus's own answers with no body. Its only switch
 * is a system property that it reads once, and this is the one hook that runs earlier however the service is started.
 */
public class UriCheckCustomizer implements SmallRyeConfigBuilderCustomizer {
    @Override
    public void configBuilder(SmallRyeConfigBuilder builder) {
        System.setProperty("vertx.disableURIValidation", "true");
    }
}

/** Connects a service to the log at start-up, and reports on the connection in its health checks and metrics. */
@NullMarked
package org.charkoni.http.log;

import org.jspecify.annotations.NullMarked;

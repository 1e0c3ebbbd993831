/** The REST API as any client has it, for the demo, the audit and the benchmarks. Uses nothing of the services. */
@NullMarked
package org.charkoni.deploy.client;

import org.jspecify.annotations.NullMarked;

/** What the benchmarks run on and with: a throw-away installation, the clients that load it, and the games that they play. */
@NullMarked
package org.charkoni.deploy.bench.harness;

import org.jspecify.annotations.NullMarked;

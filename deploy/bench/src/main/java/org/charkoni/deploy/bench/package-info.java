/** The benchmarks, one class each. They use the services only as a client or an operator could; docs/performance.md has the method. */
@NullMarked
package org.charkoni.deploy.bench;

import org.jspecify.annotations.NullMarked;

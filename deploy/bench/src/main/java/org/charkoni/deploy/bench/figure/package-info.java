/** What a benchmark reports, and the arithmetic of comparing two things run in turns. Knows nothing of what is measured. */
@NullMarked
package org.charkoni.deploy.bench.figure;

import org.jspecify.annotations.NullMarked;

/** One data directory and the four processes that run on it. Knows the services only as programs with settings. */
@NullMarked
package org.charkoni.deploy.installation;

import org.jspecify.annotations.NullMarked;

/** Checks an installation's games and standings against its log. It uses the two services' pure code, and no Quarkus. */
@NullMarked
package org.charkoni.deploy.audit;

import org.jspecify.annotations.NullMarked;

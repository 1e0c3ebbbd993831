/** Copies the public pages into a folder of static files. It reads them as anybody may, with no token. */
@NullMarked
package org.charkoni.deploy.publish;

import org.jspecify.annotations.NullMarked;

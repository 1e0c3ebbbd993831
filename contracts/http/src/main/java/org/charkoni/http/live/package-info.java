/**
 * Resources that follow the log: rendered once for each change, served from memory with an ETag, and streamed as
 * Server-Sent Events. A store tells {@link org.charkoni.http.live.ChangeNotifier}; a route asks {@link org.charkoni.http.live.LiveResponses}.
 */
@NullMarked
package org.charkoni.http.live;

import org.jspecify.annotations.NullMarked;

package org.charkoni.http.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.Topic;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class NewsTest {
    private static final Batch BATCH = new Batch(new Partition(Topic.GAMES, "id", 0, 1), List.of());

    static Method[] callsOnAProjection() {
        return Projection.class.getDeclaredMethods();
    }

    /** Many have a default, so the compiler would not miss one that is left out. */
    @ParameterizedTest
    @MethodSource("callsOnAProjection")
    void everyCallReachesTheStore(Method call) throws Exception {
        List<Method> heard = new ArrayList<>();
        Projection store = (Projection) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Projection.class}, (self, method, arguments) -> {
                    heard.add(method);
                    return method.getReturnType() == boolean.class ? Boolean.TRUE : null;
                });

        call.invoke(
                new News().from(store),
                Stream.of(call.getParameterTypes())
                        .map(type -> type == Batch.class ? BATCH : null)
                        .toArray());

        assertThat(heard).containsExactly(call);
    }
}

package org.charkoni.openapi;

import io.restassured.builder.ResponseBuilder;
import io.restassured.filter.FilterContext;
import io.restassured.filter.OrderedFilter;
import io.restassured.response.Response;
import io.restassured.specification.FilterableRequestSpecification;
import io.restassured.specification.FilterableResponseSpecification;

/** Spoils a page of a list before {@link TrafficCheck} sees it, to show that the check is in force. */
public class ResponseCorrupter implements OrderedFilter {
    @Override
    public Response filter(
            FilterableRequestSpecification request, FilterableResponseSpecification expected, FilterContext context) {
        return new ResponseBuilder()
                .clone(context.next(request, expected))
                .setBody("{\"items\": [], \"next\": 7}")
                .build();
    }

    @Override
    public int getOrder() {
        return LOWEST_PRECEDENCE;
    }
}

package twenty48.api.http;

import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.DynamicFeature;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.FeatureContext;
import jakarta.ws.rs.ext.Provider;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import twenty48.api.input.Body;

/** Gives each resource method a filter that refuses whatever its signature does not ask for. */
@Provider
public final class StrictRequests implements DynamicFeature {
    private final Routes routes;

    StrictRequests(Routes routes) {
        this.routes = routes;
    }

    @Override
    public void configure(ResourceInfo resource, FeatureContext context) {
        Method method = resource.getResourceMethod();
        List<String> parameters = Stream.of(method.getParameters())
                .map(parameter -> parameter.getAnnotation(QueryParam.class))
                .filter(Objects::nonNull)
                .map(QueryParam::value)
                .toList();
        boolean takesBody = Stream.of(method.getParameterTypes()).anyMatch(Body.class::isAssignableFrom);
        routes.add(resource);
        context.register(
                new StrictRequestFilter(parameters, method.isAnnotationPresent(IgnoresQuery.class), takesBody));
    }
}

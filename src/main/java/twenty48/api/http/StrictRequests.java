package twenty48.api.http;

import static java.util.stream.Collectors.joining;

import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.DynamicFeature;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.FeatureContext;
import jakarta.ws.rs.ext.Provider;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import twenty48.api.request.Body;

/** Gives each resource method a filter that refuses whatever its signature does not ask for. */
@Provider
public final class StrictRequests implements DynamicFeature {
    @Override
    public void configure(ResourceInfo resource, FeatureContext context) {
        Method method = resource.getResourceMethod();
        List<String> parameters = Stream.of(method.getParameters())
                .map(parameter -> parameter.getAnnotation(QueryParam.class))
                .filter(Objects::nonNull)
                .map(QueryParam::value)
                .toList();
        boolean takesBody = Stream.of(method.getParameterTypes()).anyMatch(Body.class::isAssignableFrom);
        context.register(new StrictRequestFilter(
                routeOf(resource), parameters, method.isAnnotationPresent(IgnoresQuery.class), takesBody));
    }

    private static RequestMetrics.Route routeOf(ResourceInfo resource) {
        Method method = resource.getResourceMethod();
        String verb = Stream.of(method.getAnnotations())
                .map(annotation -> annotation.annotationType().getAnnotation(HttpMethod.class))
                .filter(Objects::nonNull)
                .map(HttpMethod::value)
                .collect(joining());
        String template = Stream.of(
                        resource.getResourceClass().getAnnotation(Path.class), method.getAnnotation(Path.class))
                .filter(Objects::nonNull)
                .map(Path::value)
                .collect(joining("/"));
        return new RequestMetrics.Route(verb, template);
    }
}

package twenty48.api.spec;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.jspecify.annotations.Nullable;
import twenty48.api.BatchResource;
import twenty48.api.GameResource;
import twenty48.api.HistoryResource;
import twenty48.api.LeaderboardResource;
import twenty48.api.PlayResource;
import twenty48.api.PositionResource;
import twenty48.api.WatchResource;
import twenty48.api.problem.Refuses;

/** Completes the scanned document with what would otherwise be repeated on every operation and field. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public final class SpecFilter implements OASFilter {
    private static final List<Class<?>> RESOURCES = List.of(
            GameResource.class,
            PlayResource.class,
            HistoryResource.class,
            BatchResource.class,
            WatchResource.class,
            LeaderboardResource.class,
            PositionResource.class);

    @Override
    public void filterOpenAPI(OpenAPI spec) {
        Examples examples = new Examples();
        ProblemResponses problems = new ProblemResponses(spec.getComponents(), examples);
        spec.getPaths().getPathItems().values().stream()
                .flatMap(path -> path.getOperations().values().stream())
                .forEach(operation -> {
                    Method method = methodOf(operation);
                    Refuses refuses = method.getAnnotation(Refuses.class);
                    orderParameters(operation, method);
                    examples.addTo(operation);
                    problems.addTo(operation, refuses == null ? List.of() : List.of(refuses.value()));
                });
        Schemas.complete(spec.getComponents().getSchemas());
    }

    /** The scan sorts them by name. Generated clients take them by position, where a new one must come last. */
    private static void orderParameters(Operation operation, Method method) {
        List<String> declared = Stream.of(method.getParameters())
                .map(parameter -> parameter.getAnnotation(Parameter.class))
                .filter(Objects::nonNull)
                .map(parameter -> "#/components/parameters/" + parameter.ref())
                .toList();
        if (!declared.isEmpty()) {
            operation.setParameters(operation.getParameters().stream()
                    .sorted(Comparator.comparing(parameter -> declared.indexOf(parameter.getRef())))
                    .toList());
        }
    }

    private static Method methodOf(Operation operation) {
        return RESOURCES.stream()
                .flatMap(resource -> Stream.of(resource.getMethods()))
                .filter(method -> operation.getOperationId().equals(operationIdOf(method)))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "List the resource of " + operation.getOperationId() + " in SpecFilter"));
    }

    private static @Nullable String operationIdOf(Method method) {
        var operation = method.getAnnotation(org.eclipse.microprofile.openapi.annotations.Operation.class);
        return operation == null ? null : operation.operationId();
    }
}

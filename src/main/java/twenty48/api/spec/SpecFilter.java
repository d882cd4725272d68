package twenty48.api.spec;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFilter;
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
import twenty48.api.problem.ProblemType;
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

    private final Examples examples = new Examples();

    @Override
    public Operation filterOperation(Operation operation) {
        examples.addTo(operation);
        if (operation.getParameters() != null) {
            // The scan sorts parameters by name, but people look for the ID first.
            operation.setParameters(operation.getParameters().stream()
                    .sorted(Comparator.comparing(
                            parameter -> !String.valueOf(parameter.getRef()).matches(".*(Id|Name)")))
                    .toList());
        }
        return operation;
    }

    @Override
    public void filterOpenAPI(OpenAPI spec) {
        ProblemResponses problems = new ProblemResponses(spec.getComponents(), examples);
        spec.getPaths().getPathItems().values().stream()
                .flatMap(path -> path.getOperations().values().stream())
                .forEach(operation -> problems.addTo(operation, ownProblems(operation.getOperationId())));
        Schemas.complete(spec.getComponents().getSchemas());
    }

    private static List<ProblemType> ownProblems(String operationId) {
        Refuses refuses = RESOURCES.stream()
                .flatMap(resource -> Stream.of(resource.getMethods()))
                .filter(method -> operationId.equals(operationIdOf(method)))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("List the resource of " + operationId + " in SpecFilter"))
                .getAnnotation(Refuses.class);
        return refuses == null ? List.of() : List.of(refuses.value());
    }

    private static @Nullable String operationIdOf(Method method) {
        var operation = method.getAnnotation(org.eclipse.microprofile.openapi.annotations.Operation.class);
        return operation == null ? null : operation.operationId();
    }
}

package twenty48.api.spec;

import static java.util.stream.Collectors.joining;
import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponse;
import static org.eclipse.microprofile.openapi.OASFactory.createContent;
import static org.eclipse.microprofile.openapi.OASFactory.createExample;
import static org.eclipse.microprofile.openapi.OASFactory.createHeader;
import static org.eclipse.microprofile.openapi.OASFactory.createMediaType;
import static org.eclipse.microprofile.openapi.OASFactory.createSchema;
import static twenty48.api.problem.ProblemType.BODY_TOO_LARGE;
import static twenty48.api.problem.ProblemType.INTERNAL_ERROR;
import static twenty48.api.problem.ProblemType.INVALID_REQUEST;
import static twenty48.api.problem.ProblemType.MALFORMED_JSON;
import static twenty48.api.problem.ProblemType.NOT_ACCEPTABLE;
import static twenty48.api.problem.ProblemType.OVERLOADED;
import static twenty48.api.problem.ProblemType.RATE_LIMITED;
import static twenty48.api.problem.ProblemType.STORAGE_UNAVAILABLE;

import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.models.Components;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.MediaType;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;
import twenty48.api.problem.ProblemType;
import twenty48.api.response.Problem;

/** Documents an operation's errors, one response for each status and one example for each code. */
record ProblemResponses(Components components, Examples examples) {
    private static final Set<ProblemType> ANYWHERE = Set.of(
            MALFORMED_JSON,
            INVALID_REQUEST,
            NOT_ACCEPTABLE,
            BODY_TOO_LARGE,
            RATE_LIMITED,
            INTERNAL_ERROR,
            OVERLOADED,
            STORAGE_UNAVAILABLE);

    void addTo(Operation operation, List<ProblemType> own) {
        Stream.of(ProblemType.values())
                .filter(type -> own.contains(type) || ANYWHERE.contains(type))
                .collect(Collectors.groupingBy(ProblemType::status, TreeMap::new, Collectors.toList()))
                .forEach((status, types) ->
                        operation.getResponses().addAPIResponse(status.toString(), shared(status, types)));
    }

    /** Operations with the same codes under a status share one response, named after those codes. */
    private APIResponse shared(int status, List<ProblemType> types) {
        MediaType body = createMediaType().schema(createSchema().ref("Problem"));
        for (ProblemType type : types) {
            components.addExample(
                    type.code(), createExample().summary(type.code()).value(examples.problem(type)));
            body.addExample(type.code(), createExample().ref(type.code()));
        }
        APIResponse response = createAPIResponse()
                .description(types.stream()
                        .map(type -> "`" + type.code() + "`: " + type.title() + ".")
                        .collect(joining(" ")))
                .content(createContent().addMediaType(Problem.MEDIA_TYPE, body));
        if (ProblemType.isTemporary(status)) {
            response.addHeader("Retry-After", createHeader().ref("RetryAfter"));
        }
        String name = types.stream().map(ProblemType::code).collect(joining("_"));
        components.addResponse(name, response);
        return createAPIResponse().ref(name);
    }
}

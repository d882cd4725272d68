package twenty48.api.events;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import java.util.concurrent.CompletionStage;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import twenty48.Settings;
import twenty48.admission.Caller;
import twenty48.admission.Lane;
import twenty48.api.contests.RoundJson;
import twenty48.api.contests.StandingsJson;
import twenty48.api.http.in.RunsIn;
import twenty48.api.input.Within;
import twenty48.api.problem.Refuses;
import twenty48.identity.ContestId;
import twenty48.outcome.Page;
import twenty48.outcome.Reason;
import twenty48.play.watching.ContestWatch;
import twenty48.play.watching.ContestWatchers;

@Path("/v1/contests")
@Tag(name = "Contests")
@RunsIn(value = Lane.SINGLE, answerKiB = 64)
public class ContestEventResource {
    private final ContestWatchers watchers;
    private final ObjectMapper mapper;
    private final Duration stallDeadline;

    ContestEventResource(ContestWatchers watchers, ObjectMapper mapper, Settings settings) {
        this.watchers = watchers;
        this.mapper = mapper;
        this.stallDeadline = Duration.ofSeconds(settings.stallSeconds());
    }

    @GET
    @Path("{id}/events")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(operationId = "watchContest", summary = "Follow a contest live", description = """
        Streams server-sent events. Event `standings` has the first page of the current round: at once, and within 2 \
        seconds of a change. Event `round` has a Round that has opened, closed or become final. Event `deleted` closes \
        the stream. Use `EventSource` or `curl -N`; this page shows only the first event.""")
    @APIResponse(
            responseCode = "200",
            description = "The stream.",
            content = @Content(schema = @Schema(type = SchemaType.STRING, format = "binary")))
    @Refuses(Reason.CONTEST_NOT_FOUND)
    public CompletionStage<Void> events(
            @Context Caller caller,
            @Parameter(ref = "ContestId") @PathParam("id") ContestId id,
            @Parameter(ref = "Limit") @QueryParam("limit") @DefaultValue("20") @Within(min = 1, max = Page.MAX_SIZE)
                    int limit,
            @Context RoutingContext context) {
        EventStream stream = new EventStream(context, mapper, stallDeadline);
        ContestWatch watch = new ContestWatch(
                id, limit, news -> stream.offer(() -> textOf(stream, id, news)), stream::deleted, stream::end);
        watchers.add(caller, watch);
        return stream.keepOpen(() -> watchers.remove(watch));
    }

    private static String textOf(EventStream stream, ContestId id, ContestWatch.News news) {
        return news.rounds().stream()
                        .map(round -> stream.event("event: round", RoundJson.of(round)))
                        .collect(Collectors.joining())
                + (news.table() == null ? "" : stream.event("event: standings", StandingsJson.of(id, news.table())));
    }
}

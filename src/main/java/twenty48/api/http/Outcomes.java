package twenty48.api.http;

import jakarta.ws.rs.core.HttpHeaders;
import org.jboss.resteasy.reactive.RestResponse;
import twenty48.api.json.GameJson;
import twenty48.game.Made;
import twenty48.play.HeldGame;

/** The statuses and headers of writes that can end in more than one way. */
public final class Outcomes {
    private Outcomes() {}

    /** 201, or 200 with what an earlier request made. */
    public static <T> RestResponse.ResponseBuilder<T> made(Made<T> made, String location) {
        return RestResponse.ResponseBuilder.create(
                        made.isNew() ? RestResponse.Status.CREATED : RestResponse.Status.OK, made.value())
                .header(HttpHeaders.LOCATION, location);
    }

    public static RestResponse<GameJson> game(Made<HeldGame> made) {
        HeldGame held = made.value();
        return ETags.tagged(
                        made(made.map(GameJson::of), "/v1/games/" + held.id().secret()), held.game())
                .build();
    }

    /** One step of a large delete. */
    public static RestResponse<Void> erased(boolean done) {
        return done ? RestResponse.noContent() : RestResponse.accepted();
    }
}

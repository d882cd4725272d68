package twenty48.api.request;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import twenty48.game.GameId;
import twenty48.play.MoveOrder;

@Schema(description = "Moves to play, at most 10,000 in all.")
public record BatchMovesRequest(
        @Schema(required = true, maxItems = Batch.MAX_ITEMS) @Nullable
        List<MovesRequest> items) implements Body {
    private static final int MAX_MOVES = 10_000;

    @Schema(description = "Moves to play in one game.")
    public record MovesRequest(
            @Schema(required = true, description = "The game's `id`.") @Nullable
            String id,

            @Schema(required = true, description = Directions.LIST_FORMAT) @Nullable
            String moves,

            @Schema(nullable = true, minimum = "0", description = "Do nothing unless the game is at this version.")
            @Nullable
            Long expectedVersion) {
        MoveOrder toOrder() {
            if (expectedVersion != null) {
                Input.within("expectedVersion", expectedVersion, 0, Long.MAX_VALUE);
            }
            return new MoveOrder(
                    GameId.parse(Input.required("id", id)),
                    Directions.parseList(Input.required("moves", moves), MAX_MOVES),
                    expectedVersion);
        }
    }

    public List<MoveOrder> toOrders() {
        List<MoveOrder> orders = Batch.convert("items", items, MovesRequest::toOrder);
        Batch.limitMoves(orders.stream().mapToInt(order -> order.moves().size()), MAX_MOVES);
        return orders;
    }
}

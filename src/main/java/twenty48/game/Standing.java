package twenty48.game;

/** A result with its rank, counted from 1. */
public record Standing(long rank, Result result) {
    public Place place() {
        return new Place(rank, result.score(), result.finishedAt(), result.game());
    }
}

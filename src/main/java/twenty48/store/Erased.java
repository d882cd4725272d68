package twenty48.store;

/**
 * What one call of a large delete did.
 *
 * @param rows how many games, chunks and seats it removed
 * @param done whether nothing is left
 */
public record Erased(int rows, boolean done) {}

package twenty48.rules;

/** A board after sliding and before any spawn. */
public record Slide(Board board, long points, boolean moved) {}

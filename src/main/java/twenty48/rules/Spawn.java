package twenty48.rules;

/** A new tile, and where it appears. */
public record Spawn(Cell cell, int value) {}

package twenty48.rules;

/** Where a slide takes one tile. The value is the tile's before it merged. */
public record TilePath(Cell from, Cell to, long value, boolean merged) {}

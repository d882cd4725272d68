package twenty48.contest;

import twenty48.outcome.Page;

/** A round with a page of its standings. */
public record Table(Round round, Page<Standing> page) {
    /** A shorter page with the same start. */
    public Table first(int limit) {
        return page.items().size() <= limit
                ? this
                : new Table(round, Page.of(page.items(), limit, last -> last.cursor(round)));
    }
}

package twenty48.store;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import twenty48.game.RankBy;
import twenty48.game.history.DamagedData;
import twenty48.rules.Cell;
import twenty48.rules.Merge;
import twenty48.rules.Spawns;
import twenty48.rules.Tiles;
import twenty48.rules.Variant;

/**
 * What the column {@code merge_mode} holds, for games and contests alike: the merge, and after it whatever format 2 did
 * not have, as in {@code CLASSIC;tiles=FIBONACCI;walls=1,1,2,2}. A further rule therefore needs no migration, and a
 * replica that does not know a rule cannot read the row, rather than play it as a classic game.
 */
public record Mode(Merge merge, Variant variant, RankBy rankBy) {
    private static final String SEPARATOR = ";";

    public static Mode read(String text) {
        if (!text.contains(SEPARATOR)) {
            return new Mode(Merge.valueOf(text), Variant.CLASSIC, RankBy.SCORE);
        }
        String[] parts = text.replace('=', ';').split(SEPARATOR, -1);
        Map<String, String> rules = new HashMap<>();
        for (int name = 1; name + 1 < parts.length; name += 2) {
            rules.put(parts[name], parts[name + 1]);
        }
        List<Spawns.Share> shares = pairs(rules.remove("spawns"), Spawns.Share::new);
        Variant variant = new Variant(
                Tiles.valueOf(requireNonNullElse(
                        rules.remove("tiles"), Variant.CLASSIC.tiles().name())),
                pairs(rules.remove("walls"), Cell::new),
                shares.isEmpty() ? null : new Spawns(shares),
                Boolean.parseBoolean(rules.remove("stopAtTarget")),
                number(rules.remove("seconds")),
                number(rules.remove("maxUndos")),
                requireNonNullElse(number(rules.remove("swaps")), 0),
                requireNonNullElse(number(rules.remove("removals")), 0));
        RankBy rankBy = RankBy.valueOf(requireNonNullElse(rules.remove("rankBy"), RankBy.SCORE.name()));
        DamagedData.require(rules.isEmpty(), "it has a rule of a later release");
        return new Mode(Merge.valueOf(parts[0]), variant, rankBy);
    }

    /** Adds a bare separator if the row is new in other ways, which format 2 would overlook. */
    public String write(boolean newInOtherWays) {
        Variant classic = Variant.CLASSIC;
        Stream<Spawns.Share> shares = variant.spawns() == null ? Stream.empty() : variant.spawns().shares().stream();
        String rules = part("tiles", variant.tiles(), classic.tiles())
                + part(
                        "walls",
                        variant.walls().stream()
                                .map(wall -> wall.row() + "," + wall.column())
                                .collect(joining(",")),
                        "")
                + part(
                        "spawns",
                        shares.map(share -> share.place() + "," + share.percent())
                                .collect(joining(",")),
                        "")
                + part("stopAtTarget", variant.stopAtTarget(), false)
                + part("seconds", variant.seconds(), null)
                + part("maxUndos", variant.maxUndos(), null)
                + part("swaps", variant.swaps(), 0)
                + part("removals", variant.removals(), 0)
                + part("rankBy", rankBy, RankBy.SCORE);
        return merge.name() + (rules.isEmpty() && newInOtherWays ? SEPARATOR : rules);
    }

    private static String part(String name, @Nullable Object value, @Nullable Object usual) {
        return Objects.equals(value, usual) ? "" : SEPARATOR + name + "=" + value;
    }

    private static @Nullable Integer number(@Nullable String text) {
        return text == null ? null : Integer.valueOf(text);
    }

    private static <T> List<T> pairs(@Nullable String text, BiFunction<Integer, Integer, T> make) {
        String[] numbers = text == null ? new String[0] : text.split(",", -1);
        List<T> pairs = new ArrayList<>();
        for (int i = 0; i < numbers.length; i += 2) {
            pairs.add(make.apply(Integer.valueOf(numbers[i]), Integer.valueOf(numbers[i + 1])));
        }
        return pairs;
    }
}

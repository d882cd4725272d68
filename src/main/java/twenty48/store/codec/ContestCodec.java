package twenty48.store.codec;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import twenty48.contest.Contest;
import twenty48.contest.Schedule;
import twenty48.contest.Secret;
import twenty48.contest.Seeds;
import twenty48.contest.Terms;
import twenty48.identity.ContestId;
import twenty48.identity.PlayerId;
import twenty48.rules.Rules;

/** All of a contest but its ID and its owner, as one byte string. */
public final class ContestCodec {

    /** Each constant's place here is its stored code, so a new one goes last. */
    private static final List<Seeds> SEEDS = List.of(Seeds.SEPARATE, Seeds.SHARED);

    private ContestCodec() {}

    public static byte[] write(Contest contest) {
        Terms terms = contest.terms();
        Schedule schedule = terms.schedule();
        return new FieldWriter()
                .bytes(1, RulesCodec.write(terms.rules()))
                .bytes(2, terms.start() == null ? new byte[0] : terms.start().places())
                .text(3, terms.title())
                .code(4, terms.rankBy(), GameCodec.RANKINGS)
                .code(5, terms.seeds(), SEEDS)
                .instant(6, schedule.opensAt())
                .optional(7, schedule.roundSeconds())
                .flag(8, schedule.repeats())
                .optional(9, schedule.lastRound())
                .optional(10, terms.attempts())
                .optional(11, terms.maxPlayers())
                .text(12, contest.secret().hex())
                .text(13, contest.codeHash())
                .toBytes();
    }

    public static Contest read(ContestId id, @Nullable PlayerId owner, byte[] bytes) {
        FieldReader fields = new FieldReader(bytes);
        Rules rules = RulesCodec.read(fields.bytes(1));
        byte[] start = fields.bytes(2);
        Terms terms = new Terms(
                requireNonNull(fields.text(3)),
                rules,
                start.length == 0 ? null : GameCodec.board(start, rules.emptyBoard()),
                fields.code(4, GameCodec.RANKINGS),
                fields.code(5, SEEDS),
                new Schedule(requireNonNull(fields.instant(6)), fields.optional(7), fields.flag(8), fields.optional(9)),
                fields.optional(10),
                fields.optional(11));
        return fields.finish(
                new Contest(id, owner, terms, new Secret(requireNonNull(fields.text(12))), fields.text(13)));
    }
}

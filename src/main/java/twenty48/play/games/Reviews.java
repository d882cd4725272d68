package twenty48.play.games;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import twenty48.admission.Caller;
import twenty48.admission.Cost;
import twenty48.game.Transcript;
import twenty48.hint.Verdict;
import twenty48.identity.GameId;
import twenty48.rules.Board;
import twenty48.rules.Direction;
import twenty48.rules.Merge;
import twenty48.rules.Rules;
import twenty48.rules.Spawns;

/** Says what moves were worth. */
@Singleton
public final class Reviews {
    /** A position to judge, with the move that was made in it if there was one. */
    public record Decision(Board board, @Nullable Direction played) {}

    public record OfGame(Transcript.Page page, List<Verdict> verdicts) {
        public static OfGame of(Transcript.Page page) {
            Rules rules = page.game().setup().rules();
            return new OfGame(
                    page,
                    page.moves().stream()
                            .map(move -> Verdict.of(
                                    move.before().board(),
                                    rules.merge(),
                                    rules.spawns(),
                                    move.direction(),
                                    move.spawn()))
                            .toList());
        }
    }

    private final HistoryLookup histories;

    Reviews(HistoryLookup histories) {
        this.histories = histories;
    }

    /** Reads the moves as a page of history, and so shows no more than that does. Empty if the game has no such move. */
    public Optional<OfGame> ofGame(Caller caller, GameId id, int after, int limit) {
        Optional<Transcript.Page> page = histories.page(caller, id, after, limit);
        page.ifPresent(found -> caller.charge(Cost.ofVerdicts(found.moves().size())));
        return page.map(OfGame::of);
    }

    public List<Verdict> ofPositions(Caller caller, List<Decision> decisions, Merge merge, Spawns spawns) {
        caller.charge(Cost.ofVerdicts(decisions.size()));
        return decisions.stream()
                .map(each -> Verdict.of(each.board(), merge, spawns, each.played()))
                .toList();
    }
}

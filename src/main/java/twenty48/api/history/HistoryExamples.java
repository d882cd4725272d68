package twenty48.api.history;

import java.util.List;
import twenty48.api.spec.Example;
import twenty48.api.spec.Examples;
import twenty48.game.Transcript;

public final class HistoryExamples implements Examples {
    @Override
    public List<Example> list() {
        Transcript transcript =
                new Transcript(MOVED.game(), List.of(MOVED.game().history().newest()));
        return List.of(
                Example.of("getHistory", HistoryJson.of(transcript.page(0, 1))),
                Example.of("getReplay", Replay.of(transcript)));
    }
}

package twenty48.api.contests;

import jakarta.validation.constraints.NotNull;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import twenty48.api.input.Body;
import twenty48.api.input.Name;
import twenty48.api.input.Text;
import twenty48.contest.Contest;
import twenty48.game.Ranked;

@Schema(description = "Who asks to play in a contest.")
public record NewContestGame(
        @Schema(minLength = 1, description = "A name of up to 40 characters. A key's first name in a round stays.")
        @NotNull
        @Name(max = Ranked.MAX_PLAYER_LENGTH)
        String player,

        @Schema(description = "The contest's code, if it `needsCode`.") @Text(max = Contest.MAX_CODE_LENGTH) @Nullable
        String code)
        implements Body {}

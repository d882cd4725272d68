package twenty48.contest;

import org.jspecify.annotations.Nullable;

/**
 * What a contest keeps of its code.
 *
 * @param salt the secret of the contest for which the code was given, so that a rematch can have the same code
 */
public record JoinCode(Secret salt, String hash) {
    public static JoinCode of(String code, Secret salt) {
        return new JoinCode(salt, salt.hashOfCode(code));
    }

    /** The hash is salted, so the time that a comparison takes tells nothing. */
    boolean accepts(@Nullable String code) {
        return code != null && salt.hashOfCode(code).equals(hash);
    }
}

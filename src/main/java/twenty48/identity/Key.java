package twenty48.identity;

import java.util.UUID;

/**
 * A secret that a client has made up, and that stands for whoever holds it. It is never stored. Stored games are found
 * again by the formulas here, so they never change.
 */
public final class Key {
    public static final String FORM = "[!-~]{32,256}";

    private final String secret;
    private final PlayerId playerId;

    public Key(String secret) {
        this.secret = secret;
        this.playerId = new PlayerId(Bits.hashOf("player:" + secret));
    }

    public PlayerId playerId() {
        return playerId;
    }

    public PlayId playId(UUID nonce) {
        return PlayId.ofHex(Bits.hex(Bits.hashOf("game:" + Bits.hex(nonce) + ":" + secret)));
    }

    /** The same for each repeat of a request, so that the database's own key lets only one of them make a game. */
    public UUID nonceOf(RequestId request) {
        return Bits.hashOf("request:" + secret + " " + request.text());
    }

    /** The same for each player's attempt, so that their latest game needs no index to be found. */
    public UUID nonceOf(ContestId contest, int round, int attempt) {
        return Bits.hashOf("attempt:" + contest + ":" + round + ":" + attempt + ":" + secret);
    }

    public ContestId contestOf(RequestId request) {
        return new ContestId(Bits.hashOf("contest:" + secret + " " + request.text()));
    }

    @Override
    public String toString() {
        return "Key[" + playerId + "]";
    }
}

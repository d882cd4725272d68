package twenty48.identity;

import java.util.UUID;

/** Whose a game is, with the nonce from which their key makes its play ID again. */
public record Ownership(PlayerId owner, UUID nonce) {}

package twenty48.store;

import jakarta.inject.Singleton;

/** The statements that a write may use. */
@Singleton
record Tables(
        GameRepository games, ChunkRepository chunks, ResultRepository results, DiscardedGameRepository discarded) {}

package twenty48.store;

import jakarta.inject.Singleton;

/** The repositories that a write may touch. */
@Singleton
record Tables(GameRepository games, ChunkRepository chunks, ResultRepository results) {}

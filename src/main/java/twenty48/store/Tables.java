package twenty48.store;

import jakarta.inject.Singleton;
import org.hibernate.Session;

/** The statements that a write may use. */
@Singleton
record Tables(
        GameRepository games,
        ChunkRepository chunks,
        ResultRepository results,
        DiscardedGameRepository discarded,
        OwnedGameRepository owned,
        ContestRepository contests,
        StandingRepository standings) {

    /** The transaction's session, with the work of the tasks before this one sent, and none of their rows cached. */
    Session freshSession() {
        Session session = games.getSession();
        session.flush();
        session.clear();
        return session;
    }
}

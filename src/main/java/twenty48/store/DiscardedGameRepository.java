package twenty48.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.util.List;
import java.util.UUID;

/** The statements on the list of histories to remove. */
@ApplicationScoped
class DiscardedGameRepository implements PanacheRepositoryBase<DiscardedGameEntity, UUID> {
    @ActivateRequestContext
    List<DiscardedGameEntity> some(int limit) {
        return findAll().range(0, limit - 1).list();
    }
}

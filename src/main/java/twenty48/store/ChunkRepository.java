package twenty48.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;

/** The statements on chunk rows. */
@ApplicationScoped
class ChunkRepository implements PanacheRepositoryBase<ChunkEntity, ChunkEntity.Key> {}

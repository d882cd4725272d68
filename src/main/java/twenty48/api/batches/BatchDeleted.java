package twenty48.api.batches;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "How many games were deleted.")
public record BatchDeleted(int deleted) {}

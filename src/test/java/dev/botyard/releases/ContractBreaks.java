package dev.botyard.releases;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.openapitools.openapidiff.core.OpenApiCompare;
import org.openapitools.openapidiff.core.compare.OpenApiDiffOptions;
import org.openapitools.openapidiff.core.model.BackwardIncompatibleProp;
import org.openapitools.openapidiff.core.model.Changed;
import org.openapitools.openapidiff.core.model.ChangedOpenApi;
import org.openapitools.openapidiff.core.model.ChangedOperation;
import org.openapitools.openapidiff.core.model.ChangedSchema;
import org.openapitools.openapidiff.core.model.ComposedChanged;

/** What openapi-diff calls incompatible, and the changes that it finds but lets pass though a client would break. */
final class ContractBreaks {
    /** Generated clients name their methods after operations. */
    private static final OpenApiDiffOptions OPTIONS = OpenApiDiffOptions.builder()
            .configProperty(BackwardIncompatibleProp.OPERATION_ID_CHANGED.getPropertyName(), "true")
            .build();

    private ContractBreaks() {}

    static List<String> between(String released, String current) {
        ChangedOpenApi diff = OpenApiCompare.fromContents(released, current, null, OPTIONS);
        List<String> breaks = new ArrayList<>();
        diff.getMissingEndpoints().forEach(gone -> breaks.add(gone.getMethod() + " " + gone.getPathUrl() + " is gone"));
        for (ChangedOperation operation : diff.getChangedOperations()) {
            collect(operation.getHttpMethod() + " " + operation.getPathUrl(), operation, breaks);
        }
        return breaks;
    }

    private static void collect(String place, Changed change, List<String> breaks) {
        if (change instanceof ComposedChanged composed) {
            composed.getChangedElements().stream()
                    .filter(Objects::nonNull)
                    .forEach(part -> collect(place + memberName(change, part), part, breaks));
        }
        if ((change instanceof ComposedChanged composed ? composed.isCoreChanged() : change.isChanged())
                .isIncompatible()) {
            breaks.add(place + ": " + change.getClass().getSimpleName());
        }
        if (change instanceof ChangedSchema schema) {
            // An unknown member in a request is refused, and a client may rely on an optional one in an answer.
            schema.getMissingProperties().keySet().forEach(name -> breaks.add(place + "." + name + " is gone"));
            if (schema.isChangeDefault() && schema.getOldSchema().getDefault() != null) {
                breaks.add(place + " has another default");
            }
        }
    }

    private static String memberName(Changed whole, Changed part) {
        return whole instanceof ChangedSchema schema
                ? schema.getChangedProperties().entrySet().stream()
                        .filter(member -> member.getValue() == part)
                        .map(member -> "." + member.getKey())
                        .findFirst()
                        .orElse("")
                : "";
    }
}

package dev.botyard.http.play;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Program;
import dev.botyard.engine.Review;
import dev.botyard.http.Replies;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.http.json.Json;
import dev.botyard.http.problems.MessageView;
import dev.botyard.service.play.turns.Drafts;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A seat's coding panel. It names its turn only if the request did not. */
record DraftView(
        @Nullable Integer turn,
        @Nullable ProgramJson program,
        @Nullable Integer cost,
        List<MessageView> warnings,
        @Nullable List<MessageView> errors,
        @Nullable String editorState,
        @Nullable Long revision,
        @Nullable Boolean autoplay,
        @Nullable Boolean saved) {

    static Response reply(Player player, Drafts.Draft draft) {
        return reply(player, draft, null);
    }

    static Response reply(Player player, Drafts.Draft draft, @Nullable Integer turn) {
        Program program = draft.program();
        Review review = requireNonNullElse(draft.review(), new Review(null, List.of(), List.of()));
        DraftView view = new DraftView(
                turn,
                program == null ? null : GameAdapter.of(draft.game()).sentView(program),
                review.cost(),
                MessageView.of(review.warnings()),
                draft.errors().isEmpty() ? null : MessageView.of(draft.errors()),
                draft.editorState(),
                draft.revision(),
                draft.autoplay() ? true : null,
                draft.saved());
        return Replies.json(200, player, Json.write(view))
                .header(HttpHeaders.ETAG, "\"" + draft.tag() + "\"")
                .build();
    }
}

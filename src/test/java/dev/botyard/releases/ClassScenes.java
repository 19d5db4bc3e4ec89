package dev.botyard.releases;

import static dev.botyard.releases.Request.get;
import static dev.botyard.releases.Request.post;

import com.fasterxml.jackson.databind.JsonNode;

/** A class in the middle of its term. A code on a printed slip must outlast an upgrade. */
final class ClassScenes {
    private static final String SIGN_INS = "/v1/sign-ins";

    private ClassScenes() {}

    static void play(Stage stage) throws Exception {
        String teacher = stage.register("Form teacher");
        String id = stage.now(post(teacher, "/v1/classes", "{'name': '9b'}"))
                .get("id")
                .asText();
        String group = "/v1/classes/" + id;
        JsonNode pupils = stage.now(post(teacher, group + "/roster", "{'names': ['Zoë Lovlace', 'Alan']}"))
                .get("items");
        String zoe = group + "/pupils/" + pupils.at("/0/id").asText();
        stage.now(new Request("PATCH", zoe, teacher, null, "{\"name\": \"Zoë Lovelace\", \"externalId\": \"1041\"}"));
        String token = stage.now(signIn(pupils.get(0))).get("token").asText();
        JsonNode replaced =
                stage.now(post(teacher, group + "/pupils/" + pupils.at("/1/id").asText() + "/code", ""));
        stage.now(post(teacher, "/v1/contests", "{'name': 'Week 1', 'type': 'mining', 'classId': '" + id + "'}"));

        stage.keep(get(teacher, "/v1/classes"));
        stage.keep(get(teacher, group + "/pupils"));
        stage.keep(get(teacher, group + "/results"));
        stage.keep(get(token, "/v1/contests"));
        stage.playOn(post(teacher, group + "/roster", "{'names': ['Zoë Lovlace']}"));
        stage.playOn(signIn(pupils.get(1)), 401);
        stage.playOn(signIn(replaced), 201);
    }

    private static Request signIn(JsonNode pupil) {
        return post(null, SIGN_INS, "{'code': '" + pupil.get("code").asText() + "'}");
    }
}

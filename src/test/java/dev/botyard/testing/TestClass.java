package dev.botyard.testing;

import static dev.botyard.testing.User.ANYONE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The routes of one class. */
public record TestClass(User teacher, String id) {
    public static TestClass create(User teacher) {
        return new TestClass(
                teacher, teacher.post("/v1/classes", "{name: '9b'}").expect(201).text("/id"));
    }

    public static Answer tryCode(User from, String code) {
        return from.post("/v1/sign-ins", "{code: '%s'}", code);
    }

    public static User signIn(String code) {
        Answer signIn = tryCode(ANYONE, code).expect(201);
        return new User(signIn.text("/player/id"), Map.of("Authorization", "Bearer " + signIn.text("/token")));
    }

    /** The body of a roster with this many names. */
    public static String numbered(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> "'Pupil " + number + "'")
                .collect(Collectors.joining(", ", "{names: [", "]}"));
    }

    public String path() {
        return "/v1/classes/" + id;
    }

    public String pathOf(User pupil) {
        return path() + "/pupils/" + pupil.id();
    }

    public Answer importNames(String... names) {
        return teacher.post(path() + "/roster", "{names: ['%s']}", String.join("', '", names));
    }

    /** The route is what follows {@code /roster}. */
    public Answer sendFile(String route, String text) {
        return teacher.send("POST", path() + "/roster" + route, "text/csv", text.getBytes(UTF_8));
    }

    /** Adds a pupil, and signs them in. */
    public User add(String name) {
        return signIn(teacher.post(path() + "/pupils", "{name: '%s'}", name)
                .expect(201)
                .text("/code"));
    }

    public TestContest contest(String members) {
        return TestContest.create(teacher, "classId: '%s', " + members, id);
    }
}

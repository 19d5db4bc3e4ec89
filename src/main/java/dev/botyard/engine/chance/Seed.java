package dev.botyard.engine.chance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The text that all chance in a game comes from. It predicts chests and teleports, so it is kept out of logs. */
public record Seed(String text) {
    public static final int MAX_LENGTH = 200;

    /** Each purpose has its own key: the generator can be run backwards, so one stream must not reveal another. */
    public Key key(String purpose) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest((purpose + ":" + text).getBytes(UTF_8));
            return new Key(ByteBuffer.wrap(hash).getLong());
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("Every JDK has SHA-256", impossible);
        }
    }

    @Override
    public String toString() {
        return "Seed[secret]";
    }
}

package dev.botyard.platform;

import io.quarkus.runtime.configuration.DurationConverter;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** So many requests in a period. All may come at once, and they are earned back evenly. */
public record Rate(int requests, Duration period) {
    private static final Pattern FORM = Pattern.compile("([1-9]\\d{0,8}) */ *([1-9]\\d{0,3}[smhd])");

    /** Reads a setting such as {@code 600/1m}. */
    public static Rate of(String text) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException("Write a rate as requests/period, such as 600/1m or 50/10s.");
        }
        return new Rate(Integer.parseInt(parts.group(1)), DurationConverter.parseDuration(parts.group(2)));
    }
}

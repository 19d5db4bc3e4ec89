package dev.botyard.service.evaluations;

import java.util.List;
import java.util.Map;

/**
 * The part of a {@link Summary} that may be shown to an entrant while its seeds are secret. It has no single game, and
 * neither the words nor the place of an error, in which a script could carry out what it saw. Fit for storing as JSON.
 *
 * @param errorCodes those of the most common script errors
 */
public record Score(int games, double mean, Interval interval, Map<String, Integer> endings, List<String> errorCodes) {}

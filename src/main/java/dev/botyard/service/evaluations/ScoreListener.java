package dev.botyard.service.evaluations;

/** A bean that takes the results of {@link ScriptScoring}, in a transaction that may be rolled back and done again. */
public interface ScoreListener {
    /** Stored with each evaluation of this type of game, so it must never change. */
    String purpose(String type);

    /** Called once, as the evaluation is deleted, unless that was discarded or given up. */
    void scored(String type, long evaluationId, ScriptResult result);

    /**
     * The server keeps failing to play the games; a script's own errors never lead here. Returns true once it has stored
     * that failure, or false to have the evaluation tried again now and then.
     */
    boolean giveUp(String type, long evaluationId);
}

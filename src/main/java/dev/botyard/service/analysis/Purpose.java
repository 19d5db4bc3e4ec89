package dev.botyard.service.analysis;

/**
 * A bean that takes the results of {@link ServerEvaluations}. Each evaluation that was not discarded is scored or given
 * up, once, in the transaction that finishes it, which may be rolled back and done again.
 */
public interface Purpose {
    /** Stored with each evaluation, so it must never change. */
    String purpose();

    /** The evaluation is deleted in this transaction, so store what is needed; {@link Score} is safe to show. */
    void scored(long evaluationId, Summary summary);

    /**
     * The server keeps failing to play the games; a script's own errors never lead here. Returns true once it has
     * stored that failure, or false to have the evaluation tried again now and then.
     */
    boolean giveUp(long evaluationId);
}

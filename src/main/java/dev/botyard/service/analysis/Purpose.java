package dev.botyard.service.analysis;

/**
 * A bean that takes the results of {@link ServerEvaluations}. One of its methods takes effect, once, for each evaluation
 * that was not discarded. They run in the transaction that finishes it, which may be rolled back and done again.
 */
public interface Purpose {
    /** Stored with each evaluation, so it must never change. */
    String purpose();

    /** The evaluation is deleted in this transaction, so store what is needed; {@link Score} is safe to show. */
    void scored(long evaluationId, Summary summary);

    /** The server could not play the games. A script's own errors never lead here. */
    void failed(long evaluationId);
}

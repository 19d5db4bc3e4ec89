package dev.botyard.service.evaluations;

/** The 95% confidence interval of a mean. */
public record Interval(double low, double high) {
    /** The 97.5th percentile of the normal distribution. */
    private static final double Z = 1.959963984540054;

    /** That of Student's t for 1 to 9 degrees of freedom, where the series below is too rough. */
    private static final double[] SMALL_T = {
        12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912, 2.364624, 2.306004, 2.262157
    };

    /** A single value says nothing about spread, and gives an interval of that one point. */
    static Interval ofMean(double mean, double standardDeviation, int count) {
        double margin = count < 2 ? 0 : studentsT(count - 1) * standardDeviation / Math.sqrt(count);
        return new Interval(mean - margin, mean + margin);
    }

    /** The Cornish-Fisher series, good to 0.0001 from 10 degrees on. Released results depend on its last digits. */
    private static double studentsT(int degrees) {
        if (degrees <= SMALL_T.length) {
            return SMALL_T[degrees - 1];
        }
        double square = Z * Z;
        double first = (square + 1) / 4;
        double second = ((5 * square + 16) * square + 3) / 96;
        double third = (((3 * square + 19) * square + 17) * square - 15) / 384;
        return Z * (1 + (first + (second + third / degrees) / degrees) / degrees);
    }
}

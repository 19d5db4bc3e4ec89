/** The routes that play without a stored game: checks, simulations, candidates and evaluations. */
@NullMarked
package dev.botyard.http.analysis;

import org.jspecify.annotations.NullMarked;

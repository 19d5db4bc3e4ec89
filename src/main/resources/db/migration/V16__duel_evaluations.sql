-- JSON, for duels only; like program, null once the evaluation has finished.
alter table evaluation add column opponent text;

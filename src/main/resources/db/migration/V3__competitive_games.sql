-- RATED or CONTEST for a game whose players the server paired; null for a game that a player created.
alter table game add column competition text;

-- A competitive game whose ending has not been counted yet. Whoever deletes the row counts it, so that happens once.
create table awaited_ending (
    game_id bigint primary key references game on delete cascade
);

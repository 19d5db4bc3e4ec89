-- Lets a player's unfinished games be found without reading their whole past. Nothing on the way of a move maintains
-- it: a reader that comes across a finished game clears it, so true means only that the game may still be going on.
alter table seat add column in_play boolean not null default true;

create index seat_in_play on seat (player_id) where in_play and player_id is not null;

-- How a player's games of one type have ended. With no foreign key, counting waits for no lock on a player.
create table result_count (
    player_id bigint not null,
    type      text   not null,
    games     bigint not null, -- all that began and are over, unless an app cancelled them
    wins      bigint not null,
    draws     bigint not null, -- no winner at the last turn; it means nothing for a game with one seat
    losses    bigint not null,
    primary key (player_id, type)
);

-- What a finished game adds to its players' counts. Whoever held both seats has only played it.
create function results_of(game_id bigint, winner integer, end_reason text)
returns table (player_id bigint, wins integer, draws integer, losses integer) stable language sql as $$
    select s.player_id,
           cast((count(*) = 1 and min(s.seat) = $2) is true as integer),
           cast((count(*) = 1 and $2 is null and $3 = 'turn_limit') is true as integer),
           cast((count(*) = 1 and min(s.seat) <> $2) is true as integer)
    from seat s where s.game_id = $1 and s.player_id is not null group by s.player_id
$$;

-- A trigger, so that an ending costs no round trip and counts also when release 1.1.0 stores it.
create function count_result() returns trigger language plpgsql as $$
begin
    insert into result_count as c
    select player_id, new.type, 1, wins, draws, losses from results_of(new.id, new.winner, new.end_reason)
    order by player_id -- or two endings could deadlock
    on conflict (player_id, type) do update set
        games = c.games + 1, wins = c.wins + excluded.wins, draws = c.draws + excluded.draws,
        losses = c.losses + excluded.losses;
    return null;
end $$;

create function count_past_results(game_ids bigint[]) returns void language sql as $$
    insert into result_count as c
    select r.player_id, g.type, count(*), sum(r.wins), sum(r.draws), sum(r.losses)
    from unnest(game_ids) as wanted (id) join game g using (id), results_of(g.id, g.winner, g.end_reason) r
    where g.status = 'FINISHED' and g.started_at is not null and g.end_reason <> 'cancelled'
      and r.player_id not in (select id from player where deleted_at is not null)
    group by r.player_id, g.type
    on conflict (player_id, type) do update set
        games = c.games + excluded.games, wins = c.wins + excluded.wins, draws = c.draws + excluded.draws,
        losses = c.losses + excluded.losses
$$;

-- Games go on while the old ones are counted. They stand still only for those that were open or new by then.
do $$
declare
    -- No transaction lasts five minutes, so every game up to this one has been committed.
    last_old bigint := coalesce(
        (select id from game where created_at < now() - interval '5 minutes' order by id desc limit 1), 0);
    finished bigint[];
    unfinished bigint[];
begin
    select array_agg(id) filter (where status = 'FINISHED'), array_agg(id) filter (where status <> 'FINISHED')
    into finished, unfinished from game where id <= last_old;
    perform count_past_results(finished);
    lock table game, seat;
    perform count_past_results(unfinished || array(select id from game where id > last_old));
end $$;

drop function count_past_results;

create trigger count_result after update of status on game for each row
when (old.status = 'ACTIVE' and new.status = 'FINISHED' and new.end_reason <> 'cancelled')
execute function count_result();

-- The one game that repeats a finished game.
create table rematch (
    game_id    bigint primary key references game on delete cascade,
    rematch_id bigint not null unique references game on delete cascade
);

alter table seat
    add column editor_state       text, -- its owner's own text; only the routes of a draft read it
    add column editor_state_bytes integer; -- its size, which also tells a turn whether there is one to clear

-- A deleted player's row stays, without name and key, because finished duels refer to it.
alter table player
    add column blocked_at  timestamptz,
    add column deleted_at  timestamptz,
    add column clean_up_at timestamptz; -- set until the services have cleaned up after a deletion or a block

create index player_to_clean_up on player (clean_up_at) where clean_up_at is not null;

-- For the quota of open games.
create index game_open_by_host on game (host_id) where status <> 'FINISHED';

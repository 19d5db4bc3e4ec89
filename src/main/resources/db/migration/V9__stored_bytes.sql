-- What each player has stored in one UTC day. With no foreign key, counting waits for no lock on a player.
create table stored_bytes (
    day       date   not null,
    player_id bigint not null,
    bytes     bigint not null,
    primary key (day, player_id)
);

-- An account that a roster made, from when the entrant row that says so is gone until the account is removed.
create table roster_account (
    player_id bigint      primary key, -- no foreign key, whose creation would lock player; a player's row stays for ever
    key_hash  bytea       not null, -- of the roster's last key; with any other, the account is its holder's own
    left_at   timestamptz not null -- when its last contest finished, or it left one that had not
);

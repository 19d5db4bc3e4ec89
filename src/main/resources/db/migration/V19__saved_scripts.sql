-- A text that a player keeps under a name. Nothing plays it, so it need not compile.
create table saved_script (
    id         bigint generated always as identity primary key,
    player_id  bigint      not null references player,
    name       text        not null,
    source     text        not null,
    note       text,                 -- its owner's own text, which the server does not read
    tag        text        not null, -- drawn anew at each save
    updated_at timestamptz not null,
    unique (player_id, name)
);

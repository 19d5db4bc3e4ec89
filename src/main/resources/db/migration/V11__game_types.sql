-- Each default is the one type that release 1.1.0 stores in that table, which it does without naming the column.
alter table evaluation add column type text not null default 'escape';
alter table ticket add column type text not null default 'mining';
alter table rating add column type text not null default 'mining';

-- A player's rating in each type of game. Release 1.1.0 needs `rating` to keep its key, so that becomes a partition.
create table game_rating (like rating including defaults) partition by list (type);
alter table game_rating alter column type drop default;
alter table game_rating attach partition rating for values in ('mining');
create table other_rating partition of game_rating (
    primary key (player_id, type),
    foreign key (player_id) references player on delete cascade
) default;

create index other_rating_in_order on other_rating (type, sort_key, player_id);

-- The school's id from a roster, which tells apart two entrants of one name.
alter table entrant add column external_id text;

-- The name that a roster gave an entrant who has been renamed since, by which a later roster may still call them.
alter table entrant add column listed_name text;
alter table former_entrant add column listed_name text;

-- The seat's draft is a script that plays every turn, and nobody waits for the seat.
alter table seat add column autoplay boolean not null default false;

-- JSON: why the seat's script played nothing, in a game that goes on after that.
alter table move add column error text;

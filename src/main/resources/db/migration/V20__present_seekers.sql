-- When its player last asked, if the ticket is to be paired only while they keep asking.
alter table ticket add column asked_at timestamptz;

-- The columns are described in docs/storage.md.

alter table contest add column grid blob;
alter table contest add column last_round integer;
alter table seat add column joined_at integer not null default 0;

create index contest_age on contest (serial, id);
create index seat_history on seat (player_id, joined_at, round, contest_id);

alter table game add column edits blob;
alter table owned_game add column reused_id integer not null default 0;
alter table standing add column points integer not null default 0;
alter table standing add column ends_at integer not null default 0;

create table retired_id (fingerprint integer primary key) strict;

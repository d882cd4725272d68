-- The columns are described in docs/storage.md.

alter table owned_game add column reused_id integer not null default 0;

create table retired_id (fingerprint integer primary key) strict;

-- The columns are described in docs/storage.md.
alter table game add column deleted integer not null default 0;

create table discarded_game (
    watch_id blob    not null primary key references game on delete cascade,
    chunks   integer not null
) strict, without rowid;

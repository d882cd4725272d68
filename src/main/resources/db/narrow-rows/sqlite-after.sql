-- Part of the migration NarrowRows. The columns are described in docs/storage.md.

-- With foreign keys on, dropping a table would delete every row that refers to it. This fails if they are.
create temporary table foreign_keys_are_off (are_on integer check (not are_on));
insert into foreign_keys_are_off select * from pragma_foreign_keys;
drop table game;

-- SQLite cannot add a primary key to a table. But between two tables with equal indexes, it copies each index in order.
create unique index narrow_game_key on narrow_game (watch_id);

-- Keeps its rowid, so that games lie in order of creation and those played together share pages.
create table game (
    watch_id   blob    not null primary key on conflict abort,
    version    integer not null,
    created_at integer not null,
    updated_at integer not null,
    move_count integer not null,
    deleted    integer not null,
    contest_id blob,
    setup      blob    not null,
    state      blob    not null
) strict;

insert into game select * from narrow_game;
drop table narrow_game;

drop table contest;
alter table narrow_contest rename to contest;
create index contest_order on contest (owner_id, serial, id);
create index contest_age on contest (serial, id);

alter table owned_game drop column reused_id;

create table pending_erasure (
    id          blob    not null primary key,
    owner_id    blob,
    contest_id  blob,
    leaderboard text,
    player      text,
    serial      integer not null,
    asked_at    integer not null
) strict, without rowid;

insert into pending_erasure (id, contest_id, serial, asked_at) select id, id, 0, 0 from contest where deleting;

create table fingerprint (
    setting text not null primary key,
    hash    text not null
) strict, without rowid;

-- Part of the migration NarrowRows. The columns are described in docs/storage.md.

-- The deadlines that lie ahead. A game in a contest had its round's close in closes_at, and its own clock among its rules.
alter table owned_game add column ends_at integer;
update owned_game set ends_at = old.ends_at
from (select watch_id, min(coalesce(nullif(closes_at, 0), time_up), coalesce(time_up, closes_at)) as ends_at
    from (select watch_id, closes_at, iif(contest_id is not null and instr(merge_mode, ';seconds='),
        created_at + 1000 * cast(substr(merge_mode, instr(merge_mode, ';seconds=') + 9, 9) as integer), null) as time_up from game)) as old
where old.watch_id = owned_game.watch_id and old.ends_at > unixepoch() * 1000;
create index owned_game_end on owned_game (ends_at) where ends_at is not null;

alter table contest_round add column closes_at integer;
update contest_round set closes_at = opens_at + 1000 * round_seconds * number
from contest
where id = contest_id and opens_at + 1000 * round_seconds * number > unixepoch() * 1000;
create index contest_round_close on contest_round (closes_at) where closes_at is not null;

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

create table webhook_event (
    id           blob    not null primary key,
    player_id    blob,
    stored_at    integer not null,
    due_at       integer not null,
    tries        integer not null,
    lease        integer not null,
    announcement blob    not null
) strict;

create index webhook_event_age on webhook_event (stored_at);
create index webhook_event_due on webhook_event (due_at);
create index webhook_event_player on webhook_event (player_id);

-- The columns are described in docs/storage.md.
alter table game add column deleted integer not null default 0;

create table discarded_game (
    watch_id blob    not null primary key references game on delete cascade,
    chunks   integer not null
) strict, without rowid;

alter table game add column max_moves integer not null default 0;
alter table game add column request_ids blob not null default x'';
alter table game add column contest_id blob;
alter table game add column contest_round integer not null default 0;
alter table game add column contest_player_id blob;
alter table game add column contest_player text;
alter table game add column closes_at integer not null default 0;
alter table game add column shared_seed integer not null default 0;

create table owned_game (
    watch_id   blob    not null primary key references game on delete cascade,
    owner_id   blob    not null,
    serial     integer not null,
    nonce      blob    not null,
    contest_id blob
) strict, without rowid;

create index owned_game_order on owned_game (owner_id, serial, watch_id);
create index owned_game_contest on owned_game (contest_id, owner_id) where contest_id is not null;

create table contest (
    id            blob    not null primary key,
    owner_id      blob,
    serial        integer not null,
    title         text    not null,
    board_rows    integer not null,
    board_columns integer not null,
    target        integer not null,
    four_percent  integer not null,
    start_tiles   integer not null,
    merge_mode    text    not null,
    max_moves     integer,
    shared_seeds  integer not null,
    opens_at      integer not null,
    round_seconds integer,
    repeats       integer not null,
    attempts      integer,
    max_players   integer,
    secret        text    not null,
    code_hash     text,
    deleting      integer not null
) strict;

create index contest_order on contest (owner_id, serial, id);

create table contest_round (
    contest_id blob    not null,
    number     integer not null,
    players    integer not null,
    primary key (contest_id, number)
) strict, without rowid;

create table seat (
    contest_id blob    not null,
    player_id  blob    not null,
    round      integer not null,
    attempts   integer not null,
    primary key (contest_id, player_id, round)
) strict, without rowid;

create table standing (
    contest_id blob    not null,
    player_id  blob    not null,
    round      integer not null,
    player     text    not null,
    watch_id   blob    not null,
    score      integer not null,
    max_tile   integer not null,
    move_count integer not null,
    playing    integer not null,
    reached_at integer not null,
    primary key (contest_id, player_id, round)
) strict, without rowid;

create index standing_order on standing (contest_id, round, score desc, reached_at, player_id);

create table barred_player (
    contest_id blob not null,
    player_id  blob not null,
    primary key (contest_id, player_id)
) strict, without rowid;

-- Round 1 is 2026-01-01. The secret gives each installation seeds of its own.
insert into contest values (x'ffffffffffffffffffffffffffffffff', null, 0, 'Daily', 4, 4, 2048, 10, 2, 'CLASSIC', null,
    true, 1767225600000, 86400, true, 1, null, lower(hex(randomblob(32))), null, false);

-- The columns are described in docs/storage.md. Nothing here rewrites or scans a table, so older replicas serve on.
-- A statement that waits for a lock makes all later ones wait too. So while a backup or a long query holds the table,
-- this asks only briefly, and lets the moves through between tries.
set local lock_timeout = '200ms';
do $$ begin
    loop
        begin
            lock table game in access exclusive mode;
            exit;
        exception when lock_not_available then
            perform pg_sleep(1);
        end;
    end loop;
end $$;

alter table game
    add column deleted           boolean not null default false,
    add column max_moves         integer not null default 0,
    add column request_ids       bytea   not null default '',
    add column contest_id        uuid,
    add column contest_round     integer not null default 0,
    add column contest_player_id uuid,
    add column contest_player    text,
    add column closes_at         bigint  not null default 0,
    add column shared_seed       boolean not null default false;

create table discarded_game (
    watch_id uuid    not null primary key references game on delete cascade,
    chunks   integer not null
);

create table owned_game (
    watch_id   uuid   not null primary key references game on delete cascade,
    owner_id   uuid   not null,
    serial     bigint not null,
    nonce      uuid   not null,
    contest_id uuid
);

create index owned_game_order on owned_game (owner_id, serial, watch_id);
create index owned_game_contest on owned_game (contest_id, owner_id) where contest_id is not null;

create table contest (
    id            uuid    primary key,
    owner_id      uuid,
    serial        bigint  not null,
    title         text    not null,
    board_rows    integer not null,
    board_columns integer not null,
    target        bigint  not null,
    four_percent  integer not null,
    start_tiles   integer not null,
    merge_mode    text    not null,
    max_moves     integer,
    shared_seeds  boolean not null,
    opens_at      bigint  not null,
    round_seconds integer,
    repeats       boolean not null,
    attempts      integer,
    max_players   integer,
    secret        text    not null,
    code_hash     text,
    deleting      boolean not null
);

create index contest_order on contest (owner_id, serial, id);

create table contest_round (
    contest_id uuid    not null,
    number     integer not null,
    players    integer not null,
    primary key (contest_id, number)
);

create table seat (
    contest_id uuid    not null,
    player_id  uuid    not null,
    round      integer not null,
    attempts   integer not null,
    primary key (contest_id, player_id, round)
);

-- A move that scores nothing rewrites its standing within the page.
create table standing (
    contest_id uuid    not null,
    player_id  uuid    not null,
    round      integer not null,
    player     text    not null,
    watch_id   uuid    not null,
    score      bigint  not null,
    max_tile   bigint  not null,
    move_count integer not null,
    playing    boolean not null,
    reached_at bigint  not null,
    primary key (contest_id, player_id, round)
) with (fillfactor = 70);

create index standing_order on standing (contest_id, round, score desc, reached_at, player_id);

create table barred_player (
    contest_id uuid not null,
    player_id  uuid not null,
    primary key (contest_id, player_id)
);

-- Round 1 is 2026-01-01. The secret gives each installation seeds of its own.
insert into contest values ('ffffffff-ffff-ffff-ffff-ffffffffffff', null, 0, 'Daily', 4, 4, 2048, 10, 2, 'CLASSIC', null,
    true, 1767225600000, 86400, true, 1, null,
    encode(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()), 'hex'), null, false);

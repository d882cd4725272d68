-- The columns are described in docs/storage.md.

-- The spare room lets a move rewrite its row within the page, without touching the index.
create table game (
    watch_id      uuid    primary key,
    seed          text    not null,
    board_columns integer not null,
    target        bigint  not null,
    four_percent  integer not null,
    start_tiles   integer not null,
    merge_mode    text    not null,
    given_start   boolean not null,
    created_at    bigint  not null,
    player        text,
    leaderboard   text,
    board         bytea   not null,
    score         bigint  not null,
    move_count    integer not null,
    undo_count    bigint  not null,
    version       bigint  not null,
    resigned      boolean not null,
    chunk_board   bytea   not null,
    chunk_score   bigint  not null,
    chunk_moves   bytea   not null,
    updated_at    bigint  not null
) with (fillfactor = 70);

create table chunk (
    watch_id uuid    not null references game on delete cascade,
    number   integer not null,
    board    bytea   not null,
    score    bigint  not null,
    moves    bytea   not null,
    primary key (watch_id, number)
);

create table result (
    watch_id      uuid    not null primary key references game on delete cascade,
    leaderboard   text    not null,
    board_rows    integer not null,
    board_columns integer not null,
    player        text    not null,
    score         bigint  not null,
    max_tile      bigint  not null,
    move_count    integer not null,
    finished_at   bigint  not null
);

create index result_order on result (leaderboard, board_rows, board_columns, score desc, finished_at, watch_id);

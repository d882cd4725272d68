-- The columns are described in docs/storage.md.

-- Keeps its rowid, so that games lie in order of creation and those played together share pages.
create table game (
    watch_id      blob    not null primary key,
    seed          text    not null,
    board_columns integer not null,
    target        integer not null,
    four_percent  integer not null,
    start_tiles   integer not null,
    merge_mode    text    not null,
    given_start   integer not null,
    created_at    integer not null,
    player        text,
    leaderboard   text,
    board         blob    not null,
    score         integer not null,
    move_count    integer not null,
    undo_count    integer not null,
    version       integer not null,
    resigned      integer not null,
    chunk_board   blob    not null,
    chunk_score   integer not null,
    chunk_moves   blob    not null,
    updated_at    integer not null
) strict;

create table chunk (
    watch_id blob    not null references game on delete cascade,
    number   integer not null,
    board    blob    not null,
    score    integer not null,
    moves    blob    not null,
    primary key (watch_id, number)
) strict, without rowid;

create table result (
    watch_id      blob    not null primary key references game on delete cascade,
    leaderboard   text    not null,
    board_rows    integer not null,
    board_columns integer not null,
    player        text    not null,
    score         integer not null,
    max_tile      integer not null,
    move_count    integer not null,
    finished_at   integer not null
) strict, without rowid;

create index result_order on result (leaderboard, board_rows, board_columns, score desc, finished_at, watch_id);

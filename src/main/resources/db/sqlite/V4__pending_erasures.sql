-- The columns are described in docs/storage.md.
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

-- The columns are described in docs/storage.md.
create table pending_erasure (
    id          uuid    not null primary key,
    owner_id    uuid,
    contest_id  uuid,
    leaderboard text,
    player      text,
    serial      bigint  not null,
    asked_at    bigint  not null
);

insert into pending_erasure (id, contest_id, serial, asked_at) select id, id, 0, 0 from contest where deleting;

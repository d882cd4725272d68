-- Part of the migration NarrowRows. The columns are described in docs/storage.md.

alter table chunk drop constraint if exists chunk_watch_id_fkey;
alter table result drop constraint if exists result_watch_id_fkey;
alter table discarded_game drop constraint if exists discarded_game_watch_id_fkey;
alter table owned_game drop constraint if exists owned_game_watch_id_fkey;

drop table game;
alter table narrow_game rename to game;
alter table game add constraint game_pkey primary key (watch_id);

alter table chunk add constraint chunk_watch_id_fkey foreign key (watch_id) references game on delete cascade;
alter table result add constraint result_watch_id_fkey foreign key (watch_id) references game on delete cascade;
alter table discarded_game add constraint discarded_game_watch_id_fkey foreign key (watch_id) references game on delete cascade;
alter table owned_game add constraint owned_game_watch_id_fkey foreign key (watch_id) references game on delete cascade;

drop table contest;
alter table narrow_contest rename to contest;
alter index narrow_contest_pkey rename to contest_pkey;
create index contest_order on contest (owner_id, serial, id);
create index contest_age on contest (serial, id);

alter table owned_game drop column reused_id;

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

create table fingerprint (
    setting text not null primary key,
    hash    text not null
);

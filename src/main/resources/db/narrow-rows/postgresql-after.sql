-- Part of the migration NarrowRows. The columns are described in docs/storage.md.

alter table chunk drop constraint if exists chunk_watch_id_fkey;
alter table result drop constraint if exists result_watch_id_fkey;
alter table discarded_game drop constraint if exists discarded_game_watch_id_fkey;
alter table owned_game drop constraint if exists owned_game_watch_id_fkey;

-- The deadlines that lie ahead. A game in a contest had its round's close in closes_at, and its own clock among its rules.
alter table owned_game add column ends_at bigint;
update owned_game set ends_at = old.ends_at
from (select watch_id, least(nullif(closes_at, 0), case when contest_id is not null
        then created_at + 1000 * substring(merge_mode from ';seconds=([0-9]{1,9})')::bigint end) as ends_at from game) as old
where old.watch_id = owned_game.watch_id and old.ends_at > extract(epoch from now()) * 1000;
create index owned_game_end on owned_game (ends_at) where ends_at is not null;

alter table contest_round add column closes_at bigint;
update contest_round set closes_at = opens_at + 1000::bigint * round_seconds * number
from contest
where id = contest_id and opens_at + 1000::bigint * round_seconds * number > extract(epoch from now()) * 1000;
create index contest_round_close on contest_round (closes_at) where closes_at is not null;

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

-- With the contest first, the planner would read and sort all of a round by this key whenever it takes the contest for a small one.
alter table standing drop constraint standing_pkey;
alter table standing add constraint standing_pkey primary key (player_id, contest_id, round);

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

create table webhook_event (
    id           uuid    not null primary key,
    player_id    uuid,
    stored_at    bigint  not null,
    due_at       bigint  not null,
    tries        integer not null,
    lease        bigint  not null,
    announcement bytea   not null
);

create index webhook_event_age on webhook_event (stored_at);
create index webhook_event_due on webhook_event (due_at);
create index webhook_event_player on webhook_event (player_id);

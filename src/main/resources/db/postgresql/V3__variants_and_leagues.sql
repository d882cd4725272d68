-- The columns are described in docs/storage.md. Nothing here rewrites a table, so older replicas serve on.

-- PostgreSQL cancels an autovacuum only for a lock that has waited for a second, which the brief tries below never do.
-- This lock may wait that long, as it holds up no read or write, and it keeps the next autovacuum out.
lock table contest, seat, game, owned_game, standing in share update exclusive mode;

-- A statement that waits for the full lock makes all later ones wait too. So while a backup or a long query holds a
-- table, this asks only briefly, and lets the others through between tries.
set local lock_timeout = '200ms';
do $$ begin
    loop
        begin
            lock table contest, seat in access exclusive mode;
            exit;
        exception when lock_not_available then
            perform pg_sleep(1);
        end;
    end loop;
end $$;

alter table contest add column grid bytea;
alter table contest add column last_round integer;
alter table seat add column joined_at bigint not null default 0;

create index contest_age on contest (serial, id);
create index seat_history on seat (player_id, joined_at, round, contest_id);

-- The tables that moves need are locked last, so that no move waits for the indexes above.
do $$ begin
    loop
        begin
            lock table game, owned_game, standing in access exclusive mode;
            exit;
        exception when lock_not_available then
            perform pg_sleep(1);
        end;
    end loop;
end $$;

alter table game add column edits bytea;
alter table owned_game add column reused_id boolean not null default false;
alter table standing add column points bigint not null default 0;
alter table standing add column ends_at bigint not null default 0;

create table retired_id (fingerprint integer primary key);

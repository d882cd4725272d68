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

alter table game add column deleted boolean not null default false;

create table discarded_game (
    watch_id uuid    not null primary key references game on delete cascade,
    chunks   integer not null
);

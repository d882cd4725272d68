-- Part of the migration NarrowRows. The columns are described in docs/storage.md.

create table narrow_contest (
    id       uuid    not null primary key,
    owner_id uuid,
    serial   bigint  not null,
    deleting boolean not null,
    setup    bytea   not null
);

-- Has no key yet, as sorting all keys at the end is far quicker than placing each. The spare room lets a move rewrite
-- its row within the page, without touching the index.
create table narrow_game (
    watch_id   uuid    not null,
    version    bigint  not null,
    created_at bigint  not null,
    updated_at bigint  not null,
    move_count integer not null,
    deleted    boolean not null,
    contest_id uuid,
    setup      bytea   not null,
    state      bytea   not null
) with (fillfactor = 70);

-- On Citus, each new table goes where the old one is.
do $$ begin
    if exists (select from pg_extension where extname = 'citus') then
        perform create_distributed_table(('narrow_' || name)::regclass, key, colocate_with => name)
            from (values ('game', 'watch_id'), ('contest', 'id')) as old (name, key)
            join pg_dist_partition on logicalrelid = name::regclass;
    end if;
end $$;

-- Part of the migration NarrowRows. The columns are described in docs/storage.md.

create table narrow_contest (
    id       blob    not null primary key,
    owner_id blob,
    serial   integer not null,
    deleting integer not null,
    setup    blob    not null
) strict;

-- Has no key yet, as sorting all keys at the end is far quicker than placing each.
create table narrow_game (
    watch_id   blob    not null,
    version    integer not null,
    created_at integer not null,
    updated_at integer not null,
    move_count integer not null,
    deleted    integer not null,
    contest_id blob,
    setup      blob    not null,
    state      blob    not null
) strict;

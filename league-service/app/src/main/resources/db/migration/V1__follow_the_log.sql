-- Everything here follows from the log. Dropping the database loses nothing.

-- How far each partition has been read. A batch is applied under a lock on its row.
create table checkpoint (
    partition_name text primary key,
    topic          text    not null,
    number         integer not null,
    topic_id       text    not null,
    partitions     integer not null,
    next_offset    bigint  not null,
    last_record    text    not null
);

-- The accepted records of each club's stream, byte for byte.
create table club_record (
    club        uuid        not null,
    version     bigint      not null,
    command_id  text        not null,
    hash        text        not null,
    recorded_at timestamptz not null,
    bytes       bytea       not null,
    primary key (club, version)
);
create index club_record_command on club_record (club, command_id);

-- Which records make up the history of a club's roster, or of one tournament.
create table chapter (
    subject uuid   not null,
    club    uuid   not null,
    version bigint not null,
    primary key (subject, club, version)
);

-- Leads from an id in an address to the history that knows about it.
create table listing (
    id      uuid   not null,
    club    uuid   not null,
    version bigint not null,
    kind    text   not null,
    subject uuid   not null,
    primary key (id, club, version)
);
create index listing_kind on listing (kind, club, version);

create table personal_text (
    id    uuid primary key,
    words text not null
);
-- The planner's statistics would keep samples of the names, past their erasure.
alter table personal_text alter column words set statistics 0;

-- What the league needs to know of each game. Its club's stream may come to a game before the game's own does.
create table game_progress (
    id              uuid primary key,
    version         bigint      not null default 0,
    hash            text        not null default repeat('0', 64),
    recorded_at     timestamptz not null default 'epoch',
    club            uuid,
    tournament      uuid,
    table_id        uuid,
    moved           boolean     not null default false,
    outcome         text,
    outcome_version bigint      not null default 0,
    noted_version   bigint      not null default 0,
    totals          integer[]   not null default '{}',
    rulings         bigint[]    not null default '{}'
);
create index game_progress_to_note on game_progress (tournament) where outcome_version > noted_version;

-- How a game's totals changed in one batch, which took it to this version. Only a rewind reads it.
create table game_tally (
    game    uuid   not null,
    version bigint not null,
    steps   bytea  not null,
    primary key (game, version)
);

create table revoked_token (
    id text primary key
);

-- Damage met in the log. A restart does not read those records again.
create table alarm (
    kind    text not null,
    subject text not null,
    detail  text not null,
    number  bigint generated always as identity,
    primary key (kind, subject)
);

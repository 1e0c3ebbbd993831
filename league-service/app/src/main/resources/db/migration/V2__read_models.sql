-- Tables for questions across tournaments. Every row is a function of the log, so write to none of them.
-- There are no foreign keys: the topics are read in any order, and rows are replaced whole.
set local lock_timeout = 0;

-- Clubs whose stored records have yet to be projected into the tables below. The service empties this before it is ready.
-- To change a projection, a migration empties those tables and fills this one again.
create table pending_projection (
    club         uuid primary key,
    done_version bigint not null default 0
);

create table club (
    id           uuid primary key,
    name         text    not null,
    member_count integer not null
);
comment on table club is 'A club';

create table player (
    id               uuid primary key,
    club             uuid    not null,
    number           integer not null,
    name_text        uuid    not null,
    ref_text         uuid,
    public_name_text uuid,
    category         text,
    merged_into      uuid,
    erased           boolean not null
);
create index player_by_club on player (club, number);
comment on table player is 'Somebody who is or was on a roster, numbered as they joined. The view player_name has the names';

-- The keys spell the name too, so the planner must keep no samples of them either.
alter table personal_text add column search_key text, add column sort_key bytea;
alter table personal_text alter column search_key set statistics 0, alter column sort_key set statistics 0;
create index personal_text_without_keys on personal_text (id) where sort_key is null;
comment on table personal_text is 'Names, reasons and disputes. They are stored nowhere else, so that they can be erased';

create view player_name as
select player.id as player, player.club, own.words as name,
       case when person.public_name_text is null then own.words else shown.words end as public_name
from player
join player person on person.id = coalesce(player.merged_into, player.id)
left join personal_text own on own.id = person.name_text and not person.erased
left join personal_text shown on shown.id = person.public_name_text and not person.erased;
comment on view player_name is 'Each player''s name, and the one to publish. Both are null after an erasure';

create table tournament (
    id               uuid primary key,
    club             uuid        not null,
    name             text        not null,
    status           text        not null,
    variant          text        not null,
    entry_count      integer     not null,
    rounds_published integer     not null,
    rounds_planned   integer,
    current_round    integer     not null,
    group_of         uuid,
    groups           uuid[]      not null,
    setup            text        not null,
    search_key       text        not null,
    created_version  bigint      not null,
    updated_at       timestamptz not null
);
create index tournament_newest_first on tournament (club, created_version desc, id);
comment on table tournament is 'A tournament, a group of one, or a division of a season. Its setup is JSON';

create table match_table (
    id            uuid primary key,
    club          uuid    not null,
    tournament    uuid    not null,
    round         integer not null,
    number        integer not null,
    game          uuid,
    result_source text,
    unpaired      boolean not null,
    noted_version bigint  not null
);
comment on table match_table is 'One table of one round. It has a result_source once it has a result';

-- The five columns from tournament_version to table_number are the order of play, here and in the ratings.
create table appearance (
    table_id           uuid             not null,
    position           integer          not null,
    club               uuid             not null,
    family             text             not null,
    player             uuid             not null,
    entry              uuid             not null,
    side               integer          not null,
    seats              text[]           not null,
    place              integer,
    score              numeric,
    outcome            text,
    rated              boolean          not null,
    game               uuid,
    tournament_version bigint           not null,
    tournament_name    text collate "C" not null,
    tournament         uuid             not null,
    round              integer          not null,
    table_number       integer          not null,
    primary key (table_id, position)
);
create index appearance_by_player
    on appearance (player, tournament_version, tournament_name, tournament, round, table_number);
create index appearance_to_rate
    on appearance (club, family, tournament_version, tournament_name, tournament, round, table_number) where rated;
comment on table appearance is 'Who sat at a table, with their side''s place and score. Merged players have the id that goes on';

create table final_place (
    tournament uuid    not null,
    position   integer not null,
    place      integer not null,
    entry      uuid    not null,
    player     uuid    not null,
    primary key (tournament, position)
);
create index final_place_by_player on final_place (player);
comment on table final_place is 'Where each player came in a finished tournament';

create table season (
    id                uuid primary key,
    club              uuid   not null,
    name              text   not null,
    status            text   not null,
    divisions         uuid[] not null,
    created_version   bigint not null,
    confirmed_version bigint
);
create index season_newest_first on season (club, created_version desc, id);
comment on table season is 'A season, with the tournament of each division once it is confirmed';

create table circuit (
    id              uuid primary key,
    club            uuid   not null,
    name            text   not null,
    tournaments     uuid[] not null,
    created_version bigint not null
);
create index circuit_newest_first on circuit (club, created_version desc, id);
comment on table circuit is 'A ranking over several tournaments';

create table rating (
    player  uuid             not null,
    family  text             not null,
    club    uuid             not null,
    rating  double precision not null,
    mu      double precision not null,
    sigma   double precision not null,
    games   integer          not null,
    primary key (player, family)
);
create index rating_best_first on rating (club, family, rating desc);
comment on table rating is 'A player''s rating in one family of games';

create table rating_step (
    player             uuid             not null,
    family             text             not null,
    games              integer          not null,
    club               uuid             not null,
    table_id           uuid             not null,
    mu                 double precision not null,
    sigma              double precision not null,
    tournament_version bigint           not null,
    tournament_name    text collate "C" not null,
    tournament         uuid             not null,
    round              integer          not null,
    table_number       integer          not null,
    primary key (player, family, games)
);
create index rating_step_in_order
    on rating_step (club, family, tournament_version, tournament_name, tournament, round, table_number);
create index rating_step_by_table on rating_step (table_id);
comment on table rating_step is 'A player''s rating after each of their games';

-- Games from this one on must be rated again.
create table pending_rating (
    id                 uuid primary key,
    club               uuid             not null,
    family             text             not null,
    tournament_version bigint           not null,
    tournament_name    text collate "C" not null,
    tournament         uuid             not null,
    round              integer          not null,
    table_number       integer          not null
);
create index pending_rating_by_club on pending_rating (club);

-- Tournaments whose rounds_planned must be worked out again.
create table pending_plan (
    tournament uuid primary key,
    club       uuid   not null,
    version    bigint not null
);
create index pending_plan_by_club on pending_plan (club);

-- Games whose outcome the club's stream may not have yet.
create table pending_outcome (
    game         uuid primary key,
    table_id     uuid   not null,
    game_version bigint not null
);

-- How often the database has been found to have lost commits. A replica that sees this grow drops its caches.
alter table checkpoint add column recoveries integer not null default 0;
